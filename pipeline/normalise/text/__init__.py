"""Text without markup or damage, on one line. No repair may change what a number means."""

import polars as pl

from pipeline.normalise.text import characters, latex, layout, markup, wrapping
from pipeline.normalise.text.repair import CLOSE_GAPS

# In order: each repair may uncover work for a later one.
_REPAIRS = [
    markup.ENTITIES,
    characters.MOJIBAKE,
    latex.ESCAPING,
    layout.CONTROLS,
    characters.CHARACTERS,
    layout.PDF_GLYPHS,
    layout.BROKEN_LINKS,
    markup.HTML,
    markup.IEEE,
    markup.MARKDOWN,
    latex.LATEX,
    CLOSE_GAPS,
    layout.BROKEN_WORDS,
    layout.DASHES,
    layout.THOUSANDS,
    layout.SPACING,
    lambda texts: texts.str.strip_chars(),
    wrapping.QUOTES,
    wrapping.LABEL,
    wrapping.COPYRIGHT,
]


def clean_text(texts: pl.Series) -> pl.Series:
    """Return each text as plain prose on one line. Nulls stay null."""
    texts = texts.cast(pl.String)
    for repair in _REPAIRS:
        texts = repair(texts)
    return texts.str.strip_chars()
