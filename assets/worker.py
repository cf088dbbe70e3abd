"""A Celery worker for the job's steps: `celery -A assets.worker worker`."""

import os

from dagster_celery.app import app

from assets.settings import BROKER_VARIABLE

app.conf.update(
    broker_url=os.environ[BROKER_VARIABLE],
    result_backend=os.environ[BROKER_VARIABLE],
    # A step stays queued until it ends, so one that was lost with its worker is handed out again after this long.
    # Steps only fill a cache or publish atomically, so running one twice does no harm.
    task_acks_late=True,
    broker_transport_options={"visibility_timeout": int(os.environ.get("PAPERCLAIMS_RETRY_SECONDS", "900"))},
    worker_prefetch_multiplier=1,
    # Each step already uses every core.
    worker_concurrency=1,
)
