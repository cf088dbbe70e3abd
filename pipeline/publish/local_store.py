"""Releases on a disk. `latest.json` links into `latest`, itself a link, so one rename switches both."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from pipeline.errors import PaperclaimsError
from pipeline.publish.manifest import is_version, read_manifest
from pipeline.publish.store import LATEST_FILE, POINTER_FILE, Store, in_the_way

_POINTER_LINK = Path("latest", POINTER_FILE)


class LocalStore(Store):
    root: Path
    releases: Path

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._latest = root / "latest"
        self._work = root / ".publishing"
        self._next_latest = self._work / "next-latest"

    @contextmanager
    def turn(self) -> Iterator[None]:
        if self.root.exists() and not self.root.is_dir():
            raise PaperclaimsError(f"{self.root} is a file; releases need a folder")
        self.root.mkdir(parents=True, exist_ok=True)
        # The system frees this lock when its holder dies.
        with FileLock(self.root / ".lock"):
            self._refuse_to_replace_foreign_files()
            self._finish_interrupted_commit()
            shutil.rmtree(self._work, ignore_errors=True)
            self._work.mkdir()
            try:
                yield
            finally:
                self._finish_interrupted_commit()
                shutil.rmtree(self._work, ignore_errors=True)

    @contextmanager
    def draft(self) -> Iterator[Path]:
        folder = self._work / "draft"
        folder.mkdir()
        yield folder

    def latest(self) -> str | None:
        target = _target_of(self._latest)
        return target.name if target and is_version(target.name) else super().latest()

    def commit(self, draft: Path, version: str) -> None:
        for path in [*draft.iterdir(), draft]:
            _sync(path)
        self.releases.mkdir(exist_ok=True)
        # All that needs disk space comes first. The link also tells the next run what a killed one left undone.
        _link(self._next_latest, Path("releases", version))
        draft.rename(self.releases / version)
        _sync(self.releases)
        self._switch()

    def point_at(self, version: str) -> None:
        target = Path("releases", version)
        if _target_of(self._latest) != target or _target_of(self.root / LATEST_FILE) != _POINTER_LINK:
            _link(self._next_latest, target)
            self._switch()

    def remove(self, version: str) -> None:
        # Moved away first, so that no half release is ever seen under `releases/`.
        shutil.rmtree((self.releases / version).rename(self._work / version))

    def _switch(self) -> None:
        if self._latest.is_dir() and not self._latest.is_symlink():
            self._latest.rename(self._work / "copied-latest")
        if _target_of(self.root / LATEST_FILE) != _POINTER_LINK:
            _link(self._work / LATEST_FILE, _POINTER_LINK)
            (self._work / LATEST_FILE).replace(self.root / LATEST_FILE)
        self._next_latest.replace(self._latest)
        _sync(self.root)

    def _finish_interrupted_commit(self) -> None:
        target = _target_of(self._next_latest)
        if target and (self.root / target).is_dir():
            (self._work / LATEST_FILE).unlink(missing_ok=True)
            self._switch()

    def _refuse_to_replace_foreign_files(self) -> None:
        if not self._latest_is_ours():
            raise in_the_way(self._latest)
        if self.releases.is_file():
            raise in_the_way(self.releases)
        self._refuse_foreign_pointer()

    def _latest_is_ours(self) -> bool:
        if target := _target_of(self._latest):
            return is_version(target.name)
        if not self._latest.exists():
            return True
        # Copying or unzipping an output folder turns the link into a copy of the release.
        manifest = read_manifest(self._latest)
        return manifest is not None and self._is_copy_of(self.releases / manifest.version)

    def _is_copy_of(self, release: Path) -> bool:
        return all((release / file.name).exists() for file in self._latest.iterdir())


def _target_of(link: Path) -> Path | None:
    return link.readlink() if link.is_symlink() else None


def _link(link: Path, target: Path) -> None:
    try:
        link.symlink_to(target)
    except OSError as error:
        if error.errno in (errno.EPERM, errno.ENOTSUP, errno.ENOSYS):
            raise OSError(error.errno, "its file system has no symbolic links, which `latest` needs") from error
        raise


def _sync(path: Path) -> None:
    """Put a file or a folder's entries on the disk, so that a power cut can't leave `latest` at empty files."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        # Some network file systems can't sync a folder.
        if error.errno != errno.EINVAL:
            raise
    finally:
        os.close(descriptor)
