"""The releases already in an output folder: opening, comparing and removing them."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pipeline.errors import PaperclaimsError, explained
from pipeline.publish.changelog import changelog
from pipeline.publish.changes import KEYS, Difference, Snapshot, compare
from pipeline.publish.local_store import LocalStore
from pipeline.publish.manifest import MANIFEST_FILE, FileEntry, describe_file, read_manifest, version_order
from pipeline.publish.s3_store import S3Store
from pipeline.publish.store import Store
from pipeline.storage import Location, local_copy, locate, sha256_of_output


class DamagedReleaseError(PaperclaimsError):
    """A release's files aren't those that its manifest lists."""


def open_store(out: Location) -> Store:
    return LocalStore(out) if isinstance(out, Path) else S3Store(out)


def find_release(name: str, out: Location) -> Location:
    """Return the folder that `name` stands for: `latest`, a version or the start of one, or a folder's address."""
    with explained(f"read {name}"):
        given = locate(name)
        if (given / MANIFEST_FILE).is_file():
            return given
        if in_given := open_store(given).latest():
            return given / "releases" / in_given
        store = open_store(out)
        versions = store.versions()
        wanted = store.latest() if name == "latest" else name
    matches = [version for version in versions if wanted and version.startswith(wanted)]
    if len(matches) == 1:
        return store.releases / matches[0]
    if matches:
        raise PaperclaimsError(f"{name} could be any of: {', '.join(matches)}")
    known = f"its newest are {', '.join(versions[-5:])}" if versions else "it has no releases"
    raise PaperclaimsError(f"{name} is neither a release folder nor a version in {out}; {known}")


@contextmanager
def open_snapshot(folder: Location) -> Iterator[Snapshot]:
    manifest = read_manifest(folder)
    if manifest is None:
        raise DamagedReleaseError(f"{folder}: {MANIFEST_FILE} is missing or damaged")
    with ExitStack() as downloads:
        tables = {}
        for table in KEYS:
            file = folder / f"{table}.parquet"
            if not file.is_file():
                raise DamagedReleaseError(f"{file} is missing")
            tables[table] = downloads.enter_context(local_copy(file))
            if describe_file(tables[table]) != manifest.files.get(file.name):
                raise DamagedReleaseError(f"{file} has changed since it was published")
        yield Snapshot(manifest, tables)


def verify_release(folder: Location) -> list[str]:
    """Return what is wrong with a release's files, going by its manifest."""
    with explained(f"read {folder}"):
        manifest = read_manifest(folder)
        if manifest is None:
            return [f"{MANIFEST_FILE} is missing or damaged"]
        with ThreadPoolExecutor() as pool:
            problems = pool.map(_file_problem, [folder / name for name in manifest.files], manifest.files.values())
            return list(filter(None, problems))


def _file_problem(file: Location, entry: FileEntry) -> str | None:
    if not file.is_file():
        return f"{file.name} is missing"
    # On S3 the size must do: the service guards against decay, and a checksum would cost a whole download.
    if file.stat().st_size != entry.size or (isinstance(file, Path) and sha256_of_output(file) != entry.sha256):
        return f"{file.name} has changed since it was published"
    return None


def diff(old: Location, new: Location) -> tuple[Difference, str]:
    """Compare two release folders. Return the difference, and an account of it for a terminal."""
    with explained(f"compare {old} with {new}"), open_snapshot(old) as before, open_snapshot(new) as after:
        difference = compare(before, after)
        return difference, changelog(before, after, difference)


def prune(out: Location, keep: int) -> list[str]:
    """Remove all but the newest `keep` releases, and return the versions removed."""
    check_keep(keep)
    store = open_store(out)
    with explained(f"prune {out}"):
        if not store.versions():
            raise PaperclaimsError(f"{out} has no releases")
        with store.turn():
            return remove_old_releases(store, keep)


def check_keep(keep: int) -> None:
    if keep < 1:
        raise PaperclaimsError(f"Can't keep {keep} releases: the latest always stays, so keep at least 1")


def remove_old_releases(store: Store, keep: int) -> list[str]:
    latest = store.latest()
    # Those after the latest may be uploads in progress, and a folder without a manifest is none of the `keep`.
    versions = [name for name in store.versions() if not latest or version_order(name) <= version_order(latest)]
    whole = [name for name in versions if (store.releases / name / MANIFEST_FILE).is_file()]
    kept = sorted(whole, key=lambda name: name == latest)[-keep:]
    removed = [name for name in versions if name not in kept and name != latest] if kept else []
    for version in removed:
        with explained(f"remove the old release {store.releases / version}"):
            store.remove(version)
    return removed
