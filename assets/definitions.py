"""Everything that Dagster's UI and daemon load."""

import dagster as dg

from assets.alerts import report_failure
from assets.automation import daily_schedule, raw_sensor
from assets.job import pipeline_definitions
from assets.resources import RunSettings
from assets.settings import load_settings, raw_folder
from assets.sources import source_assets, source_definitions


def build_definitions() -> dg.Definitions:
    settings, raw = load_settings(), raw_folder()
    sources = source_assets(settings.sources, raw)
    return dg.Definitions.merge(
        pipeline_definitions(RunSettings(**settings.for_a_run()), fetched=[source.key for source in sources]),
        source_definitions(settings.sources),
        dg.Definitions(
            assets=sources,
            schedules=[daily_schedule(raw, settings.cron)],
            sensors=[raw_sensor(raw), report_failure],
        ),
    )


defs = build_definitions()
