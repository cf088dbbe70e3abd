"""Deciding whether a dataset becomes a release, and making it one."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import polars as pl

from pipeline.dataset import CheckResult, Dataset, Frozen, InputFile
from pipeline.errors import PaperclaimsError, explained
from pipeline.publish.changes import CHANGES_FILE, KEYS, Snapshot, compare, count_values
from pipeline.publish.draft import copy_tables, write_csv_files, write_listings, write_pages
from pipeline.publish.drift import drift_warnings, refuse_loss
from pipeline.publish.history import (
    DamagedReleaseError,
    check_keep,
    open_snapshot,
    open_store,
    remove_old_releases,
    verify_release,
)
from pipeline.publish.manifest import Changes, CheckOutcome, Manifest, next_version, read_manifest
from pipeline.publish.store import OvertakenError, Store
from pipeline.storage import Location

_ATTEMPTS = 5


class Published(Frozen):
    version: str
    is_new: bool
    folder: str
    rejects_by_reason: dict[str, int]
    # Against the previous release; None for a first release, and where nothing was published.
    changes: Changes | None = None
    drift: tuple[str, ...] = ()
    pruned: tuple[str, ...] = ()


def publish(
    dataset: Dataset,
    checks: Sequence[CheckResult],
    out: Location,
    *,
    allow_shrink: bool = False,
    keep: int | None = None,
) -> Published:
    """Make `dataset` the latest release in `out`, unless it already is."""
    _refuse_unchecked(checks)
    if keep is not None:
        check_keep(keep)
    store = open_store(out)
    for _ in range(_ATTEMPTS):
        with explained(f"publish to {out}"), suppress(OvertakenError), store.turn():
            manifest, is_new = _ensure_release(store, dataset, checks, allow_shrink)
            return Published(
                version=manifest.version,
                is_new=is_new,
                folder=str(store.releases / manifest.version),
                rejects_by_reason=manifest.rejects_by_reason,
                changes=manifest.changes if is_new else None,
                drift=manifest.warnings if is_new else (),
                pruned=tuple(remove_old_releases(store, keep)) if keep else (),
            )
    raise PaperclaimsError(f"Could not publish to {out}: other runs published there first, {_ATTEMPTS} times over")


def _refuse_unchecked(checks: Sequence[CheckResult]) -> None:
    if not checks:
        raise PaperclaimsError("Nothing was published: this data has not been checked. Run the whole job.")
    if failed := [f"{check.stage}/{check.name}" for check in checks if check.blocking and not check.passed]:
        raise PaperclaimsError(f"Nothing was published: this data failed its checks ({', '.join(failed)}).")


def _ensure_release(
    store: Store, dataset: Dataset, checks: Sequence[CheckResult], allow_shrink: bool
) -> tuple[Manifest, bool]:
    previous, warnings = _previous_release(store)
    if previous and _holds(previous, dataset):
        damaged = verify_release(store.releases / previous.version)
        if not damaged and not warnings:
            store.point_at(previous.version)
            return previous, False
        if damaged:
            warnings.append(f"Release {previous.version} was damaged ({'; '.join(damaged)}); this one replaces it.")
    manifest = _start_manifest(dataset, checks, store.versions())
    if previous:
        refuse_loss(previous, manifest, allow_shrink)
    with store.draft() as folder:
        tables = copy_tables(dataset, folder)
        reasons = pl.read_parquet(folder / "rejects.parquet", columns=["reason"], glob=False)["reason"]
        manifest = manifest.model_copy(update={"rejects_by_reason": count_values(reasons), "warnings": tuple(warnings)})
        with ThreadPoolExecutor(1) as pool:
            csv_files = pool.submit(write_csv_files, folder)
            if previous and previous.is_sample == dataset.is_sample:
                manifest = _with_changes(manifest, folder, previous, store)
            write_pages(manifest, folder)
        manifest = write_listings(manifest.model_copy(update={"files": tables | csv_files.result()}), folder)
        store.commit(folder, manifest.version)
    return manifest, True


def _previous_release(store: Store) -> tuple[Manifest | None, list[str]]:
    """Return the latest release's manifest or, with a warning, the newest that can still be read."""
    latest = store.latest()
    if latest and (manifest := _manifest_of(store, latest)):
        return manifest, []
    warnings = [f"Release {latest} or its manifest is gone or damaged; this one replaces it."] if latest else []
    manifests = (_manifest_of(store, version) for version in reversed(store.versions()))
    return next(filter(None, manifests), None), warnings


def _manifest_of(store: Store, version: str) -> Manifest | None:
    manifest = read_manifest(store.releases / version)
    return manifest if manifest and manifest.version == version else None


def _holds(release: Manifest, dataset: Dataset) -> bool:
    """Inputs count only through their rows and licences: fetching the same records again is no news."""
    checksums = {name: entry.sha256 for name, entry in release.files.items()}
    return (
        all(checksums.get(f"{name}.parquet") == table.sha256 for name, table in dataset.tables.items())
        and (release.rules_version, release.is_sample) == (dataset.rules_version, dataset.is_sample)
        and _licences(release.inputs) == _licences(dataset.inputs)
    )


def _licences(inputs: Iterable[InputFile]) -> set[str | None]:
    return {file.provenance.licence if file.provenance else None for file in inputs if file.records}


def _start_manifest(dataset: Dataset, checks: Sequence[CheckResult], existing: list[str]) -> Manifest:
    now = datetime.now(UTC).replace(microsecond=0)
    return Manifest(
        version=next_version(existing, now),
        published_at=now,
        code_version=dataset.code_version,
        rules_version=dataset.rules_version,
        is_sample=dataset.is_sample,
        options=dataset.options,
        row_counts={name: table.rows for name, table in dataset.tables.items()},
        rejects_by_reason={},
        checks=tuple(CheckOutcome.model_validate(check, from_attributes=True) for check in checks),
        inputs=dataset.inputs,
        files={},
    )


def _with_changes(manifest: Manifest, folder: Path, previous: Manifest, store: Store) -> Manifest:
    warnings = list(manifest.warnings)
    try:
        with open_snapshot(store.releases / previous.version) as old:
            difference = compare(old, Snapshot(manifest, {table: folder / f"{table}.parquet" for table in KEYS}))
    except DamagedReleaseError:
        warnings.append(f"The tables of release {previous.version} are damaged, so the changes since are unknown.")
    else:
        with (folder / CHANGES_FILE).open("wb") as file:
            difference.rows.write_ndjson(file)
        manifest = manifest.model_copy(update={"changes": difference.summary})
    return manifest.model_copy(update={"warnings": (*warnings, *drift_warnings(previous, manifest))})
