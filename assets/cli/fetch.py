"""`paperclaims fetch`: save a service's raw records for the next run."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import click

from pipeline.errors import PaperclaimsError


def _destination_options(command: Callable[..., None]) -> Callable[..., None]:
    into = click.option("--into", metavar="DIR", help="The folder to save under.  [default: data/raw]")
    base_url = click.option("--base-url", metavar="URL", help="Send every request to this server instead.")
    return into(base_url(command))


@click.group()
def fetch() -> None:
    """Save raw records from OpenReview or arXiv."""


@fetch.command()
@click.argument("venue_id")
@click.option(
    "--papers",
    type=click.Choice(["accepted", "all"]),
    default="accepted",
    show_default=True,
    help="Accepted papers, or all public submissions.",
)
@_destination_options
def openreview(venue_id: str, papers: str, into: str | None, base_url: str | None) -> None:
    """Fetch a venue, such as ICLR.cc/2026/Conference, replacing its last snapshot.

    OpenReview refuses guests: set OPENREVIEW_USERNAME and OPENREVIEW_PASSWORD.
    """
    _fetch(into, service="openreview", venue=venue_id, papers=papers, base_url=base_url)


@fetch.command()
@click.argument("set_spec", metavar="SET")
@click.option(
    "--since",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The earliest day of change to cover. Without it, a first fetch takes the whole set.",
)
@_destination_options
def arxiv(set_spec: str, since: datetime | None, into: str | None, base_url: str | None) -> None:
    """Fetch what is new in a set, such as cs or cs:cs:AI, going on from the last fetch."""
    _fetch(into, service="arxiv", set=set_spec, since=since, base_url=base_url)


def _fetch(into: str | None, **fields: object) -> None:
    from pydantic import TypeAdapter, ValidationError

    from assets.settings import raw_folder
    from pipeline.fetch.config import SourceConfig
    from pipeline.fetch.services import fetch_source

    try:
        source: SourceConfig = TypeAdapter(SourceConfig).validate_python(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        option = "--base-url: " if "base_url" in problem["loc"] else ""
        raise click.UsageError(option + problem["msg"].removeprefix("Value error, ")) from None
    if into and "://" in into:
        raise PaperclaimsError(f"{into}: --into takes a local folder")
    raw = Path(into).expanduser() if into else raw_folder()
    click.echo(fetch_source(source, raw, report=partial(click.echo, err=True)))
