"""Writing the files of a release into a local folder."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pyarrow.parquet as pq

from pipeline.dataset import Dataset
from pipeline.errors import PaperclaimsError
from pipeline.publish.codebook import CODEBOOK
from pipeline.publish.manifest import Manifest, describe_file, write_manifest
from pipeline.publish.spreadsheet import write_csv
from pipeline.publish.store import POINTER_FILE, pointer_text
from pipeline.storage import copy_file, locate


def copy_tables(dataset: Dataset, folder: Path) -> None:
    for name in CODEBOOK:
        stored, parquet = dataset.tables[name], folder / f"{name}.parquet"
        source = locate(stored.address)
        if not source.is_file():
            raise _not_the_checked_table(name)
        copy_file(source, parquet)
        if describe_file(parquet).sha256 != stored.sha256 or pq.read_metadata(parquet).num_rows != stored.rows:
            raise _not_the_checked_table(name)


@contextmanager
def writing_csv_files(folder: Path) -> Iterator[None]:
    """Write each table of `folder` as CSV while the caller does other work."""
    with ThreadPoolExecutor() as pool:
        tasks = [
            pool.submit(write_csv, folder / f"{name}.parquet", folder / f"{name}.csv", table)
            for name, table in CODEBOOK.items()
        ]
        yield
        for task in tasks:
            task.result()


def write_pages(manifest: Manifest, folder: Path) -> None:
    # Imported here: a run with nothing new has no use for the template engine.
    from pipeline.report.documents import render_pages

    _write_texts(render_pages(manifest, folder), folder)


def write_listings(manifest: Manifest, folder: Path) -> Manifest:
    """Write the files that list others. The manifest comes last, and is returned with every file listed."""
    from pipeline.report.documents import render_descriptors

    manifest = _with_files(manifest, folder)
    _write_texts(render_descriptors(manifest) | {POINTER_FILE: pointer_text(manifest)}, folder)
    manifest = _with_files(manifest, folder)
    write_manifest(manifest, folder)
    return manifest


def _with_files(manifest: Manifest, folder: Path) -> Manifest:
    files = {file.name: manifest.files.get(file.name) or describe_file(file) for file in sorted(folder.iterdir())}
    return manifest.model_copy(update={"files": files})


def _write_texts(texts: Mapping[str, str], folder: Path) -> None:
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())


def _not_the_checked_table(name: str) -> PaperclaimsError:
    return PaperclaimsError(
        f"Nothing was published: the cached `{name}` is no longer the table that was checked. Run the whole job again."
    )
