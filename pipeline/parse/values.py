"""Turns a column of any type into text, or into lists of text."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

TEXTS = pl.List(pl.String)

# Where services keep the text of a nested value: {"value": …}, {"author": {"display_name": …}} and so on.
_TEXT_KEYS = ("value", "fullname", "fullName", "full_name", "name", "display_name", "literal", "text", "#text", "$")
_INNER_KEYS = ("author", "source", "term", "tag", "keyword", "title", "href", "en")
_NAME_KEYS = (("given", "family"), ("firstName", "lastName"), ("first_name", "last_name"), ("first", "last"))


def as_strings(values: pl.Series | list[Any]) -> list[pl.Series]:
    """A String series, a series of lists, or both where some records give one and some the other."""
    if isinstance(values, list):
        return _from_objects(values)
    dtype = values.dtype
    if dtype == pl.String or dtype == TEXTS:
        return [values]
    if dtype.is_nested() or dtype.is_float() or dtype == pl.Binary:
        return _from_objects(values.to_list())
    return [values.cast(pl.String)]


def as_text(value: Any) -> str | None:
    match value:
        case None | str():
            return value
        case bool():
            return None
        case float():
            return _number(value)
        case bytes():
            return value.decode(errors="replace")
        case Mapping():
            return _nested_text(value)
        case list() | tuple():
            return ", ".join(filter(None, map(as_text, value))) or None
    return str(value)


def _from_objects(values: list[Any]) -> list[pl.Series]:
    if set(map(type, values)) <= {str, type(None)}:
        return [pl.Series(values, dtype=pl.String)]
    values = [value.get("value", value) if isinstance(value, dict) else value for value in values]
    texts = pl.Series([None if isinstance(value, list) else as_text(value) for value in values], dtype=pl.String)
    if not any(isinstance(value, list) for value in values):
        return [texts]
    # Splitting a joined string is far quicker than building a series from Python lists.
    joined = [_join(value) if isinstance(value, list) else None for value in values]
    return [texts, pl.Series(joined, dtype=pl.String).str.split("\x1f")]


def _join(items: Sequence[Any]) -> str | None:
    return "\x1f".join(filter(None, map(_item_text, items))) or None


def _item_text(item: Any) -> str | None:
    """The arXiv snapshot gives an author as [family, given, suffix, affiliations…]."""
    if isinstance(item, list):
        return " ".join(filter(None, map(as_text, item[1::-1] + item[2:3])))
    return as_text(item)


def _number(value: float) -> str | None:
    if not math.isfinite(value):
        return None
    # Spreadsheets and pandas turn the id 12 and the year 2024 into floats.
    return str(int(value)) if value.is_integer() else repr(value)


def _nested_text(value: Mapping[str, Any]) -> str | None:
    for given, family in _NAME_KEYS:
        if value.get(family):
            parts = (value.get(given), value.get("non-dropping-particle"), value[family])
            return " ".join(filter(None, map(as_text, parts)))
    for key in (*_TEXT_KEYS, *_INNER_KEYS, "date-parts", "raw"):
        if text := as_text(value.get(key)):
            return text.replace(", ", "-") if key == "date-parts" else text
    return None
