"""The schema promise: whatever a stored release has, every later one has too."""

import json
import shutil
from pathlib import Path

import polars as pl
import pytest

from pipeline.publish import diff, verify_release
from pipeline.publish.codebook import CODEBOOK
from pipeline.publish.manifest import read_manifest
from pipeline.report.documents import with_codebook
from pipeline.schema import TABLES
from pipeline.schema.columns import dtypes
from tests.publish.datasets import latest_version

HERE = Path(__file__).parent
STORED = sorted((HERE / "stored").iterdir())


@pytest.fixture(params=STORED, ids=lambda folder: folder.name)
def stored(request):
    return request.param


def rows_of(folder, table):
    return pl.read_parquet(folder / f"{table}.parquet").to_dicts()


def test_a_stored_release_is_unchanged(stored):
    # The report is left out: no program reads it, and it is mostly a copy of the templates.
    assert verify_release(stored) == ["report.html is missing"]


def test_no_table_column_or_value_is_renamed_retyped_or_removed(stored):
    for resource in json.loads((stored / "datapackage.json").read_text())["resources"]:
        table = CODEBOOK[resource["name"]]
        columns = {column.name: column for column in table.columns}
        assert pl.read_parquet_schema(stored / f"{table.name}.parquet").items() <= dtypes(TABLES[table.name]).items()
        assert list(table.key) == resource["schema"]["primaryKey"]
        for field in resource["schema"]["fields"]:
            column, promised = columns[field["name"]], field.get("constraints", {})
            assert set(promised.get("enum", [])) <= set(column.values), column.name
            assert not (promised.get("required") and column.nullable), column.name


def test_no_flag_is_renamed_or_removed(stored):
    section = (stored / "README.md").read_text().partition("### Flags")[2].partition("###")[0]
    promised = {line.split("`")[1] for line in section.splitlines() if line.startswith("| `")}
    flags = next(column for column in CODEBOOK["papers"].columns if column.name == "flags")
    assert promised
    assert promised <= set(flags.values)


def test_a_new_release_follows_a_stored_one_and_diffs_with_it(stored, release, out):
    old = read_manifest(stored)
    shutil.copytree(stored, out / "releases" / old.version)
    papers, claims = rows_of(stored, "papers"), rows_of(stored, "claims")
    papers[0]["title"] = "Retitled"
    published = release(papers, claims=claims[1:], is_sample=old.is_sample)
    assert str(published.changes) == "papers: 1 changed; claims: 1 removed"
    assert diff(stored, out / "latest")[0].summary == published.changes
    assert latest_version(out) == published.version


def test_the_codebook_in_the_docs_is_current():
    page = (HERE.parents[1] / "docs" / "schema.md").read_text()
    assert page == with_codebook(page), "run: python -m pipeline.report docs/schema.md"
