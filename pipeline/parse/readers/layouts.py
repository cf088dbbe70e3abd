"""Tells a delimited table from prose, and finds its separator and header."""

import csv
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from pipeline.normalise.text.layout import TERMINAL_COLOUR
from pipeline.parse import limits
from pipeline.parse.readers import headers
from pipeline.parse.readers.headers import Header
from pipeline.parse.source import Source

_TABLE_SUFFIXES = {".csv", ".tsv", ".tab"}

csv.field_size_limit(max(csv.field_size_limit(), 4 * limits.LINE_BYTES))


@dataclass(frozen=True)
class Layout:
    separator: str
    names: list[str]
    header_cells: list[str]
    # The lines down to and including the header.
    skipped_lines: int


class _Sample:
    """A file's first rows, as one separator cuts them."""

    def __init__(self, lines: list[str], separator: str) -> None:
        self.separator = separator
        reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
        numbered = [(cells, reader.line_num) for cells in islice(reader, headers.SEARCHED_ROWS)]
        self.rows = [cells for cells, _ in numbered]
        self.last_lines = [line for _, line in numbered]
        self._lines = [line for line in lines[: reader.line_num] if line]

    def is_headed_by(self, header: Header) -> bool:
        """Tells a header from a line of prose, such as "Abstract" alone or a README's table of contents."""
        width = len(header.cells)
        if width == 1:
            return self._lines[0] in ("abstract", '"abstract"') and all(self.rows[1:-1])
        below = [cells for cells in self.rows[header.row + 1 :] if cells][:5]
        is_regular = sum(len(cells) in (width, width + 1) for cells in below) > len(below) / 2
        is_plausible = header.known_names > 2 or (is_regular and headers.is_header_like(header.cells))
        return is_plausible and (header.is_sure or self.separator != "|" or header.row == 0)

    def regularity(self) -> float:
        """The share of rows that have the commonest width, unless prose would explain that."""
        filled = [cells for cells in self.rows if any(map(str.strip, cells))]
        if not filled:
            return 0
        widths = Counter(map(len, filled))
        [(width, count)] = widths.most_common(1)
        if width == 1:
            is_tabular = self.separator == "," and all(line[0] == '"' for line in self._lines[1:]) and len(filled) > 1
            is_tabular = is_tabular and all(self.rows[:-1])
        else:
            # In prose a space follows the comma, and a tab only indents a paragraph or follows its number.
            tight = re.compile(rf"(?!\s|[\d.)]+\t[^\t]*$).*?\S\{self.separator}(?! |\d{{3}}\b)")
            is_tabular = sum(bool(tight.match(line)) for line in self._lines) >= 0.8 * count
            is_tabular |= len(filled[0]) == width and headers.names_a_field(filled[0])
        return count / len(filled) if is_tabular else 0


def find_layout(source: Source, chosen: Mapping[str, str]) -> Layout | None:
    """None where the file is not a table."""
    # The semicolon inside a colour code is no separator.
    head = re.sub(TERMINAL_COLOUR, "", source.head)
    lines = head.split("\n", 4 * headers.SEARCHED_ROWS)[: 4 * headers.SEARCHED_ROWS]
    is_named_table = source.suffix in _TABLE_SUFFIXES
    samples = [_Sample(lines, separator) for separator in ",\t;|" if separator == "," or separator in head]
    found = [
        (sample, header)
        for sample in samples
        if (header := headers.find_header(sample.rows, chosen)) and (is_named_table or sample.is_headed_by(header))
    ]
    if found:
        sample, header = max(found, key=lambda pair: (pair[1].known_names, len(pair[1].cells)))
    else:
        sample = max(samples, key=_Sample.regularity)
        if sample.regularity() < (0.5 if is_named_table else 0.9) or (
            not is_named_table and sum(map(bool, sample.rows)) < 2
        ):
            return None
        header = headers.numbered_header(sample.rows, chosen)
    skipped_lines = sample.last_lines[header.row] if header.row >= 0 else 0
    return Layout(sample.separator, headers.column_names(header, chosen), list(header.cells), skipped_lines)
