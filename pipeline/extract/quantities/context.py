"""The text around a span of a sentence. `start` and `end` count characters within the sentence."""

import polars as pl

CONTEXT_CHARS = 240

_sentence, _start, _end = pl.col("sentence"), pl.col("start"), pl.col("end")

TEXT = _sentence.str.slice(_start, _end - _start)
BEFORE = _sentence.str.slice((_start - CONTEXT_CHARS).clip(0), _start.clip(upper_bound=CONTEXT_CHARS))
AFTER = _sentence.str.slice(_end, CONTEXT_CHARS)

SHARES_SENTENCE = pl.col("sentence_id").eq_missing(pl.col("sentence_id").shift())
# The text since the row before; null for the first of a sentence.
GAP = pl.when(SHARES_SENTENCE).then(pl.col("before").str.tail((_start - _end.shift()).clip(0)))
