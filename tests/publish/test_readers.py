"""Other people's tools accept a release, and read the same rows from it."""

import json
import re
from pathlib import Path

import polars as pl
import pyarrow.parquet as pq
import pytest

from pipeline.publish import publish
from pipeline.schema import TABLES
from tests.publish.datasets import PASSED, awkward_dataset, fetched, paper, papers


def needs(module):
    return pytest.importorskip(module, reason=f"needs {module}, from the extra `integration`")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("readers")
    return Path(publish(awkward_dataset(root), PASSED, root / "out").folder)


def rows_of(folder, table):
    return pl.read_parquet(folder / f"{table}.parquet").to_dicts()


def plain(value):
    """Undo how pandas and mlcroissant hand over text, lists and nulls."""
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, list) or getattr(value, "ndim", 0):
        return [plain(member) for member in value]
    return None if needs("pandas").isna(value) else value


@pytest.mark.parametrize("table", TABLES)
def test_duckdb_pandas_polars_and_pyarrow_agree(folder, table):
    duckdb, pandas = needs("duckdb"), needs("pandas")
    path, rows = folder / f"{table}.parquet", rows_of(folder, table)
    assert rows
    assert pq.read_table(path).to_pylist() == rows
    assert pl.DataFrame(duckdb.read_parquet(str(path))).to_dicts() == rows
    records = pandas.read_parquet(path).to_dict("records")
    assert [{name: plain(value) for name, value in record.items()} for record in records] == rows


@pytest.mark.parametrize("table", TABLES)
def test_the_csv_has_the_same_shape_to_every_reader(folder, table):
    duckdb, pandas = needs("duckdb"), needs("pandas")
    path, rows = folder / f"{table}.csv", rows_of(folder, table)
    for read in (pandas.read_csv(path), pl.read_csv(path), duckdb.read_csv(str(path))):
        assert (list(read.columns), len(read)) == (list(rows[0]), len(rows))


def test_the_query_on_the_card_runs(folder, monkeypatch):
    monkeypatch.chdir(folder)
    query = re.search(r"```sql\n(.*?)```", Path("README.md").read_text(), re.DOTALL)[1]
    assert [row[0] for row in needs("duckdb").sql(query).fetchall()] == [12, 8, 7]


def frictionless_errors(folder):
    return needs("frictionless").validate(str(folder / "datapackage.json")).flatten(["type"])


def test_frictionless_validates_and_loads_a_release(folder):
    assert frictionless_errors(folder) == []
    package = needs("frictionless").Package(str(folder / "datapackage.json"))
    loaded = {table: package.get_resource(table).read_rows() for table in TABLES}
    assert [row.to_dict() for row in loaded["claims"]] == rows_of(folder, "claims")
    assert all(len(loaded[table]) == len(rows_of(folder, table)) for table in TABLES)
    first = loaded["papers"][0]
    assert (first["authors"], first["source_id"]) == ("Zoë 李; O'Neil, P.", "'-4IA4")
    assert first["updated_at"] == rows_of(folder, "papers")[0]["updated_at"]


def test_the_data_package_carries_the_rules_of_the_schema(release):
    broken = release([paper(1, sota="maybe"), paper(2, duplicate_of="absent"), paper(3), paper(3)], claims=[])
    assert frictionless_errors(Path(broken.folder)) == [["constraint-error"], ["foreign-key"], ["primary-key"]]


@pytest.mark.parametrize("table", TABLES)
def test_mlcroissant_validates_and_loads_a_release(folder, table):
    records = needs("mlcroissant").Dataset(folder / "croissant.json").records(table)
    loaded = [{key.partition("/")[2]: plain(value) for key, value in record.items()} for record in records]
    assert loaded == rows_of(folder, table)


def test_a_licensed_release_with_empty_tables_is_valid_too(release):
    folder = Path(release(papers(2), claims=[], inputs=(fetched("a.xml"),)).folder)
    assert frictionless_errors(folder) == []
    dataset = needs("mlcroissant").Dataset(folder / "croissant.json")
    assert not dataset.metadata.issues.errors
    assert list(dataset.records("claims")) == []
    assert json.loads((folder / "datapackage.json").read_text())["licenses"][0]["name"] == "CC0-1.0"
