"""`paperclaims prune`."""

import click


@click.command()
@click.option("--keep", type=click.IntRange(min=1), required=True, metavar="N", help="How many releases stay.")
@click.option("--out", default="data/published", show_default=True, metavar="DIR", help="The output folder.")
def prune(keep: int, out: str) -> None:
    """Remove all but the newest N releases.

    The latest always stays. Whoever cites a removed release can no longer get it from here.
    """
    from pipeline import publish
    from pipeline.storage import locate

    removed = publish.prune(locate(out), keep)
    for version in removed:
        click.echo(f"Removed {version}")
    if not removed:
        click.echo(f"Nothing to remove in {out}.")
