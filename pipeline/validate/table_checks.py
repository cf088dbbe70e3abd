"""Checks on the finished tables, read back from the very files that will be published."""

from collections.abc import Callable, Iterator

import polars as pl

from pipeline.build.cache import Cache
from pipeline.build.state import Build
from pipeline.dataset import StoredFile
from pipeline.schema import FOREIGN_KEYS, TABLES
from pipeline.validate.findings import Finding, conforms, refers_to, same_counts, slices_back, unique
from pipeline.validate.part_checks import records_read

SLICE_ROWS = 40_000

TableCheck = Callable[[str, Build, Cache], Finding]


def on_table(table: str, check: TableCheck) -> Callable[[Build, Cache], Finding]:
    """Bind a check to a table, and keep its finding for as long as the tables are the same."""

    def remembered(build: Build, cache: Cache) -> Finding:
        inputs = [check.__name__, table, build.tables, build.inputs]
        return cache.remember("checks", inputs, Finding, lambda: check(table, build, cache))

    return remembered


def schema(table: str, build: Build, cache: Cache) -> Finding:
    return Finding.total(conforms(rows, TABLES[table]) for rows in _slices(build.tables[table], cache))


def unique_keys(table: str, build: Build, cache: Cache) -> Finding:
    return unique(cache.read(build.tables[table], *TABLES[table].primary_key()))


def foreign_keys(table: str, build: Build, cache: Cache) -> Finding:
    references = cache.read(build.tables[table], dict(FOREIGN_KEYS)[table]).to_series()
    return refers_to(references, cache.read(build.tables["papers"], "paper_id").to_series())


def spans(table: str, build: Build, cache: Cache) -> Finding:
    # The abstracts don't fit in memory at once, so each row first learns which slice holds its paper.
    slice_of = cache.read(build.tables["papers"], "paper_id").with_columns(slice=pl.row_index() // SLICE_ROWS)
    rows = cache.read(build.tables[table], "paper_id", "span_start", "span_end", "text").join(slice_of, on="paper_id")
    return Finding.total(
        slices_back(rows.filter(pl.col("slice") == number).drop("slice"), papers, "paper_id", [("span_start", "text")])
        for number, papers in enumerate(_slices(build.tables["papers"], cache, "paper_id", "abstract"))
    )


def claim_counts(table: str, build: Build, cache: Cache) -> Finding:
    stated = cache.read(build.tables["papers"], "paper_id", "n_claims")
    return same_counts(stated, cache.read(build.tables[table], "paper_id"), "has other claims than its n_claims")


def records_add_up(table: str, build: Build, cache: Cache) -> Finding:
    rows = pl.concat(cache.read(build.tables[name], "source_file") for name in (table, "rejects"))
    return same_counts(records_read(build), rows, "has records read ≠ papers + rejects")


def _slices(file: StoredFile, cache: Cache, *columns: str) -> Iterator[pl.DataFrame]:
    with cache.scan(file) as table:
        # An empty table gives one empty slice, so that its columns are still checked.
        for start in range(0, max(file.rows, 1), SLICE_ROWS):
            yield table.select(columns or pl.all()).slice(start, SLICE_ROWS).collect()
