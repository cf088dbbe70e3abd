"""CSV that a spreadsheet opens correctly and that can't run as a formula."""

from pathlib import Path

import polars as pl

from pipeline.publish.codebook import Column, Table
from pipeline.publish.manifest import FileEntry, describe_file
from pipeline.publish.parquet import read_in_batches

LIST_SEPARATOR = "; "
# Excel spills a cell of over 32,767 characters into the rows below.
MAX_CELL_CHARS = 32_000
CUT_MARK = " [cut: the Parquet file has the whole text]"

# A leading apostrophe gets one too, so that dropping the first always gives the text back.
_NEEDS_APOSTROPHE = r"^(?:['\t\r\n]|[\s\x00\x{FEFF}]*[-=+@＝＋－＠])"
_BYTE_ORDER_MARK = "\ufeff"


def write_csv(parquet: Path, target: Path, table: Table) -> FileEntry:
    header = ",".join(column.name for column in table.columns)
    with target.open("wb") as file:
        # Without the mark, Excel reads UTF-8 as a legacy code page.
        file.write(f"{_BYTE_ORDER_MARK}{header}\r\n".encode())
        file.flush()
        for rows in read_in_batches(parquet):
            rows.select(_cells(column) for column in table.columns).write_csv(
                file,
                include_header=False,
                line_terminator="\r\n",
                quote_style="non_numeric",
                datetime_format="%Y-%m-%dT%H:%M:%S%.fZ",
            )
    return describe_file(target)


def _cells(column: Column) -> pl.Expr:
    cells = pl.col(column.name)
    if column.is_list:
        return _as_text(pl.when(cells.list.len() > 0).then(cells.list.join(LIST_SEPARATOR)))
    return _as_text(cells) if column.type == "string" else cells


def _as_text(text: pl.Expr) -> pl.Expr:
    too_long = (text.str.len_bytes() > MAX_CELL_CHARS) & (text.str.len_chars() > MAX_CELL_CHARS)
    fitted = pl.when(too_long).then(text.str.head(MAX_CELL_CHARS) + CUT_MARK).otherwise(text)
    return pl.when(text.str.contains(_NEEDS_APOSTROPHE)).then("'" + fitted).otherwise(fitted).name.keep()
