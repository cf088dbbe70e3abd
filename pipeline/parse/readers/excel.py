"""Excel workbooks. Every sheet that has an abstract column is read."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping

import polars as pl

from pipeline.parse import limits
from pipeline.parse.batch import Batch, FormatError
from pipeline.parse.readers import headers
from pipeline.parse.source import Source

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SIGNATURES = (_ZIP, _OLD_OFFICE)

_CELL = re.compile(rb"""\br=["']([A-Za-z]{1,7})([0-9]{1,10})["'][^<>/]*>""")
_DAMAGED = "it is a damaged or password-protected workbook, or another kind of Office file."


def read(source: Source, chosen: Mapping[str, str]) -> Iterator[Batch]:
    content = source.raw_content()
    format_name = "xlsx" if content.startswith(_ZIP) else "xls"
    if format_name == "xlsx":
        _check_package(content)
    sheets = _load_sheets(content)
    tops = [sheet.head(headers.SEARCHED_ROWS).fill_null("").rows() for sheet in sheets]
    found = [
        (sheet, header) for sheet, top in zip(sheets, tops, strict=True) if (header := headers.find_header(top, chosen))
    ]
    if not found:
        largest = max(range(len(sheets)), key=lambda index: sheets[index].height * sheets[index].width)
        found = [(sheets[largest], headers.numbered_header(tops[largest], chosen))]
    # A sheet of notes may have a "Description" column, or a cell that says "Abstract".
    best = max(_standing(header) for _, header in found)
    tables = [_below(sheet, header, chosen) for sheet, header in found if _standing(header) == best]
    if not any(table.height for table in tables):
        raise FormatError("it has a header but no rows.")
    yield from (Batch(format_name, table) for table in tables)


def _standing(header: headers.Header) -> tuple[bool, bool]:
    return header.is_sure, header.known_names > 1 or header.row <= 0


def _load_sheets(content: bytes) -> list[pl.DataFrame]:
    import fastexcel

    try:
        book = fastexcel.read_excel(content)
        sheets = [book.load_sheet(name, header_row=None, dtypes="string").to_polars() for name in book.sheet_names]
    except fastexcel.FastExcelError as error:
        raise FormatError(_DAMAGED) from error
    filled = [sheet.filter(pl.any_horizontal(pl.all().str.contains(r"\S"))) for sheet in sheets if sheet.width]
    if not any(sheet.height for sheet in filled):
        raise FormatError("it is empty.")
    return [sheet for sheet in filled if sheet.height]


def _below(sheet: pl.DataFrame, header: headers.Header, chosen: Mapping[str, str]) -> pl.DataFrame:
    cells = zip(sheet.columns, header.cells, strict=True)
    is_header = pl.all_horizontal(pl.col(column).fill_null("") == cell for column, cell in cells)
    # Excel writes the carriage return of a line break as an escape.
    table = sheet.slice(header.row + 1).filter(~is_header).select(pl.all().str.replace_all(r"(?:_x000D_|\r)\n?", "\n"))
    table.columns = headers.column_names(header, chosen)
    return table


def _check_package(content: bytes) -> None:
    """Holds the workbook to the limits before the library, which unpacks it all at once, sees it."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as package:
            parts = package.infolist()
            if not any(part.filename.lower().endswith("workbook.xml") for part in parts):
                raise FormatError("it is a zip archive or a document, not an xlsx workbook. Unpack or export it first.")
            allowed = min(limits.WHOLE_FILE_BYTES, limits.max_expansion(len(content)))
            if sum(part.file_size for part in parts) > allowed:
                raise FormatError(
                    f"it unpacks to over {allowed // limits.MIB} MiB, which is the limit. Save it as CSV."
                )
            # Reading also proves the stated sizes, through the checksums.
            if sum(_count_cells(package, part) for part in parts) > limits.SHEET_CELLS:
                raise FormatError(f"its sheets span over {limits.SHEET_CELLS:,} cells, the limit. Save it as CSV.")
    except (zipfile.BadZipFile, RuntimeError, ValueError) as error:
        raise FormatError(_DAMAGED) from error


def _count_cells(package: zipfile.ZipFile, part: zipfile.ZipInfo) -> int:
    """A sheet is held as a full grid, so one far-off cell could take gigabytes."""
    rows = columns = 0
    overlap = b""
    with package.open(part) as file:
        while block := file.read(limits.MIB):
            if cells := _CELL.findall(overlap + block):
                rows = max(rows, *(int(row) for _, row in cells))
                columns = max(columns, *map(_column_number, {letters for letters, _ in cells}))
            overlap = block[-200:]
    return rows * columns


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number
