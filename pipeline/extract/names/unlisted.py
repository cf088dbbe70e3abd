"""Tells from shape and context which of the other capitalised words name a benchmark or a model.

Most benchmarks are in no list. One telling place is enough: the verdict holds wherever that abstract uses the word.
"""

import polars as pl

from pipeline.extract.names.phrases import number_lists, prefer_abbreviations
from pipeline.extract.names.scan import cut
from pipeline.extract.names.unlisted_rules import IS_NO_NAME, RULES
from pipeline.extract.patterns import starts
from pipeline.extract.rules import decide
from pipeline.vocabulary.terms import folded

CONTEXT_CHARS = 100
_KIND = pl.col("kind")


def apply_verdicts(words: pl.DataFrame, judged: pl.DataFrame) -> pl.DataFrame:
    """Keep the words that name something, each with its `kind` and `name`."""
    is_method = (_KIND == "benchmark") & (pl.col("verdict") == "method")
    return (
        words.join(_verdicts(judged), on=["paper", "text"], how="left")
        .with_columns(kind=pl.coalesce(_KIND, "verdict"))
        .filter(_KIND.is_in(["benchmark", "metric", "model"]) & ~is_method.fill_null(False))
        .with_columns(name=pl.coalesce("name", folded(pl.col("text"))))
    )


def judge(words: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    """The words that the rules looked at, with the `verdict` on each in its own place."""
    words = number_lists(prefer_abbreviations(words))
    # A listed benchmark is judged too where it may be a namesake: "We propose RULER, a method that".
    is_open = _KIND.is_null() | ((_KIND == "benchmark") & starts("after", "[,:] an? "))
    words = (
        words.with_columns(
            pl.col("outer_start").min().over("list"),
            pl.col("outer_end").max().over("list"),
            list_size=pl.len().over("list"),
            beside_benchmark=(_KIND == "benchmark").any().over("list"),
            beside_other=(_KIND != "benchmark").any().over("list"),
        )
        .filter(is_open)
        .filter(~IS_NO_NAME)
    )
    start, end = pl.col("outer_start"), pl.col("outer_end")
    words = words.with_columns(
        opening=cut(words, papers, (start - CONTEXT_CHARS).clip(0), start),
        closing=cut(words, papers, end, end + CONTEXT_CHARS),
    )
    return decide(words, "verdict", RULES)


def _verdicts(judged: pl.DataFrame) -> pl.DataFrame:
    """For each word of each abstract, what the earliest rule to speak of any of its uses says."""
    rank = pl.col("verdict_rule").cast(pl.Enum([rule.name for rule in RULES]))
    verdicts = judged.select("paper", "text", "verdict", "verdict_rule").drop_nulls("verdict_rule")
    return verdicts.sort(rank).unique(["paper", "text"], keep="first")
