"""Finds where a pattern matches, which Polars' own regex functions don't tell."""

import polars as pl


def find_spans(texts: pl.DataFrame, column: str, pattern: str) -> pl.DataFrame:
    """Each row once per match in `column`, in order, with its `text`, and `span_start` and `span_end` in characters."""
    text, skipped, row = pl.col("text"), pl.col("skipped"), pl.col("row")
    length = text.str.len_chars().cast(pl.Int64)
    stride = length + skipped.str.len_chars()
    reached = stride.cum_sum()
    end = reached - pl.when(row.ne_missing(row.shift())).then(reached - stride).forward_fill()
    return (
        texts.with_columns(text=pl.col(column).str.extract_all(pattern))
        .filter(text.list.len() > 0)
        .with_row_index("row")
        .with_columns(skipped=pl.col(column).str.split(pattern, literal=False).list.head(text.list.len()))
        .explode("text", "skipped")
        .with_columns(span_end=end.cast(pl.Int32))
        .with_columns(span_start=pl.col("span_end") - length.cast(pl.Int32))
        .drop("row", "skipped")
    )
