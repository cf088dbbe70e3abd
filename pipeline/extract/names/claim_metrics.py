"""Gives a claim the canonical name of what it measures."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon, lexicon_of
from pipeline.extract.names.listed import look_up, read_cut_offs
from pipeline.extract.patterns import EDGE, ends, one_of, starts, words
from pipeline.vocabulary import Vocabulary

LONGEST_METRIC_WORDS = 5
_FILLER = one_of("scores? values? metrics? points? gains? improvements? drops? reductions? savings? increases?")
_KEEPS = one_of("retain preserv recover") + "(?:e|es|s|ed|ing)?"
_REFERENCE = one_of("the its their that original full[a-z-]* baseline teacher dense [!-~]+'s")
_PERFORMANCE = one_of("performance quality utility capabilit(?:y|ies) scores?")

_METRIC, _BETTER = pl.col("metric"), pl.col("metric_better")

# "Retains 98.9% of the accuracy" and "uses 6% of the compute" are shares of another system's level, not levels.
_IS_SHARE = (
    (pl.col("kind") == "result")
    & (pl.col("unit") == "percent")
    & (
        ends("lead", f"{EDGE}{_KEEPS} {words(1)}")
        | starts("trail", f" of {_REFERENCE} | {words(1)}retention")
        | (starts("trail", " of ") & _BETTER.ne_missing("higher"))
    )
)


def add_metric(claims: pl.DataFrame, mentions: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Add `metric`, and `metric_better`: "higher", "lower" or null."""
    metrics = _metrics(claims.select(pl.col("measure").drop_nulls().unique()), lexicon_of(vocabulary))
    family = _METRIC.str.replace("@.*", "")
    better = pl.coalesce(
        name.replace_strict(vocabulary.better, default=None) for name in (_METRIC, family + "@k", family)
    )
    named = mentions.filter(pl.col("kind") == "metric").select("doc", metric="name", is_mentioned=True).unique()
    has_context = pl.col("context").is_null() | pl.col("is_mentioned")
    shared = pl.coalesce(_METRIC, pl.when(ends("measure", _PERFORMANCE)).then(pl.lit("performance")))
    return (
        claims.join(metrics.with_columns(metric_better=better), on="measure", how="left", maintain_order="left")
        .join(named, on=["doc", "metric"], how="left", maintain_order="left")
        .with_columns(pl.when(has_context).then(column) for column in (_METRIC, _BETTER))
        .with_columns(metric=pl.when(_IS_SHARE).then("relative " + shared).otherwise(_METRIC))
        .drop("context", "is_mentioned")
    )


def _metrics(measures: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Each measure's longest listed ending: "mean attack success rate" is an attack success rate."""
    measure, text = pl.col("measure"), pl.col("text")
    trimmed = measures.with_columns(text=measure.str.replace(f"(?: {_FILLER})+$", "")).filter(text != measure)
    phrases = pl.concat([measures.with_columns(text=measure), trimmed]).with_columns(text.str.split(" "))
    starts_at = pl.int_ranges((text.list.len().cast(pl.Int32) - LONGEST_METRIC_WORDS).clip(0), text.list.len())
    endings = phrases.with_columns(start=starts_at).explode("start")
    endings = endings.select(measure, text.list.slice("start").list.join(" ")).with_row_index("rank")
    found = pl.concat([look_up(endings, text, lexicon), read_cut_offs(endings, lexicon)])
    best = found.filter(pl.col("kind") == "metric").sort("rank", maintain_order=True).unique("measure", keep="first")
    return best.select("measure", "context", metric="name")
