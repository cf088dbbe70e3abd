"""Whenever publishing stops, `latest` is whole, and the next run recovers by itself."""

import itertools
import shutil

import pytest

from pipeline.publish import publish, verify_release
from tests.publish import faults
from tests.publish.datasets import PASSED, latest_version, paper, papers, versions


def assert_recovers(dataset, out, releases):
    published = publish(dataset, PASSED, out)
    assert latest_version(out) == published.version == versions(out)[-1]
    assert len(versions(out)) in releases
    assert all(verify_release(out / "releases" / version) == [] for version in versions(out))
    assert {path.name for path in out.iterdir()} == {".lock", "latest", "latest.json", "releases"}


@pytest.mark.parametrize(("fault", "status"), [(faults.kill, faults.KILLED), (faults.fill_disk, faults.CLEAR_MESSAGE)])
def test_a_fault_at_each_step(dataset, release, out, tmp_path, fault, status):
    old, new = release(papers(10)).version, dataset(papers(11))
    stayed_old = []
    for step in itertools.count():
        trial = shutil.copytree(out, tmp_path / f"trial-{step}", symlinks=True)
        outcome = faults.publish_with(fault, step, new, trial, keep=1)
        stayed_old.append(latest_version(trial) == old)
        assert_recovers(new, trial, releases=(2,) if stayed_old[-1] else (1, 2))
        if outcome == faults.DONE:
            break
        assert outcome == status
        assert stayed_old[-1] or fault is faults.kill
    assert stayed_old.count(True) >= 10
    assert not stayed_old[-1]


def test_a_first_release_killed_at_its_last_steps_is_whole_or_absent(dataset, tmp_path):
    first = dataset(papers(4))
    for step in itertools.count(9):
        out = tmp_path / f"trial-{step}"
        outcome = faults.publish_with(faults.kill, step, first, out)
        assert (out / "latest").exists() == (out / "latest.json").exists()
        assert_recovers(first, out, releases=(1,))
        if outcome == faults.DONE:
            break
    assert step > 14


@pytest.mark.parametrize("size", [1_000, 100_000])
def test_a_write_that_fails_midway_through_parquet_or_csv(dataset, release, out, size):
    old, new = release(papers(1)).version, dataset([paper(1, "tea " * 7_000), paper(2, "pot " * 7_000)])
    assert faults.publish_with(faults.cut_files_at, size, new, out) == faults.CLEAR_MESSAGE
    assert versions(out) == [latest_version(out)] == [old]
    assert not (out / ".publishing").exists()
    assert_recovers(new, out, releases=(2,))


def test_an_unwritable_folder(dataset, release, out):
    old = release(papers(10)).version
    assert faults.publish_with(faults.lose_permission, None, dataset(papers(11)), out) == faults.CLEAR_MESSAGE
    out.chmod(0o755)
    assert versions(out) == [latest_version(out)] == [old]
