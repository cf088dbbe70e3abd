"""When a release is made, and when it is refused."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import pytest

from pipeline.dataset import CheckResult, InputFile
from pipeline.errors import PaperclaimsError
from pipeline.publish import prune, publish, verify_release
from pipeline.publish.manifest import next_version
from pipeline.storage import sha256_of
from tests.publish.datasets import PASSED, fetched, latest_version, paper, papers, reject, versions


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_manifest_accounts_for_the_release(dataset, out):
    given = InputFile(name="a.csv", sha256="abc", size=9, records=5, ignored_columns=("reviewer_email",))
    advice = CheckResult(stage="s", name="n", checked=4, failed=1, blocking=False, samples=({"a": "private"},))
    published = publish(dataset(papers(4), rejects=[reject(5)], inputs=(given,)), [*PASSED, advice], out)
    folder = Path(published.folder)
    manifest = json.loads((folder / "manifest.json").read_text())
    assert (published.is_new, published.changes, published.drift) == (True, None, ())
    assert published.rejects_by_reason == {"no_abstract": 1}
    assert manifest["version"] == published.version == latest_version(out)
    assert (manifest["schema_version"], manifest["code_version"], manifest["rules_version"]) == (1, "1.0.0", "r1")
    assert manifest["row_counts"] == {"papers": 4, "claims": 4, "mentions": 0, "links": 0, "rejects": 1}
    assert [check["passed"] for check in manifest["checks"]] == [True, False]
    assert manifest["inputs"][0]["sha256"] == "abc"
    others = {file.name: sha256_of(file) for file in folder.iterdir() if file.name != "manifest.json"}
    assert {name: entry["sha256"] for name, entry in manifest["files"].items()} == others
    for secret in (b"reviewer_email", b"private", str(out.parent).encode()):
        assert not any(secret in text for text in contents(folder).values())


@pytest.mark.parametrize("second_run", [{}, {"input_sha": "fetched again"}, {"code_version": "1.0.1"}])
def test_the_same_tables_and_rules_make_no_new_release(release, out, second_run):
    first = release(papers(4))
    before = contents(out)
    again = release(papers(4), **second_run)
    assert (again.is_new, again.version) == (False, first.version)
    assert contents(out) == before


@pytest.mark.parametrize("second_run", [{"rules_version": "r2"}, {"inputs": (fetched("a.json"),)}])
def test_new_rules_or_a_new_licence_make_a_release_even_of_the_same_tables(release, out, second_run):
    first = release(papers(4))
    before = contents(Path(first.folder))
    second = release(papers(4), **second_run)
    assert second.is_new
    assert versions(out) == [first.version, second.version]
    assert contents(Path(first.folder)) == before


def test_input_that_returns_to_an_older_state_is_a_new_release(release, out):
    published = [release(papers(count)) for count in (10, 11, 10)]
    assert versions(out) == [each.version for each in published]
    assert latest_version(out) == published[2].version
    assert published[2].changes.count("papers", "removed") == 1


def test_versions_sort_by_age_even_if_the_clock_goes_back():
    assert next_version(["2026-03-01.009-ffffff"], datetime(2026, 3, 2, tzinfo=UTC)).startswith("2026-03-02.001-")
    assert next_version(["2026-03-01.009-ffffff"], datetime(2020, 1, 1, tzinfo=UTC)).startswith("2026-03-01.010-")


@pytest.mark.parametrize(
    ("checks", "message"),
    [([], "not been checked"), ([*PASSED, CheckResult(stage="claims", name="spans", checked=2, failed=1)], "spans")],
)
def test_unchecked_data_is_refused(dataset, out, checks, message):
    with pytest.raises(PaperclaimsError, match=message):
        publish(dataset(papers(4)), checks, out)
    assert not out.exists()


@pytest.mark.parametrize("swap", [shutil.copyfile, lambda _, table: Path(table).unlink()])
def test_a_table_other_than_the_checked_one_is_refused(dataset, release, out, swap):
    first = release(papers(4))
    checked, other = dataset(papers(5)), dataset(papers(6)[1:])
    swap(other.tables["claims"].address, checked.tables["claims"].address)
    with pytest.raises(PaperclaimsError, match="`claims` is no longer the table that was checked"):
        publish(checked, PASSED, out)
    assert versions(out) == [latest_version(out)] == [first.version]


def test_a_large_loss_of_papers_needs_permission(release, out):
    first = release(papers(20))
    with pytest.raises(PaperclaimsError, match=r"fall from 20 .* to 14.*--allow-shrink"):
        release(papers(14))
    assert versions(out) == [first.version]
    assert release(papers(14), allow_shrink=True).drift == ("Papers went from 20 to 14.",)


@pytest.mark.parametrize(
    ("rows", "fields", "warnings"),
    [
        (papers(22), {"rejects": [reject(1)]}, ()),
        (papers(30), {}, ("Papers went from 20 to 30.",)),
        (papers(20), {"claims": []}, ("Claims per paper went from 1.00 to 0.00.",)),
        (papers(20), {"rejects": [reject(n) for n in range(5)]}, ("The reject rate went from 0.0% to 20.0%.",)),
        (papers(30)[10:], {}, ("10 of the previous 20 papers are gone, and others took their place.",)),
    ],
)
def test_drift(release, rows, fields, warnings):
    release(papers(20))
    assert release(rows, **fields).drift == warnings


def test_real_data_replaces_the_sample_quietly_and_never_the_reverse(release):
    release(papers(20), is_sample=True)
    real = release(papers(2))
    assert (real.is_new, real.changes, real.drift) == (True, None, ())
    with pytest.raises(PaperclaimsError, match="sample would replace the real"):
        release(papers(20), is_sample=True, allow_shrink=True)


def flip_a_bit(file):
    first, *rest = file.read_bytes()
    file.write_bytes(bytes([first ^ 1, *rest]))


@pytest.mark.parametrize(
    ("name", "damage"),
    [("claims.csv", flip_a_bit), ("papers.parquet", Path.unlink), ("manifest.json", flip_a_bit), ("", shutil.rmtree)],
)
def test_a_damaged_latest_is_replaced_with_a_warning(release, out, name, damage):
    first = release(papers(4))
    damage(Path(first.folder) / name)
    assert verify_release(Path(first.folder)) != []
    second = release(papers(4))
    assert latest_version(out) == second.version != first.version
    assert first.version in second.drift[0]


def test_a_lost_manifest_does_not_let_a_shrink_through(release):
    release(papers(20))
    Path(release(papers(21)).folder, "manifest.json").unlink()
    with pytest.raises(PaperclaimsError, match="allow-shrink"):
        release(papers(2))


@pytest.mark.parametrize("link", ["latest", "latest.json"])
def test_a_lost_link_is_put_back(release, out, link):
    first = release(papers(4))
    (out / link).unlink()
    assert not release(papers(4)).is_new
    assert latest_version(out) == first.version


def test_a_copy_that_lost_its_links_carries_on(release, out, tmp_path):
    release(papers(4))
    shutil.copytree(out.rename(tmp_path / "original"), out)
    assert release(papers(5)).version == latest_version(out)


@pytest.mark.parametrize("name", ["", "latest", "latest/notes.txt", "latest.json", "releases"])
def test_a_file_of_the_users_is_never_replaced(release, out, name):
    file = out / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("mine")
    with pytest.raises(PaperclaimsError, match=str(out)):
        release(papers(4))
    assert file.read_text() == "mine"


@pytest.mark.parametrize("field", ["schema_version", "format_version"])
def test_a_release_from_a_newer_paperclaims_is_left_alone(release, out, field):
    manifest = Path(release(papers(4)).folder, "manifest.json")
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {field: 2}))
    with pytest.raises(PaperclaimsError, match="newer paperclaims"):
        release(papers(5))
    assert len(versions(out)) == 1


def test_runs_at_once_take_turns(dataset, out):
    datasets = [dataset([paper(number)]) for number in range(4)]
    with ThreadPoolExecutor(4) as pool:
        published = sorted(pool.map(lambda each: publish(each, PASSED, out), datasets), key=lambda each: each.version)
    assert [each.changes.since for each in published[1:]] == versions(out)[:-1]
    assert latest_version(out) == published[-1].version


def test_releases_are_removed_only_on_request(release, out):
    first, second, third = (release(papers(count)).version for count in (10, 11, 12))
    for mine in (out / "releases" / "notes", out / ".paperclaims-cache"):
        mine.mkdir()
    assert prune(out, 3) == []
    assert prune(out, 2) == [first]
    assert release(papers(12), keep=1).pruned == (second,)
    assert versions(out) == [third, "notes"]
    assert latest_version(out) == third
    assert (out / ".paperclaims-cache").is_dir()
    with pytest.raises(PaperclaimsError, match="at least 1"):
        release(papers(13), keep=0)


def test_a_folder_name_is_never_read_as_a_pattern(dataset, tmp_path):
    out = tmp_path / "year=1" / "[a] *?"
    publish(dataset(papers(4)), PASSED, out)
    assert publish(dataset(papers(5)), PASSED, out).changes.count("papers", "added") == 1
