"""Runs the job for the command line, and boils its events down to a summary or one message."""

from collections.abc import Sequence
from contextlib import suppress

import dagster as dg

from assets.executors import require_workers
from assets.job import job_for
from assets.resources import RunSettings
from assets.settings import spreads_work
from assets.summary import SUMMARY_KEY
from pipeline.errors import PaperclaimsError, explained

_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


def launch(settings: RunSettings) -> str:
    """Return the run's summary, or raise its failure."""
    run_id, events = (_run_on_workers if spreads_work() else _run_here)(settings)
    # A run that failed early has left its claim on the cache. Its own message matters more than this tidying.
    with suppress(PaperclaimsError), explained():
        settings.cache().end_run(run_id)
    if not any(event.is_job_success for event in events):
        raise PaperclaimsError(_failure(events))
    *_, release = (event for event in events if event.is_step_materialization)
    return str(release.step_materialization_data.materialization.metadata[SUMMARY_KEY].value)


def _run_here(settings: RunSettings) -> tuple[str, Sequence[dg.DagsterEvent]]:
    result = job_for(settings.model_dump()).execute_in_process(_QUIET, raise_on_error=False)
    return result.run_id, result.all_events


def _run_on_workers(settings: RunSettings) -> tuple[str, Sequence[dg.DagsterEvent]]:
    require_workers()
    job = dg.build_reconstructable_job(job_for.__module__, job_for.__name__, (settings.absolute().model_dump(),))
    with dg.DagsterInstance.get() as instance:
        result = dg.execute_job(job, instance, _QUIET)
        return result.run_id, result.all_events


def _failure(events: Sequence[dg.DagsterEvent]) -> str:
    checks = (
        event.asset_check_evaluation_data for event in events if event.event_type_value == "ASSET_CHECK_EVALUATION"
    )
    if broken := [check for check in checks if not check.passed and check.severity == dg.AssetCheckSeverity.ERROR]:
        lines = [f"  {check.asset_key.to_user_string()}, {check.check_name}: {check.description}" for check in broken]
        return "\n".join(["the run stopped, because these checks failed:", *lines])
    steps = [event.step_failure_data for event in events if event.is_step_failure]
    if ours := next((step.user_failure_data for step in steps if step.user_failure_data), None):
        return str(ours.description)
    errors = [
        *(step.error for step in steps),
        *(event.job_failure_data.error for event in events if event.is_job_failure),
    ]
    cause = next((error.cause or error for error in errors if error), None)
    if cause is None or cause.cls_name == dg.DagsterExecutionInterruptedError.__name__:
        return "the run was interrupted"
    return f"the run failed unexpectedly: {_first_lines(cause.message)}"


def _first_lines(message: str) -> str:
    return " ".join(message.partition("Stack Trace:")[0].split())
