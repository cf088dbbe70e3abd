"""JSON documents and JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, islice
from typing import Any

import polars as pl
from pydantic_core import from_json

from pipeline.parse import limits
from pipeline.parse.batch import Batch, FormatError, Record, in_batches, is_bulky, malformed
from pipeline.parse.readers import openreview
from pipeline.parse.readers.json_records import RecordFinder
from pipeline.parse.source import Source

_OPENING = re.compile(r"""\s*(?:(?://|\#).*\n\s*)*(?:\{\s*["}]|\[\s*(?:[{\]]|\[\s*[\[{"\]]|"))""")
_OBJECT_LINE = re.compile(r'\{ *".*\}\s*')
_LINE = re.compile(r"(?m)^[^\S\n]*+\S.*")
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT_OR_LAST_COMMA = re.compile(rf"({_STRING})|//[^\n]*|,(?=\s*[\]}}])", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTENT = re.compile(r"\S")
# Polars writes out a list or an object that it finds among texts, and turns half an emoji into a NUL.
_ALTERED = r'\A(?:\[(?:["\[{]|[-0-9., ]*\]\z)|\{["}])|\x00'
_NESTING_IN_BULK = 32
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[{\n"))
_LINES_SUFFIXES = {".jsonl", ".ndjson"}
_TOO_DEEP = f"nested over {limits.NESTING} levels deep, which is the limit"


def is_json(source: Source) -> bool:
    is_named_json = source.suffix in {".json", *_LINES_SUFFIXES} and source.head.lstrip().startswith(("{", "["))
    return is_named_json or bool(_OPENING.match(source.head)) or _is_json_lines(source)


def read(source: Source, chosen: Mapping[str, str]) -> Iterator[Batch]:
    finder = RecordFinder(chosen)
    if _is_json_lines(source):
        return _read_lines(source, finder)
    return _by_format("json", finder.in_document(_parse_document(source.text())))


def _read_lines(source: Source, finder: RecordFinder) -> Iterator[Batch]:
    first_line = 1
    for block in source.line_blocks():
        if is_bulky(block) and (frame := _read_in_bulk(block, finder)) is not None:
            yield Batch("jsonl", frame)
        else:
            records = [
                record
                for number, line in enumerate(block.decode().split("\n"), first_line)
                if line.strip() and not line.startswith(("//", "#"))
                for record in _read_line(line, number, finder)
            ]
            if first_line == 1 and records and not any(record.fields for record in records):
                raise FormatError("its lines are not valid JSON objects.")
            yield from _by_format("jsonl", records)
        first_line += block.count(b"\n")


def _read_in_bulk(block: bytes, finder: RecordFinder) -> pl.DataFrame | None:
    """The block as a frame, if its lines are plain records that Polars reads just as they are."""
    try:
        first = from_json(block[: block.index(b"\n")])
        if not (isinstance(first, dict) and finder.is_plain(tuple(first))):
            return None
        # An object with data for keys would become a column for each.
        if any(isinstance(value, dict) for value in first.values()):
            return None
        _check_nesting(block)
        frame = pl.read_ndjson(block, infer_schema_length=None)
    except (ValueError, RecursionError, pl.exceptions.PolarsError):
        return None
    is_altered = any(column.str.contains(_ALTERED).any() for column in frame if column.dtype == pl.String)
    has_empty_rows = frame.select(pl.all_horizontal(pl.all().is_null()).any()).item()
    return frame if finder.is_plain(tuple(frame.columns)) and not is_altered and not has_empty_rows else None


def _check_nesting(block: bytes) -> None:
    """A deep value stalls Polars or overflows its stack. Only a line with many brackets can hold one."""
    brackets = block.translate(None, _ALL_BUT_BRACKETS).split(b"\n")
    if max(map(len, brackets)) > _NESTING_IN_BULK:
        for line, opened in zip(block.split(b"\n"), brackets, strict=True):
            if len(opened) > _NESTING_IN_BULK:
                _vetted(from_json(line), _NESTING_IN_BULK)


def _is_json_lines(source: Source) -> bool:
    lines = [line[0] for line in islice(_LINE.finditer(source.head), 5)]
    if not lines or lines[0].rstrip().endswith(("[", "{")) or re.match(r"\s*\[\s*\{", lines[0]):
        return False
    whole = sum(bool(_OBJECT_LINE.fullmatch(line.lstrip())) for line in lines)
    if source.suffix in _LINES_SUFFIXES:
        return whole > 0 or (lines[0].startswith("{") and not lines[0].endswith(","))
    return len(lines) > 1 and whole >= len(lines) / 2 and not lines[0].endswith(",")


def _by_format(container: str, records: Iterable[Record]) -> Iterator[Batch]:
    for version, group in groupby(records, lambda record: openreview.api_version(record.fields)):
        if version:
            yield from in_batches(f"openreview_v{version}", map(openreview.read_note, group))
        else:
            yield from in_batches(container, group)


def _read_line(line: str, number: int, finder: RecordFinder) -> list[Record]:
    try:
        value = from_json(line)
    except ValueError:
        try:
            [value] = _parse_leniently(line.rstrip(", "))
        except RecursionError:
            return [malformed(f"The record is {_TOO_DEEP}.", number)]
        except ValueError:
            return [malformed("The line is not valid JSON.", number)]
    return finder.in_line(value, number)


def _parse_document(text: str) -> Any:
    try:
        return from_json(text)
    except ValueError:
        pass
    try:
        values = _parse_leniently(text)
    except RecursionError as error:
        raise FormatError(f"it is {_TOO_DEEP}.") from error
    except json.JSONDecodeError as error:
        raise FormatError(
            f"it is not valid JSON: {error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}."
        ) from error
    return values[0] if len(values) == 1 else values


def _parse_leniently(text: str) -> list[Any]:
    """Takes what the quick parser refuses: comments, last commas, raw line breaks, half an emoji, values in a row."""
    text = _COMMENT_OR_LAST_COMMA.sub(lambda match: match[1] or "", text)
    decoder = json.JSONDecoder(strict=False, parse_int=lambda digits: int(digits) if len(digits) < 100 else None)
    values, end = [], 0
    while start := _CONTENT.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        values.append(_vetted(value, limits.NESTING))
    return values


def _vetted(value: Any, levels_left: int) -> Any:
    """The value without halves of characters. Raises `RecursionError` if it is nested too deeply."""
    if levels_left < 0:
        raise RecursionError
    if isinstance(value, dict):
        return {_vetted(key, 0): _vetted(item, levels_left - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_vetted(item, levels_left - 1) for item in value]
    return _SURROGATE.sub("\ufffd", value) if isinstance(value, str) else value
