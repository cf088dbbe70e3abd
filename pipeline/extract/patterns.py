"""Pieces that every rule's pattern is built from."""

import polars as pl

# An ASCII word boundary: Unicode's `\b` drops the regex engine to its slowest path on non-ASCII text.
EDGE = r"(?-u:\b)"


def either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def one_of(words: str) -> str:
    """Any one of these patterns, split at white space; `_` stands for a space inside one."""
    return either(*(word.replace("_", " ") for word in words.split()))


def words(most: int) -> str:
    """Up to `most` words, each with its space, within one clause."""
    return rf"(?:[^ ,;:()]+ ){{0,{most}}}"


def ends(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.contains(f"(?:{pattern})$")


def starts(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.contains(f"^(?:{pattern})")
