"""The job on two Celery workers, with Redis as the broker and S3 as the shared storage."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import dagster as dg
import pytest

from pipeline.build.parsing import PART_ROWS
from tests.s3 import free_port
from tests.support import run, table_checksums, write_papers

pytestmark = pytest.mark.skipif(
    not (shutil.which("redis-server") and find_spec("dagster_celery")),
    reason="needs redis-server and the `celery` extra",
)

BIN = Path(sys.executable).parent
RETRY_SECONDS = 5


def wait_for(found):
    for _ in range(3000):
        if result := found():
            return result
        time.sleep(0.05)
    pytest.fail("waited in vain")


class Cluster:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.workers = folder, stack, {}
        port = free_port()
        (folder / "dagster.yaml").write_text("telemetry:\n  enabled: false\n")
        self.instance = stack.enter_context(dg.DagsterInstance.from_config(str(folder)))
        self.environment = os.environ | {
            "PAPERCLAIMS_BROKER": f"redis://127.0.0.1:{port}/0",
            "PAPERCLAIMS_RETRY_SECONDS": str(RETRY_SECONDS),
            "DAGSTER_HOME": str(folder),
        }
        self._start("redis", "redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "")
        wait_for(lambda: "Ready to accept" in self.log("redis"))

    def _start(self, name, *command):
        with (self.folder / f"{name}.log").open("w") as log:
            options = {"env": self.environment, "cwd": self.folder, "stdout": log, "stderr": log}
            process = self.stack.enter_context(subprocess.Popen(command, start_new_session=True, **options))
        self.stack.callback(self.kill, process)
        return process

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def start_workers(self, *names):
        for name in names:
            command = ("-A", "assets.worker", "worker", "--hostname", f"{name}@localhost", "--loglevel", "INFO")
            self.workers[f"{name}@localhost"] = self._start(name, BIN / "celery", *command)
        wait_for(lambda: all(" ready." in self.log(name) for name in names))

    def start_run(self, raw, out):
        return self._start("run", BIN / "paperclaims", "run", str(raw), "--out", str(out))

    def kill(self, process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)

    def steps_taken(self):
        """(step, worker) each time that a worker took a step."""
        entries = (entry for run in self.instance.get_runs() for entry in self.instance.all_logs(run.run_id))
        events = (entry.dagster_event for entry in entries if entry.dagster_event)
        notes = ((event.step_key, event.engine_event_data.metadata) for event in events if event.is_engine_event)
        return [(step, note["Celery worker"].value) for step, note in notes if "Celery worker" in note]


@pytest.fixture
def cluster(bucket, tmp_path):
    (tmp_path / "cluster").mkdir()
    with ExitStack() as stack:
        yield Cluster(tmp_path / "cluster", stack)


@pytest.fixture
def corpus(bucket, tmp_path):
    """Enough papers for two batches, on S3, and the checksums of the tables that a local run makes of them."""
    papers = write_papers(tmp_path / "papers.csv", range(PART_ROWS + 5_000))
    (bucket / "raw/papers.csv").write_bytes(papers.read_bytes())
    run(papers, out=tmp_path / "local")
    return bucket / "raw", table_checksums(tmp_path / "local")


def test_two_workers_share_the_batches_and_give_the_local_tables(cluster, corpus, bucket):
    raw, local_tables = corpus
    cluster.environment["PAPERCLAIMS_RETRY_SECONDS"] = "900"
    cluster.start_workers("one", "two")
    assert cluster.start_run(raw, bucket / "out").wait(300) == 0, cluster.log("run")

    assert table_checksums(bucket / "out") == local_tables
    assert len({worker for step, worker in cluster.steps_taken() if "_batch[" in step}) == 2


def test_the_step_of_a_killed_worker_is_done_again(cluster, corpus, bucket):
    raw, local_tables = corpus
    cluster.start_workers("one", "two")
    launched = cluster.start_run(raw, bucket / "out")
    step, worker = wait_for(lambda: [each for each in cluster.steps_taken() if "extracted_records_batch" in each[0]])[0]
    cluster.kill(cluster.workers[worker])
    # Workers look for overdue steps when they start, and then only every 100 seconds.
    time.sleep(RETRY_SECONDS)
    cluster.start_workers("three")

    assert launched.wait(300) == 0, cluster.log("run")
    assert [taken for taken, _ in cluster.steps_taken()].count(step) >= 2
    assert table_checksums(bucket / "out") == local_tables


def test_a_run_with_no_workers_says_so(cluster, bucket):
    assert cluster.start_run(bucket / "raw", bucket / "out").wait(300) == 1
    assert cluster.log("run").startswith("Error: no worker answers at the broker")
