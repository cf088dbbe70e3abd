"""`paperclaims diff`."""

import click


@click.command()
@click.argument("old", metavar="A")
@click.argument("new", metavar="B")
@click.option("--out", metavar="DIR", help="Where versions are looked up.  [default: the project's, data/published]")
@click.option("--json", "as_json", is_flag=True, help="Print every differing paper and claim, as JSON Lines.")
def diff(old: str, new: str, out: str | None, as_json: bool) -> None:
    """Show how the papers and claims changed from release A to release B, and why.

    Each is a release folder, a version or its first characters, or `latest`.
    """
    from assets.settings import published_folder
    from pipeline import publish

    difference, account = publish.diff(*(publish.find_release(name, published_folder(out)) for name in (old, new)))
    if as_json:
        for rows in difference.rows.iter_slices():
            click.echo(rows.write_ndjson(), nl=False)
    else:
        click.echo(account)
