"""Joins scanned words into whole names, and names into lists."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.listed import add_listed
from pipeline.extract.names.scan import cut
from pipeline.extract.names.words import AND, COMMA, GENERIC
from pipeline.extract.patterns import either, starts
from pipeline.vocabulary.terms import folded

_TEXT, _KIND, _BEFORE = pl.col("text"), pl.col("kind"), pl.col("before")
_START, _END = pl.col("span_start"), pl.col("span_end")
_HAS_NEIGHBOUR = (pl.col("paper") == pl.col("paper").shift()) & (_START - _END.shift() == _BEFORE.str.len_bytes())
_STANDS_ALONE = ["Dataset", "Datasets", "Benchmark", "Benchmarks", "SOTA"]


def join_runs(words: pl.DataFrame, papers: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Make one row of words side by side: "Coral Reef Survey", or "Split CIFAR-10", a variant of a benchmark."""
    is_listed = _KIND.is_not_null()
    is_part = ((_KIND == "benchmark") | ~is_listed) & ~_TEXT.is_in(_STANDS_ALONE)
    is_vague = _TEXT.is_in(GENERIC) | _TEXT.str.contains("^[0-9.]+[A-Za-z]$")
    is_kept_apart = (is_listed & is_vague.shift()) | (is_listed.shift() & is_vague)
    runs_on = (_BEFORE == " ") & _HAS_NEIGHBOUR & is_part & is_part.shift() & ~is_kept_apart
    words = words.with_columns(run=(~runs_on.fill_null(False)).cum_sum())
    in_run = (pl.col("run") == pl.col("run").shift()) | (pl.col("run") == pl.col("run").shift(-1))
    words = words.with_columns(in_run=in_run.fill_null(False))
    runs = (
        words.filter("in_run")
        .group_by("run")
        .agg(pl.first("paper", "span_start", "before"), pl.last("span_end", "after"), is_variant=is_listed.any())
    )
    runs = add_listed(runs.with_columns(text=cut(runs, papers, _START, _END)), papers, lexicon).with_columns(
        kind=pl.coalesce(_KIND, pl.when("is_variant").then(pl.lit("benchmark"))),
        name=pl.coalesce("name", pl.when("is_variant").then(folded(_TEXT))),
    )
    columns = words.drop("in_run").columns
    return pl.concat([words.filter(~pl.col("in_run")).select(columns), runs.select(columns)]).sort("run").drop("run")


def prefer_abbreviations(words: pl.DataFrame) -> pl.DataFrame:
    """In "Coral Reef Survey (CRS)", let CRS stand for both, with `outer_start` and `outer_end` around them."""
    is_short = pl.col("is_defined")
    defines = (_BEFORE == " (") & _HAS_NEIGHBOUR & pl.col("after").str.starts_with(")")
    is_long_form = _TEXT.str.contains(" ", literal=True) & _KIND.is_null()
    return (
        words.with_columns(is_defined=(defines & is_long_form.shift()).fill_null(False))
        .with_columns(
            outer_start=pl.when(is_short).then(_START.shift()).otherwise(_START),
            outer_end=_END + is_short,
            before=pl.when(is_short).then(_BEFORE.shift()).otherwise(_BEFORE),
            after=pl.when(is_short).then(pl.col("after").str.slice(1)).otherwise("after"),
        )
        .filter(~is_short.shift(-1, fill_value=False))
    )


def number_lists(words: pl.DataFrame) -> pl.DataFrame:
    """Add `list`. A comma alone makes none: "On Coral, FinNet wins"."""
    is_and = pl.col("is_and")
    reach = pl.col("outer_start") - pl.col("outer_end").shift()
    is_joint = (pl.col("paper") == pl.col("paper").shift()) & (reach <= _BEFORE.str.len_bytes())
    is_joint &= _BEFORE.str.contains(rf"^\)?{either(AND, COMMA)}$")
    closes = starts("after", r"\)|,? etc|\.|;|,? respectively| (?:datasets|benchmarks)|, and [a-z]")
    ends_well = pl.when(is_and).then(True).when(is_and.shift(-1).is_null()).then(closes).backward_fill()
    is_past_the_and = is_and.shift() & ~is_and & (_BEFORE.shift() != "/")
    is_member = is_and.is_not_null() & ends_well & ~is_past_the_and.fill_null(False)
    return (
        words.with_columns(is_and=pl.when(is_joint).then(_BEFORE.str.contains(f"{AND}$")))
        .with_columns(list=(~is_member).fill_null(True).cum_sum())
        .drop("is_and")
    )
