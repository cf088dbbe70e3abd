"""Finds lists of claims, and lets their members share a unit and the words around the list."""

import polars as pl

from pipeline.extract.patterns import ends, one_of, starts
from pipeline.extract.quantities.bounds import HEDGES
from pipeline.extract.quantities.context import GAP

_unit, _gap = pl.col("unit"), pl.col("gap")
_JOINT = r"(?:,? (?:and|or|&) |[,;] | ?/ ?)"
_VERSUS = r",? \(?(?:vs\.?|v\.s\.|versus) "
_OWN_CLAUSE = one_of(r"while whereas which where but with achiev[a-z]+ using at")


def add_lists(claims: pl.DataFrame) -> pl.DataFrame:
    """Add the `list_*` columns, `lead` and `trail`, and `is_echo` for a claim that repeats the pattern of the last.

    "3% and 4%" is a list. In "gains 3% on one task and 4% on another", the second number is an echo.
    """
    previous_unit = _unit.shift()
    is_listed = starts("gap", rf"(?:-?{_JOINT}|{_VERSUS})(?:{HEDGES})?$") & (
        previous_unit.is_null() | previous_unit.eq_missing(_unit)
    )
    is_echo = ends("gap", rf"(?:{_JOINT})(?:an? |by )?(?:{HEDGES})?") & (_gap.str.len_bytes() < 110)
    row = pl.int_range(pl.len(), dtype=pl.UInt32)
    opens, closes = pl.col("opens_list"), pl.col("opens_list").shift(-1, fill_value=True)
    first, last = pl.col("first"), pl.col("last")
    return (
        claims.with_columns(gap=GAP)
        .with_columns(opens_list=~is_listed.fill_null(False), is_echo=is_echo.fill_null(False))
        .with_columns(first=pl.when(opens).then(row).forward_fill(), last=pl.when(closes).then(row).backward_fill())
        .with_columns(
            list_id=opens.cum_sum(),
            list_index=row - first,
            list_size=last - first + 1,
            list_before=pl.col("before").gather(first),
            list_after=pl.col("after").gather(last),
            unit=pl.coalesce(_unit, _unit.gather(last)),
        )
        .with_columns(
            lead=pl.col("list_before").str.to_lowercase().str.replace(f"{HEDGES}$", ""),
            trail=pl.col("list_after").str.to_lowercase(),
        )
    )
