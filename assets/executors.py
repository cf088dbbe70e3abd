"""Where steps run: in this process, or on Celery workers once a broker is named."""

import os
import warnings
from importlib.util import find_spec

import dagster as dg

from assets.settings import BROKER_VARIABLE, spreads_work
from pipeline.errors import PaperclaimsError

_PING_SECONDS = 5


def executor() -> dg.ExecutorDefinition:
    if not spreads_work():
        return dg.in_process_executor
    _require_extra()
    from dagster_celery import celery_executor

    # The executor registers its task anew for every step, which is harmless.
    warnings.filterwarnings("ignore", "Task name 'execute_plan' is already registered")
    return celery_executor.configured({"broker": {"env": BROKER_VARIABLE}, "backend": {"env": BROKER_VARIABLE}})


def require_workers() -> None:
    """A run with nobody to do its steps would wait for ever."""
    _require_extra()
    from celery import Celery
    from kombu.exceptions import OperationalError

    if not os.environ.get("DAGSTER_HOME"):
        raise PaperclaimsError(f"{BROKER_VARIABLE} needs DAGSTER_HOME, a Dagster instance that the workers share")
    try:
        with Celery(broker=os.environ[BROKER_VARIABLE]) as app:
            answers = app.control.ping(timeout=_PING_SECONDS, limit=1)
    except OperationalError as error:
        raise PaperclaimsError(f"the broker in {BROKER_VARIABLE} can't be reached: {error}") from error
    if not answers:
        raise PaperclaimsError("no worker answers at the broker; start one with: celery -A assets.worker worker")


def _require_extra() -> None:
    if find_spec("dagster_celery") is None:
        raise PaperclaimsError(f"{BROKER_VARIABLE} needs the `celery` extra; install it with: pip install '.[celery]'")
