"""What a claim's own number and unit say about its kind."""

import polars as pl

from pipeline.extract.patterns import holds
from pipeline.extract.quantities.units import COMPARATIVE_UNITS, DATA_SIZES, DURATIONS

_unit = pl.col("unit")


def has_unit(*units: str) -> pl.Expr:
    return _unit.is_in(units).fill_null(False)


IS_COMPARATIVE = has_unit(*COMPARATIVE_UNITS)
IS_MULTIPLE = has_unit("times", "order_of_magnitude")
# A whole number with no unit, as a count is written.
IS_AMOUNT = _unit.is_null() & ((pl.col("magnitude") > 0) | ~holds("text", r"\.|e-|\^-"))
COUNTS_THINGS = IS_AMOUNT & (
    pl.col("noun").is_not_null() | (pl.col("magnitude") > 0) | pl.col("after").str.starts_with("-")
)
# Lengths, weights, temperatures and the like, which describe apparatus as often as they report results.
IS_PHYSICAL = _unit.is_not_null() & ~has_unit(
    *COMPARATIVE_UNITS, *DURATIONS, *DATA_SIZES, "fps", "dB", "USD", "EUR", "GBP", "tokens/s", "GFLOPs", "km", "mile"
)
