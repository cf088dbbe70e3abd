"""Text without markup or damage, on one line. No repair may change what a number means."""

import polars as pl

from pipeline.normalise.text import characters, latex, layout, markup, wrapping
from pipeline.normalise.text.repair import CLOSE_GAPS, Repair, chain

# In order: each repair may uncover work for a later one.
_clean_inside = chain(
    markup.ENTITIES,
    Repair(
        r"[^ -~]|\\|ext(?:bf|it|tt|sc)\{", [characters.MOJIBAKE, latex.ESCAPING, layout.CONTROLS, characters.CHARACTERS]
    ),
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
    layout.MARGINS,
)
_unwrap = chain(wrapping.QUOTES, wrapping.LABEL, wrapping.COPYRIGHT, layout.MARGINS)


def clean_line(texts: pl.Series) -> pl.Series:
    """Return each title, name or keyword as plain text on one line. Nulls stay null."""
    return _clean_inside(texts.cast(pl.String))


def clean_text(texts: pl.Series) -> pl.Series:
    """Return each abstract as `clean_line` does, and without the quotes, label or copyright line round it."""
    return _unwrap(clean_line(texts))
