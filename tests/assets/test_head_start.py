"""These need a process of their own, in which Dagster is not loaded yet."""

import subprocess
import sys
from pathlib import Path

from pipeline.build import parsing, part_stages
from tests.support import run, table_checksums, write_papers

PAPERCLAIMS = Path(sys.executable).with_name("paperclaims")


def test_the_job_finds_the_first_stages_done(home, monkeypatch):
    write_papers(home / "papers.csv", [1, 2])
    run("papers.csv", out=home / "plain")
    script = (
        "from assets.head_start import work_while_dagster_loads as work; work({'paths': ['papers.csv'], 'out': 'out'})"
    )
    subprocess.run([sys.executable, "-c", script], check=True)

    monkeypatch.delattr(parsing, "parse_file")
    monkeypatch.delattr(part_stages, "normalise_records")
    run("papers.csv", out=home / "out")
    assert table_checksums(home / "out") == table_checksums(home / "plain")


def test_a_failure_is_reported_once_and_a_log_gets_nothing_else():
    result = subprocess.run([PAPERCLAIMS, "run", "absent.csv"], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (1, "", "Error: absent.csv: no such file or folder\n")
