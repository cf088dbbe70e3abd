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


def holds(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.contains(pattern)


def equals(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.contains(f"^(?:{pattern})$")


def after_word(column: str, words: str) -> pl.Expr:
    """Whether `column` ends with one of these whole words (as for `one_of`) and a space."""
    return ends(column, f"{EDGE}{one_of(words)} ")


def before_word(column: str, words: str) -> pl.Expr:
    """Whether `column` starts with a space or hyphen and one of these whole words (as for `one_of`)."""
    return starts(column, f"[ -]{one_of(words)}{EDGE}")


def blank_unless(condition: pl.Expr, column: str) -> pl.Expr:
    """`column`, emptied on the rows that don't need it. Nulling it saves nothing: patterns read behind a null."""
    return pl.when(condition).then(column).otherwise(pl.lit(""))


def cut_at(column: str, pattern: str) -> pl.Expr:
    """`column` up to where `pattern` first matches, or all of it. Unlike a `replace`, this copies no text."""
    return pl.coalesce(pl.col(column).str.head(pl.col(column).str.find(pattern)), column)
