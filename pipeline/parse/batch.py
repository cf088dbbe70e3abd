"""What a reader hands to the mapping step."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

import polars as pl

BATCH_RECORDS = 10_000
BULK_BYTES = 200_000


class FormatError(Exception):
    """Why a whole file can't be read. `cause` is published, so whatever is quoted from the file goes in `hint`."""

    def __init__(self, cause: str, hint: str = "") -> None:
        super().__init__(cause, hint)
        self.cause = cause
        self.hint = hint


class Reject(NamedTuple):
    reason: str
    detail: str


@dataclass(slots=True)
class Record:
    """One input record, under the file's own field names."""

    fields: Mapping[str, Any] = field(default_factory=dict)
    line: int | None = None
    reject: Reject | None = None
    flags: Sequence[str] = ()


def malformed(cause: str, line: int | None = None) -> Record:
    """A record that can't be parsed. `cause` is published, so it must not quote the input."""
    return Record(line=line, reject=Reject("malformed_record", cause))


@dataclass(frozen=True)
class Batch:
    """Consecutive records of one file: a frame where they were read in bulk and none is bad, else a list."""

    format: str
    rows: pl.DataFrame | list[Record]
    # The file's columns, where it declares them. Otherwise they are the fields that the records have.
    columns: Sequence[str] | None = None

    def names(self) -> Sequence[str]:
        if self.columns is not None:
            return self.columns
        if isinstance(self.rows, pl.DataFrame):
            return self.rows.columns
        layouts = dict.fromkeys(tuple(record.fields) for record in self.rows)
        return list(dict.fromkeys(name for layout in layouts for name in layout))


def is_bulky(block: bytes) -> bool:
    """Whether Polars would read this much faster than Python."""
    return len(block) >= BULK_BYTES


def in_batches(format_name: str, records: Iterable[Record]) -> Iterator[Batch]:
    remaining = iter(records)
    while rows := list(islice(remaining, BATCH_RECORDS)):
        yield Batch(format_name, rows)
