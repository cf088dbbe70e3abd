"""The text around a span of a sentence."""

import polars as pl

CONTEXT_CHARS = 240
# Text with no full stops would otherwise be repeated whole on every one of its rows.
LONGEST_SENTENCE = 2000

_sentence = pl.col("sentence")
_start, _end = (pl.col(edge) - pl.col("sentence_start") for edge in ("span_start", "span_end"))
_distance = pl.col("span_start") - pl.col("span_end").shift()

TEXT = _sentence.str.slice(_start, _end - _start)
_is_near = (
    (pl.col("sentence_id") == pl.col("sentence_id").shift())
    & (pl.col("is_aside") == pl.col("is_aside").shift())
    & _distance.is_between(0, CONTEXT_CHARS)
)
# The text since the row above, less its asides in brackets; null unless that row is near, and like this one
# is in brackets or out of them.
GAP = pl.col("before").str.tail(pl.when(_is_near).then(_distance)).str.replace_all(r" ?\([^()]*\)", " ()")


def add_context(spans: pl.DataFrame) -> pl.DataFrame:
    """Add `before` and `after`, and cut an endless `sentence` down to the part around its span."""
    spare = _sentence.str.len_chars().cast(pl.Int32) - LONGEST_SENTENCE
    skipped = pl.min_horizontal(_start - LONGEST_SENTENCE // 2, spare).clip(0)
    return spans.with_columns(
        sentence=pl.when(spare > 0).then(_sentence.str.slice(skipped, LONGEST_SENTENCE)).otherwise(_sentence),
        sentence_start=pl.col("sentence_start") + skipped,
    ).with_columns(
        before=_sentence.str.slice((_start - CONTEXT_CHARS).clip(0), _start.clip(upper_bound=CONTEXT_CHARS)),
        after=_sentence.str.slice(_end, CONTEXT_CHARS),
    )
