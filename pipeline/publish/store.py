"""What the local and the S3 output folder share: `releases/<version>/`, and `latest.json` naming one of them."""

import json
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from pathlib import Path

from pipeline.errors import PaperclaimsError
from pipeline.publish.manifest import Manifest, is_version, version_order
from pipeline.storage import Location, children

LATEST_FILE = "latest.json"
# Each release carries the text that `latest.json` has while that release is the latest.
POINTER_FILE = "release.json"


class OvertakenError(Exception):
    """Another run moved `latest` first. This run's release is withdrawn, and it may try again."""


class Store(ABC):
    def __init__(self, root: Location) -> None:
        self.root = root
        self.releases = root / "releases"

    @abstractmethod
    def turn(self) -> AbstractContextManager[None]:
        """Take a turn at changing the folder, and clear up after runs that were killed."""

    @abstractmethod
    def draft(self) -> AbstractContextManager[Path]:
        """Yield an empty local folder in which to assemble a release."""

    @abstractmethod
    def commit(self, draft: Path, version: str) -> None:
        """Make a whole draft a release, and the latest."""

    @abstractmethod
    def point_at(self, version: str) -> None:
        """Make an existing release the latest."""

    @abstractmethod
    def remove(self, version: str) -> None: ...

    def versions(self) -> list[str]:
        """Return the names under `releases/`, oldest first."""
        names = [folder.name for folder in children(self.releases) if is_version(folder.name)]
        return sorted(names, key=version_order)

    def latest(self) -> str | None:
        """Return the version that `latest.json` names, or None where that file is missing or damaged."""
        try:
            version = json.loads((self.root / LATEST_FILE).read_bytes())["version"]
            return version if is_version(version) else None
        except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
            return None

    def _refuse_foreign_pointer(self) -> None:
        pointer = self.root / LATEST_FILE
        if pointer.is_dir() or (pointer.exists() and self.latest() is None and not self.versions()):
            raise in_the_way(pointer)


def in_the_way(path: Location) -> PaperclaimsError:
    return PaperclaimsError(f"{path} holds something that paperclaims didn't write; move it, or choose another --out")


def pointer_text(manifest: Manifest) -> str:
    pointer = {
        "format_version": manifest.format_version,
        "version": manifest.version,
        "path": f"releases/{manifest.version}",
        "published_at": f"{manifest.published_at:%Y-%m-%dT%H:%M:%SZ}",
    }
    return json.dumps(pointer, indent=2) + "\n"
