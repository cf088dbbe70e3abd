"""Reads one file from end to end."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pipeline.errors import UnreadableFileError
from pipeline.parse.columns import ColumnPlan, plan_columns
from pipeline.parse.detect import read_batches
from pipeline.parse.faults import describe, system_fault
from pipeline.parse.mapping import map_records
from pipeline.parse.options import ReadOptions
from pipeline.parse.source import Source


@dataclass(frozen=True)
class ParsedChunk:
    records: pl.DataFrame
    # Counted before mapping, so that a check can tell if a record went missing.
    n_read: int
    format: str
    ignored_columns: tuple[str, ...]
    # The fields for which `--column` names a column that this file lacks. Its usual aliases applied instead.
    unmatched_fields: tuple[str, ...]


def parse_file(path: Path, name: str, options: ReadOptions, batch_rows: int) -> Iterator[ParsedChunk]:
    """Yields every record of the file, good or bad. Raises `UnreadableFileError`, possibly after some chunks.

    A run may skip such a file, so a fault of the machine's is raised as it is.
    """
    try:
        yield from _chunks(Source(path, options.encoding), name, options, batch_rows)
    except (Exception, pl.exceptions.PanicException) as error:
        if fault := system_fault(error, path):
            raise fault from None
        raise UnreadableFileError(name, *describe(error)) from error


def _chunks(source: Source, name: str, options: ReadOptions, batch_rows: int) -> Iterator[ParsedChunk]:
    position = 1
    first_plan: ColumnPlan | None = None
    for batch in read_batches(source, options.columns):
        plan = plan_columns(batch.format, batch.names(), options.columns, first_plan)
        if first_plan is None and "abstract" in plan.sources:
            first_plan = plan
        for start in range(0, len(batch.rows), batch_rows):
            rows = batch.rows[start : start + batch_rows]
            records = map_records(rows, plan, options, name, position)
            if source.is_encoding_doubtful:
                records = _flag_non_ascii(records)
            yield ParsedChunk(records, len(rows), plan.format, plan.ignored, plan.unmatched)
            position += len(rows)


def _flag_non_ascii(records: pl.DataFrame) -> pl.DataFrame:
    text = pl.concat_str("title", "abstract_raw", "authors_text", pl.col("authors").list.join(""), ignore_nulls=True)
    flagged = pl.col("flags").list.concat(pl.lit(["guessed_encoding"]))
    return records.with_columns(flags=pl.when(text.str.contains(r"[^\x00-\x7f]")).then(flagged).otherwise("flags"))
