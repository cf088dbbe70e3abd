"""What a claim's wording says beyond its number: `basis` and `is_average`."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, starts, words
from pipeline.extract.rules import Rule, decide


def add_qualifiers(claims: pl.DataFrame) -> pl.DataFrame:
    stated = pl.col("trail").str.extract(r"^ \(?(absolute|relative) (?:[^t]|t[^o])")
    return claims.with_columns(
        basis=pl.when(pl.col("kind") == "change").then(stated),
        is_average=starts("trail", " (?:on )?average") | ends("lead", f"{EDGE}average {words(3)}"),
    )
