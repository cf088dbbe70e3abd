"""Finds the input files under the paths that a user gave, and names them."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from pydantic import ValidationError

from pipeline.build.state import SourceFile
from pipeline.errors import PaperclaimsError
from pipeline.provenance import PROVENANCE_FILE, Provenance
from pipeline.storage import Location, children, sha256_of

# Hidden files, office lock files, what desktops leave in folders, and unfinished downloads.
_PASSED_OVER = re.compile(
    r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini|.*\.(crdownload|part)", re.IGNORECASE | re.DOTALL
)
_ATTEMPTS = 3


def list_files(folder: Location, out: Location | None = None) -> list[Location]:
    """Every input file below `folder`, in a fixed order. The output folder is never input."""
    seen = {_identity(out)} - {_identity(folder)} if out else set()
    return list(_walk(folder, seen))


def find_sources(paths: Sequence[Location], out: Location) -> tuple[SourceFile, ...]:
    """Name and fingerprint the files of `paths`, each once, in the order of their names."""
    named = _name_all(paths, out)
    for _ in range(_ATTEMPTS):
        provenance_in = cache(_read_provenance)
        sources = tuple(_describe(name, file, provenance_in(file.parent)) for name, file in named)
        # A fetch may swap a snapshot meanwhile. Its old files would pass for unreadable, and their papers for gone.
        before, named = named, _name_all(paths, out)
        if named == before:
            return sources
    raise PaperclaimsError(f"{', '.join(map(str, paths))}: files keep coming and going; run again once they are still")


def _name_all(paths: Sequence[Location], out: Location) -> list[tuple[str, Location]]:
    found: dict[str, tuple[str, Location]] = {}
    for path in paths:
        for name, file in _named_files(path, out):
            found.setdefault(_identity(file), (name, file))
    named = list(found.values())
    if len({name for name, _ in named}) < len(named):
        named = _named_from_common_folder([file for _, file in named])
    return sorted(named, key=lambda pair: pair[0])


def _named_files(path: Location, out: Location) -> list[tuple[str, Location]]:
    if not path.exists():
        raise PaperclaimsError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [(path.name, path)]
    files = list_files(path, out)
    if not files:
        raise PaperclaimsError(f"{path}: the folder holds no input files")
    return [("/".join(file.parts[len(path.parts) :]), file) for file in files]


def _named_from_common_folder(files: Sequence[Location]) -> list[tuple[str, Location]]:
    full = [PurePosixPath("/", _identity(file.parent).replace("://", "/"), file.name) for file in files]
    common = os.path.commonpath(full)
    return [(str(path.relative_to(common)), file) for path, file in zip(full, files, strict=True)]


def _walk(folder: Location, seen: set[str]) -> Iterator[Location]:
    # `seen` also stops a loop of symbolic links.
    if _identity(folder) in seen:
        return
    seen.add(_identity(folder))
    for entry in children(folder):
        if _PASSED_OVER.fullmatch(entry.name) or entry.name == PROVENANCE_FILE:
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
    except OSError as error:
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
