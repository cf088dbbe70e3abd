"""CSV that a spreadsheet opens correctly and that can't run as a formula."""

from pathlib import Path

import polars as pl

from pipeline.publish.codebook import Table
from pipeline.publish.manifest import FileEntry, describe_file
from pipeline.publish.parquet import read_in_batches
from pipeline.threads import one_ahead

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
        for cells in one_ahead(pl.DataFrame([_cells(column) for column in rows]) for rows in read_in_batches(parquet)):
            cells.write_csv(
                file,
                include_header=False,
                line_terminator="\r\n",
                quote_style="non_numeric",
                datetime_format="%Y-%m-%dT%H:%M:%S%.fZ",
            )
    return describe_file(target)


def _cells(values: pl.Series) -> pl.Series:
    if values.dtype == pl.List:
        values = values.list.join(LIST_SEPARATOR).replace("", None)
    return _as_text(values) if values.dtype == pl.String else values


def _as_text(text: pl.Series) -> pl.Series:
    """Rewrite only the few cells that need it: copying every abstract would cost more than writing it."""
    affected = (text.str.contains(_NEEDS_APOSTROPHE) | (text.str.len_bytes() > MAX_CELL_CHARS)).arg_true()
    if affected.is_empty():
        return text
    cell = pl.first()
    cut = cell.str.head(MAX_CELL_CHARS) + CUT_MARK
    fitted = pl.when(cell.str.len_chars() > MAX_CELL_CHARS).then(cut).otherwise(cell)
    guarded = text.gather(affected).to_frame().select(fitted.str.replace(_NEEDS_APOSTROPHE, "'$0"))
    return text.clone().scatter(affected, guarded.to_series())
