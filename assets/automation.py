"""What starts the job: a daily schedule, and a sensor on the input folder."""

import time
from pathlib import Path

import dagster as dg

from assets.job import publish_dataset
from pipeline.build.discover import list_files
from pipeline.build.versions import digest

# A file touched more recently than this may still be arriving.
SETTLE_SECONDS = 5


def daily_schedule(raw: Path, cron: str) -> dg.ScheduleDefinition:
    @dg.schedule(job=publish_dataset, cron_schedule=cron, default_status=dg.DefaultScheduleStatus.RUNNING)
    def daily_publish() -> dg.RunRequest | dg.SkipReason:
        """Rebuilds the dataset, which picks up changed rules too. With nothing changed, it publishes nothing."""
        return dg.RunRequest() if list_files(raw) else dg.SkipReason("data/raw/ holds no input.")

    return daily_publish


def raw_sensor(raw: Path) -> dg.SensorDefinition:
    @dg.sensor(job=publish_dataset, minimum_interval_seconds=15, default_status=dg.DefaultSensorStatus.RUNNING)
    def raw_files_changed(context: dg.SensorEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        """Runs the job when a file in data/raw/ is added, changed or removed."""
        files = {str(file): file.stat() for file in list_files(raw) if file.exists()}
        state = digest(*(ascii((name, stat.st_size, stat.st_mtime)) for name, stat in files.items()))
        if not files:
            return dg.SkipReason("data/raw/ holds no input.")
        if state == context.cursor:
            return dg.SkipReason("data/raw/ has not changed.")
        if any(abs(time.time() - stat.st_mtime) < SETTLE_SECONDS for stat in files.values()):
            return dg.SkipReason("A file in data/raw/ may still be arriving.")
        context.update_cursor(state)
        return dg.RunRequest()

    return raw_files_changed
