"""Batching and the cache save time and memory, and never change a table."""

import os

import pytest

from pipeline.build import assemble, parsing, part_stages
from pipeline.build import cache as cache_module
from pipeline.errors import PaperclaimsError
from tests.support import build_tables, write_papers


@pytest.fixture
def raw(tmp_path):
    for number, name in enumerate("bdfh"):
        write_papers(tmp_path / "raw" / f"{name}.csv", range(10 * number, 10 * number + 12))
    return tmp_path / "raw"


@pytest.fixture
def work(monkeypatch):
    """The files parsed, and the number of records extracted from."""
    done = {"parsed": [], "extracted": 0}
    parse_file, extract_tables = parsing.parse_file, part_stages.extract_tables

    def counted_parse(path, name, *rest):
        done["parsed"].append(name)
        return parse_file(path, name, *rest)

    def counted_extract(papers, vocabulary):
        done["extracted"] += papers.height
        return extract_tables(papers, vocabulary)

    monkeypatch.setattr(parsing, "parse_file", counted_parse)
    monkeypatch.setattr(part_stages, "extract_tables", counted_extract)
    return done


def checksums(raw, out, **options):
    build, _ = build_tables([raw], out, **options)
    return {name: file.sha256 for name, file in build.tables.items()}


def test_tables_are_the_same_bytes_however_the_work_is_batched(raw, tmp_path, monkeypatch):
    whole = checksums(raw, tmp_path / "whole")
    monkeypatch.setattr(parsing, "PART_ROWS", 11)
    monkeypatch.setattr(assemble, "WINDOW_RECORDS", 17)
    build, _ = build_tables([raw], tmp_path / "batched")
    assert len(build.parts) > 4
    assert (build.tables["papers"].rows, build.tables["rejects"].rows) == (42, 6)
    assert {name: file.sha256 for name, file in build.tables.items()} == whole


def test_only_new_and_changed_files_are_processed(raw, tmp_path, work):
    checksums(raw, tmp_path / "out")
    work.update(parsed=[], extracted=0)
    checksums(raw, tmp_path / "out")
    assert work == {"parsed": [], "extracted": 0}

    write_papers(raw / "c.csv", [70, 71])
    write_papers(raw / "d.csv", [80])
    (raw / "h.csv").unlink()
    updated = checksums(raw, tmp_path / "out")
    assert work == {"parsed": ["c.csv", "d.csv"], "extracted": 3}
    assert updated == checksums(raw, tmp_path / "afresh")


def test_an_edit_that_keeps_size_and_time_is_seen(raw, tmp_path):
    before, stat = checksums(raw, tmp_path / "out"), (raw / "b.csv").stat()
    (raw / "b.csv").write_bytes((raw / "b.csv").read_bytes().replace(b"by 1.5%", b"by 9.5%"))
    os.utime(raw / "b.csv", ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert checksums(raw, tmp_path / "out")["claims"] != before["claims"]


def test_other_options_or_code_are_not_served_old_results(raw, tmp_path, work, monkeypatch):
    plain = checksums(raw, tmp_path / "out")
    assert checksums(raw, tmp_path / "out", venue="Lighthouse")["papers"] != plain["papers"]
    work.update(parsed=[], extracted=0)
    monkeypatch.setattr(cache_module, "code_digest", lambda: "edited")
    checksums(raw, tmp_path / "out")
    assert (len(work["parsed"]), work["extracted"]) == (4, 48)


@pytest.mark.parametrize("damage", ["cut", "swapped", "removed"])
@pytest.mark.parametrize("files", ["files/*", "notes/*/*"])
def test_a_damaged_cache_changes_nothing(raw, tmp_path, files, damage):
    whole = checksums(raw, tmp_path / "out")
    victims = sorted((tmp_path / "out/.paperclaims-cache").glob(files))
    contents = [victim.read_bytes() for victim in victims]
    for number, victim in enumerate(victims):
        victim.unlink()
        if damage != "removed":
            victim.write_bytes(contents[number][:-9] if damage == "cut" else contents[number - 1])
    build, _ = build_tables([raw], tmp_path / "out")
    assert {name: file.sha256 for name, file in build.tables.items()} == whole
    assert cache_module.Cache(tmp_path / "out").is_whole(build)


def test_a_sweep_leaves_what_a_fresh_build_would(raw, tmp_path, work):
    def kept(out):
        build, cache = build_tables([raw / "b.csv"], out)
        cache.sweep(keep=build.stored_files())
        return sorted(file.name for file in cache.root.glob("files/*")), len(list(cache.root.glob("notes/*/*")))

    kept(tmp_path / "out")
    write_papers(raw / "b.csv", [5, 6])
    assert kept(tmp_path / "out") == kept(tmp_path / "afresh")
    work.update(parsed=[], extracted=0)
    kept(tmp_path / "out")
    assert work == {"parsed": [], "extracted": 0}


def test_a_sweep_waits_for_another_run_unless_it_was_abandoned(raw, tmp_path):
    build, cache = build_tables([raw], tmp_path / "out")
    cache.write(cache.run_folder("other") / "step.json", b"{}")
    cache.sweep(keep=[])
    assert cache_module.Cache(tmp_path / "out").is_whole(build)
    os.utime(cache.run_folder("other") / "step.json", (0, 0))
    cache.sweep(keep=[])
    assert not [*cache.root.glob("files/*"), *cache.root.glob("runs/*")]


def test_a_file_that_breaks_midway_leaves_one_reject_and_no_papers(raw, tmp_path, monkeypatch):
    parse_file = parsing.parse_file

    def breaking(path, name, *rest):
        yield from parse_file(path, name, *rest)
        if name == "h.csv":
            raise parsing.UnreadableFileError(name, "cut short")

    monkeypatch.setattr(parsing, "PART_ROWS", 5)
    monkeypatch.setattr(parsing, "parse_file", breaking)
    build, cache = build_tables([raw / "f.csv", raw / "h.csv"], tmp_path / "out")
    assert set(cache.read(build.tables["papers"])["source_file"]) == {"f.csv"}
    assert cache.read(build.tables["rejects"]).rows() == [("h.csv", 0, "unreadable_file", "cut short", None)]


def test_a_file_that_changes_while_it_is_read_stops_the_run(raw, tmp_path, monkeypatch):
    parse_file = parsing.parse_file
    monkeypatch.setattr(parsing, "parse_file", lambda path, *rest: parse_file(write_papers(path, [99]), *rest))
    with pytest.raises(PaperclaimsError, match=r"b\.csv: the file changed while it was being read"):
        build_tables([raw], tmp_path / "out")


def test_a_file_that_was_unreadable_is_tried_again(raw, tmp_path, monkeypatch):
    def failing(path, name, *rest):
        raise parsing.UnreadableFileError(name, "for now")

    with monkeypatch.context() as patch:
        patch.setattr(parsing, "parse_file", failing)
        with pytest.raises(PaperclaimsError, match="no papers to publish"):
            checksums(raw, tmp_path / "out")
    assert checksums(raw, tmp_path / "out") == checksums(raw, tmp_path / "afresh")
