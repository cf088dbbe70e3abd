"""What the UI shows about a frame: its columns, its row count and a few rows."""

from collections.abc import Sequence
from typing import Any

import dagster as dg
import dataframely as dy

from pipeline.build.cache import Cache
from pipeline.dataset import StoredFile

PREVIEW_ROWS = 5
PREVIEW_CHARS = 120


def column_schema(schema: type[dy.Schema]) -> dict[str, Any]:
    columns = [
        dg.TableColumn(name, str(column.dtype), column.description, dg.TableColumnConstraints(column.nullable))
        for name, column in schema.columns().items()
    ]
    return {"dagster/column_schema": dg.TableSchema(columns)}


def contents(files: Sequence[StoredFile], cache: Cache) -> dict[str, Any]:
    rows = []
    if files:
        with cache.scan(files[0]) as frame:
            rows = frame.head(PREVIEW_ROWS).collect().to_dicts()
    return {"dagster/row_count": sum(file.rows for file in files), "preview": as_table(rows)}


def as_table(rows: Sequence[dict[str, Any]]) -> dg.MetadataValue[Any]:
    """A table and not Markdown, so that users' text stays text."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    records = [dg.TableRecord({name: _cell(row.get(name)) for name in names}) for row in rows[:PREVIEW_ROWS]]
    return dg.MetadataValue.table(records, dg.TableSchema([dg.TableColumn(name) for name in names]))


def _cell(value: object) -> str:
    return "" if value is None else str(value)[:PREVIEW_CHARS]
