"""Text without markup or damage, on one line. No repair may change what a number means."""

from functools import reduce
from operator import or_

import polars as pl

from pipeline.normalise.text import characters, latex, layout, markup, wrapping
from pipeline.normalise.text.repair import CLOSE_GAPS, TRIM, Repair, chain, is_not_ascii

# Control characters and the backslash. A class of up to ten is searched for many times as fast as a larger one.
_ODD_ASCII = (r"[\x00-\x09]", r"[\x0a-\x13]", r"[\x14-\x1d]", r"[\x1e\x1f\x7f\\]")


def _is_not_plain_ascii(texts: pl.Series) -> pl.Series:
    return reduce(or_, map(texts.str.contains, _ODD_ASCII), is_not_ascii(texts))


# In order: each repair may uncover work for a later one.
_clean_inside = chain(
    markup.ENTITIES,
    Repair(_is_not_plain_ascii, [characters.MOJIBAKE, latex.ESCAPING, layout.CONTROLS, characters.CHARACTERS]),
    layout.DOUBLE_SPACES,
    layout.PDF_GLYPHS,
    layout.BROKEN_LINKS,
    markup.HTML,
    markup.IEEE,
    markup.MARKDOWN,
    latex.LATEX,
    CLOSE_GAPS,
    layout.DOUBLE_SPACES,
    layout.BROKEN_WORDS,
    layout.GLUED_SENTENCES,
    layout.DASHES,
    layout.THOUSANDS,
    layout.DECIMALS,
    layout.DECIMAL_COMMAS,
    layout.PLUS_MINUS,
    layout.THIN_SPACES,
    TRIM,
)
_unwrap = chain(wrapping.QUOTES, wrapping.STRAY_QUOTE, wrapping.LABEL, wrapping.COPYRIGHT, TRIM)


def clean_line(texts: pl.Series) -> pl.Series:
    """Return each title, name or keyword as plain text on one line. Nulls stay null."""
    return _clean_inside(texts.cast(pl.String))


def clean_text(texts: pl.Series) -> pl.Series:
    """Return each abstract as `clean_line` does, and without the quotes, label or copyright line round it."""
    return _unwrap(clean_line(texts))
