"""Joins the parts into the five tables, in an order and layout that don't depend on how the work was batched."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import polars as pl

from pipeline.build.cache import Cache, Frames
from pipeline.build.state import Build, Part
from pipeline.dataset import StoredFile
from pipeline.errors import PaperclaimsError
from pipeline.normalise import resolve_repeats
from pipeline.publish import ParquetTableWriter
from pipeline.schema import TABLES
from pipeline.schema.tables import EXCERPT_CHARS
from pipeline.threads import BATCHES_AT_ONCE, one_ahead, progress

# Records in memory at once, for each table that is being written.
WINDOW_RECORDS = 15_000


def assemble(build: Build, cache: Cache) -> Build:
    def make() -> Frames:
        index = _index(build, cache)
        with ThreadPoolExecutor(BATCHES_AT_ONCE) as pool:
            tables = pool.map(partial(_write_table, index=index, build=build, cache=cache), TABLES)
            return Frames(frames=dict(zip(TABLES, tables, strict=True)))

    fetched = {file.name: file.provenance.fetched_at for file in build.inputs if file.provenance}
    return build.model_copy(update={"tables": cache.remember("tables", [build.parts, fetched], Frames, make).frames})


def _index(build: Build, cache: Cache) -> pl.DataFrame:
    """A row per record, in published order: where it is kept (`part`, `doc`), and what becomes of it."""
    if not build.parts:
        raise _no_papers(build, "there are no records")
    fetched = pl.DataFrame(
        [(file.name, file.provenance and file.provenance.fetched_at) for file in build.inputs],
        schema={"source_file": pl.String, "retrieved_at": pl.Datetime("us", "UTC")},
        orient="row",
    )
    keys = (
        pl.concat(_live_keys(number, part, cache) for number, part in enumerate(build.parts))
        .join(fetched, on="source_file", how="left")
        .sort("source_file", "position")
    )
    resolved = resolve_repeats(keys.drop("part", "doc"))
    index = keys.select(
        "part",
        "doc",
        reason=pl.coalesce(resolved["reject_reason"], "reject_reason"),
        repeat_detail=resolved["reject_detail"],
        duplicate_of=resolved["duplicate_of"],
        mean_rating=resolved["mean_rating"],
    )
    if not index["reason"].has_nulls():
        reasons = ", ".join(
            f"{count} {reason}" for reason, count in index["reason"].value_counts().sort("reason").rows()
        )
        raise _no_papers(build, f"every record was set aside ({reasons})")
    return index.with_row_index("rank")


def _live_keys(number: int, part: Part, cache: Cache) -> pl.DataFrame:
    keys = cache.read(part.frames["keys"]).with_row_index("doc").with_columns(part=pl.lit(number, pl.UInt32))
    return keys.filter(pl.col("source_file").is_in(list(part.source_files)))


def _no_papers(build: Build, cause: str) -> PaperclaimsError:
    first, others = build.inputs[0].name, len(build.inputs) - 1
    where = f"{first} and {others} more" if others else first
    return PaperclaimsError(f"{where}: no papers to publish, because {build.unreadable.get(where, cause)}")


def _write_table(table: str, index: pl.DataFrame, build: Build, cache: Cache) -> StoredFile:
    records = index.filter(pl.col("reason").is_not_null() == (table == "rejects"))
    windows = list(records.iter_slices(WINDOW_RECORDS))
    joined = one_ahead(
        pl.concat(_pieces(table, each, build, cache)).sort("rank", maintain_order=True) for each in windows
    )
    rows = 0
    with cache.scratch() as folder:
        with ParquetTableWriter(folder / table, table) as writer:
            for window in progress("Writing", joined, len(windows)) if table == "papers" else joined:
                writer.write(window)
                rows += window.height
        return cache.adopt(folder / table, rows)


def _pieces(table: str, window: pl.DataFrame, build: Build, cache: Cache) -> Iterator[pl.DataFrame]:
    """A window's rows of a table, from each part that holds some."""
    for (number,), records in window.partition_by("part", as_dict=True).items():
        frames = build.parts[number].frames
        with ExitStack() as files:
            if table in ("papers", "rejects"):
                rows = _records(files.enter_context(cache.scan(frames["normalised"])), records)
            else:
                rows = files.enter_context(cache.scan(frames[table]))
            rows = rows.join(records.lazy(), on="doc", maintain_order="left")
            if table == "papers":
                rows = rows.join(files.enter_context(cache.scan(frames["signals"])), on="doc", how="left")
                rows = rows.with_columns(rating=pl.coalesce("mean_rating", "rating"))
            yield (_as_rejects(rows) if table == "rejects" else rows).collect()


def _records(normalised: pl.LazyFrame, wanted: pl.DataFrame) -> pl.LazyFrame:
    first, last = wanted.select(first=pl.col("doc").min(), last=pl.col("doc").max()).row(0)
    return normalised.slice(first, last - first + 1).with_row_index("doc", offset=first)


def _as_rejects(records: pl.LazyFrame) -> pl.LazyFrame:
    abstract = pl.coalesce("abstract", "abstract_raw").str.slice(0, EXCERPT_CHARS)
    excerpt = pl.concat_str("title", abstract, separator=" | ", ignore_nulls=True).str.slice(0, EXCERPT_CHARS)
    return records.select(
        "rank",
        "source_file",
        "position",
        "reason",
        detail=pl.coalesce("repeat_detail", "reject_detail"),
        excerpt=excerpt.str.strip_chars(" |\t\r\n").replace("", None),
    )
