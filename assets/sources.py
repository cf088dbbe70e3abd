"""The sources of `paperclaims.toml`, as assets upstream of the pipeline, each with a job and a schedule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path

import dagster as dg

from assets import stages
from pipeline.build.discover import list_files
from pipeline.errors import PaperclaimsError
from pipeline.fetch.config import SourceConfig
from pipeline.fetch.errors import FetchError, TemporaryFetchError

RETRY_POLICY = dg.RetryPolicy(max_retries=2, delay=30, backoff=dg.Backoff.EXPONENTIAL)
_TIME_TO_FETCH = timedelta(hours=1)


def source_assets(sources: Sequence[SourceConfig], raw: Path) -> list[dg.AssetsDefinition]:
    for name, times in Counter(source.name for source in sources).items():
        if times > 1:
            raise PaperclaimsError(f"paperclaims.toml lists the source {name} more than once")
    return [_source_asset(source, raw) for source in sources]


def source_definitions(sources: Sequence[SourceConfig]) -> dg.Definitions:
    """A job and a schedule for each source, so that one being down stops no other."""
    jobs = [
        dg.define_asset_job(
            _job_name(source),
            selection=dg.AssetSelection.assets(source.name) | dg.AssetSelection.groups(stages.GROUP),
            description=f"Fetches {source.name}, and publishes a release if anything changed.",
        )
        for source in sources
    ]
    return dg.Definitions(jobs=jobs, schedules=[_schedule(source) for source in sources])


def _job_name(source: SourceConfig) -> str:
    return f"refresh_{source.name}"


def _schedule(source: SourceConfig) -> dg.ScheduleDefinition:
    job_name = _job_name(source)

    @dg.schedule(
        name=f"{job_name}_schedule",
        job_name=job_name,
        cron_schedule=source.cron,
        execution_timezone="UTC",
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )
    def tick(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        # Or the slow runs of a source that is down would fill the queue.
        if context.instance.get_runs_count(dg.RunsFilter(job_name=job_name, statuses=[dg.DagsterRunStatus.QUEUED])):
            return dg.SkipReason("The last tick's run is still waiting to start.")
        return dg.RunRequest()

    return tick


def _source_asset(source: SourceConfig, raw: Path) -> dg.AssetsDefinition:
    gap = source.longest_gap

    @dg.asset(
        name=source.name,
        group_name="sources",
        description=f"Raw responses from {source.service}, saved in `data/raw/{source.name}/`.",
        metadata=source.model_dump(mode="json", exclude_none=True),
        output_required=False,
        retry_policy=RETRY_POLICY,
        freshness_policy=dg.FreshnessPolicy.time_window(
            warn_window=gap + _TIME_TO_FETCH, fail_window=2 * gap + _TIME_TO_FETCH
        ),
    )
    def fetch(context: dg.AssetExecutionContext) -> Iterator[dg.MaterializeResult[None]]:
        from pipeline.fetch.services import fetch_source

        try:
            fetched = fetch_source(source, raw, report=context.log.info)
        except FetchError as error:
            raise dg.Failure(str(error), allow_retries=isinstance(error, TemporaryFetchError)) from None
        context.log.info(str(fetched))
        # A quiet first day leaves no input, and the pipeline would then publish the invented sample.
        if not list_files(raw):
            return
        snapshot = {"snapshot": fetched.snapshot.name} if fetched.snapshot else {}
        yield dg.MaterializeResult(
            metadata={"added": fetched.added, "changed": fetched.changed, "removed": fetched.removed, **snapshot}
        )

    return fetch
