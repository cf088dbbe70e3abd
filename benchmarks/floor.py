"""The least that any tool must do: read the corpus, look at each abstract once, write Parquet and CSV."""

import sys
from pathlib import Path

import polars as pl


def main(corpus: Path, out: Path) -> None:
    out.mkdir()
    papers = pl.read_parquet(corpus).with_columns(
        abstract_copy=pl.col("abstract"), numbers=pl.col("abstract").str.count_matches(r"\d+")
    )
    papers.write_parquet(out / "papers.parquet")
    papers.write_csv(out / "papers.csv")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
