"""What a claim's own number and unit say about its kind."""

import polars as pl

from pipeline.extract.patterns import holds
from pipeline.extract.quantities.units import COMPARATIVE_UNITS, DATA_SIZES, DURATIONS

_unit = pl.col("unit")


def has_unit(*units: str) -> pl.Expr:
    return _unit.is_in(units).fill_null(False)


IS_COMPARATIVE = has_unit(*COMPARATIVE_UNITS)
IS_MULTIPLE = has_unit("times", "order_of_magnitude")
IS_AMOUNT, COUNTS_THINGS = pl.col("is_amount"), pl.col("counts_things")
# Lengths, weights, temperatures and the like, which describe apparatus as often as they report results.
IS_PHYSICAL = _unit.is_not_null() & ~has_unit(
    *COMPARATIVE_UNITS, *DURATIONS, *DATA_SIZES, "fps", "dB", "USD", "EUR", "GBP", "tokens/s", "GFLOPs", "km", "mile"
)


def add_shapes(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `is_amount`, for a whole number with no unit, as a count is written, and `counts_things`."""
    is_scaled = pl.col("magnitude") > 0
    names_things = pl.col("noun").is_not_null() | is_scaled | pl.col("after").str.starts_with("-")
    claims = claims.with_columns(is_amount=_unit.is_null() & (is_scaled | ~holds("text", r"\.|e-|\^-")))
    return claims.with_columns(counts_things=IS_AMOUNT & names_things)
