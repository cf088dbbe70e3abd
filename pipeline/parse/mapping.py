"""The one step that turns any reader's records into `ParsedRecords`."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from pipeline.parse import limits
from pipeline.parse.batch import Record
from pipeline.parse.columns import ColumnPlan
from pipeline.parse.options import ReadOptions
from pipeline.parse.values import TEXTS, as_strings
from pipeline.schema.columns import dtypes
from pipeline.schema.stages import ParsedRecords

SCHEMA = dtypes(ParsedRecords)
# Repeating a null is many times quicker than `clear`, which would be most of the work on a small file.
_NULL = {dtype: pl.Series([None], dtype=dtype) for dtype in SCHEMA.values()}

_RENAMED = {"abstract": "abstract_raw", "id": "source_id", "authors": "authors_text", "keywords": "keywords_text"}
_LIST_FIELDS = ("authors", "keywords")
# How a list becomes one text. In the other fields, the first item stands for all.
_JOINERS = {"abstract": "\n", "rating": ";"}

# Four digits follow the point until 2014 and five since, which also catches ids that a spreadsheet has rounded.
_ARXIV_ID = (
    r"(?:^|[:/])((?:0[7-9]|1[0-4])[0-9]{2}\.[0-9]{4}|(?:1[5-9]|[2-9][0-9])[0-9]{2}\.[0-9]{5}"
    r"|[A-Za-z.-]+/[0-9]{7})(?:v[0-9]+)?(?:\.pdf)?$"
)
# A bare id must be long, or every "none" would be one paper.
_OPENREVIEW_ID = r"[?&]id=([\w-]+)|^([\w-]{8,})$"
_STATED_YEAR = r"(?:^|[^0-9])(?:19|20)[0-9]{2}(?:[^0-9]|$)|['’][0-9]{2}(?:[^0-9]|$)"
_CITED = {"venue": r"booktitle\s*=\s*[{\x22]([^\n]+?)[}\x22],?\n", "year": r"year\s*=\s*[{\x22]?([0-9]{4})"}

Fields = dict[str, pl.Series]


def map_records(
    rows: pl.DataFrame | list[Record], plan: ColumnPlan, options: ReadOptions, name: str, first_position: int
) -> pl.DataFrame:
    """Works on series, not expressions: on a small file, planning a query would cost more than running it."""
    height = len(rows)
    fields: Fields = {}
    for field, columns in plan.sources.items():
        fields |= _read_field(field, [part for column in columns for part in as_strings(_column(rows, column), field)])
    if "source_id" in fields and fields["source_id"].str.ends_with(".0").any():
        # pandas writes the id 12 as 12.0 once its column has a gap.
        fields["source_id"] = fields["source_id"].str.replace(r"^([0-9]+)\.0$", "$1")
    fields |= _global_ids(fields)
    if plan.format == "arxiv_snapshot" and {"global_id", "area"} <= fields.keys():
        fields |= _arxiv_facts(fields)
    fields |= _defaults(fields, options, height)
    fields |= _verdicts(rows, fields.get("abstract_raw"))
    fields |= {
        "source_file": _repeat(name, height),
        "source": _repeat(plan.format, height),
        "position": pl.Series(range(first_position, first_position + height), dtype=pl.Int32),
    }
    return pl.DataFrame(
        {column: fields[column] if column in fields else _nulls(dtype, height) for column, dtype in SCHEMA.items()}
    )


def _column(rows: pl.DataFrame | list[Record], name: str) -> pl.Series | list[Any]:
    return rows[name] if isinstance(rows, pl.DataFrame) else [record.fields.get(name) for record in rows]


def _read_field(field: str, candidates: list[pl.Series]) -> Fields:
    found: Fields = {}
    if field in _LIST_FIELDS:
        if lists := [series for series in candidates if series.dtype == TEXTS]:
            found[field] = _first_filled(lists)
        candidates = [series for series in candidates if series.dtype != TEXTS]
    if candidates:
        text = _first_filled([_one_text(field, series) for series in candidates])
        found[_RENAMED.get(field, field)] = _null_where(text, found[field].is_not_null()) if found else text
    return found


def _one_text(field: str, series: pl.Series) -> pl.Series:
    if series.dtype != TEXTS:
        return series
    return series.list.join(_JOINERS[field]) if field in _JOINERS else series.list.first()


def _first_filled(candidates: Sequence[pl.Series | None]) -> pl.Series:
    first, *others = (
        _null_where(series, series.list.len() == 0 if series.dtype == TEXTS else series == "")
        for series in candidates
        if series is not None
    )
    for other in others:
        first = first.zip_with(first.is_not_null(), other)
    return first


def _null_where(series: pl.Series, mask: pl.Series) -> pl.Series:
    return _nulls(series.dtype, len(series)).zip_with(mask, series) if mask.any() else series


def _nulls(dtype: pl.DataType, height: int) -> pl.Series:
    return _NULL[dtype].new_from_index(0, height)


def _repeat(value: str, height: int) -> pl.Series:
    return pl.Series([value]).new_from_index(0, height)


def _global_ids(fields: Fields) -> Fields:
    patterns = {"openreview": _OPENREVIEW_ID, "arxiv": _ARXIV_ID}
    given = {service: fields[f"{service}_id"] for service in patterns if f"{service}_id" in fields}
    if not given:
        return {}
    ids = [
        f"{service}:" + group
        for service, series in given.items()
        for group in series.str.strip_chars().str.extract_groups(patterns[service]).struct.unnest()
    ]
    found = {"global_id": _first_filled(ids), "source_id": _first_filled([fields.get("source_id"), *given.values()])}
    if "arxiv" in given:
        # The id drops the version, so the address keeps it.
        page = "https://arxiv.org/abs/" + given["arxiv"].str.extract(r"([0-9]{4}\.[0-9]{4,5}v[0-9]+)")
        found["url"] = _first_filled([fields.get("url"), page])
    return found


def _arxiv_facts(fields: Fields) -> Fields:
    """What the snapshot leaves unsaid. An id opens with its year, and the first category is the primary one."""
    arxiv_id = fields["global_id"].str.strip_prefix("arxiv:")
    short_year = arxiv_id.str.extract("([0-9]{2})").cast(pl.Int32)
    year = ((short_year + 9) % 100 + 1991).cast(pl.String)
    return {
        "venue": _repeat("arXiv", len(arxiv_id)),
        "year": _first_filled([fields.get("year"), year]),
        "url": "https://arxiv.org/abs/" + arxiv_id,
        "area": fields["area"].str.extract(r"(\S+)"),
    }


def _defaults(fields: Fields, options: ReadOptions, height: int) -> Fields:
    """Venue and year where the record is silent: from the user, or else from a citation that the record carries."""
    found: Fields = {}
    for field, value in (("venue", options.venue), ("year", options.year)):
        fallbacks = [_repeat(str(value), height)] if value else []
        if fallbacks and field == "year" and "venue" in fields:
            fallbacks[0] = _null_where(fallbacks[0], fields["venue"].str.contains(_STATED_YEAR).fill_null(False))
        if "citation" in fields:
            fallbacks.append(fields["citation"].str.extract(_CITED[field]))
        if fallbacks:
            stated = fields[field].str.strip_chars() if field in fields else None
            found[field] = _first_filled([stated, *fallbacks])
    return found


def _verdicts(rows: pl.DataFrame | list[Record], abstracts: pl.Series | None) -> Fields:
    """The readers' rejects and flags, and the limit on an abstract's length."""
    records = rows if isinstance(rows, list) else []
    rejects = {index: record.reject for index, record in enumerate(records) if record.reject}
    found = {"flags": pl.Series([[]], dtype=TEXTS).new_from_index(0, len(rows))}
    if any(record.flags for record in records):
        found["flags"] = pl.Series([list(record.flags) for record in records], dtype=TEXTS)

    verdicts: dict[int, tuple[str, str]] = {}
    if abstracts is not None and (suspects := abstracts.str.len_bytes() > limits.ABSTRACT_CHARS).any():
        for index in suspects.arg_true():
            if (length := len(abstracts[index])) > limits.ABSTRACT_CHARS:
                detail = f"The abstract has {length:,} characters; the limit is {limits.ABSTRACT_CHARS:,}."
                verdicts[index] = ("too_long", detail)
        found["abstract_raw"] = abstracts.str.slice(0, limits.ABSTRACT_CHARS)
    verdicts |= rejects
    if verdicts:
        reasons: list[str | None] = [None] * len(rows)
        details = reasons.copy()
        for index, (reason, detail) in verdicts.items():
            line = records[index].line if records else None
            reasons[index], details[index] = reason, f"Line {line}: {detail}" if line else detail
        found |= {
            "reject_reason": pl.Series(reasons, dtype=pl.String),
            "reject_detail": pl.Series(details, dtype=pl.String),
        }
    return found
