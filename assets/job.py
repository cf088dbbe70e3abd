"""The one job, however it is launched."""

from collections.abc import Sequence

import dagster as dg

from assets import dataset, stages
from assets.checks import checks_on
from assets.executors import executor
from assets.resources import RunSettings, handover
from pipeline.schema import TABLES

JOB_NAME = "publish_dataset"

publish_dataset = dg.define_asset_job(
    JOB_NAME,
    selection=dg.AssetSelection.groups(stages.GROUP),
    description="Reads the input, extracts its claims, checks each stage, and publishes a release if anything changed.",
)


def pipeline_definitions(settings: RunSettings, fetched: Sequence[dg.AssetKey] = ()) -> dg.Definitions:
    return dg.Definitions(
        assets=[
            stages.source_files_asset(fetched),
            *map(stages.stage_asset, stages.STAGES),
            dataset.tables,
            dataset.release,
        ],
        asset_checks=[
            *(checks_on([stage.name], stage.name) for stage in stages.STAGES),
            checks_on(list(TABLES), "tables"),
        ],
        jobs=[publish_dataset],
        resources={"settings": settings, "io_manager": handover},
        executor=executor(),
    )


def job_for(settings: dict[str, object]) -> dg.JobDefinition:
    """The job with these settings. It takes plain values, so that a worker can rebuild it."""
    return pipeline_definitions(RunSettings.model_validate(settings)).resolve_job_def(JOB_NAME)
