"""What a number's own spelling says about it."""

import polars as pl

from pipeline.extract.patterns import holds

HAS_UNIT = pl.col("unit").is_not_null()
HAS_MAGNITUDE = pl.col("magnitude") > 0
IS_BARE = ~HAS_UNIT & ~HAS_MAGNITUDE
IS_WHOLE, IS_PRECISE = pl.col("is_whole"), pl.col("is_precise")
IS_SMALL = IS_WHOLE & (pl.col("number") < 10)
COUNTS_NOTHING = pl.col("noun").is_null()

# The earlier members of a list, as in "2, 3 and ".
LISTED = r"(?:[0-9][0-9.]*[A-Za-z]?(?:, ?|,? (?:and|or|&) |[/–-]| to ))+"


def add_shapes(numbers: pl.DataFrame) -> pl.DataFrame:
    """Add `is_whole`, and `is_precise` for what is written as no version or label is: 84.1, 2.35, 0.9, 1,200, +3."""
    return numbers.with_columns(
        is_whole=IS_BARE & ~pl.col("text").str.contains(".", literal=True),
        is_precise=holds("text", r"[0-9]{2}\.[0-9]|\.[0-9]{2}|^0?\.|,[0-9]{3}|^\+|±"),
    )
