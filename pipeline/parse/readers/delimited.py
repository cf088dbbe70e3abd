"""CSV, TSV and Markdown tables. Polars reads the large blocks that are well formed; the rest go row by row."""

import csv
import re
from collections.abc import Iterator

import polars as pl

from pipeline.parse import limits
from pipeline.parse.batch import Batch, FormatError, Record, is_bulky, malformed
from pipeline.parse.readers.layouts import Layout
from pipeline.parse.source import Source

# The rule below a Markdown table's header, and the headings between its tables.
_MARKDOWN = re.compile(r"(?:(?=.*--)[-:| ]+|#+ [^|]*)\n")
_LINE = re.compile(r".*\n")
# Past this, the pattern that vets a block outgrows the regex engine's quick path.
_WIDEST_IN_BULK = 200


def read(source: Source, layout: Layout) -> Iterator[Batch]:
    format_name = "tsv" if layout.separator == "\t" else "csv"
    is_empty = True
    for rows in _RowReader(layout).read(source.line_blocks()):
        if len(rows):
            is_empty = False
            yield Batch(format_name, rows, layout.names)
    if is_empty:
        raise FormatError("it has a header but no rows.")


class _RowReader:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._width = len(layout.names)
        self._lines_done = 0
        self._in_bad_record = False

    def read(self, blocks: Iterator[bytes]) -> Iterator[pl.DataFrame | list[Record]]:
        unfinished = b""
        for block in blocks:
            text = self._below_header(unfinished + block)
            end = _end_of_whole_rows(text) if is_bulky(text) else 0
            if end and (frame := _read_in_bulk(text[:end], self._layout)) is not None:
                self._lines_done += text.count(b"\n", 0, end)
                self._in_bad_record = False
                unfinished = text[end:]
                yield frame
            else:
                records, unfinished = self._read_rows(text, is_last=False)
                yield records
        yield self._read_rows(unfinished, is_last=True)[0]

    def _below_header(self, text: bytes) -> bytes:
        start = 0
        while self._lines_done < self._layout.skipped_lines and start < len(text):
            start = text.index(b"\n", start) + 1
            self._lines_done += 1
        return text[start:]

    def _read_rows(self, text: bytes, *, is_last: bool) -> tuple[list[Record], bytes]:
        """The records of `text`, and the start of one that goes on in the next block."""
        lines = _LINE.findall(text.decode())
        records = []
        index = 0
        while index < len(lines):
            cells, used = self._parse_row(lines, index)
            may_go_on = cells is None and index + used == len(lines) and not is_last
            if may_go_on and sum(map(len, lines[index:])) < limits.LINE_BYTES:
                break
            if cells is None or (used > 1 and self._swallows_rows(cells)):
                # A stray quote must not swallow the rows below it.
                cells, used = self._salvage(lines[index].rstrip("\n")), 1
            number = self._lines_done + index + 1
            record = (
                self._bad_quotes(lines[index], number) if cells is None else self._record(cells, lines[index], number)
            )
            records += [record] if record else []
            index += used
        self._lines_done += index
        return records, "".join(lines[index:]).encode()

    def _parse_row(self, lines: list[str], start: int) -> tuple[list[str] | None, int]:
        """The row's cells, or None if its quotes are wrong, and how many lines were read."""
        following = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(following, delimiter=self._layout.separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            return None, reader.line_num
        if self._width == 1 and len(cells) > 1 and not lines[start].startswith('"'):
            return [lines[start].rstrip("\n")], 1
        return cells, reader.line_num

    def _salvage(self, line: str) -> list[str] | None:
        """Reads one line whose writer didn't escape the quotes inside its cells."""
        separator = self._layout.separator
        cells = line.split(separator) if separator in "\t|" else _split_loosely(line, separator)
        return cells if len(cells) >= self._width and not self._has_surplus(cells) else None

    def _has_surplus(self, cells: list[str]) -> bool:
        return any(map(str.strip, cells[self._width :]))

    def _swallows_rows(self, cells: list[str]) -> bool:
        """Tab-separated exports often use no quoting, so two stray quotes can enclose whole rows."""
        holds_a_row = self._layout.separator == "\t" and any(cell.count("\t") >= self._width - 1 for cell in cells)
        return self._has_surplus(cells) or (holds_a_row and self._width > 2)

    def _bad_quotes(self, text: str, line: int) -> Record | None:
        opens_a_cell = re.search(rf'(?:^|\{self._layout.separator})"\w', text)
        if self._in_bad_record and text.count('"') == 1 and not opens_a_cell:
            return None
        self._in_bad_record = True
        return malformed("A quote is not closed, or the row doesn't fit the header.", line)

    def _record(self, cells: list[str], text: str, line: int) -> Record | None:
        """None for a line that is no record: a blank, a repeated header, or more of the bad record above."""
        layout = self._layout
        is_markup = layout.separator == "|" and _MARKDOWN.fullmatch(text)
        if is_markup or cells == layout.header_cells or not any(map(str.strip, cells)):
            return None
        is_short = any(map(str.strip, layout.header_cells[len(cells) :]))
        if is_short and self._in_bad_record:
            return None
        self._in_bad_record = False
        if self._has_surplus(cells):
            return malformed(f"The row has {len(cells)} cells, and the header {self._width}.", line)
        return Record(dict(zip(layout.names, cells, strict=False)), line, flags=("short_row",) if is_short else ())


def _read_in_bulk(text: bytes, layout: Layout) -> pl.DataFrame | None:
    """Polars passes over stray quotes and short rows in silence, so it gets only text that has none."""
    separator, width = layout.separator, len(layout.names)
    if separator == "|" or width > _WIDEST_IN_BULK:
        return None
    mark = f"\\x{ord(separator):02x}"
    quoted = r'[^"\t]' if separator == "\t" else '[^"]'
    cell = rf'(?:"(?:{quoted}|"")*"|[^ "\n{mark}][^"\n{mark}]*|)'
    rows = rf"\A(?:{cell}(?:{mark}{cell}){{{width - 1}}}\n)*\z"
    if not pl.Series([text]).cast(pl.String).str.contains(rows).item():
        return None
    frame = pl.read_csv(text, has_header=False, separator=separator, schema=dict.fromkeys(layout.names, pl.String))
    cells = [pl.nth(index).fill_null("") for index in range(width)]
    is_blank = pl.all_horizontal(~cell.str.contains(r"\S") for cell in cells)
    is_header = pl.all_horizontal(cell == name for cell, name in zip(cells, layout.header_cells, strict=True))
    return frame.filter(~is_blank & ~is_header)


def _split_loosely(line: str, separator: str) -> list[str]:
    """Takes a quote for a cell's end only before a separator, and not even there if prose's space follows."""
    cell = re.compile(rf' *"(.*?)" *(?:{separator}(?! [^"])|$)|(?! *")([^{separator}]*){separator}?')
    cells, start = [], 0
    while start < len(line):
        if not (match := cell.match(line, start)):
            return []
        cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        start = match.end()
    return cells + [""] * line.endswith(separator)


def _end_of_whole_rows(text: bytes) -> int:
    """Where the last line that ends outside quotes ends."""
    end, quotes = len(text), text.count(b'"')
    while quotes % 2:
        start = text.rfind(b"\n", 0, text.rfind(b'"', 0, end)) + 1
        quotes -= text.count(b'"', start, end)
        end = start
    return end
