"""The Parquet and CSV files."""

import csv
import json

import polars as pl
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.publish import ParquetTableWriter, parquet
from pipeline.publish.codebook import CODEBOOK
from pipeline.publish.spreadsheet import CUT_MARK, MAX_CELL_CHARS, write_csv
from pipeline.schema import TABLES
from pipeline.schema.columns import dtypes
from tests.publish.datasets import frame, paper, papers


def write(path, frames, table="papers"):
    with ParquetTableWriter(path, table) as writer:
        for rows in frames:
            writer.write(rows)
    return path


def as_csv(folder, rows):
    write_csv(write(folder / "papers.parquet", [frame("papers", rows)]), folder / "papers.csv", CODEBOOK["papers"])
    with (folder / "papers.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_same_rows_give_the_same_bytes_however_they_are_split(tmp_path, monkeypatch):
    monkeypatch.setattr(parquet, "ROW_GROUP_ROWS", 1500)
    rows = frame("papers", [paper(n, "long " * 300, authors=["A"] * (n % 3)) for n in range(3100)])
    splits = [[rows], rows.iter_slices(777), [rows.clear(), pl.concat(rows.iter_slices(13), rechunk=False)]]
    files = [write(tmp_path / f"{number}.parquet", frames) for number, frames in enumerate(splits)]
    assert len({file.read_bytes() for file in files}) == 1
    assert pl.read_parquet(files[0]).equals(rows)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_with_no_rows_is_typed_and_described(tmp_path, table):
    path = write(tmp_path / "empty.parquet", [], table)
    assert pl.read_parquet(path).schema == dtypes(TABLES[table])
    declared = {name: column.description for name, column in TABLES[table].columns().items()}
    assert {field.name: field.metadata[b"description"].decode() for field in pq.read_schema(path)} == declared
    assert json.loads(pl.read_parquet_metadata(path)["column_descriptions"]) == declared


def test_parquet_is_compressed(tmp_path):
    text = "tea " * 50_000
    assert write(tmp_path / "p.parquet", [frame("papers", [paper(1, text)])]).stat().st_size < len(text) / 2


def test_csv_has_every_row_of_every_row_group_under_one_header(tmp_path, monkeypatch):
    monkeypatch.setattr(parquet, "ROW_GROUP_ROWS", 2)
    assert [row["title"] for row in as_csv(tmp_path, papers(5))] == [f"Kettle {number}" for number in range(5)]
    assert (tmp_path / "papers.csv").read_bytes().startswith(b"\xef\xbb\xbfpaper_id,source,")


def test_no_text_cell_can_run_as_a_formula(tmp_path):
    texts = ["=1+1", "+7.5%", "-4IA4", "@home", "\t=1", "\r=1", "  =1", "\n@a", "\u00a0+1", "＝1", "'quoted"]
    rows = as_csv(tmp_path, [paper(1, source_id=text, keywords=[text, "b"], rating=-1.5) for text in texts])
    assert [row["source_id"] for row in rows] == [f"'{text}" for text in texts]
    assert [row["keywords"] for row in rows] == [f"'{text}; b" for text in texts]
    assert {row["rating"] for row in rows} == {"-1.5"}
    assert pl.read_parquet(tmp_path / "papers.parquet")["source_id"].to_list() == texts


@given(st.lists(st.text(st.characters(codec="utf-8", min_codepoint=1) | st.sampled_from("\"',;=\r\n"), min_size=1)))
def test_dropping_the_first_apostrophe_gives_any_text_back(tmp_path_factory, titles):
    rows = as_csv(tmp_path_factory.mktemp("csv"), [paper(1, title=title) for title in titles])
    assert [row["title"].removeprefix("'") for row in rows] == titles


def test_a_cell_too_long_for_a_spreadsheet_is_cut_and_says_so(tmp_path):
    fits, too_long = "é" * MAX_CELL_CHARS, "=" * (MAX_CELL_CHARS + 1)
    rows = as_csv(tmp_path, [paper(1, fits), paper(2, too_long)])
    assert [row["abstract"] for row in rows] == [fits, f"'{too_long[:-1]}{CUT_MARK}"]
