"""Finds lists of claims, and lets their members share a unit and the words around the list."""

import polars as pl

from pipeline.extract.patterns import ends, equals, holds, starts, words
from pipeline.extract.quantities.context import GAP
from pipeline.extract.quantities.hedges import HEDGES
from pipeline.extract.quantities.numbers import as_float

_unit, _value, _magnitude = pl.col("unit"), pl.col("value"), pl.col("magnitude")
_JOINT = r"(?:,? (?:and|or|&) |[,;] ?| ?/ ?)"
_VERSUS = r",? \(?(?:vs\.?|v\.s\.|versus) "


def add_lists(claims: pl.DataFrame) -> pl.DataFrame:
    """Add the `list_*` columns, `lead` and `trail`. A list has only separators between its members: "3, 4 and 5%"."""
    # In "91%, 5% above the best", the second number remarks on the first.
    is_remark = (
        (pl.col("gap") == ", ")
        & pl.col("gap").shift().ne_missing(", ")
        & starts("after", " (?:above|below|[a-z]+er than|more than|less than) ")
    )
    lost_its_comma = (pl.col("gap") == " ") & (_unit.shift() == "percent")
    units_agree = _unit.shift().is_null() | _unit.shift().eq_missing(_unit)
    is_listed = (equals("gap", rf"(?:-?{_JOINT}|{_VERSUS})(?:{HEDGES})?") | lost_its_comma) & units_agree & ~is_remark
    row = pl.int_range(pl.len(), dtype=pl.UInt32)
    opens, first, last = pl.col("opens"), pl.col("first"), pl.col("last")
    is_scaled_by_last = (
        (_magnitude == 0)
        & (_magnitude.gather(last) > 0)
        & pl.col("value_high").is_null()
        & pl.col("value_from").is_null()
        & (_value < pl.col("mantissa").cast(pl.Float64).gather(last))
    )
    return (
        claims.with_columns(gap=GAP)
        .with_columns(opens=~is_listed.fill_null(False))
        .with_columns(
            first=pl.when(opens).then(row).forward_fill(),
            last=pl.when(opens.shift(-1, fill_value=True)).then(row).backward_fill(),
        )
        .with_columns(
            list_id=opens.cum_sum(),
            list_index=row - first,
            list_size=last - first + 1,
            list_before=pl.col("before").gather(first),
            list_after=pl.col("after").gather(last),
            unit=pl.coalesce(_unit, _unit.gather(last)),
            magnitude=pl.when(is_scaled_by_last).then(_magnitude.gather(last)).otherwise(_magnitude),
            is_rescaled=is_scaled_by_last,
        )
        .with_columns(
            value=pl.when("is_rescaled").then(pl.coalesce(as_float("mantissa"), _value)).otherwise(_value),
            lead=pl.col("list_before").str.to_lowercase().str.replace(f"{HEDGES}$", ""),
            trail=pl.col("list_after").str.to_lowercase(),
        )
        .drop("opens", "first", "last", "is_rescaled")
    )


def add_echoes(claims: pl.DataFrame) -> pl.DataFrame:
    """Mark each claim that goes on in the pattern of an earlier one: "3% on one task and *4%* on another".

    `is_echo` says so, `gap` holds the words since that claim, and `series_id` is shared by a claim and its echoes.
    Counts and asides that stand between two scores don't break their series.
    """
    is_count = _unit.is_null() & ~holds("text", r"\.[0-9]+$")
    family = (
        pl.when(is_count)
        .then(pl.lit("count"))
        .when(_unit.is_in(["percent", "point", "times"]) | _unit.is_null())
        .then(pl.lit("score"))
        .otherwise(_unit)
    )
    track = ["sentence_id", "is_aside", "family"]
    is_alike = pl.all_horizontal(pl.col(key) == pl.col(key).shift() for key in track)
    is_coordinated = ends("gap", rf"{_JOINT}(?:an? |by |even )?(?:{HEDGES})?") & (pl.col("gap").str.len_bytes() < 110)
    is_listed = (pl.col("list_index") > 0) & ~holds("gap", "vs|versus")
    follows_round_count = equals("gap", rf" {words(5)}and ") & (_value >= 100) & (_value.shift() >= 100)
    return (
        claims.with_columns(family=family)
        .sort(*track, "span_start")
        .with_columns(gap=pl.when(is_alike).then(GAP), echoed_unit=_unit.shift(), echoed_trail=pl.col("trail").shift())
        .with_columns(
            is_echo=(is_listed | follows_round_count | is_coordinated & (pl.col("family") != "count")).fill_null(False)
            & is_alike.fill_null(False)
        )
        .with_columns(series_id=(~pl.col("is_echo")).cum_sum())
        .sort("sentence_id", "span_start")
    )


def carry(column: str) -> pl.Expr:
    """`column`, with each null filled from the claim that the row echoes."""
    return pl.col(column).forward_fill().over("series_id")
