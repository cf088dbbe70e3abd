"""Invented input, and ways to run the pipeline on it."""

import csv
import json

import polars as pl
from click.testing import CliRunner

from assets.cli import main
from pipeline.build.assemble import assemble
from pipeline.build.cache import Cache
from pipeline.build.discover import find_sources
from pipeline.build.parsing import parse
from pipeline.build.part_stages import NORMALISING, extracting
from pipeline.build.state import Build
from pipeline.build.versions import code_digest
from pipeline.parse import ReadOptions
from pipeline.schema import TABLES
from pipeline.storage import sha256_of
from pipeline.vocabulary import load_vocabulary


def abstract(number):
    return (
        f"Our naïve Größe router improves accuracy on GSM8K by {number}.5%. It was trained on {number + 100} "
        f"lighthouse logs, and the code is at https://code.example.org/router{number}."
    )


def write_papers(path, numbers):
    """A CSV file with a paper of two claims for each number."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = [(f"p{number}", f"Router {number}", abstract(number)) for number in numbers]
        csv.writer(file).writerows([("id", "title", "abstract"), *rows])
    return path


def paperclaims(*arguments, **options):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False, **options)


def run(*paths, out):
    result = paperclaims("run", *paths, "--out", out)
    assert result.exit_code == 0, result.output
    return result.output


def table(out, name):
    return pl.read_parquet(out / "latest" / f"{name}.parquet")


def build_tables(paths, out, vocabulary=None, **options):
    """Every stage up to the finished tables, without Dagster."""
    cache = Cache(out)
    sources = find_sources(paths)
    build = Build(code_digest=code_digest(), options=ReadOptions(**options), is_sample=False, sources=sources)
    build = NORMALISING.run(parse(build, cache), cache)
    return assemble(extracting(load_vocabulary(vocabulary)).run(build, cache), cache), cache


def table_checksums(out):
    release = out / "releases" / json.loads((out / "latest.json").read_text())["version"]
    return {name: sha256_of(release / name) for table in TABLES for name in (f"{table}.parquet", f"{table}.csv")}
