"""`--out` on S3."""

from datetime import timedelta

import pytest

from pipeline.errors import PaperclaimsError
from pipeline.publish import diff, find_release, prune, publish, s3_store
from pipeline.storage import locate
from tests.publish.datasets import PASSED, latest_version, papers, versions


@pytest.fixture
def out(bucket):
    return bucket / "published"


def before_upload(monkeypatch, out, name, act):
    """Call `act` once, just before the file `name` is uploaded."""
    upload, pending = out.fs.put_file, [act]

    def put_file(source, target):
        if target.endswith(name) and pending:
            pending.pop()()
        upload(source, target)

    monkeypatch.setattr(out.fs, "put_file", put_file)


def test_publish_compare_and_prune(release, out):
    first = release(papers(10))
    assert first.folder == f"{out}/releases/{latest_version(out)}"
    assert not release(papers(10)).is_new
    second = release(papers(11))
    assert latest_version(out) == second.version
    assert diff(find_release(first.version, out), find_release("latest", out))[0].summary == second.changes
    assert second.changes.count("papers", "added") == 1
    assert prune(out, 1) == [first.version]
    assert versions(out) == [second.version]


def test_a_damaged_latest_is_replaced(release, out):
    (locate(release(papers(4)).folder) / "claims.csv").unlink()
    assert "claims.csv is missing" in release(papers(4)).drift[0]


def test_a_broken_upload_is_never_the_latest_and_is_cleared_up_later(release, out, monkeypatch):
    def drop():
        raise ConnectionResetError("connection dropped")

    first = release(papers(10))
    before_upload(monkeypatch, out, "manifest.json", drop)
    with pytest.raises(PaperclaimsError, match="connection dropped"):
        release(papers(11))
    assert latest_version(out) == first.version
    second = release(papers(11))
    assert (second.changes.since, latest_version(out), len(versions(out))) == (first.version, second.version, 3)
    monkeypatch.setattr(s3_store, "ABANDONED_AFTER", timedelta(seconds=-1))
    release(papers(11))
    assert versions(out) == [first.version, second.version]


@pytest.mark.parametrize("is_first", [True, False])
def test_an_overtaken_run_starts_again_from_the_winner(release, out, monkeypatch, is_first):
    earlier = [] if is_first else [release(papers(10))]
    before_upload(monkeypatch, out, "report.html", lambda: earlier.append(release(papers(11))))
    late = release(papers(12))
    assert late.changes.since == earlier[-1].version
    assert versions(out) == [*(each.version for each in earlier), late.version]
    assert latest_version(out) == late.version


def test_a_latest_json_of_the_users_is_never_replaced(release, out):
    (out / "latest.json").write_text("mine")
    with pytest.raises(PaperclaimsError, match="didn't write"):
        release(papers(4))
    assert (out / "latest.json").read_text() == "mine"


def test_a_missing_bucket_gets_a_clear_message(dataset, bucket):
    with pytest.raises(PaperclaimsError, match=r"Could not publish to s3://absent/out: .*bucket"):
        publish(dataset(papers(4)), PASSED, locate("s3://absent/out"))
