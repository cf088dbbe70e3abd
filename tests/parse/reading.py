"""Shared by the readers' tests: invented papers, and a way to read any content as a file."""

import tempfile
from pathlib import Path

import polars as pl
import pytest

from pipeline.errors import UnreadableFileError
from pipeline.parse import ReadOptions, parse_file
from pipeline.parse.mapping import SCHEMA

A = "We propose Foo, a planner. It improves accuracy by 3.2% on BarBench."
B = "Graph models are slow. Our method is 2x faster than the baseline."
C = "Protein folding is hard, and labels are scarce. We reach 91% recall."


def chunks(content, name="input", batch_rows=1000, **options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(parse_file(path, name, ReadOptions(**options), batch_rows))


def read(content, name="input", **options):
    """The file's records, after checking what every reader promises."""
    parts = chunks(content, name, **options)
    records = pl.concat([SCHEMA.to_frame(), *(part.records for part in parts)])
    assert all(part.n_read == part.records.height > 0 for part in parts)
    assert records["position"].to_list() == list(range(1, records.height + 1))
    assert records["reject_reason"].is_null().equals(records["reject_detail"].is_null())
    return records


def stated(content, name="input", **options):
    """Each record's filled fields."""
    records = read(content, name, **options).drop("source_file", "position", "source")
    return [{field: value for field, value in row.items() if value} for row in records.iter_rows(named=True)]


def abstracts(content, name="input", **options):
    return read(content, name, **options)["abstract_raw"].to_list()


def refusal(content, name="input", **options):
    with pytest.raises(UnreadableFileError) as caught:
        chunks(content, name, **options)
    assert caught.value.name == name
    return caught.value.explanation
