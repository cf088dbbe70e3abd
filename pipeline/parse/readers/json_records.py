"""Finds the papers in parsed JSON, however they are wrapped."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from pipeline.parse.aliases import ALIASES, simplify
from pipeline.parse.batch import FormatError, Record, malformed
from pipeline.parse.columns import abstract_names, no_abstract_column
from pipeline.parse.readers import openreview

# Keys under which a record keeps some or all of its own fields.
WRAPPER_KEYS = frozenset(
    {"content", "paper", "article", "metadata", "meta", "data", "info", "attributes", "fields", "_source", "bibjson"}
)
_INVERTED_INDEX = "abstract_inverted_index"
_OTHER_IDS = frozenset({"externalIds", "externalids", "ids"})
_LISTING_KEYS = {"notes", "data", "results", "items", "papers", "records", "hits"}
_SPECIAL_KEYS = WRAPPER_KEYS | _OTHER_IDS | _LISTING_KEYS | {_INVERTED_INDEX}
_TITLES = frozenset(ALIASES["title"])
_INHERITED = {"venue", "conference", "year"}
_NOT_AN_OBJECT = "The record is not a JSON object."


class RecordFinder:
    def __init__(self, chosen: Mapping[str, str]) -> None:
        self._chosen = chosen
        self._sure, self._loose = map(frozenset, abstract_names(chosen))
        self._any = self._sure | self._loose
        self._has_paths = any("." in column for column in chosen.values())

    def is_plain(self, keys: tuple[str, ...]) -> bool:
        """Whether an object with these keys is a record that needs no unwrapping."""
        return not self._has_paths and _is_flat_record(keys, self._any)

    def in_line(self, value: Any, line: int) -> list[Record]:
        """A line is a record, or else a whole page of them."""
        if not isinstance(value, dict):
            return [malformed(_NOT_AN_OBJECT, line)]
        keys = tuple(value)
        if self.is_plain(keys):
            return [Record(value, line)]
        if not _names_any(keys, _TITLES) and (page := list(self._search(value, self._sure, {}))):
            return [Record(record.fields, line, record.reject) for record in page]
        return [Record(flatten(value, self._chosen), line)]

    def in_document(self, document: Any) -> list[Record]:
        document = self._as_rows(document)
        if isinstance(document, list) and document and all(isinstance(item, str) for item in document):
            return [Record({"abstract": item}) for item in document]
        for names in (self._sure, self._loose, _TITLES):
            if records := list(self._search(document, names, {})):
                return records
        if _is_empty_listing(document):
            return []
        sample = document[0] if isinstance(document, list) and document else document
        if not isinstance(sample, dict) or not sample:
            raise FormatError("it holds no records.")
        if isinstance(message := sample.get("message") or sample.get("error"), str):
            raise FormatError("it is a server's error message.", f"It says: {message[:200]}")
        raise no_abstract_column(list(sample), self._chosen)

    def _search(self, node: Any, names: frozenset[str], inherited: dict[str, Any]) -> Iterator[Record]:
        """Stops at the first level that has records, so a paper's revisions and references don't count."""
        if isinstance(node, list):
            # Where one item is a paper they all are, with an abstract or without.
            are_papers = any(self._is_paper(item, names) for item in node)
            for item in node:
                yield from [self._record(item, inherited)] if are_papers else self._search(item, names, inherited)
        elif self._is_paper(node, names):
            yield self._record(node, inherited)
        elif isinstance(node, dict):
            stated = {key: value for key, value in node.items() if key in _INHERITED and isinstance(value, str | int)}
            is_keyed = all(isinstance(value, dict) for value in node.values())
            if is_keyed and sum(self._is_paper(value, names) for value in node.values()) * 2 >= len(node) > 1:
                yield from (self._record(value, inherited | {"key": key}) for key, value in node.items())
            else:
                yield from self._search_groups(list(node.values()), names, inherited | stated)

    def _search_groups(self, groups: list[Any], names: frozenset[str], inherited: dict[str, Any]) -> Iterator[Record]:
        """Beside a group of papers, a list of things with titles is a group of papers without abstracts."""
        found = [list(self._search(group, names, inherited)) for group in groups]
        if any(found):
            for group, records in zip(groups, found, strict=True):
                yield from records or (self._search(group, _TITLES, inherited) if isinstance(group, list) else ())

    def _is_paper(self, node: Any, names: frozenset[str]) -> bool:
        if not isinstance(node, dict):
            return False
        if openreview.api_version(node):
            return True
        if not _names_any(tuple(flatten(node, self._chosen)), names):
            return False
        # A wrapper may have a title or a description of its own, or keep its papers under "abstracts".
        lists = (value for key, value in node.items() if isinstance(value, list) and value)
        if names is self._sure:
            lists = (value for key, value in node.items() if simplify(key) == "abstracts" and isinstance(value, list))
        return not any(self._is_paper(item, names) for items in lists for item in items[:1])

    def _record(self, item: Any, inherited: dict[str, Any]) -> Record:
        return Record(inherited | flatten(item, self._chosen)) if isinstance(item, dict) else malformed(_NOT_AN_OBJECT)

    def _as_rows(self, document: Any) -> Any:
        """Undoes the layouts that data frames are saved in: by column, or as names and rows."""
        if not isinstance(document, dict):
            return document
        names, rows = document.get("columns"), document.get("data")
        if isinstance(names, list) and isinstance(rows, list) and all(isinstance(row, list) for row in rows):
            return [dict(zip(map(str, names), row, strict=False)) for row in rows]
        columns = list(document.values())
        if not _names_any(tuple(document), self._any):
            return document
        if all(isinstance(column, dict) and "value" not in column for column in columns):
            indexes = dict.fromkeys(index for column in columns for index in column)
            if all(len(column) == len(indexes) for column in columns):
                return [{name: column[index] for name, column in document.items()} for index in indexes]
        if all(isinstance(column, list) and len(column) == len(columns[0]) for column in columns):
            rows = [dict(zip(document, row, strict=True)) for row in zip(*columns, strict=True)]
            is_wrapper = any(isinstance(item, dict) for item in columns[0][:1]) and len(columns) == 1
            return document if is_wrapper else rows
        return document


def flatten(record: dict[str, Any], chosen: Mapping[str, str]) -> dict[str, Any]:
    """Lifts the fields that a record keeps a level down, and those that `--column` names by a dotted path."""
    if openreview.api_version(record):
        return record
    flat: dict[str, Any] = {}
    for key, value in record.items():
        if key in WRAPPER_KEYS and isinstance(value, dict):
            flat |= {name: item for name, item in flatten(value, {}).items() if record.get(name) is None}
        elif key in _OTHER_IDS and isinstance(value, dict):
            flat |= {name: item for name, item in value.items() if name in ("DOI", "ArXiv")}
        elif key == _INVERTED_INDEX:
            flat[key] = _from_inverted_index(value)
        elif value is not None or key not in flat:
            flat[key] = value
    for path in chosen.values():
        if "." in path and (value := _follow(record, path)) is not None:
            flat[path] = value
    return flat


def _follow(node: Any, path: str) -> Any:
    for key in path.split("."):
        node = node.get(key) if isinstance(node, dict) else None
    return node


def _from_inverted_index(index: Any) -> str | None:
    """OpenAlex gives an abstract as each word's places."""
    if not isinstance(index, dict):
        return None
    places = ((place, word) for word, listed in index.items() if isinstance(listed, list) for place in listed)
    return " ".join(word for _, word in sorted(pair for pair in places if isinstance(pair[0], int)))


@lru_cache(maxsize=256)
def _names_any(keys: tuple[str, ...], names: frozenset[str]) -> bool:
    return any(simplify(key) in names for key in keys)


@lru_cache(maxsize=256)
def _is_flat_record(keys: tuple[str, ...], names: frozenset[str]) -> bool:
    return _names_any(keys, names) and _SPECIAL_KEYS.isdisjoint(keys)


def _is_empty_listing(document: Any) -> bool:
    return isinstance(document, dict) and any(
        (key in _LISTING_KEYS and value == []) or _is_empty_listing(value) for key, value in document.items()
    )
