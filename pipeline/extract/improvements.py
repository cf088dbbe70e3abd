"""`is_improvement`: whether a change or a move is for the better."""

import polars as pl


def add_improvement(claims: pl.DataFrame) -> pl.DataFrame:
    return claims.with_columns(is_improvement=(pl.col("direction") == "up") == (pl.col("metric_better") == "higher"))
