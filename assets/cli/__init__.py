"""The `paperclaims` command. Each subcommand imports what it needs when it runs, so that help is instant."""

import atexit
import gc
import os
from typing import Any

import click

from assets.cli.diff import diff
from assets.cli.evaluate import evaluate
from assets.cli.extract import extract
from assets.cli.fetch import fetch
from assets.cli.prune import prune
from assets.cli.run import run
from pipeline.errors import PaperclaimsError, explained


class _PlainErrors(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            with explained():
                _require_utf8(ctx.args)
                return super().invoke(ctx)
        except PaperclaimsError as error:
            # Click ends quietly when a reader such as `head` has had enough.
            if isinstance(error.__cause__, BrokenPipeError):
                raise error.__cause__ from None
            raise click.ClickException(str(error)) from error


def _require_utf8(arguments: list[str]) -> None:
    for argument in arguments:
        if (shown := click.format_filename(argument)) != argument:
            raise PaperclaimsError(f"{shown}: this argument is not valid UTF-8")


@click.group(cls=_PlainErrors, commands=[run, extract, evaluate, fetch, diff, prune])
@click.version_option(package_name="paperclaims")
def main() -> None:
    """Turn research abstracts into a Parquet and CSV dataset of their numeric claims."""
    os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"
    _tune_process()


def _tune_process() -> None:
    # Huge pages, and reusing freed memory across threads, spare Polars most page faults. It reads these on import.
    os.environ.setdefault("POLARS_THP", "1")
    os.environ.setdefault("_RJEM_MALLOC_CONF", "dirty_decay_ms:10000,narenas:1")
    # NumPy is imported and hardly used, but would start a spinning thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing Dagster makes many objects and no garbage, so collecting then, and again on exit, is wasted.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
