"""Gives each claim its sentence as tagged text, with its own place marked."""

from string import ascii_letters

import polars as pl

from pipeline.extract.patterns import one_of
from pipeline.extract.tagged.words import tag_texts
from pipeline.vocabulary import Vocabulary

HERE, OTHER_CLAIM = " ◆", " ◇"

# Tagging is the dearest step, so it reads no further than the rules do.
_TAIL_CHARS = 90
_AMOUNT_TAIL_CHARS = 64
_AMOUNT_LEAD_CHARS = 32
_CONTEXT_CHARS = 500

_SENTENCE = pl.col("sentence_id")
_OPENS_LIST = pl.col("list_index") == 0
# Prepositions elsewhere, but hedges just before a number.
_HEDGES = one_of(
    "over under below above beyond near B:exceed[a-z]* V:approaching R:(?:more|less|fewer|greater|higher|lower)_than"
)


def add_tagged(claims: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Add `sentence_id`, `tagged`, and its two sides `tagged_before` and `tagged_after`.

    Each sentence is tagged once, in the stretches around its lists of claims.
    """
    claims = claims.with_columns(sentence_id=pl.struct("doc", "sentence_start").rle_id())
    lists = _stretches(claims)
    tagged = tag_texts(pl.concat([lists["lead_in"], lists["tail"]]), vocabulary)
    lists = lists.with_columns(
        lead_in=tagged.head(lists.height).str.replace(f"(?: {_HEDGES})+$", ""), tail=tagged.tail(lists.height)
    )
    lead_in, whole, end = pl.col("lead_in"), pl.col("whole"), pl.col("end")
    start = (end - _CONTEXT_CHARS).clip(lower_bound=0)
    marked = lists.with_columns(
        whole=(lead_in + OTHER_CLAIM + pl.col("tail")).str.join().over(_SENTENCE),
        end=(lead_in.str.len_chars().cast(pl.Int64) + len(OTHER_CLAIM)).cum_sum().over(_SENTENCE),
    ).select(
        tagged_before=whole.str.slice(start, end - start - len(OTHER_CLAIM)),
        tagged_after=whole.str.slice(end, _CONTEXT_CHARS) + " .",
    )
    marked = marked.with_columns(tagged=pl.col("tagged_before") + HERE + pl.col("tagged_after"))
    return claims.hstack(marked[claims.select(_OPENS_LIST.cum_sum() - 1).to_series()])


def _stretches(claims: pl.DataFrame) -> pl.DataFrame:
    """For each list, the text since the last one, and the text after it if no other follows in the sentence."""
    before, after = pl.col("before"), pl.col("list_after")
    is_amount = pl.col("kind").is_in(["count", "setting"])
    has_only_amounts = is_amount.all().over(_SENTENCE)
    lead_in = (
        pl.when(_SENTENCE.shift() == _SENTENCE)
        .then(before.str.tail(pl.col("span_start") - pl.col("span_end").shift()))
        .when(has_only_amounts & (before.str.len_chars() > _AMOUNT_LEAD_CHARS))
        .then(before.str.tail(_AMOUNT_LEAD_CHARS).str.strip_chars_start(ascii_letters))
        .otherwise(before)
    )
    tail_chars = pl.when(pl.col("is_amount")).then(_AMOUNT_TAIL_CHARS).otherwise(_TAIL_CHARS)
    tail = (
        pl.when(_SENTENCE.shift(-1) == _SENTENCE)
        .then(pl.lit(""))
        .when(after.str.len_chars() > tail_chars)
        .then(after.str.head(tail_chars).str.strip_chars_end(ascii_letters))
        .otherwise(after)
    )
    lists = claims.select(_SENTENCE, "list_index", "list_after", is_amount=has_only_amounts, lead_in=lead_in).filter(
        _OPENS_LIST
    )
    return lists.with_columns(tail=tail)
