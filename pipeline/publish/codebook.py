"""The column declaration as plain values, for every file that describes the tables."""

from dataclasses import dataclass

import dataframely as dy
import polars as pl

from pipeline.schema import FOREIGN_KEYS, TABLES
from pipeline.schema.columns import listed_values

_TYPE_NAMES = [
    (pl.String(), "string"),
    (pl.Int32(), "int32"),
    (pl.Float64(), "float64"),
    (pl.Boolean(), "boolean"),
    (pl.Datetime("us", "UTC"), "timestamp"),
    (pl.List(pl.String), "list of strings"),
]


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    nullable: bool
    description: str
    # The values that it, or each member of its list, may take; empty where any may.
    values: tuple[str, ...]
    refers_to_paper: bool

    @property
    def is_list(self) -> bool:
        return self.type == "list of strings"


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    key: tuple[str, ...]
    columns: tuple[Column, ...]


def _describe_column(table: str, name: str, column: dy.Column) -> Column:
    return Column(
        name=name,
        type=next(type_name for dtype, type_name in _TYPE_NAMES if column.dtype == dtype),
        nullable=column.nullable,
        description=column.description or "",
        values=tuple(listed_values(column.inner if isinstance(column, dy.List) else column)),
        refers_to_paper=(table, name) in FOREIGN_KEYS,
    )


def _describe_table(name: str, schema: type[dy.Schema]) -> Table:
    columns = tuple(_describe_column(name, *named) for named in schema.columns().items())
    return Table(name, schema.__doc__ or "", tuple(schema.primary_key()), columns)


CODEBOOK = {name: _describe_table(name, schema) for name, schema in TABLES.items()}
