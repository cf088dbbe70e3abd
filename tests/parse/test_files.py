"""Encodings, compression, limits, and files that can't be read."""

import errno
import gzip
import io
import json
import tempfile
import zipfile

import polars as pl
import pyarrow.parquet as pq
import pytest

from pipeline.errors import UnreadableFileError
from pipeline.parse import ReadOptions, limits, parse_file, source
from tests.parse.reading import A, B, abstracts, chunks, read, refusal
from tests.parse.test_tables import workbook

WESTERN = "Müller’s café is 3× faster – ±0.5 µs at 20 °C."


def table(text):
    return f"id\tabstract\n1\t{A}\n2\t{text}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_unicode_and_western_text_is_read_without_doubt(encoding):
    records = read(table(WESTERN).encode(encoding))
    assert records.select("abstract_raw", "flags").rows() == [(A, []), (WESTERN, [])]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("mac-roman", "Müller’s naïve café gains 3 ± 1%."),
        ("cp1250", "Łukasz Dvořák and Paweł Šťastný gain 3%."),
        ("cp1251", "Точность выросла на 3%."),
        ("gb18030", "准确率提高了 3%，速度 2× 以上。"),
        ("gb18030", "It is 2× faster and 3±1% better."),
        ("cp932", "精度が 3% 向上しました。"),
        ("cp949", "정확도가 3% 향상되었습니다."),
    ],
)
def test_other_code_pages_are_guessed_and_flagged(encoding, text):
    content = table(text).encode(encoding)
    assert read(content).select("abstract_raw", "flags").rows() == [(A, []), (text, ["guessed_encoding"])]
    assert read(content, encoding=encoding).select("abstract_raw", "flags").row(1) == (text, [])


def test_a_stated_encoding_leaves_unicode_files_alone():
    assert abstracts(table(WESTERN), encoding="cp1251") == [A, WESTERN]


def test_a_stray_byte_spoils_no_other_character():
    assert abstracts(table(WESTERN).encode() + b"3\tcaf\xe9\n") == [A, WESTERN, "café"]


def test_xml_may_declare_its_encoding():
    content = '<?xml version="1.0" encoding="ISO-8859-7"?><a><p><abstract>Ταχύ</abstract></p></a>'
    assert abstracts(content.encode("iso8859-7")) == ["Ταχύ"]


def archive(name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n\n", "empty"),
        (gzip.compress(b""), "empty"),
        (b"id,abstract\n", "no rows"),
        (bytes(range(256)) * 4, "binary"),
        (b"\0" * 100, "binary"),
        (b"%PDF-1.7\n", "PDF"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        (archive("papers.csv", A), "zip archive"),
        (gzip.compress(table(B).encode())[:-12], "cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(content, cause):
    assert cause in refusal(content, "a.csv")


@pytest.mark.parametrize(("name", "cause"), [("gone.csv", "no such file"), (".", "can't be read")])
def test_a_path_that_is_no_file(tmp_path, name, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        list(parse_file(tmp_path / name, name, ReadOptions(), 10))


def failing_with(error):
    def fail(*args, **kwargs):
        raise error

    return fail


@pytest.mark.parametrize("step", [(tempfile, "TemporaryFile"), (pq, "ParquetFile"), (source.Source, "raw_blocks")])
@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), OSError),
        (OSError(errno.EIO, "Input/output error"), OSError),
        (OSError(errno.EMFILE, "Too many open files"), OSError),
        (OSError(errno.EACCES, "Permission denied", "the temporary folder"), PermissionError),
        (pl.exceptions.ComputeError("Cannot allocate memory (os error 12)"), OSError),
        (MemoryError(), MemoryError),
        (ImportError(), ImportError),
    ],
)
def test_a_fault_of_the_machine_is_not_blamed_on_the_file(monkeypatch, step, fault, raised):
    content = io.BytesIO()
    pl.DataFrame({"abstract": [A]}).write_parquet(content)
    monkeypatch.setattr(*step, failing_with(fault))
    with pytest.raises(raised):
        chunks(gzip.compress(content.getvalue()))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("scores.json", '{"jane.doe@example.org": 7}'),
        ("scores.csv", "id,title,jane doe\n1,x,7\n"),
        ("mail.json", '{"message": "Dear jane"}'),
        ("cut.xml", "<jane><a>1</a>"),
    ],
)
def test_only_the_hint_quotes_an_unreadable_file(name, content):
    with pytest.raises(UnreadableFileError) as caught:
        chunks(content, name)
    assert "jane" in caught.value.hint
    assert "jane" not in caught.value.cause


def test_the_limit_on_an_abstract_counts_characters():
    longest = "é" * limits.ABSTRACT_CHARS
    records = read(table(longest) + f"3\t{longest}é\n")
    assert records["reject_reason"].to_list() == [None, None, "too_long"]
    assert records["abstract_raw"][1] == records["abstract_raw"][2] == longest


def test_an_endless_line_is_one_reject(monkeypatch):
    monkeypatch.setattr(source, "BLOCK_BYTES", 100)
    monkeypatch.setattr(limits, "LINE_BYTES", 300)
    content = "".join(json.dumps({"abstract": text}) + "\n" for text in (A, "x" * 2000, B))
    assert abstracts(content) == [A, None, B]


def test_expansion_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_ALLOWANCE", 100_000)
    assert "unpacks to over 200 times" in refusal(gzip.compress(b"a" * 1_000_000))
    assert "unpacks to over" in refusal(archive("xl/workbook.xml", b" " * 1_000_000))


def test_only_formats_that_are_held_whole_have_a_size_limit(monkeypatch):
    monkeypatch.setattr(limits, "WHOLE_FILE_BYTES", 100)
    document = json.dumps([{"abstract": A}, {"abstract": B}]).encode()
    assert "JSON Lines" in refusal(document)
    assert "JSON Lines" in refusal(gzip.compress(document))
    assert abstracts(table(B)) == [A, B]


def test_one_far_off_cell_is_refused_before_the_grid_is_built():
    assert "cells" in refusal(workbook(papers=[["abstract"], *[[]] * 2000, {"XFD": "far"}]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"a":' * 5000 + "1" + "}" * 5000, "nested"),
        ("[" * 100_000, "nested"),
        ("<x>" * 5000 + "</x>" * 5000, "nested"),
        ('<!DOCTYPE feed [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><feed><entry>&b;</entry></feed>', "entities"),
        (",".join(["abstract", "id", "title", *map(str, range(3000))]) + "\n", "columns"),
    ],
    ids=range(5),
)
def test_nesting_entities_and_width_are_limited(content, cause):
    assert cause in refusal(content)


def test_a_deep_line_in_a_large_file_is_one_reject():
    deep = '{"abstract": "x", "a": ' + '{"a":' * 900 + "1" + ',"b":1}' * 900 + "}\n"
    records = read((json.dumps({"abstract": A}) + "\n") * 3000 + deep)
    assert records["reject_detail"].drop_nulls().item().startswith("Line 3001: The record is nested")
