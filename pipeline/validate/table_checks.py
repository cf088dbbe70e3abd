"""Checks on the finished tables, read back from the very files that will be published."""

from collections.abc import Callable, Iterator

import polars as pl

from pipeline.build.cache import Cache
from pipeline.build.state import Build
from pipeline.build.versions import digest
from pipeline.dataset import Frozen, StoredFile
from pipeline.schema import FOREIGN_KEYS, TABLES
from pipeline.validate.findings import Finding, conforms, refers_to, same_counts, slices_back, unique
from pipeline.validate.part_checks import records_read

SLICE_ROWS = 40_000
TABLES_WITH_SPANS = ("claims", "mentions")
_SPAN_COLUMNS = ("paper_id", "span_start", "span_end", "text")

TableCheck = Callable[[str, Build, Cache], Finding]


def on_table(table: str, check: TableCheck) -> Callable[[Build, Cache], Finding]:
    """Bind a check to a table, and keep its finding for as long as the tables and the records read are the same."""

    def remembered(build: Build, cache: Cache) -> Finding:
        counts = digest(*(f"{file.records} {file.name}" for file in build.inputs))
        inputs = [check.__name__, table, build.tables, counts]
        return cache.remember("checks", inputs, Finding, lambda: check(table, build, cache))

    return remembered


def schema(table: str, build: Build, cache: Cache) -> Finding:
    if table == "papers":
        return _read_papers_once(build, cache).conformity
    return Finding.total(conforms(rows, TABLES[table]) for rows in _slices(build.tables[table], cache))


def unique_keys(table: str, build: Build, cache: Cache) -> Finding:
    return unique(cache.read(build.tables[table], *TABLES[table].primary_key()))


def foreign_keys(table: str, build: Build, cache: Cache) -> Finding:
    references = cache.read(build.tables[table], dict(FOREIGN_KEYS)[table]).to_series()
    return refers_to(references, cache.read(build.tables["papers"], "paper_id").to_series())


def spans(table: str, build: Build, cache: Cache) -> Finding:
    return _read_papers_once(build, cache).spans[table]


def claim_counts(table: str, build: Build, cache: Cache) -> Finding:
    stated = cache.read(build.tables["papers"], "paper_id", "n_claims")
    return same_counts(stated, cache.read(build.tables[table], "paper_id"), "has other claims than its n_claims")


def records_add_up(table: str, build: Build, cache: Cache) -> Finding:
    rows = pl.concat(cache.read(build.tables[name], "source_file") for name in (table, "rejects"))
    return same_counts(records_read(build), rows, "has records read ≠ papers + rejects")


class _FromPapers(Frozen):
    conformity: Finding
    spans: dict[str, Finding]


def _read_papers_once(build: Build, cache: Cache) -> _FromPapers:
    """Every finding that needs the abstracts, since decoding them costs more than the checks do."""

    def make() -> _FromPapers:
        # The abstracts don't fit in memory at once, so each span first learns which slice holds its paper.
        slice_of = cache.read(build.tables["papers"], "paper_id").with_columns(slice=pl.row_index() // SLICE_ROWS)
        placed = {
            name: cache.read(build.tables[name], *_SPAN_COLUMNS).join(slice_of, on="paper_id")
            for name in TABLES_WITH_SPANS
        }
        conformity = []
        of_spans: dict[str, list[Finding]] = {name: [] for name in placed}
        for number, papers in enumerate(_slices(build.tables["papers"], cache)):
            conformity.append(conforms(papers, TABLES["papers"]))
            for name, rows in placed.items():
                here = rows.filter(slice=number).drop("slice")
                of_spans[name].append(slices_back(here, papers, "paper_id", [("span_start", "text")]))
        totals = {name: Finding.total(findings) for name, findings in of_spans.items()}
        return _FromPapers(conformity=Finding.total(conformity), spans=totals)

    return cache.remember("checks", ["from_papers", build.tables], _FromPapers, make)


def _slices(file: StoredFile, cache: Cache) -> Iterator[pl.DataFrame]:
    with cache.scan(file) as table:
        # An empty table gives one empty slice, so that its columns are still checked.
        for start in range(0, max(file.rows, 1), SLICE_ROWS):
            yield table.slice(start, SLICE_ROWS).collect()
