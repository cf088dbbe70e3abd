"""Turns a column of any type into text, or into lists of text."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import polars as pl

TEXTS = pl.List(pl.String)

# Where services keep the text of a nested value: {"value": …}, {"author": {"display_name": …}} and so on.
_TEXT_KEYS = ("value", "fullname", "fullName", "full_name", "name", "display_name", "literal", "text", "#text", "$")
_INNER_KEYS = ("author", "source", "term", "tag", "keyword", "title", "href", "en", "date-parts", "raw")
_NAME_KEYS = (("given", "family"), ("firstName", "lastName"), ("first_name", "last_name"), ("first", "last"))
# The arXiv snapshot gives an author as [family, given, suffix, affiliations…].
_SNAPSHOT_NAME_ORDER = (1, 0, 2)
_UNIT_SEPARATOR = "\x1f"

Converter = Callable[[Any], str | None]


def as_strings(values: pl.Series | list[Any], field: str) -> list[pl.Series]:
    """A String series, a series of lists, or both where some records give one and some the other."""
    convert = {"abstract": _abstract_text, "authors": _author_text}.get(field, as_text)
    if isinstance(values, list):
        return _from_objects(values, convert)
    dtype = values.dtype
    if dtype in (pl.String, TEXTS):
        return [values]
    if field == "authors" and dtype == pl.List(TEXTS):
        parts = (pl.element().list.get(index, null_on_oob=True).replace("", None) for index in _SNAPSHOT_NAME_ORDER)
        return [values.list.eval(pl.concat_str(parts, separator=" ", ignore_nulls=True))]
    if dtype.is_nested() or dtype.is_float() or dtype == pl.Binary:
        return _from_objects(values.to_list(), convert)
    return [values.cast(pl.String)]


def as_text(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, dict):
        return _nested_text(value)
    if isinstance(value, list):
        return " ".join(filter(None, map(as_text, value))) or None
    if isinstance(value, float):
        # Spreadsheets and pandas turn the id 12 and the year 2024 into floats.
        return repr(value).removesuffix(".0") if math.isfinite(value) else None
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return None if isinstance(value, bool) else str(value)


def _from_objects(values: list[Any], convert: Converter) -> list[pl.Series]:
    if set(map(type, values)) <= {str, type(None)}:
        return [pl.Series(values, dtype=pl.String)]
    values = [value.get("value", value) if isinstance(value, dict) else value for value in values]
    texts = pl.Series([None if isinstance(value, list) else convert(value) for value in values], dtype=pl.String)
    # Splitting joined strings is far quicker than building a series from Python lists.
    joined = [
        _UNIT_SEPARATOR.join(filter(None, map(convert, value))) or None if isinstance(value, list) else None
        for value in values
    ]
    return [texts, pl.Series(joined, dtype=pl.String).str.split(_UNIT_SEPARATOR)] if any(joined) else [texts]


def _abstract_text(value: Any) -> str | None:
    """A structured abstract may come as an object of sections."""
    text = as_text(value)
    if text is None and isinstance(value, dict):
        return "\n".join(f"{name}: {part}" for name, part in value.items() if isinstance(part, str))
    return text


def _author_text(value: Any) -> str | None:
    if isinstance(value, list):
        return as_text([value[index] for index in _SNAPSHOT_NAME_ORDER if index < len(value)])
    return as_text(value)


def _nested_text(value: Mapping[str, Any]) -> str | None:
    for given, family in _NAME_KEYS:
        if value.get(family):
            return as_text([value.get(given), value.get("non-dropping-particle"), value[family]])
    return next(filter(None, (as_text(value.get(key)) for key in (*_TEXT_KEYS, *_INNER_KEYS))), None)
