"""What changed between two releases, and why."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from assets.cli.diff import diff
from assets.cli.prune import prune
from pipeline.errors import PaperclaimsError
from tests.publish.datasets import claims_of, paper, papers

OLD = papers(10)
REVISED = paper(0, "Our kettle number 0 boils 99% more water.")


def listed(published):
    lines = Path(published.folder, "changes.jsonl").read_text().splitlines()
    return [(row["id"], row["change"], row["cause"], *row["columns"]) for row in map(json.loads, lines)]


def run(command, *arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False).output


def test_changes_of_the_input(release):
    release(OLD)
    published = release([REVISED, paper(1, year=2025, authors=["A"]), *OLD[2:9], paper(10)], input_sha="b")
    assert listed(published) == [
        ("test:0000", "changed", "text", "abstract", "abstract_raw"),
        ("test:0001", "changed", "input", "authors", "year"),
        ("test:0009", "removed", "input"),
        ("test:0010", "added", "input"),
        ("test:0000:10", "removed", "text"),
        ("test:0000:99", "added", "text"),
        ("test:0001:11", "changed", "input", "year"),
        ("test:0009:19", "removed", "input"),
        ("test:0010:20", "added", "input"),
    ]
    assert str(published.changes) == "papers: 1 added, 1 removed, 2 changed; claims: 2 added, 2 removed, 1 changed"


def test_a_paper_that_only_moved_to_another_file_has_not_changed(release):
    release(OLD)
    assert listed(release([row | {"source_file": "renamed.csv"} for row in OLD])) == []


def test_with_the_same_input_every_change_is_the_rules(release):
    release(OLD)
    rows = [paper(0, title="Cleaner"), *OLD[1:9]]
    published = release(rows, claims=claims_of(rows[:1], measure="water") + claims_of(rows[2:]), rules_version="r2")
    assert listed(published) == [
        ("test:0000", "changed", "rules", "title"),
        ("test:0009", "removed", "rules"),
        ("test:0000:10", "changed", "rules", "measure"),
        ("test:0001:11", "removed", "rules"),
        ("test:0009:19", "removed", "rules"),
    ]
    assert published.changes.claims_removed_by_rule == {"change.more": 2}


def test_text_and_rules_changed_at_once_are_told_apart(release):
    release(OLD)
    rows = [REVISED, paper(1, sota="claimed"), paper(2, title="Retitled"), *OLD[3:]]
    claims = claims_of(rows[:2] + rows[3:]) + claims_of(rows[2:3], bound="up_to")
    assert listed(release(rows, claims=claims, input_sha="b", rules_version="r2")) == [
        ("test:0000", "changed", "text", "abstract", "abstract_raw"),
        ("test:0001", "changed", "rules", "sota"),
        ("test:0002", "changed", "input", "title"),
        ("test:0000:10", "removed", "text"),
        ("test:0000:99", "added", "text"),
        ("test:0002:12", "changed", "rules", "bound"),
    ]


def test_the_diff_command(release, out):
    opening = "A long opening that both of these versions share, word for word. It boils"
    first = release([paper(0, f"{opening} 5% more."), *OLD[1:]])
    second = release([paper(0, f"{opening} 6% more."), *OLD[1:], paper(10, title="\x1b[2J")], input_sha="b")
    text = run(diff, first.version[:14], "latest", "--out", out)
    assert text.startswith(f"From {first.version} to {second.version}. The rules and vocabularies are the same.")
    assert "2 added    (input 1, text 1)" in text
    assert "abstract: '… for word. It boils 5% more.' → '… for word. It boils 6% more.'" in text
    assert r"+ test:0010  '\x1b[2J'" in text
    assert run(diff, first.folder, out) == text
    assert run(diff, first.folder, out / "latest", "--json") == Path(second.folder, "changes.jsonl").read_text()
    assert "No paper or claim differs." in run(diff, first.folder, first.folder)


def test_diff_says_what_it_cannot_open(release, out):
    first, second = release(OLD), release(papers(11))
    Path(first.folder, "claims.parquet").write_text("oops")
    for name, message in [
        ("1999", f"neither a release folder nor a version.*{second.version}"),
        ("2", "could be any of"),
        (first.version, "claims.parquet has changed since it was published"),
    ]:
        with pytest.raises(PaperclaimsError, match=message):
            run(diff, name, "latest", "--out", out)


def test_the_prune_command(release, out):
    with pytest.raises(PaperclaimsError, match="has no releases"):
        run(prune, "--keep", 1, "--out", out)
    assert not out.exists()
    first, _ = release(OLD), release(papers(11))
    assert run(prune, "--keep", 1, "--out", out) == f"Removed {first.version}\n"
    assert run(prune, "--keep", 1, "--out", out).startswith("Nothing to remove")


def test_from_no_rows_and_back(release):
    release([])
    assert release(OLD).changes.count("claims", "added") == 10
    assert release([], allow_shrink=True).changes.count("papers", "removed") == 10


def test_the_order_of_rows_is_no_change(release):
    release(OLD)
    assert listed(release(OLD[::-1])) == []
