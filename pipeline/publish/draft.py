"""Writing the files of a release into a local folder."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow.parquet as pq

from pipeline.dataset import Dataset, StoredFile
from pipeline.errors import PaperclaimsError
from pipeline.publish.codebook import CODEBOOK
from pipeline.publish.manifest import FileEntry, Manifest, describe_file, write_manifest
from pipeline.publish.spreadsheet import write_csv
from pipeline.publish.store import POINTER_FILE, pointer_text
from pipeline.storage import copy_file, locate


def copy_tables(dataset: Dataset, folder: Path) -> dict[str, FileEntry]:
    return {f"{name}.parquet": _copy_table(name, dataset.tables[name], folder) for name in CODEBOOK}


def write_csv_files(folder: Path) -> dict[str, FileEntry]:
    with ThreadPoolExecutor() as pool:
        tasks = {
            f"{name}.csv": pool.submit(write_csv, folder / f"{name}.parquet", folder / f"{name}.csv", table)
            for name, table in CODEBOOK.items()
        }
        return {name: task.result() for name, task in tasks.items()}


def write_pages(manifest: Manifest, folder: Path) -> None:
    # Imported here: a run with nothing new has no use for the template engine.
    from pipeline.report.documents import render_pages

    _write_texts(render_pages(manifest, folder), folder)


def write_listings(manifest: Manifest, folder: Path) -> Manifest:
    """Write the files that list others. The manifest comes last, and is returned with every file listed."""
    from pipeline.report.documents import render_descriptors

    _write_texts(render_descriptors(manifest) | {POINTER_FILE: pointer_text(manifest)}, folder)
    files = {file.name: manifest.files.get(file.name) or describe_file(file) for file in sorted(folder.iterdir())}
    manifest = manifest.model_copy(update={"files": files})
    write_manifest(manifest, folder)
    return manifest


def _copy_table(name: str, stored: StoredFile, folder: Path) -> FileEntry:
    source, parquet = locate(stored.address), folder / f"{name}.parquet"
    if not source.is_file():
        raise _not_the_checked_table(name)
    copy_file(source, parquet)
    entry = describe_file(parquet)
    if entry.sha256 != stored.sha256 or pq.read_metadata(parquet).num_rows != stored.rows:
        raise _not_the_checked_table(name)
    return entry


def _write_texts(texts: Mapping[str, str], folder: Path) -> None:
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())


def _not_the_checked_table(name: str) -> PaperclaimsError:
    return PaperclaimsError(
        f"Nothing was published: the cached `{name}` is no longer the table that was checked. Run the whole job again."
    )
