"""Finds cue words in abstracts, each with the words around it."""

import polars as pl

from pipeline.extract.patterns import cut_at
from pipeline.extract.spans import find_spans

CONTEXT_CHARS = 200

_STOP = r"\. "
_ABBREVIATIONS = {
    "e.g. ": "e.g., ",
    "i.e. ": "i.e., ",
    "vs. ": "vs ",
    "et al. ": "et al ",
    "w.r.t. ": "wrt ",
    "etc. ": "etc ",
}


def find_cues(papers: pl.DataFrame, pattern: str) -> pl.DataFrame:
    """A row per match, in text order: `doc`, `span_start`, `span_end` and `text`.

    `before` and `after` are the rest of its sentence in lower case, and `earlier` is `before` with what precedes it.
    """
    start, end = pl.col("span_start"), pl.col("span_end")
    earlier_start = (start - CONTEXT_CHARS).clip(0)
    return (
        find_spans(papers.select("doc", "abstract"), "abstract", pattern)
        .with_columns(
            earlier=_plain(pl.col("abstract").str.slice(earlier_start, start - earlier_start)),
            after=_plain(pl.col("abstract").str.slice(end, CONTEXT_CHARS)),
        )
        .with_columns(
            before=pl.col("earlier").str.split(_STOP, literal=False).list.last(), after=cut_at("after", _STOP)
        )
        .drop("abstract")
    )


def _plain(context: pl.Expr) -> pl.Expr:
    return context.str.to_lowercase().str.replace_many(_ABBREVIATIONS, leftmost=True)
