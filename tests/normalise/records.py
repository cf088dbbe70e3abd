"""Builds parsed records from the few fields that a test cares about."""

import polars as pl

from pipeline.normalise import normalise_records
from pipeline.schema.columns import dtypes
from pipeline.schema.stages import NormalisedRecords, ParsedRecords

DEFAULTS = {"source_file": "papers.csv", "source": "csv", "flags": [], "abstract_raw": "We sort socks by colour."}


def parsed(rows):
    records = [{"position": position, **DEFAULTS, **row} for position, row in enumerate(rows, 1)]
    return pl.DataFrame(records, schema=dtypes(ParsedRecords))


def normalised(rows):
    return NormalisedRecords.validate(normalise_records(parsed(rows)))


def read_each(field, values, *columns):
    """Map each value of a parsed field to what it becomes in `columns`."""
    rows = normalised({field: value} for value in values).select(columns).rows()
    return {value: row if len(columns) > 1 else row[0] for value, row in zip(values, rows, strict=True)}
