"""Authors and keywords, as lists of clean strings."""

import polars as pl

from pipeline.normalise.fields import stated
from pipeline.normalise.text import clean_line

# Separators become this, before the text is split.
_CUT = "\x1e"
_QUOTED_LIST = r"""^\[\s*["'](?s:.*)["']\s*\]$"""
_AFFILIATION = r"\s*\((?:[^()]|\([^()]*\))*\)"
_PARTICLES = r"(?:(?i-u:van|von|de|der|den|del|della|di|da|dos|du|le|la|el|al|ben|ter) )*"


def authors(parsed: pl.DataFrame) -> pl.Series:
    text = stated(pl.col("authors_text")).str.replace_all(r" ?\([0-9]+\)", "")  # Scopus adds each author's id
    return _items(parsed, "authors", _cut(text, _cut_names(text)), not_items=["others", "et al", "et al."])


def keywords(parsed: pl.DataFrame) -> pl.Series:
    text = stated(pl.col("keywords_text")).str.replace(r"^(?i-u:key ?words|index terms) ?[:—] ?", "")
    # A comma inside brackets is part of its keyword.
    at_commas = text.str.extract_all(r"(?:\([^()]*\)|[^,\n])+").list.join(_CUT)
    return _items(parsed, "keywords", _cut(text, at_commas), not_items=[])


def _cut(text: pl.Expr, otherwise: pl.Expr) -> pl.Expr:
    """Mark the gaps between items by the surest separator that the text has."""
    unquoted = text.str.replace_all(r"""^\[\s*["']|["']\s*\]$|["'],?\s+["']|["'],["']""", _CUT)
    without_entities = text.str.replace_all(r"&#?[0-9A-Za-z]+;", "")
    at_semicolons = text.str.extract_all(r"(?:&#?[0-9A-Za-z]+;|[^;|·])+").list.join(_CUT)
    return (
        pl.when(text.str.contains(_QUOTED_LIST))
        .then(unquoted)
        .when(without_entities.str.contains("[;|·]"))
        .then(at_semicolons)
        .otherwise(otherwise)
    )


def _cut_names(text: pl.Expr) -> pl.Expr:
    """A comma parts two names in "Ada Byron, Tom Lee", but not in "Byron, Ada and Lee, Tom" or "Byron, A., Lee, T."."""
    names = text.str.replace_all(_AFFILIATION, "").str.replace_all(r"\s\s+|[\t\n\r]", " ")
    at_and = names.str.replace_all(r",? (?:and|AND|&) ", _CUT)
    every_name_has_a_comma = at_and.str.contains(rf"^[^,{_CUT}]+,[^,{_CUT}]+(?:{_CUT}[^,{_CUT}]+,[^,{_CUT}]+)+$")
    opens_with_surname = names.str.contains(rf"^{_PARTICLES}[^ ,]+,|^[^,]+, (?:\p{{Lu}}\.[ -]?)+(?:,|$)")
    return (
        pl.when(~at_and.str.contains(f"[,{_CUT}]"))
        .then(text.str.replace_all("\n", _CUT).str.replace_all(_AFFILIATION, ""))
        .when(every_name_has_a_comma | opens_with_surname)
        .then(at_and.str.replace_all(r"(, (?:\p{Lu}\.[ -]?)+), ", f"$1{_CUT}"))
        .otherwise(at_and.str.replace_all(r", ?(Jr|Sr|II|III)(?-u:\b)", " $1").str.replace_all(",", _CUT))
    )


def _items(parsed: pl.DataFrame, column: str, cut_text: pl.Expr, not_items: list[str]) -> pl.Series:
    """Clean the items of the list in `column`, or else those of `cut_text`, and drop the empty ones."""
    given = pl.when(pl.col(column).list.len() > 0).then(pl.col(column)).otherwise(cut_text.str.split(_CUT))
    # Lazily, so that what the branches share is computed once.
    items = parsed.lazy().select(item=given).collect().with_row_index("row").explode("item").drop_nulls()
    lists = (
        items.with_columns(item=clean_line(items["item"]))
        .with_columns(item=pl.col("item").str.strip_prefix("and ").str.strip_chars(" ,"))
        .filter(~pl.col("item").is_in(["", *not_items]))
        .group_by("row")
        .agg("item")
    )
    rows = pl.select(row=pl.int_range(parsed.height, dtype=pl.get_index_type()))
    return (
        rows.join(lists, on="row", how="left", maintain_order="left")
        .select(pl.col("item").fill_null([]).alias(column))
        .to_series()
    )
