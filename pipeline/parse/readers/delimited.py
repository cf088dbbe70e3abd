"""CSV, TSV and Markdown tables. Polars reads the large blocks that are well formed; the rest go row by row."""

import csv
import re
from collections.abc import Iterator

import polars as pl

from pipeline.parse import limits
from pipeline.parse.batch import Batch, FormatError, Record, malformed
from pipeline.parse.readers.layouts import Layout
from pipeline.parse.source import Source

BULK_CHARS = 200_000

_MARKDOWN_RULE = re.compile(r"[-:| ]*--[-:| ]*\n")
_LINE = re.compile(r".*\n")


def read(source: Source, layout: Layout) -> Iterator[Batch]:
    format_name = "tsv" if layout.separator == "\t" else "csv"
    is_empty = True
    for rows in _RowReader(layout).read(source.blocks()):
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

    def read(self, blocks: Iterator[str]) -> Iterator[pl.DataFrame | list[Record]]:
        unfinished = ""
        for block in blocks:
            text = self._below_header(unfinished + block)
            end = _end_of_whole_rows(text) if len(text) >= BULK_CHARS else 0
            if end and (frame := self._read_in_bulk(text[:end])) is not None:
                self._lines_done += text.count("\n", 0, end)
                self._in_bad_record = False
                unfinished = text[end:]
                yield frame
            else:
                records, unfinished = self._read_rows(text, is_last=False)
                yield records
        yield self._read_rows(unfinished, is_last=True)[0]

    def _below_header(self, text: str) -> str:
        start = 0
        while self._lines_done < self._layout.skipped_lines and start < len(text):
            start = text.index("\n", start) + 1
            self._lines_done += 1
        return text[start:]

    def _read_in_bulk(self, text: str) -> pl.DataFrame | None:
        """Polars passes over stray quotes and short rows in silence, so it gets only text that has none."""
        separator, names = self._layout.separator, self._layout.names
        mark = f"\\x{ord(separator):02x}"
        cell = rf'(?:"(?:[^"]|"")*"|[^ "\n{mark}][^"\n{mark}]*|)'
        rows = rf"\A(?:{cell}(?:{mark}{cell}){{{self._width - 1}}}\n)*\z"
        if separator == "|" or self._width > 200 or not pl.Series([text]).str.contains(rows).item():
            return None
        schema = dict.fromkeys(names, pl.String)
        frame = pl.read_csv(text.encode(), has_header=False, separator=separator, schema=schema)
        cells = [pl.col(f"^{re.escape(name)}$" if name[0] in "^*" else name).fill_null("") for name in names]
        is_blank = pl.all_horizontal(~cell.str.contains(r"\S") for cell in cells)
        is_header = pl.all_horizontal(a == b for a, b in zip(cells, self._layout.header_cells, strict=True))
        return frame.filter(~is_blank & ~is_header)

    def _read_rows(self, text: str, *, is_last: bool) -> tuple[list[Record], str]:
        """The records of `text`, and the start of one that goes on in the next block."""
        lines = _LINE.findall(text)
        records = []
        index = 0
        while index < len(lines):
            cells, used = self._parse_row(lines, index)
            may_go_on = cells is None and index + used == len(lines) and not is_last
            if may_go_on and sum(map(len, lines[index:])) < limits.LINE_CHARS:
                break
            if cells is None or (used > 1 and self._has_surplus(cells)):
                # A stray quote must not swallow the rows below it.
                cells, used = self._salvage(lines[index].rstrip("\n")), 1
            if record := self._record(cells, lines[index], self._lines_done + index + 1):
                records.append(record)
            index += used
        self._lines_done += index
        return records, "".join(lines[index:])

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
        if separator in "\t|":
            cells = line.split(separator)
        else:
            mark = re.escape(separator)
            # Inside a quoted cell, a comma that follows a quote is followed in turn by a space.
            cell = re.compile(rf' *"(.*?)" *(?:{mark}(?! [^"])|$)|(?! *")([^{mark}]*){mark}?')
            cells, start = [], 0
            while start < len(line) and len(cells) <= self._width:
                if not (match := cell.match(line, start)):
                    return None
                cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
                start = match.end()
            cells += [""] * line.endswith(separator)
        return cells if len(cells) >= self._width and not self._has_surplus(cells) else None

    def _has_surplus(self, cells: list[str]) -> bool:
        return any(map(str.strip, cells[self._width :]))

    def _record(self, cells: list[str] | None, text: str, line: int) -> Record | None:
        layout = self._layout
        if cells is not None:
            is_rule = layout.separator == "|" and _MARKDOWN_RULE.fullmatch(text)
            if is_rule or cells == layout.header_cells or not any(map(str.strip, cells)):
                return None
            if len(cells) < self._width and self._in_bad_record:
                return None
        was_in_bad_record, self._in_bad_record = self._in_bad_record, cells is None
        if cells is None:
            is_tail = was_in_bad_record and text.count('"') == 1 and not re.search(rf'(^|\{layout.separator})"\w', text)
            return None if is_tail else malformed("A quote is not closed, or the row doesn't fit the header.", line)
        if self._has_surplus(cells):
            return malformed(f"The row has {len(cells)} cells, and the header {self._width}.", line)
        is_short = any(map(str.strip, layout.header_cells[len(cells) :]))
        return Record(dict(zip(layout.names, cells, strict=False)), line, flags=("short_row",) if is_short else ())


def _end_of_whole_rows(text: str) -> int:
    """Where the last line that ends outside quotes ends."""
    end, quotes = len(text), text.count('"')
    while quotes % 2:
        start = text.rfind("\n", 0, text.rfind('"', 0, end)) + 1
        quotes -= text.count('"', start, end)
        end = start
    return end
