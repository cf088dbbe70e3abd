"""`manifest.json`: what a release holds and what it was made from. Fields are added, never changed."""

import json
import re
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Literal, get_args

from pydantic import AwareDatetime

from pipeline.dataset import Frozen, InputFile
from pipeline.errors import PaperclaimsError
from pipeline.schema import SCHEMA_VERSION
from pipeline.storage import Location, sha256_of_output

FORMAT_VERSION = 1
MANIFEST_FILE = "manifest.json"

_VERSION = re.compile(r"\d{4}-\d\d-\d\d\.\d{3,}-[0-9a-f]{6}")

Change = Literal["added", "removed", "changed"]
Cause = Literal["input", "text", "rules"]


class FileEntry(Frozen):
    sha256: str
    size: int


class Tally(Frozen):
    """How many rows of a table met one kind of change for one cause."""

    table: str
    change: Change
    cause: Cause
    rows: int


class Changes(Frozen):
    """How the papers and claims of a release differ from those of the release `since`."""

    since: str
    rules_changed: bool
    tallies: tuple[Tally, ...]
    # Changed rows by `table.column`.
    columns: dict[str, int]
    claims_added_by_rule: dict[str, int]
    claims_removed_by_rule: dict[str, int]

    def count(self, table: str, change: Change, cause: Cause | None = None) -> int:
        tallies = (tally for tally in self.tallies if (tally.table, tally.change) == (table, change))
        return sum(tally.rows for tally in tallies if cause in (None, tally.cause))

    @property
    def causes(self) -> list[Cause]:
        return sorted({tally.cause for tally in self.tallies})

    def in_words(self, table: str, cause: Cause | None = None) -> str:
        counts = {change: self.count(table, change, cause) for change in get_args(Change)}
        return ", ".join(f"{rows:,} {change}" for change, rows in counts.items() if rows) or "no change"

    def __str__(self) -> str:
        return f"papers: {self.in_words('papers')}; claims: {self.in_words('claims')}"


class CheckOutcome(Frozen):
    """A check's result, less its samples, which may quote rows that aren't published."""

    stage: str
    name: str
    blocking: bool
    passed: bool
    checked: int
    failed: int


class Manifest(Frozen):
    format_version: int = FORMAT_VERSION
    schema_version: int = SCHEMA_VERSION
    version: str
    published_at: AwareDatetime
    code_version: str
    rules_version: str
    is_sample: bool
    options: dict[str, str]
    row_counts: dict[str, int]
    rejects_by_reason: dict[str, int]
    warnings: tuple[str, ...] = ()
    changes: Changes | None = None
    checks: tuple[CheckOutcome, ...]
    inputs: tuple[InputFile, ...]
    # Every file of the release but this one.
    files: dict[str, FileEntry]


def read_manifest(folder: Location) -> Manifest | None:
    """Return a release's manifest, or None where it is missing or damaged."""
    try:
        fields = json.loads((folder / MANIFEST_FILE).read_bytes())
        if fields["format_version"] > FORMAT_VERSION or fields["schema_version"] > SCHEMA_VERSION:
            raise PaperclaimsError(f"{folder} was written by a newer paperclaims; upgrade this one to work with it")
        return Manifest.model_validate(fields)
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
        return None


def write_manifest(manifest: Manifest, folder: Path) -> None:
    # Even the name of a column that we didn't understand may be personal.
    text = manifest.model_dump_json(indent=2, exclude={"inputs": {"__all__": {"ignored_columns"}}})
    (folder / MANIFEST_FILE).write_bytes(f"{text}\n".encode())


def describe_file(file: Path) -> FileEntry:
    return FileEntry(sha256=sha256_of_output(file), size=file.stat().st_size)


def is_version(name: str) -> bool:
    return _VERSION.fullmatch(name) is not None


def version_order(version: str) -> tuple[str, int]:
    """Return the day and the number within it."""
    day, _, rest = version.partition(".")
    return day, int(rest.partition("-")[0])


def next_version(existing: list[str], now: datetime) -> str:
    """Name a release so that it sorts last, even if the clock went back.

    The random end keeps a cited version from ever meaning other data, here or in someone else's folder.
    """
    day, number = max([(now.date().isoformat(), 0), *map(version_order, existing)])
    return f"{day}.{number + 1:03}-{token_hex(3)}"
