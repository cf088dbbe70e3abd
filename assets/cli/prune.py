"""`paperclaims prune`."""

import click


@click.command()
@click.option("--keep", type=click.IntRange(min=1), required=True, metavar="N", help="How many releases stay.")
@click.option("--out", metavar="DIR", help="The output folder.  [default: the project's, data/published]")
def prune(keep: int, out: str | None) -> None:
    """Remove all but the newest N releases.

    The latest always stays. Whoever cites a removed release can no longer get it from here.
    """
    from assets.settings import published_folder
    from pipeline import publish

    removed = publish.prune(published_folder(out), keep)
    for version in removed:
        click.echo(f"Removed {version}")
    if not removed:
        click.echo(f"Nothing to remove in {published_folder(out)}.")
