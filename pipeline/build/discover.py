"""Finds the input files under the paths that a user gave, and names them."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from pydantic import ValidationError

from pipeline.build.cache import CACHE_FOLDER
from pipeline.build.state import SourceFile
from pipeline.errors import PaperclaimsError
from pipeline.provenance import PROVENANCE_FILE, Provenance
from pipeline.storage import Location, children, sha256_of

# Hidden files, office lock files, what desktops leave in folders, and unfinished downloads.
_PASSED_OVER = re.compile(
    r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini|.*\.(crdownload|part)", re.IGNORECASE | re.DOTALL
)
_OUTPUT = {"releases", "latest", "latest.json"}
_ATTEMPTS = 3


def list_files(folder: Location) -> list[Location]:
    """Every input file below `folder`, in a fixed order."""
    return list(_walk(folder, seen=set()))


def find_sources(paths: Sequence[Location]) -> tuple[SourceFile, ...]:
    """Name and fingerprint the files of `paths`, each once, in the order of their names."""
    named = _name_all(paths)
    for _ in range(_ATTEMPTS):
        provenance_in = cache(_read_provenance)
        sources = tuple(_describe(name, file, provenance_in(file.parent)) for name, file in named)
        # A fetch may swap a snapshot meanwhile. Its old files would pass for unreadable, and their papers for gone.
        before, named = named, _name_all(paths)
        if named == before:
            return sources
    raise PaperclaimsError(f"{', '.join(map(str, paths))}: files keep coming and going; run again once they are still")


def _name_all(paths: Sequence[Location]) -> list[tuple[str, Location]]:
    found: dict[str, tuple[str, Location]] = {}
    for path in paths:
        for name, file in _named_files(path):
            found.setdefault(_identity(file), (name, file))
    return sorted(_told_apart(list(found.values())), key=lambda pair: pair[0])


def _named_files(path: Location) -> list[tuple[str, Location]]:
    if not path.exists():
        raise PaperclaimsError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [(path.name, path)]
    files = list_files(path)
    if not files:
        raise PaperclaimsError(f"{path}: the folder holds no input files")
    return [("/".join(file.parts[len(path.parts) :]), file) for file in files]


def _told_apart(named: list[tuple[str, Location]]) -> list[tuple[str, Location]]:
    """Lengthen equal names by a folder at a time, and no further: the rest of a path may be personal."""
    uses = Counter(name for name, _ in named)
    longer = [(_with_one_more_folder(name, file) if uses[name] > 1 else name, file) for name, file in named]
    return named if longer == named else _told_apart(longer)


def _with_one_more_folder(name: str, file: Location) -> str:
    parts = PurePosixPath(_identity(file.parent).replace("://", "/").lstrip("/"), file.name).parts
    return "/".join(parts[-name.count("/") - 2 :])


def _walk(folder: Location, seen: set[str]) -> Iterator[Location]:
    # `seen` also stops a loop of symbolic links.
    if _identity(folder) in seen:
        return
    seen.add(_identity(folder))
    entries = children(folder)
    names = {entry.name for entry in entries}
    # Releases are never input, or each run would add the last one's rows again.
    ours = {PROVENANCE_FILE, *(_OUTPUT if CACHE_FOLDER in names or {"releases", "latest.json"} <= names else ())}
    for entry in entries:
        if _PASSED_OVER.fullmatch(entry.name) or entry.name in ours:
            continue
        if entry.is_dir():
            yield from _walk(entry, seen)
        else:
            yield entry


def _identity(path: Location) -> str:
    return os.path.realpath(path) if isinstance(path, Path) else str(path)


def _describe(name: str, file: Location, provenance: Provenance | None) -> SourceFile:
    address = str(file.absolute())
    if (printable := _printable(address)) != address:
        return SourceFile(name=_printable(name), address=printable, problem="its path is not valid UTF-8; rename it")
    try:
        if not file.is_file():
            return SourceFile(name=name, address=address, problem="not a regular file")
        checksum, size = sha256_of(file), file.stat().st_size
    except (PermissionError, FileNotFoundError) as error:
        # Any other failure is the machine's, and must not pass for a bad file that may be skipped.
        return SourceFile(name=name, address=address, problem=error.strerror or str(error))
    return SourceFile(name=name, address=address, sha256=checksum, size=size, provenance=provenance)


def _printable(name: str) -> str:
    return os.fsencode(name).decode(errors="backslashreplace")


def _read_provenance(folder: Location) -> Provenance | None:
    note = folder / PROVENANCE_FILE
    if not note.is_file():
        return None
    try:
        return Provenance.model_validate_json(note.read_bytes())
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise PaperclaimsError(f"{note}: this note of a fetch is damaged ({cause}); restore or delete it") from error
