import os

import pytest

from pipeline.build import discover
from pipeline.build.discover import find_sources
from pipeline.errors import PaperclaimsError


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("text")


def names(*paths):
    return [source.name for source in find_sources(paths)]


def test_folders_are_read_recursively_less_hidden_and_lock_files(tmp_path):
    make(tmp_path, "b.csv", "deep/er/a.txt", ".DS_Store", ".git/config", "~$book.xlsx", ".~lock.b.csv#", "Thumbs.db")
    assert names(tmp_path) == ["b.csv", "deep/er/a.txt"]


def test_releases_are_not_input(tmp_path):
    make(tmp_path, "a.csv", ".paperclaims-cache/x", "releases/1/papers.csv", "latest/papers.csv")
    make(tmp_path, "copy/latest.json", "copy/releases/1/papers.csv", "press/releases/b.csv")
    assert names(tmp_path) == ["a.csv", "press/releases/b.csv"]


def test_a_file_named_twice_is_read_once(tmp_path):
    make(tmp_path, "in/a.csv")
    assert names(tmp_path / "in", tmp_path / "in/a.csv") == ["a.csv"]


def test_files_of_one_name_are_told_apart_without_an_absolute_path(tmp_path):
    make(tmp_path, "ann/2025/papers.csv", "bo/private/2026/papers.csv", "bo/other.csv")
    found = names(tmp_path / "ann/2025", tmp_path / "ann/../bo/private/2026/papers.csv", tmp_path / "bo/other.csv")
    assert found == ["2025/papers.csv", "2026/papers.csv", "other.csv"]


def test_a_loop_of_links_ends(tmp_path):
    make(tmp_path, "in/a.csv")
    (tmp_path / "in/again").symlink_to(tmp_path / "in")
    assert names(tmp_path / "in") == ["a.csv"]


def test_what_cannot_be_opened_is_kept_with_its_problem(tmp_path):
    (tmp_path / "dangling.csv").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "pipe")
    problems = {source.name: source.problem for source in find_sources([tmp_path])}
    assert problems == {"dangling.csv": "not a regular file", "pipe": "not a regular file"}


def test_a_note_of_a_fetch_describes_its_folder_and_is_not_input(tmp_path):
    make(tmp_path, "own.csv", "fetched/page.json")
    note = '{"service": "arxiv", "query": "cs", "url": "http://127.0.0.1", "fetched_at": "2026-01-02T03:04:05Z"}'
    (tmp_path / "fetched/_provenance.json").write_text(note)
    fetched, own = find_sources([tmp_path])
    assert (fetched.provenance.service, own.provenance) == ("arxiv", None)

    (tmp_path / "fetched/_provenance.json").write_text("{")
    with pytest.raises(PaperclaimsError, match=r"_provenance\.json: this note of a fetch is damaged"):
        find_sources([tmp_path])


def test_a_file_swapped_during_the_search_is_found_under_its_new_name(tmp_path, monkeypatch):
    make(tmp_path, "a.csv", "old.csv")
    sha256_of = discover.sha256_of

    def swapping(file):
        if (tmp_path / "old.csv").exists():
            (tmp_path / "old.csv").rename(tmp_path / "new.csv")
        return sha256_of(file)

    monkeypatch.setattr(discover, "sha256_of", swapping)
    found = [(source.name, source.problem) for source in find_sources([tmp_path])]
    assert found == [("a.csv", None), ("new.csv", None)]
