"""Folders on a local disk or on S3-compatible storage, behind one path interface."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from upath import UPath

from pipeline.errors import PaperclaimsError

Location = Path | UPath

_WORTH_REMEMBERING_BYTES = 4 << 20
_known_sha256: dict[tuple[int, int, int, int], str] = {}


def locate(address: str) -> Location:
    """Return a `Path` for a local address and a `UPath` for `s3://…`."""
    if not address:
        raise PaperclaimsError("an empty path was given; write . for the working folder")
    if "://" not in address:
        return Path(address).expanduser()
    if not address.startswith("s3://"):
        raise PaperclaimsError(f"{address}: only local paths and s3:// addresses are supported")
    if find_spec("s3fs") is None:
        raise PaperclaimsError(f"{address}: S3 needs the `s3` extra; install it with: pip install '.[s3]'")
    # Other processes write to the same bucket, so a remembered listing would be stale.
    return UPath(address.rstrip("/"), use_listings_cache=False)


def children(folder: Location) -> list[Location]:
    """What a folder holds, by name; nothing where there is no such folder."""
    try:
        return [folder / name for name in sorted(entry.name for entry in folder.iterdir())]
    except (FileNotFoundError, NotADirectoryError):
        return []


def sha256_of(file: Location) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def sha256_of_output(file: Location) -> str:
    """For files that we write once and never change: a large one is read once by each process, not at every check."""
    if not isinstance(file, Path) or (stat := file.stat()).st_size < _WORTH_REMEMBERING_BYTES:
        return sha256_of(file)
    state = (stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns)
    if state not in _known_sha256:
        _known_sha256[state] = sha256_of(file)
    return _known_sha256[state]


def copy_file(source: Location, target: Location) -> None:
    if isinstance(source, Path) and isinstance(target, Path):
        shutil.copyfile(source, target)
        return
    with source.open("rb") as reader, target.open("wb") as writer:
        shutil.copyfileobj(reader, writer, 1 << 22)


@contextmanager
def local_copy(file: Location) -> Iterator[Path]:
    """Yield the file itself, or a temporary download of the same name."""
    if isinstance(file, Path):
        yield file
        return
    with tempfile.TemporaryDirectory(prefix="paperclaims-") as folder:
        copy = Path(folder) / file.name
        copy_file(file, copy)
        yield copy
