"""Tells from shape and context which of the other capitalised words name a benchmark or a model.

Most benchmarks are in no list. One telling place is enough: the verdict holds for the word's every use in that abstract.
"""

import polars as pl

from pipeline.extract.names.unlisted_rules import CUE_AFTER, CUE_BEFORE, CUE_IN_NAME, IS_NO_NAME, RULES
from pipeline.extract.patterns import either, ends, starts
from pipeline.extract.rules import decide
from pipeline.vocabulary.terms import folded

CONTEXT_CHARS = 100
_ASIDE = r"(?: ?\([^()]*\)| ?\[[^\]]*\])?"
AND = _ASIDE + "(?:,? (?:and|or|&|as well as) (?:the )?| ?/ ?)"
COMMA = _ASIDE + ", (?:the )?"

_TEXT, _KIND, _PAPER = pl.col("text"), pl.col("kind"), pl.col("paper")
_START, _END = pl.col("span_start"), pl.col("span_end")


def add_unlisted(words: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    """Keep the words that name something, each with its `kind`, `name` and, if context decided it, `verdict_rule`."""
    words = _with_lists(_join_runs(words, papers))
    verdicts = _verdicts(_with_context(_cued(words), papers))
    verdict = pl.col("verdict")
    is_method = (_KIND == "benchmark") & (verdict == "method")
    return (
        words.join(verdicts, on=["paper", "text"], how="left", maintain_order="left")
        .with_columns(kind=pl.coalesce(_KIND, verdict))
        .filter(_KIND.is_in(["benchmark", "metric", "model"]) & ~is_method.fill_null(False))
        .with_columns(name=pl.coalesce("name", folded(_TEXT)))
    )


def _join_runs(words: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    """Make one row of unlisted words side by side: "Coral Reef Survey". A sentence's first word stays out."""
    opens_sentence = pl.col("before").str.ends_with(". ") | (_START == 0)
    words = words.filter(~(_KIND.is_null() & opens_sentence & _TEXT.str.contains("^[A-Z][a-z]*$")))
    is_open = _KIND.is_null() & ~_TEXT.is_in(["Dataset", "Datasets", "Benchmark", "Benchmarks"])
    follows = (_PAPER == _PAPER.shift()) & (_START == _END.shift() + 1) & (pl.col("before") == " ")
    runs_on = pl.col("runs_on")
    is_last = ~runs_on.shift(-1, fill_value=False)
    runs = (
        words.with_columns(runs_on=(follows & is_open & is_open.shift()).fill_null(False))
        .with_columns(pl.when(is_last).then(pl.col("span_end", "after")).backward_fill(), is_run=~is_last)
        .filter(~runs_on)
    )
    rows = runs["is_run"].arg_true()
    texts = _abstracts(runs[rows], papers).select(pl.col("abstract").str.slice(_START, _END - _START))
    return runs.with_columns(runs["text"].scatter(rows, texts.to_series())).drop("runs_on", "is_run")


def _with_lists(words: pl.DataFrame) -> pl.DataFrame:
    """Number the lists. A comma alone makes none: "On Coral, FinNet wins"."""
    before, joint = pl.col("before"), pl.col("joint")
    closes = starts("after", r"\)|,? etc|\.|;|,? respectively| (?:datasets|benchmarks)")
    is_next = (_PAPER == _PAPER.shift()) & (_START - _END.shift() == before.str.len_chars())
    joints = (
        pl.when(~is_next | ~before.str.contains(f"^{either(AND, COMMA)}$"))
        .then(None)
        .otherwise(before.str.contains(f"^{AND}$"))
    )
    ends_well = pl.when(joint).then(True).when(joint.shift(-1).is_null()).then(closes).backward_fill()
    after_the_and = joint.shift() & ~joint & (before.shift() != "/")
    is_member = joint.is_not_null() & ends_well & ~after_the_and.fill_null(False)
    return words.with_columns(joint=joints).with_columns(list=(~is_member).fill_null(True).cum_sum()).drop("joint")


def _cued(words: pl.DataFrame) -> pl.DataFrame:
    """The few lists that some rule may speak of."""
    has_cue = ends("before", CUE_BEFORE) | starts("after", CUE_AFTER) | _TEXT.str.contains(CUE_IN_NAME)
    lists = words.filter(_KIND.is_null() | (_KIND == "benchmark")).filter(has_cue | _KIND.is_not_null())["list"]
    return words.filter(pl.col("list").is_in(lists.implode()))


def _with_context(words: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    abstract, first, last = pl.col("abstract"), _START.min().over("list"), _END.max().over("list")
    opening_start = (first - CONTEXT_CHARS).clip(0)
    return (
        _abstracts(words, papers)
        .with_columns(
            first=first,
            last=last,
            list_size=pl.len().over("list"),
            beside_benchmark=(_KIND == "benchmark").any().over("list"),
            beside_other=(_KIND != "benchmark").any().over("list"),
            opening_start=opening_start,
        )
        .filter(_KIND.is_null() | ((_KIND == "benchmark") & starts("after", "[,:] (?:an?|the first) ")))
        .filter(~IS_NO_NAME)
        .with_columns(
            opening=abstract.str.slice("opening_start", pl.col("first") - pl.col("opening_start")),
            closing=abstract.str.slice("last", CONTEXT_CHARS),
        )
    )


def _verdicts(words: pl.DataFrame) -> pl.DataFrame:
    """For each word of each abstract, what the earliest rule to speak of any of its uses says."""
    rank = pl.col("verdict_rule").cast(pl.Enum([rule.name for rule in RULES]))
    decided = decide(words, "verdict", RULES).drop_nulls("verdict_rule")
    return decided.sort(rank).unique(["paper", "text"], keep="first").select("paper", "text", "verdict", "verdict_rule")


def _abstracts(words: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    return words.with_columns(papers["abstract"][words["paper"]])
