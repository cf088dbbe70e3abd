"""A source's folder of snapshots. Each lands whole, by one rename, or not at all.

    raw/<source>/000001-20260927T050000Z/page-00001.xml, _provenance.json, .index.json

Whatever is not input has a name that starts with a dot, which the pipeline passes over.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from pipeline.fetch.client import Report
from pipeline.fetch.config import SourceConfig
from pipeline.fetch.errors import FetchError
from pipeline.provenance import PROVENANCE_FILE, Provenance

CC0 = "CC0-1.0"
CC0_URL = "https://creativecommons.org/publicdomain/zero/1.0/"

_INDEX_FILE = ".index.json"
_SNAPSHOT_GLOB = "######-########T######Z".replace("#", "[0-9]")

# The digest of each record, by its id.
Digests = dict[str, str]
State = TypeVar("State", bound=BaseModel)


class _Index(BaseModel):
    format_version: Literal[1] = 1
    pages: dict[str, Digests] = {}


@dataclass(frozen=True)
class Fetched:
    """What a fetch changed. With nothing new, there is no snapshot."""

    snapshot: Path | None = None
    added: int = 0
    changed: int = 0
    removed: int = 0

    def __str__(self) -> str:
        if self.snapshot is None:
            return "Nothing new."
        return f"{self.added:,} new, {self.changed:,} changed, {self.removed:,} removed: saved in {self.snapshot}"


class Store:
    """One source's snapshots, and the pages of the one being built. Get it from `open_store`."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self.folder = folder
        self._scratch = scratch
        self._draft = scratch / "draft"
        self._index = _Index()

    def known(self) -> Digests:
        """The newest digest of each record on disk."""
        digests: Digests = {}
        for snapshot in self._snapshots():
            index = read_state(snapshot / _INDEX_FILE, _Index) or _Index()
            for page, records in index.pages.items():
                if (snapshot / page).exists():
                    digests |= records
        return digests

    def add_page(self, body: bytes, suffix: str, records: Digests) -> None:
        name = f"page-{len(self._index.pages) + 1:05d}{suffix}"
        _write(self._draft / name, body)
        self._index.pages[name] = records

    def land(self, provenance: Provenance) -> Path:
        _write(self._draft / PROVENANCE_FILE, provenance.model_dump_json(indent=2).encode())
        _write(self._draft / _INDEX_FILE, self._index.model_dump_json().encode())
        number = max((int(snapshot.name[:6]) for snapshot in self._snapshots()), default=0) + 1
        self.folder.mkdir(exist_ok=True)
        return self._draft.rename(self.folder / f"{number:06d}-{provenance.fetched_at:%Y%m%dT%H%M%SZ}")

    def keep_only_newest(self) -> None:
        for snapshot in self._snapshots()[:-1]:
            snapshot.rename(self._scratch / snapshot.name)

    def save_state(self, name: str, state: BaseModel) -> None:
        _write(self._scratch / name, state.model_dump_json().encode())
        self.folder.mkdir(exist_ok=True)
        (self._scratch / name).replace(self.folder / name)

    def _snapshots(self) -> list[Path]:
        return sorted(self.folder.glob(_SNAPSHOT_GLOB))


@contextmanager
def open_store(raw: Path, source: SourceConfig, report: Report) -> Iterator[Store]:
    """Hold a source's store. Fetches from one service take turns, since they share its rate limit."""
    raw.mkdir(parents=True, exist_ok=True)
    lock = FileLock(raw / f".{source.service}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        report(f"Waiting for another fetch from {source.service} to end")
        lock.acquire()
    scratch = raw / f".{source.service}.partial"
    try:
        # A fetch that was killed leaves its pages here.
        if scratch.exists():
            shutil.rmtree(scratch)
        scratch.mkdir()
        yield Store(raw / source.name, scratch)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        lock.release()


def digest_of(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def read_state(file: Path, model: type[State]) -> State | None:
    try:
        return model.model_validate_json(file.read_bytes())
    except FileNotFoundError:
        return None
    except ValidationError:
        raise FetchError(f"{file} is damaged, or from a newer paperclaims; delete it and fetch again") from None


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
