"""Releases on S3. `latest.json` is written last, and only if no other run has replaced it meanwhile.

That conditional write takes the place of a lock, which a killed run would leave behind.
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from upath import UPath

from pipeline.publish.manifest import MANIFEST_FILE
from pipeline.publish.store import LATEST_FILE, POINTER_FILE, OvertakenError, Store

# An unfinished upload that is younger may belong to a live run.
ABANDONED_AFTER = timedelta(days=1)
_UPLOADING = ".uploading"


class S3Store(Store):
    root: UPath
    releases: UPath

    def __init__(self, root: UPath) -> None:
        super().__init__(root)
        self._pointer = (root / LATEST_FILE).path
        self._pointer_seen: str | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        self._pointer_seen = self._pointer_tag()
        self._refuse_foreign_pointer()
        self._remove_abandoned_uploads()
        yield

    @contextmanager
    def draft(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(prefix="paperclaims-") as folder:
            yield Path(folder)

    def commit(self, draft: Path, version: str) -> None:
        folder = self.releases / version
        (folder / _UPLOADING).write_bytes(b"")
        for file in sorted(draft.iterdir(), key=lambda file: file.name == MANIFEST_FILE):
            self.root.fs.put_file(str(file), (folder / file.name).path)
        (folder / _UPLOADING).unlink()
        try:
            self.point_at(version)
        except OvertakenError:
            self.remove(version)
            raise

    def point_at(self, version: str) -> None:
        if self.latest() == version:
            return
        text = (self.releases / version / POINTER_FILE).read_bytes()
        condition = {"IfMatch": self._pointer_seen} if self._pointer_seen else {"IfNoneMatch": "*"}
        try:
            self.root.fs.pipe_file(self._pointer, text, ContentType="application/json", **condition)
        except OSError:
            if self._pointer_tag() == self._pointer_seen:
                raise
            # A write whose reply was lost is sent again, and then fails its own condition.
            if self.latest() != version:
                raise OvertakenError from None

    def remove(self, version: str) -> None:
        folder = self.releases / version
        # Without its manifest, what is left no longer passes for a release.
        (folder / MANIFEST_FILE).unlink(missing_ok=True)
        for file in self._objects(folder):
            self.root.fs.rm_file(file)

    def _objects(self, folder: UPath) -> dict[str, dict[str, Any]]:
        return dict(self.root.fs.find(folder.path, detail=True))

    def _pointer_tag(self) -> str | None:
        try:
            return str(self.root.fs.info(self._pointer)["ETag"])
        except FileNotFoundError:
            return None

    def _remove_abandoned_uploads(self) -> None:
        objects = self._objects(self.releases)
        for version in self.versions():
            mark = objects.get((self.releases / version / _UPLOADING).path)
            if mark and datetime.now(UTC) - mark["LastModified"] > ABANDONED_AFTER:
                self.remove(version)
