import errno
import os
import signal
from pathlib import Path

import polars as pl
import pyarrow.parquet as pq
import pytest

from assets import stages
from pipeline.build import part_stages
from tests.support import abstract, paperclaims, run, table, write_papers

# Refuses every write for want of space, so that each library fails in its own way.
FULL_DISK = Path("/dev/full")


def snapshot(out):
    return {path: path.read_bytes() for path in [out / "latest.json", *out.glob("releases/*/*")]}


def test_a_run_publishes_its_papers_and_says_so(home):
    (home / "papers.csv").write_text(f'id,Abstract,phone\n1,"{abstract(7)}",555-0100\n2,,555-0101\n', encoding="utf-8")
    result = paperclaims("run", "papers.csv", "--venue", "Lighthouse", "--year", 2026)

    assert "Read 2 records from 1 file: 1 paper, 1 reject (1 no_abstract)." in result.output
    assert "not published: phone." in result.output
    claims = table(home / "published", "claims")
    assert claims.select("value", "kind", "venue", "year").rows() == [
        (7.5, "change", "Lighthouse", 2026),
        (107, "count", "Lighthouse", 2026),
    ]
    assert not any(b"555-01" in path.read_bytes() for path in (home / "published/latest").iterdir())
    assert not (home / "data").exists()

    again = paperclaims("run", "papers.csv", "--venue", "Lighthouse", "--year", 2026)
    assert "Nothing changed" in again.output
    assert len(list(home.glob("published/releases/[!.]*"))) == 1
    assert not list(home.glob("published/.paperclaims-cache/runs/*"))


def test_the_sample_stands_in_for_no_input_and_never_mixes_with_it(home):
    out = home / "data/published"
    assert "bundled sample" in paperclaims("run").output
    assert table(out, "papers").height >= 15

    papers = write_papers(home / "data/raw/mine.csv", [1, 2])
    assert "sample" not in paperclaims("run").output
    assert table(out, "papers")["source_file"].to_list() == ["mine.csv"] * 2

    papers.unlink()
    assert paperclaims("run").exit_code == 1
    assert table(out, "papers").height == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"", "empty"), (bytes(range(256)), "binary"), (b"id,abstract\n1,\n", "no_abstract")],
    ids=["missing", "empty", "binary", "no papers"],
)
def test_bad_input_gets_one_message_and_leaves_the_last_release(home, content, cause):
    run(write_papers(home / "good.csv", [1]), out=home / "out")
    before = snapshot(home / "out")
    if content is not None:
        (home / "bad.csv").write_bytes(content)

    result = paperclaims("run", "bad.csv", "--out", "out")
    assert result.exit_code == 1
    (message,) = result.output.splitlines()
    assert message.startswith("Error: bad.csv: ")
    assert cause in message
    assert snapshot(home / "out") == before


def test_an_unreadable_file_stops_the_run_unless_it_may_be_skipped(home):
    write_papers(home / "in/good.csv", [1])
    (home / "in/stray.csv").touch()
    stopped = paperclaims("run", "in")
    assert stopped.exit_code == 1
    assert "stray.csv" in stopped.output
    assert "--skip-bad-files" in stopped.output

    assert "Warning: skipped stray.csv" in paperclaims("run", "in", "--skip-bad-files").output
    assert table(home / "published", "rejects").select("source_file", "reason").rows() == [
        ("stray.csv", "unreadable_file")
    ]


def test_a_named_column_is_used_and_a_mistyped_one_is_refused(home):
    (home / "papers.csv").write_text(f'abstract,Meeting\n"{abstract(1)}",Lighthouse\n', encoding="utf-8")
    mistyped = paperclaims("run", "papers.csv", "--column", "venue=Meting")
    assert mistyped.exit_code == 1
    assert "--column venue=Meting: no input file has that column. Columns not in use: Meeting." in mistyped.output
    assert paperclaims("run", "papers.csv", "--column", "venue=Meeting").exit_code == 0
    assert table(home / "published", "papers")["venue"].to_list() == ["Lighthouse"]


def test_a_broken_invariant_stops_the_run_before_publishing(home, monkeypatch):
    extract_tables = part_stages.extract_tables

    def off_by_one(papers, vocabulary):
        frames = extract_tables(papers, vocabulary)
        return frames | {"claims": frames["claims"].with_columns(pl.col("span_start", "span_end") + 1)}

    monkeypatch.setattr(part_stages, "extract_tables", off_by_one)
    result = paperclaims("run", write_papers(home / "papers.csv", [1]))
    assert result.exit_code == 1
    assert "extracted_records, spans: 2 × has a span that is not its text" in result.output
    assert not (home / "published/latest.json").exists()


@pytest.mark.parametrize(
    ("out", "cause"), [("taken", "Could not publish to taken: "), ("", "empty path"), ("o\udcff", "not valid UTF-8")]
)
def test_an_impossible_output_gets_one_message(home, out, cause):
    (home / "taken").touch()
    result = paperclaims("run", write_papers(home / "papers.csv", [1]), "--out", out)
    assert result.exit_code == 1
    (message,) = result.output.splitlines()
    assert cause in message


def test_publishing_into_the_input_folder_reads_no_release_and_removes_nothing(home):
    write_papers(home / "in/papers.csv", [1, 2])
    mine = write_papers(home / "in/.cache/files/mine.csv", [3])
    run("in", out="in")
    assert "Nothing changed" in run("in", out="in")
    assert mine.exists()


def refuse(papers, vocabulary):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def refusal_met_by(write):
    def fill_up(papers, vocabulary):
        with FULL_DISK.open("wb", buffering=0) as file:
            write(papers, file)

    return fill_up if FULL_DISK.exists() else None


@pytest.mark.parametrize(
    ("fill_up", "cause"),
    [
        (refuse, "No space left on device"),
        (refusal_met_by(pl.DataFrame.write_parquet), "No space left on device"),
        (refusal_met_by(pl.DataFrame.write_csv), "No space left on device (os error 28)"),
        (refusal_met_by(lambda papers, file: pq.write_table(papers.to_arrow(), file)), "No space left on device"),
    ],
    ids=["Python", "Polars, Parquet", "Polars, CSV", "PyArrow"],
)
def test_a_full_disk_empties_the_cache_so_that_the_next_run_has_room(home, monkeypatch, fill_up, cause):
    if fill_up is None:
        pytest.skip("this system has no /dev/full")
    run(write_papers(home / "papers.csv", [1]), out="out")
    before = snapshot(home / "out")
    monkeypatch.setattr(part_stages, "extract_tables", fill_up)
    result = paperclaims("run", write_papers(home / "papers.csv", [1, 2]), "--out", "out")
    assert result.output.startswith(f"Error: {cause} (publishing to out")
    assert not list(home.glob("out/.paperclaims-cache/files/*"))
    assert snapshot(home / "out") == before


def test_an_interrupted_run_says_so(home, monkeypatch):
    monkeypatch.setattr(stages, "start_build", lambda settings: signal.raise_signal(signal.SIGINT))
    result = paperclaims("run", write_papers(home / "papers.csv", [1]))
    assert (result.exit_code, result.output) == (1, "Error: the run was interrupted\n")


def test_the_settings_file_shapes_the_project_dataset_but_not_a_trial(home):
    (home / "paperclaims.toml").write_text('venue = "Lighthouse"\nout = "site"\nkeep = 1\n')
    for numbers in ([1], [1, 2]):
        papers = write_papers(home / "data/raw/papers.csv", numbers)
        assert paperclaims("run").exit_code == 0
    assert table(home / "site", "papers")["venue"].to_list() == ["Lighthouse"] * 2
    assert len(list(home.glob("site/releases/[!.]*"))) == 1

    assert paperclaims("diff", "latest", "latest").exit_code == 0
    assert str(home / "site") in paperclaims("prune", "--keep", 1).output

    paperclaims("run", papers)
    assert table(home / "published", "papers")["venue"].to_list() == [None] * 2


@pytest.mark.parametrize(("text", "cause"), [("kepe = 3", "kepe"), ("keep = ", "line 1"), ('cron = "daily"', "cron")])
def test_a_mistake_in_the_settings_file_is_named(home, text, cause):
    (home / "paperclaims.toml").write_text(f"{text}\n")
    result = paperclaims("run")
    assert result.exit_code == 1
    assert "paperclaims.toml: " in result.output
    assert cause in result.output
