"""From abstracts to one row per claim, with its numbers, unit and bound."""

import polars as pl

from pipeline.extract.quantities.bounds import add_bounds
from pipeline.extract.quantities.lists import add_lists
from pipeline.extract.quantities.nouns import counted_noun
from pipeline.extract.quantities.number_words import WORD_RULES
from pipeline.extract.quantities.numbers import as_float, find_numbers
from pipeline.extract.quantities.pairs import join_pairs
from pipeline.extract.quantities.screening import DIGIT_RULES
from pipeline.extract.quantities.suffixes import settle_suffixes
from pipeline.extract.rules import decide


def screen_numbers(papers: pl.DataFrame) -> pl.DataFrame:
    """Every number in `papers`, with `is_claim` and the rule that decided it."""
    numbers = (
        settle_suffixes(find_numbers(papers.sort("doc")))
        .with_columns(number=as_float("mantissa"), noun=counted_noun(pl.col("after")))
        .drop_nulls("number")
    )
    in_digits = decide(numbers.filter(~pl.col("is_word")), "is_claim", DIGIT_RULES)
    in_words = decide(numbers.filter("is_word"), "is_claim", WORD_RULES)
    return pl.concat([in_digits, in_words]).sort("sentence_id", "start").pipe(_with_spans)


def find_quantities(papers: pl.DataFrame) -> pl.DataFrame:
    claims = join_pairs(screen_numbers(papers).filter("is_claim"))
    return _with_spans(add_bounds(add_lists(claims)))


def _with_spans(numbers: pl.DataFrame) -> pl.DataFrame:
    return numbers.with_columns(
        span_start=(pl.col("sentence_start") + pl.col("start")).cast(pl.Int32),
        span_end=(pl.col("sentence_start") + pl.col("end")).cast(pl.Int32),
    )
