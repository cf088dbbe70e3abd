"""Finds lists of claims, and lets their members share a unit, a magnitude and the words around the list."""

import polars as pl

from pipeline.extract.patterns import cut_at, ends, equals, one_of, starts, words
from pipeline.extract.quantities.context import GAP
from pipeline.extract.quantities.hedges import HEDGES
from pipeline.extract.quantities.numbers import as_float

SEPARATOR = r"(?:,? (?:and|or|&) |[,;] ?| ?/ ?)"
_VERSUS = r",? (?:vs\.?|v\.s\.|versus) "

_unit, _gap, _magnitude = pl.col("unit"), pl.col("gap"), pl.col("magnitude")
_first, _last = pl.col("first_row"), pl.col("last_row")

_is_separated = equals("gap", f"(?:-?{SEPARATOR}|{_VERSUS})(?:{HEDGES})?")
_lost_its_comma = (_gap == " ") & (_unit.shift() == "percent")
# The 7B of "30% for 7B and 40% for 13B" is no percentage.
_takes_unit = _unit.shift().is_null() & ~((_magnitude.shift() > 0) & _unit.is_in(["percent", "point"])).fill_null(False)
_units_agree = _takes_unit | _unit.shift().eq_missing(_unit)
# In "91%, 5% above the best", the second number remarks on the first.
_is_remark = (
    (_gap == ", ")
    & _gap.shift().ne_missing(", ")
    & starts("after", f" {one_of('above below [a-z]+er_than more_than less_than')} ")
)
# In "48% on one split, leading by 6%, and 44% on the other", the last number goes on from the first.
_resumes = (
    pl.when((_gap == ", and ") & (pl.col("value") > 3 * pl.col("value").shift()))
    .then(ends("before", rf"[0-9]%? {words(2)}on [^,]+, [a-z]+ing [^,]*by [^ ]+, and "))
    .otherwise(False)
)
_continues_list = ((_is_separated | _lost_its_comma) & _units_agree & ~_is_remark & ~_resumes).fill_null(False)


def add_lists(claims: pl.DataFrame) -> pl.DataFrame:
    """Add the `list_*` columns, `lead` and `trail`. A list has only separators between its members: "3, 4 and 5%"."""
    row, opens = pl.int_range(pl.len(), dtype=pl.UInt32), pl.col("opens_list")
    return (
        claims.with_columns(gap=GAP)
        .with_columns(opens_list=~_continues_list)
        .with_columns(
            first_row=pl.when(opens).then(row).forward_fill(),
            last_row=pl.when(opens.shift(-1, fill_value=True)).then(row).backward_fill(),
        )
        .with_columns(
            list_id=opens.cum_sum(),
            list_index=row - _first,
            list_size=_last - _first + 1,
            list_before=pl.col("before").gather(_first),
            list_after=pl.col("after").gather(_last),
            unit=pl.coalesce(_unit, _unit.gather(_last)),
        )
        .with_columns(
            lead=pl.col("list_before").str.to_lowercase(),
            trail=pl.col("list_after").str.to_lowercase(),
        )
        .with_columns(lead=cut_at("lead", f"{HEDGES}$"))
        .pipe(_share_magnitude)
        .drop("opens_list", "first_row", "last_row")
    )


def _share_magnitude(claims: pl.DataFrame) -> pl.DataFrame:
    """Scale bare members by the last: "1, 3 and 7B" are all billions, while "500 and 2K" are as written."""
    value, borrows = pl.col("value"), pl.col("borrows")
    is_plain = (_magnitude == 0) & (value > 0) & pl.col("value_high").is_null() & pl.col("value_from").is_null()
    is_below_last = value < pl.col("mantissa").cast(pl.Float64).gather(_last)
    return (
        claims.with_columns(borrows=is_plain & is_below_last & (_magnitude.gather(_last) > 0))
        .with_columns(magnitude=pl.when(borrows).then(_magnitude.gather(_last)).otherwise(_magnitude))
        .with_columns(value=pl.when(borrows).then(as_float("mantissa")).fill_null(value))
        .drop("borrows")
    )
