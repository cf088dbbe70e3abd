"""Tells from shape and context which of the other capitalised words name a benchmark or a model.

Most benchmarks are in no list. One telling place is enough: the verdict holds wherever that abstract uses the word.
"""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.models import model_name
from pipeline.extract.names.phrases import number_lists, prefer_abbreviations
from pipeline.extract.names.scan import cut
from pipeline.extract.names.unlisted_cues import IS_NO_NAME, RAISES_DOUBT, SLOTS
from pipeline.extract.names.unlisted_rules import PARALLEL, RULES
from pipeline.extract.patterns import starts
from pipeline.extract.rules import decide
from pipeline.vocabulary.terms import folded

CONTEXT_CHARS = 100
_TEXT, _KIND = pl.col("text"), pl.col("kind")


def judge(close: pl.DataFrame, others: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    """The `close` words, and any use among the `others` that casts doubt on one, each with its `verdict`."""
    start, end = pl.col("outer_start"), pl.col("outer_end")
    # A listed benchmark is judged too where it may be a namesake: "We propose RULER, a method that".
    is_open = _KIND.is_null() | ((_KIND == "benchmark") & (starts("after", "[,:] an? ") | pl.col("is_defined")))
    doubts = others.filter("recurs").filter(RAISES_DOUBT).drop("recurs")
    words = (
        number_lists(prefer_abbreviations(pl.concat([close, doubts])))
        .with_columns(
            start.min().over("list"),
            end.max().over("list"),
            list_size=pl.len().over("list"),
            beside_benchmark=(_KIND == "benchmark").any().over("list"),
            beside_other=(_KIND != "benchmark").any().over("list"),
        )
        .filter(is_open & ~IS_NO_NAME)
    )
    words = words.with_columns(
        opening=cut(words, papers, (start - CONTEXT_CHARS).clip(0), start),
        closing=cut(words, papers, end, end + CONTEXT_CHARS),
    )
    return _with_parallels(decide(words, "verdict", RULES), close.filter(_KIND == "benchmark"))


def _with_parallels(judged: pl.DataFrame, listed: pl.DataFrame) -> pl.DataFrame:
    """Judge again the undecided words, by whether their abstract has a benchmark in the same place by a figure."""
    is_open = pl.col("verdict").is_null()
    found = judged.filter(pl.col("verdict") == "benchmark").select(listed.columns)
    slots = _slots(pl.concat([listed, found])).select("paper", "slot")
    alike = _slots(judged.with_row_index("row").filter(is_open).join(slots, on="paper", how="semi"))
    rows = alike.join(slots, on=["paper", "slot"], how="semi")["row"]
    judged = judged.with_columns(shares_slot=pl.int_range(pl.len(), dtype=pl.UInt32).is_in(rows.implode()))
    return pl.concat([judged.filter(~is_open), decide(judged.filter("shares_slot"), "verdict", [PARALLEL])])


def _slots(words: pl.DataFrame) -> pl.DataFrame:
    return pl.concat(
        words.filter(column.str.contains(pattern)).with_columns(slot=side + column.str.extract(pattern))
        for side, pattern in SLOTS.items()
        for column in [pl.col(side)]
    )


def apply_verdicts(words: pl.DataFrame, judged: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Give each word the `kind` and `name` of its verdict, and drop the namesakes of listed benchmarks."""
    verdict = pl.col("verdict")
    is_namesake = _KIND.eq_missing("benchmark") & verdict.eq_missing("method")
    return (
        words.join(_verdicts(judged, lexicon), on=["paper", "text"], how="left")
        .with_columns(kind=pl.coalesce(_KIND, verdict), name=pl.coalesce("name", "verdict_name"))
        .filter(~is_namesake)
    )


def _verdicts(judged: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """For each word of each abstract, what the earliest rule to speak of any of its uses says."""
    rank = pl.col("verdict_rule").cast(pl.Enum([rule.name for rule in (*RULES, PARALLEL)]))
    # Once it is known for a benchmark, a listed name needs neither its case nor its context: "the Kitti dataset".
    benchmarks = lexicon.entries.filter(_KIND == "benchmark").select("key", "name")
    name = pl.when(pl.col("verdict") == "model").then(model_name(_TEXT)).otherwise(pl.coalesce("name", "key"))
    return (
        judged.select("paper", "text", "verdict", "verdict_rule")
        .drop_nulls("verdict")
        .sort(rank)
        .unique(["paper", "text"], keep="first")
        .with_columns(key=folded(_TEXT))
        .join(benchmarks, on="key", how="left")
        .select("paper", "text", "verdict", verdict_name=name)
    )
