"""Frames as files. Stages hand on Arrow files, which are mapped and not decoded; finished tables are Parquet."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl
import pyarrow as pa

STAGE_SUFFIX, TABLE_SUFFIX = ".arrow", ".parquet"


def write_frame(frame: pl.DataFrame, path: Path, *, compress: bool) -> None:
    # The oldest layout stores each text by itself. The newest may also store the longer text that it was cut from.
    with path.open("wb") as file:
        frame.rechunk().write_ipc(
            file,
            compression="lz4" if compress else "uncompressed",
            compat_level=pl.CompatLevel.oldest(),
            record_batch_size=max(frame.height, 1),
        )


def read_frame(path: Path, columns: Sequence[str], start: int = 0, length: int | None = None) -> pl.DataFrame:
    """These columns, or all if none is named, of `length` rows from `start`."""
    if path.suffix == TABLE_SUFFIX:
        table = pl.scan_parquet(path, glob=False, hive_partitioning=False)
        return table.select(columns or pl.all()).slice(start, length).collect()
    with pa.memory_map(str(path)) as file:
        rows = pa.ipc.open_file(file).read_all()
    return pl.DataFrame(rows.select(columns or rows.column_names).slice(start, length))
