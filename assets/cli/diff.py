"""`paperclaims diff`."""

import click


@click.command()
@click.argument("old", metavar="A")
@click.argument("new", metavar="B")
@click.option("--out", default="data/published", show_default=True, metavar="DIR", help="Where versions are looked up.")
@click.option("--json", "as_json", is_flag=True, help="Print every differing paper and claim, as JSON Lines.")
def diff(old: str, new: str, out: str, as_json: bool) -> None:
    """Show how the papers and claims changed from release A to release B, and why.

    Each is a release folder, a version or its first characters, or `latest`.
    """
    from pipeline import publish
    from pipeline.storage import locate

    difference, account = publish.diff(*(publish.find_release(name, locate(out)) for name in (old, new)))
    if as_json:
        for rows in difference.rows.iter_slices():
            click.echo(rows.write_ndjson(), nl=False)
    else:
        click.echo(account)
