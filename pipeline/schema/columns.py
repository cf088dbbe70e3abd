"""Shorthands for declaring columns, and for reading a declaration back."""

from collections.abc import Iterable

import dataframely as dy
import polars as pl


def text(description: str, *, nullable: bool = True) -> dy.String:
    return dy.String(nullable=nullable, min_length=1, description=description)


def texts(description: str) -> dy.List:
    return dy.List(dy.String(min_length=1), description=description)


def count(description: str) -> dy.Int32:
    return dy.Int32(min=0, description=description)


def choice(description: str, values: Iterable[str], *, nullable: bool = True) -> dy.String:
    """A String with listed values. An Enum would stop Polars reading two releases together once one gains a value."""
    allowed = list(values)
    return dy.String(
        nullable=nullable,
        check={"listed": lambda value: value.is_in(allowed)},
        metadata={"values": allowed},
        description=description,
    )


def listed_values(column: dy.Column) -> list[str]:
    return list((column.metadata or {}).get("values", []))


def dtypes(schema: type[dy.Schema]) -> pl.Schema:
    return pl.Schema({name: column.dtype for name, column in schema.columns().items()})
