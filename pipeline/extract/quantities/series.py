"""Finds claims that echo an earlier one: "gains 3% on one task and 4% on another".

A claim and its echoes are a series. An echo with no wording of its own takes its bound, kind and direction from the
claim before it.
"""

import polars as pl

from pipeline.extract.patterns import ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.context import GAP
from pipeline.extract.quantities.hedges import HEDGES
from pipeline.extract.quantities.lists import SEPARATOR

LONGEST_GAP = 110

_unit, _value, _is_echo = pl.col("unit"), pl.col("value"), pl.col("is_echo")

_is_count = _unit.is_null() & ~ends("text", r"\.[0-9]+")
_is_score = _unit.is_in(["percent", "point", "times"]).fill_null(True)
_FAMILY = pl.when(_is_count).then(pl.lit("count")).when(_is_score).then(pl.lit("score")).otherwise(_unit)
# Each track is read on its own, so that a count or an aside between two scores doesn't part them.
_TRACK = ("sentence_id", "is_aside", "family")

_ALSO = one_of("as_well_as along_with together_with plus including")

_is_listed = (pl.col("list_index") > 0) & ~holds("gap", "vs|versus")
_is_coordinated = (
    ~_is_count
    & ends("gap", f"(?:{SEPARATOR}| {_ALSO} )(?:an? |by |of |even )?(?:{HEDGES})?")
    & (pl.col("gap").str.len_chars() < LONGEST_GAP)
)
# Text that has lost its commas: "4% on Coral 3% on Kelp".
_is_run_on = ~_is_count & equals("gap", " on [^ ]+ ") & starts("after", " on ")
# "Over 40,000 images and 90,000 questions".
_joins_large_counts = equals("gap", f" {words(5)}and ") & (_value >= 100) & (_value.shift() >= 100)


def add_series(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `is_echo`, `series_id`, and of the claim echoed `echoed_unit`, `echoed_trail` and the `gap` since it."""
    keeps_track = pl.all_horizontal(pl.col(key).eq_missing(pl.col(key).shift()) for key in _TRACK)
    last_unit_row = pl.when(~_is_echo | _unit.is_not_null()).then(pl.int_range(pl.len())).forward_fill()
    return (
        claims.with_columns(family=_FAMILY)
        .sort(*_TRACK, "span_start")
        .with_columns(gap=pl.when(keeps_track).then(GAP), echoed_trail=pl.col("trail").shift())
        .with_columns(is_echo=(_is_listed | _is_coordinated | _is_run_on | _joins_large_counts).fill_null(False))
        .with_columns(series_id=(~_is_echo).cum_sum(), echoed_unit=_unit.gather(last_unit_row).shift())
        .drop("family")
        .sort("sentence_id", "span_start")
    )


def carry(column: str) -> pl.Expr:
    """`column`, with each null filled from the claim that the row echoes."""
    return pl.col(column).forward_fill().over("series_id")
