"""The real Dagster daemon, from a schedule's tick to a release."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import dagster as dg
import pytest
from dagster._core.scheduler.instigation import InstigatorStatus

from tests.fetch.project import ARXIV_JOB, arxiv_table, latest, releases

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
WORKSPACE = ["-w", ROOT / "workspace.yaml"]
PATIENCE_SECONDS = 600


@pytest.fixture
def instance(tmp_path, monkeypatch, arxiv):
    (tmp_path / "paperclaims.toml").write_text(arxiv_table(arxiv, cron="* * * * *"))
    (tmp_path / "dagster").mkdir()
    shutil.copy(ROOT / "assets" / "dagster.yaml", tmp_path / "dagster")
    monkeypatch.setenv("PAPERCLAIMS_HOME", str(tmp_path))
    monkeypatch.setenv("DAGSTER_HOME", str(tmp_path / "dagster"))
    with dg.DagsterInstance.from_config(str(tmp_path / "dagster")) as instance:
        yield instance


def start_schedule_a_minute_ago(instance):
    """The daemon then owes a tick as soon as it starts, which spares the test a wait."""
    # Stopping it is the one command that stores a state for a schedule that is on by default.
    subprocess.run([BIN / "dagster", "schedule", "stop", f"{ARXIV_JOB}_schedule", *WORKSPACE], check=True)
    [state] = instance.all_instigator_state()
    backdated = state.with_data(state.instigator_data._replace(start_timestamp=time.time() - 60))
    instance.update_instigator_state(backdated.with_status(InstigatorStatus.DECLARED_IN_CODE))


@contextmanager
def running_daemon():
    with subprocess.Popen([BIN / "dagster-daemon", "run", *WORKSPACE], start_new_session=True) as daemon:
        try:
            yield daemon
        finally:
            # Its code server and runs are in the same process group.
            with suppress(ProcessLookupError):
                os.killpg(daemon.pid, signal.SIGKILL)


def wait_for_tick(number, instance, daemon):
    """The schedule's nth run, once it has ended."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while daemon.poll() is None and time.monotonic() < deadline:
        runs = instance.get_runs(dg.RunsFilter(job_name=ARXIV_JOB), ascending=True)
        if len(runs) >= number and runs[number - 1].is_finished:
            return runs[number - 1]
        time.sleep(0.5)
    pytest.fail(f"the run of tick {number} did not end")


def test_a_tick_fetches_and_publishes_and_one_with_nothing_new_does_not(arxiv, instance, tmp_path):
    for number in range(6):
        arxiv.put(number, "2026-09-10")
    start_schedule_a_minute_ago(instance)
    with running_daemon() as daemon:
        first = wait_for_tick(1, instance, daemon)
        assert first.is_success
        assert first.tags["dagster/schedule_name"] == f"{ARXIV_JOB}_schedule"
        [release] = releases(tmp_path)
        assert latest(tmp_path, "papers").height == 6

        assert wait_for_tick(2, instance, daemon).is_success
        assert "2026-09-10" in [request.query.get("from") for request in arxiv.requests]
        assert releases(tmp_path) == [release]
