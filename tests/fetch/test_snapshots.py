import errno
import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.fetch.errors import FetchError
from tests.fetch.fetching import contents, fetch_set, fetch_venue, saved_numbers
from tests.fetch.servers import fine, stalled, v2_note


@pytest.fixture(autouse=True)
def _papers(arxiv, openreview):
    for number in range(10):
        arxiv.put(number, "2026-09-10")
        openreview.notes.append(v2_note(number))


def test_two_fetches_at_once_land_one_snapshot(arxiv, raw):
    second_is_waiting = threading.Event()

    def report(line):
        if line.startswith("Waiting"):
            second_is_waiting.set()

    arxiv.faults = [lambda reply: second_is_waiting.wait(30) and reply]
    with ThreadPoolExecutor() as pool:
        results = pool.map(lambda _: fetch_set(arxiv, raw, report=report), range(2))
    assert second_is_waiting.is_set()
    assert sorted(fetched.added for fetched in results) == [0, 10]
    assert saved_numbers(raw) == list(range(10))


def test_a_killed_fetch_shows_nothing_and_the_next_clears_up(openreview, raw):
    midway = threading.Event()
    openreview.faults = [fine, lambda reply: midway.set() or stalled(reply)]
    script = "import sys, pathlib, types; from tests.fetch.fetching import fetch_venue as fetch\n"
    script += "fetch(types.SimpleNamespace(url=sys.argv[1]), pathlib.Path(sys.argv[2]))"
    with subprocess.Popen([sys.executable, "-c", script, openreview.url, raw]) as process:
        midway.wait(60)
        process.kill()
    assert saved_numbers(raw)
    assert all(entry.name.startswith(".") for entry in raw.iterdir())
    fetch_venue(openreview, raw)
    assert saved_numbers(raw) == list(range(10))


def test_an_old_snapshot_left_beside_the_new_is_cleared(openreview, raw, tmp_path):
    old = fetch_venue(openreview, raw).snapshot
    shutil.copytree(old, tmp_path / "copy")
    openreview.notes.pop()
    fetch_venue(openreview, raw)
    (tmp_path / "copy").rename(old)
    fetch_venue(openreview, raw)
    assert saved_numbers(raw) == list(range(9))


def test_a_users_files_beside_the_snapshots_are_left_alone(openreview, raw):
    notes = fetch_venue(openreview, raw).snapshot.with_name("000000-mine-Z")
    notes.mkdir()
    openreview.notes.pop()
    fetch_venue(openreview, raw)
    assert notes.exists()


def test_a_deleted_page_is_fetched_again(openreview, raw):
    (fetch_venue(openreview, raw).snapshot / "page-00001.json").unlink()
    fetch_venue(openreview, raw)
    assert saved_numbers(raw) == list(range(10))


@pytest.mark.parametrize("text", ["{", '{"format_version": 2, "first_day": "2026-09-01", "last_day": "2026-09-10"}'])
def test_a_cursor_that_cant_be_read_is_named_and_deleting_it_repeats_nothing(arxiv, raw, text):
    cursor = fetch_set(arxiv, raw).snapshot.with_name(".cursor.json")
    cursor.write_text(text)
    with pytest.raises(FetchError, match=r"\.cursor\.json is damaged"):
        fetch_set(arxiv, raw)
    cursor.unlink()
    assert fetch_set(arxiv, raw).snapshot is None


def test_a_full_disk_leaves_nothing(arxiv, raw, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FetchError, match="No space left"):
        fetch_set(arxiv, raw)
    assert not contents(raw)
