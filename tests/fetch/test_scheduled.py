"""The source assets, their jobs and the failure sensor, in this process."""

from datetime import timedelta

import dagster as dg
import polars as pl
import pytest
from click.testing import CliRunner

from assets import sources
from assets.alerts import report_failure
from assets.cli import main
from assets.definitions import build_definitions
from pipeline.errors import PaperclaimsError
from tests.fetch.project import ARXIV_JOB, OPENREVIEW_JOB, arxiv_table, latest, openreview_table, releases
from tests.fetch.servers import PASSWORD, USERNAME, dropped, status, v1_note, v2_note


@pytest.fixture
def instance():
    with dg.DagsterInstance.ephemeral() as instance:
        yield instance


@pytest.fixture
def define(tmp_path, monkeypatch):
    monkeypatch.setenv("PAPERCLAIMS_HOME", str(tmp_path))
    monkeypatch.setattr(sources, "RETRY_POLICY", sources.RETRY_POLICY._replace(delay=0))

    def definitions(*tables):
        (tmp_path / "paperclaims.toml").write_text("\n".join(tables))
        return build_definitions()

    return definitions


@pytest.fixture
def run(define, arxiv, openreview, instance):
    definitions = define(arxiv_table(arxiv), openreview_table(openreview))
    return lambda job: definitions.resolve_job_def(job).execute_in_process(instance=instance, raise_on_error=False)


def test_with_no_sources_there_is_nothing_that_fetches(define):
    definitions = define()
    assert [job.name for job in definitions.jobs] == ["publish_dataset"]
    assert "sources" not in definitions.resolve_asset_graph().all_group_names


def test_a_source_is_upstream_and_only_its_own_job_fetches_it(define, arxiv):
    definitions = define(arxiv_table(arxiv, cron="30 4 * * 1-5"))
    key = dg.AssetKey("arxiv_cs_cs_ai")
    graph = definitions.resolve_asset_graph()
    assert graph.get(dg.AssetKey("source_files")).parent_keys == {key}
    assert key not in definitions.resolve_job_def("publish_dataset").asset_layer.executable_asset_keys
    assert definitions.resolve_schedule_def(f"{ARXIV_JOB}_schedule").cron_schedule == "30 4 * * 1-5"
    # A weekend without a fetch is not staleness.
    assert graph.get(key).freshness_policy.warn_window.to_timedelta() == timedelta(days=3, hours=1)
    assert not arxiv.requests


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ([{"cron": "daily"}], "not a cron time"),
        ([{"cron": "0 5 31 2 *"}], "not a cron time"),
        ([{"password": PASSWORD}], "password"),
        ([{}, {}], "more than once"),
    ],
)
def test_a_mistake_in_the_settings_is_named(define, arxiv, tables, message):
    with pytest.raises(PaperclaimsError, match=message) as caught:
        define(*(arxiv_table(arxiv, **fields) for fields in tables))
    assert PASSWORD not in str(caught.value)


def test_a_tick_is_skipped_while_the_last_is_queued(define, arxiv, monkeypatch):
    schedule = define(arxiv_table(arxiv)).resolve_schedule_def(f"{ARXIV_JOB}_schedule")
    with dg.instance_for_test() as instance:
        assert isinstance(schedule(dg.build_schedule_context(instance)), dg.RunRequest)
        queued = dg.RunsFilter(job_name=ARXIV_JOB, statuses=[dg.DagsterRunStatus.QUEUED])
        monkeypatch.setattr(dg.DagsterInstance, "get_runs_count", lambda _, runs: int(runs == queued))
        assert isinstance(schedule(dg.build_schedule_context(instance)), dg.SkipReason)


def test_a_quiet_first_day_publishes_nothing(run, tmp_path):
    assert run(ARXIV_JOB).success
    assert not releases(tmp_path)


def test_revisions_and_deletions_reach_the_next_release_and_its_diff(run, arxiv, tmp_path):
    for number in range(20):
        arxiv.put(number, "2026-09-10")
    assert run(ARXIV_JOB).success
    arxiv.today = "2026-09-11"
    arxiv.put(0, "2026-09-11", gain=None)
    arxiv.put(1, "2026-09-11", gain=8)
    arxiv.put(2, "2026-09-10", gain=9)
    assert run(ARXIV_JOB).success

    assert sorted(latest(tmp_path, "claims")["value"]) == [5] * 17 + [8, 9]
    old, new = releases(tmp_path)
    card = (new / "README.md").read_text()
    assert "CC0" in card
    assert "Thank you to arXiv" in card
    diff = CliRunner().invoke(main, ["diff", str(old), str(new)]).output
    assert "2609.00001" in diff


def test_a_venues_new_snapshot_differs_only_in_the_revised_and_the_vanished(run, openreview, tmp_path):
    openreview.notes = [v2_note(number) for number in range(20)]
    assert run(OPENREVIEW_JOB).success
    openreview.notes[:2] = [v2_note(1, gain=9)]
    assert run(OPENREVIEW_JOB).success
    changes = pl.read_ndjson(releases(tmp_path)[-1] / "changes.jsonl").filter(table="papers")
    assert changes.select("id", "change").sort("id").rows() == [
        ("openreview:note000000", "removed"),
        ("openreview:note000001", "changed"),
    ]


def test_a_source_that_is_down_is_retried_and_stops_no_other(run, arxiv, openreview, instance, tmp_path):
    arxiv.faults = [status(500)] * 99
    openreview.notes = [v2_note(1, venue="Example 2026 Oral")]
    down, up = run(ARXIV_JOB), run(OPENREVIEW_JOB)
    assert (down.success, up.success) == (False, True)
    assert down.retry_attempts_for_node("arxiv_cs_cs_ai") == 2
    assert latest(tmp_path, "papers").select("decision", "tier").rows() == [("accepted", "oral")]
    logged = repr(instance.all_logs(up.run_id))
    assert "Listed 1 of 1 notes" in logged
    assert not [secret for secret in (USERNAME, PASSWORD, *openreview.tokens) if secret in logged]


def test_v1_decisions_reach_the_release(define, openreview, tmp_path):
    openreview.notes = [
        v1_note(1, "Accept (Spotlight)"),
        v1_note(2, "Reject"),
        v1_note(3),
        v1_note(4, invitation="Withdrawn_Submission"),
    ]
    define(openreview_table(openreview) + 'papers = "all"').resolve_job_def(OPENREVIEW_JOB).execute_in_process()
    assert latest(tmp_path, "papers").sort("title").select("decision", "tier").rows() == [
        ("accepted", "spotlight"),
        ("rejected", None),
        (None, None),
        ("withdrawn", None),
    ]


@pytest.fixture
def failure(run, instance, monkeypatch):
    """The sensor's view of a run that met the guests' challenge."""
    monkeypatch.delenv("OPENREVIEW_USERNAME")
    monkeypatch.delenv("OPENREVIEW_PASSWORD")
    result = run(OPENREVIEW_JOB)
    context = dg.build_run_status_sensor_context(
        "report_failure", result.get_run_failure_event(), instance, result.dagster_run
    )
    return context.for_run_failure()


def test_a_challenge_is_not_retried_and_reaches_the_webhook(failure, openreview, server, monkeypatch):
    assert len(openreview.asked("/notes")) == 1
    report_failure(failure)
    monkeypatch.setenv("PAPERCLAIMS_WEBHOOK_URL", f"{server.url}/hook")
    report_failure(failure)
    [call] = server.asked("/hook")
    assert (call.body["job"], call.body["run_id"]) == (OPENREVIEW_JOB, failure.dagster_run.run_id)
    assert "OPENREVIEW_USERNAME" in call.body["text"]
    assert call.body["cause"].endswith("to your account's login.")


def test_a_broken_webhook_is_reported_without_its_address(failure, server, monkeypatch):
    monkeypatch.setenv("PAPERCLAIMS_WEBHOOK_URL", f"{server.url}/secret-path")
    server.faults = [status(500), dropped]
    for problem in ("HTTP 500", "ConnectionError"):
        with pytest.raises(PaperclaimsError, match=f"could not be called: {problem}$") as caught:
            report_failure(failure)
        assert caught.value.__context__ is None
