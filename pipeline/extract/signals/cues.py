"""Finds cue words in abstracts, each with the words around it."""

import polars as pl

CONTEXT_CHARS = 200

# No clean text holds a control character.
_MARK = "\x00"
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
    length = pl.col("text").str.len_chars().cast(pl.Int64)
    cued = papers.select("doc", "abstract").filter(pl.col("abstract").str.contains(pattern))
    pieces = (
        cued.select(text=pl.col("abstract").str.replace_all(pattern, f"{_MARK}$0{_MARK}").str.split(_MARK))
        .with_row_index("row")
        .explode("text")
        .with_columns(span_end=length.cum_sum(), number=pl.int_range(pl.len()))
        .with_columns(span_start=end - length)
    )
    # Each abstract splits into text, cue, text, ..., cue, text.
    opens_abstract = pl.col("row").ne_missing(pl.col("row").shift())
    origin = pl.when(opens_abstract).then(start).forward_fill()
    spans = pieces.with_columns(start - origin, end - origin).filter((pl.col("number") - pl.col("row")) % 2 == 1)
    earlier_start = (start - CONTEXT_CHARS).clip(0)
    return (
        cued[spans["row"]]
        .hstack(spans.select("span_start", "span_end", "text"))
        .with_columns(
            earlier=_plain(pl.col("abstract").str.slice(earlier_start, start - earlier_start)),
            after=_plain(pl.col("abstract").str.slice(end, CONTEXT_CHARS)).str.split(". ").list.first(),
        )
        .with_columns(before=pl.col("earlier").str.split(". ").list.last())
        .drop("abstract")
    )


def _plain(context: pl.Expr) -> pl.Expr:
    return context.str.to_lowercase().str.replace_many(_ABBREVIATIONS)
