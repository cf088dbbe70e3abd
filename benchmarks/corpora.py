"""Prepares a corpus for the benchmark. A process of its own, since a child inherits its parent's peak memory."""

import json
import sys
from pathlib import Path

import polars as pl
import pyarrow.parquet as pq

PEER_SAMPLE = 500
SCALE = 10


def prepare(papers: pl.DataFrame, work: Path) -> None:
    """Write the corpus as Parquet, one abstract of it, a sample for the peers, and `SCALE` distinct copies."""
    papers.write_parquet(work / "corpus.parquet")
    papers.head(1).write_parquet(work / "one.parquet")
    abstracts = papers["abstract"].drop_nulls()
    sample = abstracts.sample(min(PEER_SAMPLE, len(abstracts)), seed=0).to_list()
    (work / "sample.json").write_text(json.dumps(sample), encoding="utf-8")
    copies = (_distinct_copy(papers, number).to_arrow() for number in range(SCALE))
    first = next(copies)
    with pq.ParquetWriter(work / "scaled.parquet", first.schema, compression="zstd") as writer:
        for copy in (first, *copies):
            writer.write_table(copy)
    print(json.dumps({"abstracts": papers.height, "sample": len(sample), "scale": SCALE}))


def _distinct_copy(papers: pl.DataFrame, number: int) -> pl.DataFrame:
    # Letters, so that the mark adds no claim. Ids of the services go, or the copies would be repeats.
    mark = f"Copy{chr(ord('A') + number)}"
    return papers.select(
        pl.col("^(venue|year|status|title)$"),
        id=pl.format("{}-{}", pl.lit(mark), pl.row_index()),
        abstract=f"{mark}. " + pl.col("abstract"),
    )


def _read(corpus: Path, release: Path) -> pl.DataFrame:
    """A Parquet corpus as it is; any other as paperclaims read it, since the floor reads only Parquet."""
    if corpus.suffix == ".parquet" and "abstract" in (schema := pl.read_parquet_schema(corpus)):
        return pl.read_parquet(corpus, columns=[name for name, dtype in schema.items() if not dtype.is_nested()])
    papers = pl.read_parquet(release / "papers.parquet")
    return papers.select("venue", "year", "title", id="paper_id", status="status_raw", abstract="abstract_raw")


if __name__ == "__main__":
    corpus, release, work = map(Path, sys.argv[1:])
    prepare(_read(corpus, release), work)
