import csv
import io
import json
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.errors import UnreadableFileError
from pipeline.parse import batch, source
from pipeline.parse.batch import FormatError
from tests.parse import test_citations, test_json, test_xml
from tests.parse.reading import A, B, read

TEXTS = st.text(st.sampled_from('ab é×中,;|\t\n"\\#'), max_size=12).map(lambda text: f"x{text}")
PAPERS = st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=8)

SAMPLES = [
    f'id,title,abstract\n1,One,"{A}"\n2,Two,"{B}"\n',
    f"# ICLR 2026\n\n1. **[One more net](https://example.org)**\nAnn Lee, Bo Li\n\n- **Abstract**: {A}\n\n"
    f"## Two\n> {B}\n",
    test_json.lines(test_json.ONE, test_json.TWO),
    json.dumps({"notes": [test_json.note(2, replies=[test_json.note(2, "Decision", decision="Reject")])]}),
    *map(json.dumps, test_json.SERVICES.values()),
    test_xml.feed(A, B),
    test_xml.listing(f"<arXiv><abstract>{A}</abstract></arXiv>"),
    *test_citations.EXPORTS.values(),
    *test_citations.TEXT_EXPORTS.values(),
]


def as_csv(papers, separator=",", quoting=csv.QUOTE_MINIMAL, line_end="\n"):
    content = io.StringIO()
    writer = csv.writer(content, delimiter=separator, quoting=quoting, lineterminator=line_end)
    writer.writerows([("title", "abstract"), *papers])
    return content.getvalue()


@settings(max_examples=100)
@given(
    PAPERS,
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-16"]),
    st.integers(7, 200),
    st.sampled_from([1, 10**6]),
)
def test_a_table_reads_back_in_any_dialect_and_block_size(papers, separator, quoting, line_end, encoding, size, bulk):
    content = as_csv(papers, separator, quoting, line_end).encode(encoding)
    with patch.object(source, "BLOCK_BYTES", size), patch.object(batch, "BULK_BYTES", bulk):
        assert read(content, "a.csv", batch_rows=3).select("title", "abstract_raw").rows() == papers


@settings(max_examples=100)
@given(st.text(st.sampled_from('a ,,"\n\n'), max_size=40), st.integers(5, 60))
def test_bulk_and_row_by_row_reading_agree_on_any_text(text, size):
    content = f"title,abstract\nOne,Two\n{text}"
    expected = read(content, "a.csv")
    with patch.object(source, "BLOCK_BYTES", size), patch.object(batch, "BULK_BYTES", 1):
        assert read(content, "a.csv").equals(expected)


@given(PAPERS, st.integers(7, 200))
def test_json_reads_back_as_lines_or_as_a_document(papers, size):
    records = [{"title": title, "abstract": abstract} for title, abstract in papers]
    with patch.object(source, "BLOCK_BYTES", size):
        for content in (test_json.lines(*records), json.dumps(records, ensure_ascii=False)):
            assert read(content).select("title", "abstract_raw").rows() == papers


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.lists(st.tuples(st.integers(0, 600), st.integers(0, 20), st.binary(max_size=4))))
def test_a_damaged_file_is_read_or_refused_for_a_known_cause(sample, edits):
    content = sample.encode()
    for start, length, replacement in edits:
        content = content[:start] + replacement + content[start + length :]
    assert isinstance(outcome(content), FormatError | None)


def outcome(content):
    try:
        read(content)
    except UnreadableFileError as error:
        return error.__cause__
    return None


VALUES = st.one_of(
    st.none(),
    st.sampled_from(["a", "", "[1] b", "half \ud83d", 7, 2.5]),
    st.lists(st.sampled_from(["a", "b"]), max_size=2),
    st.just([["Lee", "Ann", ""]]),
    st.just([{"name": "Ann Lee"}]),
)


@settings(max_examples=100)
@given(st.lists(st.dictionaries(st.sampled_from(["abstract", "authors", "id", "extra"]), VALUES), max_size=3))
def test_bulk_and_line_by_line_json_agree(records):
    content = test_json.lines({"abstract": A}, *records)
    expected = read(content, "a.jsonl")
    with patch.object(batch, "BULK_BYTES", 1):
        assert read(content, "a.jsonl").rows() == expected.rows()
