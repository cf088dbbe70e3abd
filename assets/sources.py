"""The sources of `paperclaims.toml`, as assets upstream of the pipeline, each with a job and a schedule."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

import dagster as dg

from pipeline.errors import PaperclaimsError
from pipeline.fetch.config import SourceConfig
from pipeline.fetch.errors import FetchError, TemporaryFetchError

RETRY_POLICY = dg.RetryPolicy(max_retries=2, delay=60, backoff=dg.Backoff.EXPONENTIAL)
_TIME_TO_FETCH = timedelta(hours=1)


def source_assets(sources: Sequence[SourceConfig], raw: Path) -> list[dg.AssetsDefinition]:
    for name, times in Counter(source.name for source in sources).items():
        if times > 1:
            raise PaperclaimsError(f"paperclaims.toml lists the source {name} more than once")
    return [_source_asset(source, raw) for source in sources]


def source_definitions(sources: Sequence[SourceConfig]) -> dg.Definitions:
    """A job for each source that fetches it and publishes, so that one being down holds up no other."""
    jobs = [
        dg.define_asset_job(
            f"refresh_{source.name}",
            selection=dg.AssetSelection.assets(source.name) | dg.AssetSelection.groups("stages", "dataset"),
            description=f"Fetch {source.name}, and publish a release if anything has changed.",
        )
        for source in sources
    ]
    schedules = [
        dg.ScheduleDefinition(
            job=job,
            cron_schedule=source.cron,
            execution_timezone="UTC",
            default_status=dg.DefaultScheduleStatus.RUNNING,
        )
        for source, job in zip(sources, jobs, strict=True)
    ]
    return dg.Definitions(jobs=jobs, schedules=schedules)


def _source_asset(source: SourceConfig, raw: Path) -> dg.AssetsDefinition:
    gap = source.longest_gap

    @dg.asset(
        name=source.name,
        group_name="sources",
        description=f"Raw responses from {source.service}, saved in `data/raw/{source.name}/`.",
        metadata=source.model_dump(mode="json", exclude_none=True),
        retry_policy=RETRY_POLICY,
        freshness_policy=dg.FreshnessPolicy.time_window(
            warn_window=gap + _TIME_TO_FETCH, fail_window=2 * gap + _TIME_TO_FETCH
        ),
    )
    def fetch(context: dg.AssetExecutionContext) -> dg.MaterializeResult[None]:
        from pipeline.fetch.services import fetch_source

        try:
            fetched = fetch_source(source, raw, report=context.log.info)
        except FetchError as error:
            raise dg.Failure(str(error), allow_retries=isinstance(error, TemporaryFetchError)) from None
        context.log.info(str(fetched))
        snapshot = {"snapshot": fetched.snapshot.name} if fetched.snapshot else {}
        return dg.MaterializeResult(
            metadata={"added": fetched.added, "changed": fetched.changed, "removed": fetched.removed, **snapshot}
        )

    return fetch
