"""From abstracts to one row per claim, with its numbers, unit and bound."""

import polars as pl

from pipeline.extract.quantities.bounds import add_bounds
from pipeline.extract.quantities.implied_units import add_implied_units
from pipeline.extract.quantities.lists import add_lists
from pipeline.extract.quantities.numbers import find_numbers
from pipeline.extract.quantities.pairs import join_pairs
from pipeline.extract.quantities.screening import screen
from pipeline.extract.quantities.series import add_series
from pipeline.extract.quantities.suffixes import settle_suffixes


def screen_numbers(papers: pl.DataFrame) -> pl.DataFrame:
    """Every number in `papers`, with `is_claim` and the rule that decided it."""
    return screen(settle_suffixes(find_numbers(papers.sort("doc"))))


def find_quantities(papers: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    claims = join_pairs(_outside_benchmarks(screen_numbers(papers).filter("is_claim"), mentions))
    claims = add_lists(claims)
    claims = add_series(claims)
    claims = add_implied_units(claims)
    return add_bounds(claims)


def _outside_benchmarks(numbers: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    """Drop the numbers that only a vocabulary shows to be part of a name: "300W", "20 Newsgroups"."""
    benchmarks = mentions.filter(kind="benchmark").select("doc", start="span_start", end="span_end")
    named = (
        numbers.select("doc", "span_start", "span_end")
        .with_row_index("row")
        .join(benchmarks, on="doc")
        .filter(pl.col("span_start") >= pl.col("start"), pl.col("span_end") <= pl.col("end"))
    )
    return numbers.filter(~pl.int_range(pl.len(), dtype=pl.UInt32).is_in(named["row"].implode()))
