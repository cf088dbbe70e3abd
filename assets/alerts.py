"""Tell someone when an unattended run fails."""

import os

import dagster as dg

from pipeline.errors import PaperclaimsError

WEBHOOK_VARIABLE = "PAPERCLAIMS_WEBHOOK_URL"
_TIMEOUT_SECONDS = 10


@dg.run_failure_sensor(
    description=f"Logs each failed run, and posts it to the webhook in {WEBHOOK_VARIABLE} if that is set.",
    default_status=dg.DefaultSensorStatus.RUNNING,
)
def report_failure(context: dg.RunFailureSensorContext) -> None:
    run = context.dagster_run
    cause = _cause(context)
    text = f"paperclaims: {run.job_name} failed. {cause}"
    context.log.error(text)
    if url := os.environ.get(WEBHOOK_VARIABLE):
        # Chat services read <…> as a link or a mention, and a cause may quote a file's name.
        plain = text.replace("<", "‹").replace(">", "›")
        _post(url, {"text": plain, "job": run.job_name, "run_id": run.run_id, "cause": cause})


def _cause(context: dg.RunFailureSensorContext) -> str:
    """The first failed step's own message, from under Dagster's wrappers."""
    for event in context.get_step_failure_events():
        error = event.step_failure_data.error
        while error and error.cause and (error.cls_name or "").startswith(("Dagster", "RetryRequested")):
            error = error.cause
        if error:
            return f"{event.step_key}: {error.message.split(': ', 1)[-1].strip()[:1000]}"
    return context.failure_event.message or "No cause was recorded."


def _post(url: str, payload: dict[str, str]) -> None:
    import requests

    # The address is a secret, and the library's messages quote it.
    try:
        status = requests.post(url, json=payload, timeout=_TIMEOUT_SECONDS, allow_redirects=False).status_code
    except (requests.RequestException, ValueError) as error:
        problem = type(error).__name__
    else:
        if 200 <= status < 300:
            return
        problem = f"HTTP {status}"
    raise PaperclaimsError(f"The webhook in {WEBHOOK_VARIABLE} could not be called: {problem}")
