"""Results kept by what they were made from. Everything is checked before use, so damage only costs time.

files/<sha256>.parquet   a frame, named by its content
notes/<kind>/<key>.json  a step's result, with a checksum, named by the code and inputs that made it
runs/<run>/              what a run in progress hands from step to step
"""

import tempfile
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

import polars as pl
from pydantic import BaseModel
from pydantic_core import to_json

from pipeline.build.versions import code_digest, digest
from pipeline.dataset import Frozen, StoredFile
from pipeline.errors import PaperclaimsError, explained
from pipeline.storage import Location, children, copy_file, local_copy, locate, sha256_of_output
from pipeline.threads import one_at_a_time

Result = TypeVar("Result", bound=BaseModel)

# A name that no folder of the user's has, since the sweep empties it.
CACHE_FOLDER = ".paperclaims-cache"
# Small enough that reading a slice of a frame skips most of it.
ROW_GROUP_ROWS = 5_000
# A run that has been silent for this long was killed, and no longer holds back the sweep.
ABANDONED_AFTER_SECONDS = 6 * 3600


class Frames(Frozen):
    frames: dict[str, StoredFile]


class _Note(Frozen):
    scope: str
    key: str
    needs: tuple[str, ...]
    result: str
    checksum: str


class Cache:
    def __init__(self, out: Location) -> None:
        self.root = out / CACHE_FOLDER
        # Notes hold addresses, so a moved cache starts afresh.
        self._scope = digest(code_digest(), str(self.root))
        self._verified: set[str] = set()

    def remember(self, kind: str, inputs: object, model: type[Result], make: Callable[[], Result]) -> Result:
        """Return what `make` gave for these inputs and this code, running it unless that is kept whole or under way."""
        path = self._note_path(kind, inputs)
        with one_at_a_time(str(path)):
            note = self._read_note(path)
            if note and self.is_whole(result := model.model_validate_json(note.result)):
                return result
            return self.note(kind, inputs, make())

    def note(self, kind: str, inputs: object, result: Result) -> Result:
        path, text = self._note_path(kind, inputs), result.model_dump_json()
        needs = tuple(sorted({file.sha256 for file in _stored_files([inputs, result])}))
        note = _Note(scope=self._scope, key=path.stem, needs=needs, result=text, checksum=digest(path.stem, text))
        self.write(path, note.model_dump_json().encode())
        return result

    def has_note(self, kind: str, inputs: object) -> bool:
        return self._read_note(self._note_path(kind, inputs)) is not None

    def results(self, kind: str, model: type[Result]) -> list[Result]:
        """Every noted result of a kind. Their files are not checked: see `is_whole`."""
        notes = map(self._read_note, children(self.root / "notes" / kind))
        return [model.model_validate_json(note.result) for note in notes if note]

    def is_whole(self, result: BaseModel) -> bool:
        return all(self._matches(file, locate(file.address)) for file in _stored_files(result))

    def store(self, frame: pl.DataFrame) -> StoredFile:
        # Compressing text costs more than a local disk saves, but less than a network does.
        compression: Literal["uncompressed", "lz4"] = "uncompressed" if isinstance(self.root, Path) else "lz4"
        with explained(f"write to {self.root}"), self.scratch() as folder, (folder / "frame").open("wb") as file:
            frame.write_parquet(file, compression=compression, statistics=False, row_group_size=ROW_GROUP_ROWS)
            file.flush()
            return self.adopt(folder / "frame", frame.height)

    def adopt(self, parquet: Path, rows: int) -> StoredFile:
        """Take over a file from `scratch`."""
        sha256 = sha256_of_output(parquet)
        target = self.root / "files" / f"{sha256}.parquet"
        if isinstance(target, Path):
            parquet.replace(target)
        else:
            copy_file(parquet, target)
        return StoredFile(address=str(target), sha256=sha256, rows=rows)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A local folder to write files in, on the cache's own disk where it has one."""
        parent = self.root / "files" if isinstance(self.root, Path) else None
        if parent:
            parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="scratch-", dir=parent) as folder:
            yield Path(folder)

    @contextmanager
    def scan(self, file: StoredFile) -> Iterator[pl.LazyFrame]:
        location = locate(file.address)
        if not location.is_file():
            raise _lost(file)
        with local_copy(location) as path:
            if not self._matches(file, path):
                raise _lost(file)
            yield pl.scan_parquet(path, glob=False, hive_partitioning=False)

    def read(self, file: StoredFile, *columns: str) -> pl.DataFrame:
        with self.scan(file) as frame:
            return frame.select(columns or pl.all()).collect()

    def write(self, target: Location, content: bytes) -> None:
        """Write so that another run sees the whole file or none. An upload already is so."""
        if not isinstance(target, Path):
            target.write_bytes(content)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f"draft-{uuid.uuid4().hex}")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    def run_folder(self, run_id: str) -> Location:
        return self.root / "runs" / run_id

    def end_run(self, run_id: str) -> None:
        _remove(self.run_folder(run_id))

    def clear(self) -> None:
        _remove(self.root)

    def sweep(self, keep: Iterable[StoredFile]) -> None:
        """Remove all that `keep` doesn't need, unless a run in progress may need it."""
        for run in children(self.root / "runs"):
            if _seconds_silent(run) < ABANDONED_AFTER_SECONDS:
                return
            _remove(run)
        kept = {file.sha256 for file in keep}
        for file in children(self.root / "files"):
            if file.stem not in kept:
                _remove(file)
        for kind in children(self.root / "notes"):
            for path in children(kind):
                note = self._read_note(path)
                if not (note and note.needs and kept.issuperset(note.needs)):
                    _remove(path)

    def _matches(self, file: StoredFile, copy: Location) -> bool:
        if file.sha256 not in self._verified and copy.is_file() and sha256_of_output(copy) == file.sha256:
            self._verified.add(file.sha256)
        return file.sha256 in self._verified

    def _note_path(self, kind: str, inputs: object) -> Location:
        return self.root / "notes" / kind / f"{digest(self._scope, kind, to_json(inputs).decode())}.json"

    def _read_note(self, path: Location) -> _Note | None:
        try:
            note = _Note.model_validate_json(path.read_bytes())
        except (OSError, ValueError):
            return None
        is_sound = note.key == path.stem and note.checksum == digest(note.key, note.result)
        return note if is_sound and note.scope == self._scope else None


def _lost(file: StoredFile) -> PaperclaimsError:
    return PaperclaimsError(f"{file.address}: this cached file is missing or damaged; run the whole job to rebuild it")


def _stored_files(value: Any) -> Iterator[StoredFile]:
    if isinstance(value, StoredFile):
        yield value
    elif isinstance(value, BaseModel | dict):
        yield from _stored_files(list(dict(value).values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _stored_files(item)


def _seconds_silent(run: Location) -> float:
    try:
        return time.time() - max((file.stat().st_mtime for file in children(run) or [run]), default=0)
    except FileNotFoundError:  # the run is writing or ending just now
        return 0


def _remove(path: Location) -> None:
    with suppress(FileNotFoundError):
        if not path.is_dir():
            path.unlink()
            return
        for child in children(path):
            _remove(child)
        if isinstance(path, Path):
            path.rmdir()
