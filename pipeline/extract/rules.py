"""A rule: a named condition on a row's context, kept beside the examples that define it."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl


@dataclass(frozen=True, eq=False)
class Rule:
    """Gives a value to the rows where `when` holds. In a list of rules, the first that gives one wins.

    `finds` are texts that this very rule decides, and `ignores` are near misses that it must leave alone.
    Both mark the words at stake in ⟦brackets⟧, and both run as tests.
    """

    name: str
    when: pl.Expr
    gives: str | bool | pl.Expr | None
    finds: Sequence[str]
    ignores: Sequence[str]


def decide(frame: pl.DataFrame, column: str, rules: Sequence[Rule]) -> pl.DataFrame:
    """Add `column` from the first rule that applies, and `<column>_rule` with that rule's name."""
    winner = f"{column}_rule"
    named = frame.with_columns(pl.coalesce(pl.when(rule.when).then(pl.lit(rule.name)) for rule in rules).alias(winner))
    given = (pl.when(pl.col(winner) == rule.name).then(_as_expr(rule.gives)) for rule in rules)
    return named.with_columns(pl.coalesce(given).alias(column))


def _as_expr(gives: str | bool | pl.Expr | None) -> pl.Expr:
    return gives if isinstance(gives, pl.Expr) else pl.lit(gives)
