import click

TRIAL_OUT = "published"


def _column_names(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if wrong := [pair for pair in given if "=" not in pair]:
        raise click.BadParameter(f"write FIELD=NAME, as in abstract={wrong[0]}")
    return {field.strip(): name for field, _, name in (pair.partition("=") for pair in given)}


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--out", metavar="DIR", help="Where releases go, a folder or s3://… [default: ./published with PATHs].")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=NAME",
    callback=_column_names,
    help="Name the input's column for a field, as in abstract=Summary.",
)
@click.option("--venue", help="The venue, where a file doesn't say.")
@click.option("--year", type=int, help="The year, where a file doesn't say.")
@click.option("--encoding", help="The encoding of text files that are not Unicode, such as gb18030.")
@click.option("--vocabulary", metavar="DIR", help="A folder that extends the vocabularies.")
@click.option("--skip-bad-files", is_flag=True, help="Record an unreadable file as a reject, and go on.")
@click.option("--allow-shrink", is_flag=True, help="Publish even if many papers were lost since the last release.")
def run(paths: tuple[str, ...], skip_bad_files: bool, allow_shrink: bool, **options: object) -> None:
    """Build and publish a release from these files and folders.

    With no PATH, read data/raw/ and write data/published/, following paperclaims.toml if there is one.
    """
    from assets.head_start import work_while_dagster_loads
    from assets.settings import load_settings

    defaults = {"out": TRIAL_OUT} if paths else load_settings().for_a_run()
    given = {name: value for name, value in options.items() if value not in (None, {})}
    settings = defaults | given | {"paths": list(paths), "skip_bad_files": skip_bad_files, "allow_shrink": allow_shrink}
    work_while_dagster_loads(settings)

    from assets.launch import launch
    from assets.resources import RunSettings

    click.echo(launch(RunSettings.model_validate(settings)))
