import pytest
from click.testing import CliRunner

from assets.cli import main
from tests.fetch.fetching import contents, saved_numbers
from tests.fetch.servers import PASSWORD, USERNAME, VENUE, v2_note


@pytest.fixture
def fetch(tmp_path):
    def invoke(*arguments):
        environment = {"PAPERCLAIMS_HOME": str(tmp_path)}
        return CliRunner().invoke(main, ["fetch", *map(str, arguments)], env=environment, catch_exceptions=False)

    return invoke


def test_openreview_saves_in_data_raw_and_shows_no_secret(fetch, openreview, raw):
    openreview.notes = [v2_note(1), v2_note(2, "/Rejected_Submission")]
    result = fetch("openreview", VENUE, "--papers", "all", "--base-url", openreview.url)
    assert result.exit_code == 0
    assert result.stdout.startswith("2 new, 0 changed, 0 removed")
    assert "Listed 2 of 2 notes" in result.stderr
    assert saved_numbers(raw) == [1, 2]
    written = result.output + b"".join(contents(raw).values()).decode()
    assert not [secret for secret in (USERNAME, PASSWORD, *openreview.tokens) if secret in written]


def test_arxiv_saves_where_told_and_then_finds_nothing_new(fetch, arxiv, tmp_path):
    arxiv.put(1, "2026-08-31")
    arxiv.put(2, "2026-09-10")
    arguments = ["arxiv", "cs", "--since", "2026-09-01", "--into", tmp_path / "there", "--base-url", arxiv.url]
    assert fetch(*arguments).exit_code == 0
    assert fetch(*arguments).stdout == "Nothing new.\n"
    assert saved_numbers(tmp_path / "there") == [2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["arxiv", "cs.AI"], "cs:cs:AI for the category cs.AI"),
        (["arxiv", "cs", "--since", "yesterday"], "--since"),
        (["arxiv", "cs", "--into", "s3://bucket/raw"], "local folder"),
        (["arxiv", "cs", "--into", __file__], "Can't save in"),
        (["openreview", "group?id=Example.org"], "not a venue id"),
        (["arxiv", "cs", "--base-url", "ftp://127.0.0.1"], "--base-url"),
        (["arxiv", "cs", "--base-url", f"http://me:{PASSWORD}@127.0.0.1"], "no user, password or query"),
    ],
)
def test_a_mistake_gets_a_message_before_any_request(fetch, server, arguments, message):
    result = fetch(*arguments[:2], "--base-url", server.url, *arguments[2:])
    assert result.exit_code != 0
    assert message in result.stderr
    assert PASSWORD not in result.output
    assert not server.requests
