"""Ties a claim to the one benchmark that it was measured on."""

import polars as pl


def add_benchmark(claims: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    """Add `benchmark` and `benchmark_id`."""
    sentence_end = pl.col("sentence_start") + pl.col("sentence").str.len_chars()
    benchmarks = mentions.filter(pl.col("kind") == "benchmark").select("doc", "name", at="span_start", words="text")
    only = (
        claims.filter(pl.col("kind").is_in(["change", "move", "result"]))
        .join(benchmarks, on="doc")
        .filter(pl.col("at").is_between(pl.col("sentence_start"), sentence_end))
        .group_by("doc", "span_start")
        .agg(benchmark=pl.min("words"), benchmark_id=pl.min("name"), names=pl.n_unique("name"))
        .filter(pl.col("names") == 1)
        .drop("names")
    )
    return claims.join(only, on=["doc", "span_start"], how="left", maintain_order="left")
