"""Parquet, a batch at a time even where the file is one huge row group."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO

import polars as pl

from pipeline.parse import limits
from pipeline.parse.batch import Batch, FormatError, Record, in_batches
from pipeline.parse.columns import plan_columns
from pipeline.parse.readers.json_records import WRAPPER_KEYS, flatten
from pipeline.parse.source import Source

_BATCH_ROWS = 16_384


def read(source: Source, chosen: Mapping[str, str]) -> Iterator[Batch]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    with _seekable(source) as file:
        try:
            table = pq.ParquetFile(file, pre_buffer=False, buffer_size=limits.MIB)
            if table.metadata.num_rows == 0:
                raise FormatError("it has no rows.")
            schema = table.schema_arrow
            if any(field.name in WRAPPER_KEYS and pa.types.is_struct(field.type) for field in schema):
                rows = (row for batch in table.iter_batches(_BATCH_ROWS) for row in batch.to_pylist())
                yield from in_batches("parquet", (Record(flatten(row, chosen)) for row in rows))
                return
            plan = plan_columns("parquet", schema.names, chosen)
            wanted = [name for name in schema.names if name not in plan.ignored]
            for batch in table.iter_batches(_BATCH_ROWS, columns=wanted, use_threads=False):
                yield Batch("parquet", pl.DataFrame(batch), schema.names)
        except (pa.ArrowException, OSError) as error:
            raise FormatError("it is a damaged or cut-off Parquet file.") from error


@contextmanager
def _seekable(source: Source) -> Iterator[IO[bytes]]:
    if not source.is_gzipped:
        with source.path.open("rb") as file:
            yield file
        return
    with tempfile.TemporaryFile() as unpacked:
        unpacked.writelines(source.raw_blocks())
        yield unpacked
