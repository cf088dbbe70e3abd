import polars as pl

from pipeline.extract.patterns import ends, starts
from pipeline.vocabulary.terms import folded


def add_unlisted(words: pl.DataFrame) -> pl.DataFrame:
    text = pl.col("text")
    shaped = ends("text", ".(?:Bench|-bench|Eval|QA)") | (
        ends("before", " on the ") & starts("after", " (?:dataset|benchmark)")
    )
    return words.with_columns(
        kind=pl.coalesce("kind", pl.when(shaped).then(pl.lit("benchmark"))), name=pl.coalesce("name", folded(text))
    ).drop_nulls("kind")
