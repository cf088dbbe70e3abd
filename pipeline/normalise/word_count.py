"""Counts words with NumPy. Polars stops at every match, and takes over twice as long."""

import numpy as np
import polars as pl

_TEXTS_AT_ONCE = 2_000


def count_words(texts: pl.Series) -> pl.Series:
    """For cleaned texts, whose words are parted by single spaces. A null has none."""
    counts = np.zeros(len(texts), np.int32)
    rows = (texts.str.len_bytes() > 0).arg_true().to_numpy()
    for first in range(0, len(rows), _TEXTS_AT_ONCE):
        some = texts.gather(rows[first : first + _TEXTS_AT_ONCE])
        content = np.frombuffer(some.str.join().cast(pl.Binary).item(), np.uint8)
        lengths = some.str.len_bytes().to_numpy().astype(np.int64)
        spaces = np.add.reduceat(content == ord(" "), lengths.cumsum() - lengths, dtype=np.int32)
        counts[rows[first : first + _TEXTS_AT_ONCE]] = spaces + 1
    return pl.Series(counts)
