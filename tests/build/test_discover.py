import os

import pytest

from pipeline.build import discover
from pipeline.build.discover import find_sources
from pipeline.errors import PaperclaimsError


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("text")


def names(*paths, out):
    return [source.name for source in find_sources(paths, out)]


def test_folders_are_read_recursively_less_hidden_and_lock_files(tmp_path):
    make(tmp_path, "b.csv", "deep/er/a.txt", ".DS_Store", ".git/config", "~$book.xlsx", ".~lock.b.csv#", "Thumbs.db")
    assert names(tmp_path, out=tmp_path / "out") == ["b.csv", "deep/er/a.txt"]


def test_the_output_folder_is_not_input(tmp_path):
    make(tmp_path, "a.csv", "published/releases/1/papers.csv")
    assert names(tmp_path, out=tmp_path / "published") == ["a.csv"]


def test_a_file_named_twice_is_read_once(tmp_path):
    make(tmp_path, "in/a.csv")
    assert names(tmp_path / "in", tmp_path / "in/a.csv", out=tmp_path / "out") == ["a.csv"]


def test_files_of_one_name_are_told_apart_without_an_absolute_path(tmp_path):
    make(tmp_path, "2025/papers.csv", "2026/papers.csv")
    found = names(tmp_path / "2025", tmp_path / "2025/../2026/papers.csv", out=tmp_path / "out")
    assert found == ["2025/papers.csv", "2026/papers.csv"]


def test_a_loop_of_links_ends(tmp_path):
    make(tmp_path, "in/a.csv")
    (tmp_path / "in/again").symlink_to(tmp_path / "in")
    assert names(tmp_path / "in", out=tmp_path / "out") == ["a.csv"]


def test_what_cannot_be_opened_is_kept_with_its_problem(tmp_path):
    (tmp_path / "dangling.csv").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "pipe")
    problems = {source.name: source.problem for source in find_sources([tmp_path], tmp_path / "out")}
    assert problems == {"dangling.csv": "not a regular file", "pipe": "not a regular file"}


def test_a_note_of_a_fetch_describes_its_folder_and_is_not_input(tmp_path):
    make(tmp_path, "own.csv", "fetched/page.json")
    note = '{"service": "arxiv", "query": "cs", "url": "http://127.0.0.1", "fetched_at": "2026-01-02T03:04:05Z"}'
    (tmp_path / "fetched/_provenance.json").write_text(note)
    fetched, own = find_sources([tmp_path], tmp_path / "out")
    assert (fetched.provenance.service, own.provenance) == ("arxiv", None)

    (tmp_path / "fetched/_provenance.json").write_text("{")
    with pytest.raises(PaperclaimsError, match=r"_provenance\.json: this note of a fetch is damaged"):
        find_sources([tmp_path], tmp_path / "out")


def test_a_file_swapped_during_the_search_is_found_under_its_new_name(tmp_path, monkeypatch):
    make(tmp_path, "a.csv", "old.csv")
    sha256_of = discover.sha256_of

    def swapping(file):
        if (tmp_path / "old.csv").exists():
            (tmp_path / "old.csv").rename(tmp_path / "new.csv")
        return sha256_of(file)

    monkeypatch.setattr(discover, "sha256_of", swapping)
    found = [(source.name, source.problem) for source in find_sources([tmp_path], tmp_path / "out")]
    assert found == [("a.csv", None), ("new.csv", None)]
