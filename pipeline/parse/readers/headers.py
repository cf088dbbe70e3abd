"""Finds the header of a table that may have a title or notes above it. Shared by delimited text and workbooks."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pipeline.parse import limits
from pipeline.parse.aliases import ALIASES, LOOSE_ABSTRACT, simplify
from pipeline.parse.batch import FormatError
from pipeline.parse.columns import abstract_names, no_abstract_column

SEARCHED_ROWS = 50

_KNOWN = {alias for aliases in ALIASES.values() for alias in aliases} | set(LOOSE_ABSTRACT)
_LONGEST_NAME = 120

Rows = Sequence[Sequence[str]]


class Header(NamedTuple):
    """Ordered so that the likelier header is the greater."""

    is_sure: bool
    known_names: int
    # From 0. It is -1 for a table with no header, whose columns go by their numbers.
    row: int
    cells: Sequence[str]


def find_header(rows: Rows, chosen: Mapping[str, str]) -> Header | None:
    """The row that names an abstract column and the most other fields."""
    sure, loose = abstract_names(chosen)
    candidates = []
    for index, cells in enumerate(rows[:SEARCHED_ROWS]):
        names = {simplify(cell) for cell in cells if 0 < len(cell) <= _LONGEST_NAME}
        is_prose = len(names & _KNOWN) < 2 and any(len(cell) > _LONGEST_NAME for cell in cells)
        if not is_prose and any(not name.isdigit() for name in names & (sure | loose)):
            candidates.append(Header(bool(names & sure), len(names & _KNOWN), index, cells))
    # A title that says just "Abstracts" loses to the full row of names below it.
    return max(candidates, key=lambda header: (header.known_names > 1, *header[:2], -header.row), default=None)


def numbered_header(rows: Rows, chosen: Mapping[str, str]) -> Header:
    """For a table in which no row names an abstract column: the user must give the column's number."""
    filled = [(index, cells) for index, cells in enumerate(rows[:SEARCHED_ROWS]) if any(map(str.strip, cells))]
    index, cells = max(filled, key=lambda row: sum(bool(cell.strip()) for cell in row[1]))
    number = chosen.get("abstract", "")
    if number in cells and all(map(str.isdigit, filter(None, cells))):
        return Header(True, 0, index, cells)
    if is_header_like(cells):
        raise no_abstract_column([cell.strip() for cell in cells if cell.strip()], chosen)
    if not number.isdigit():
        raise FormatError("it is a table with no header. Number the abstracts' column, as in --column abstract=2.")
    return Header(True, 0, -1, [str(column + 1) for column in range(len(cells))])


def is_header_like(cells: Sequence[str]) -> bool:
    return not any(len(cell.split()) > 6 or "@" in cell or re.fullmatch(r"[\d.]{2,}", cell) for cell in cells)


def names_a_field(cells: Sequence[str]) -> bool:
    return is_header_like(cells) and any(simplify(cell) in _KNOWN for cell in cells)


def column_names(header: Header, chosen: Mapping[str, str]) -> list[str]:
    """A distinct name for each column."""
    if len(header.cells) > limits.COLUMNS:
        raise FormatError(f"it has {len(header.cells):,} columns; the limit is {limits.COLUMNS:,}.")
    names = []
    seen: Counter[str] = Counter()
    for number, cell in enumerate(header.cells, 1):
        name = cell.strip() or f"column {number}"
        seen[simplify(name)] += 1
        repeats = seen[simplify(name)]
        if repeats > 1 and simplify(name) in ALIASES["abstract"] and "abstract" not in chosen:
            raise FormatError(
                "it has two abstract columns with one name.",
                f"Choose with --column 'abstract={name}' or --column 'abstract={name} ({repeats})'.",
            )
        while name in names or repeats > 1:
            name, repeats = f"{name} ({repeats})", 1
        names.append(name)
    return names
