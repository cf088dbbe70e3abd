"""Parquet files that depend on their rows alone, and reading them back a piece at a time."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.publish.codebook import CODEBOOK, Table
from pipeline.schema import SCHEMA_VERSION

ROW_GROUP_ROWS = 10_000

_ARROW_TYPES = {
    "string": pa.string(),
    "int32": pa.int32(),
    "float64": pa.float64(),
    "boolean": pa.bool_(),
    "timestamp": pa.timestamp("us", "UTC"),
    "list of strings": pa.list_(pa.string()),
}
# These hardly repeat and nobody filters on their range, so dictionaries and statistics would only cost time.
_FREE_TEXT = {"abstract", "abstract_raw", "sentence", "title", "excerpt", "url", "source_id", "claim_id"}


class ParquetTableWriter:
    """Writes one published table. The same rows give the same bytes, however they are split into frames."""

    def __init__(self, path: Path, table: str) -> None:
        self._schema = _arrow_schema(CODEBOOK[table])
        self._pending: pl.DataFrame | None = None
        indexed = [name for name in self._schema.names if name not in _FREE_TEXT]
        self._writer = pq.ParquetWriter(
            path,
            self._schema,
            # Half as large again as zstd, but about twice as fast to write and to read.
            compression="snappy",
            use_dictionary=indexed,
            write_statistics=indexed,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        with self._writer:
            if error_type is None and self._pending is not None and self._pending.height:
                self._write_row_group(self._pending)

    def write(self, frame: pl.DataFrame) -> None:
        rows = frame.select(self._schema.names)
        if self._pending is not None:
            rows = pl.concat([self._pending, rows])
        while rows.height >= ROW_GROUP_ROWS:
            self._write_row_group(rows.head(ROW_GROUP_ROWS))
            rows = rows.slice(ROW_GROUP_ROWS)
        self._pending = rows

    def _write_row_group(self, rows: pl.DataFrame) -> None:
        # Pages break where chunks do, so the rows go in as one chunk.
        table = rows.rechunk().to_arrow(compat_level=pl.CompatLevel.oldest())
        self._writer.write_table(table.cast(self._schema))


def read_in_batches(path: Path, columns: Sequence[str] | None = None) -> Iterator[pl.DataFrame]:
    """Yield a file's rows in order, a row group at a time. A file with no rows yields one empty frame."""
    rows = pl.scan_parquet(path, glob=False).select(columns or pl.all())
    for start in range(0, max(pq.read_metadata(path).num_rows, 1), ROW_GROUP_ROWS):
        yield rows.slice(start, ROW_GROUP_ROWS).collect()


def _arrow_schema(table: Table) -> pa.Schema:
    fields = [
        pa.field(column.name, _ARROW_TYPES[column.type], column.nullable, {"description": column.description})
        for column in table.columns
    ]
    # Only Arrow readers see a field's metadata, so the file's own repeats it for the others.
    metadata = {
        "description": table.description,
        "column_descriptions": json.dumps({column.name: column.description for column in table.columns}),
        "schema_version": str(SCHEMA_VERSION),
    }
    return pa.schema(fields, metadata)
