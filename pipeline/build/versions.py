"""Digests of the code, so that a changed rule can never be served an old result."""

import hashlib
from collections.abc import Collection
from functools import cache
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_SHAPES_NO_ROW = ("evaluate", "fetch", "publish", "report", "validate")
_LIBRARIES = ("bibtexparser", "dataframely", "fastexcel", "ftfy", "polars", "pyarrow")


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


@cache
def code_digest() -> str:
    """Changes with any file of `pipeline`, and with the libraries that read or shape rows."""
    return digest(_source_digest(leave_out=()), *map(version, _LIBRARIES))


def rules_version(vocabulary_digest: str) -> str:
    """Changes with the code that turns records into rows, and with the vocabularies."""
    return digest(_source_digest(leave_out=_SHAPES_NO_ROW), vocabulary_digest)[:16]


def _source_digest(leave_out: Collection[str]) -> str:
    return digest(*(f"{name} {content}" for name, content in _source_files() if name.split("/")[0] not in leave_out))


@cache
def _source_files() -> list[tuple[str, str]]:
    files = {path.relative_to(_PACKAGE).as_posix(): path for path in _PACKAGE.rglob("[!.]*") if path.is_file()}
    # Line ends are folded so that a Windows checkout has the same rules version.
    return sorted(
        (name, hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest())
        for name, path in files.items()
        if "__pycache__" not in name
    )
