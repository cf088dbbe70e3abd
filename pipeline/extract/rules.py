"""A rule: a named condition on a row's context, kept beside the examples that define it."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

OTHERWISE = pl.lit(True)


@dataclass(frozen=True, eq=False)
class Rule:
    """Gives a value to the rows where `when` holds. In a list of rules, the first that holds wins.

    `when` and `gives` may read only their own row. `finds` are texts that this very rule decides, and `ignores` are
    near misses that it must leave alone. Both mark the words at stake in ⟦brackets⟧, and both run as tests.
    """

    name: str
    when: pl.Expr
    gives: str | bool | pl.Expr | None
    finds: Sequence[str]
    ignores: Sequence[str]


def decide(frame: pl.DataFrame, column: str, rules: Sequence[Rule]) -> pl.DataFrame:
    """Add `column` from the first rule that applies, and `<column>_rule` with that rule's name.

    Each rule sees only the rows that those before it left undecided.
    """
    winner = f"{column}_rule"
    read = {name for rule in rules for part in (rule.when, _as_expr(rule.gives)) for name in part.meta.root_names()}
    undecided = frame.select(pl.int_range(pl.len(), dtype=pl.UInt32).alias("_row"), *sorted(read))
    decided = []
    for rule in rules:
        holds = undecided.with_columns(_holds=rule.when.fill_null(False))["_holds"]
        verdict = {column: _as_expr(rule.gives), winner: pl.lit(rule.name)}
        decided.append(undecided.filter(holds).with_columns(**verdict).select("_row", column, winner))
        if holds.any():
            undecided = undecided.filter(~holds)
    verdicts = pl.concat([*decided, undecided.select("_row")], how="diagonal_relaxed")
    return frame.with_columns(verdicts.sort("_row").drop("_row").rechunk())


def _as_expr(gives: str | bool | pl.Expr | None) -> pl.Expr:
    return gives if isinstance(gives, pl.Expr) else pl.lit(gives)
