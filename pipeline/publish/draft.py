"""Writing the files of a release into a local folder."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import polars as pl

from pipeline.dataset import Dataset, StoredFile
from pipeline.errors import PaperclaimsError
from pipeline.publish.codebook import CODEBOOK
from pipeline.publish.manifest import FileEntry, Manifest, describe_file, write_manifest
from pipeline.publish.spreadsheet import write_csv
from pipeline.publish.store import POINTER_FILE, pointer_text
from pipeline.storage import copy_file, locate


def write_tables(dataset: Dataset, folder: Path) -> dict[str, FileEntry]:
    with ThreadPoolExecutor() as pool:
        tasks = [pool.submit(_write_table, name, dataset.tables[name], folder) for name in CODEBOOK]
        return {name: entry for task in tasks for name, entry in task.result().items()}


def write_documents(manifest: Manifest, folder: Path) -> Manifest:
    """Describe the tables in `folder`. The manifest comes last, and is returned with every file listed."""
    # Imported here: a run with nothing new has no use for the template engine.
    from pipeline.report.documents import render_documents

    documents = render_documents(manifest, folder) | {POINTER_FILE: pointer_text(manifest)}
    for name, text in documents.items():
        (folder / name).write_bytes(text.encode())
    files = {file.name: manifest.files.get(file.name) or describe_file(file) for file in sorted(folder.iterdir())}
    manifest = manifest.model_copy(update={"files": files})
    write_manifest(manifest, folder)
    return manifest


def _write_table(name: str, stored: StoredFile, folder: Path) -> dict[str, FileEntry]:
    parquet, csv = folder / f"{name}.parquet", folder / f"{name}.csv"
    source = locate(stored.address)
    if not source.is_file():
        raise _not_the_checked_table(name)
    copy_file(source, parquet)
    entry = describe_file(parquet)
    if (
        entry.sha256 != stored.sha256
        or pl.scan_parquet(parquet, glob=False).select(pl.len()).collect().item() != stored.rows
    ):
        raise _not_the_checked_table(name)
    return {parquet.name: entry, csv.name: write_csv(parquet, csv, CODEBOOK[name])}


def _not_the_checked_table(name: str) -> PaperclaimsError:
    return PaperclaimsError(
        f"Nothing was published: the cached `{name}` is no longer the table that was checked. Run the whole job again."
    )
