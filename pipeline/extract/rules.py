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

    A rule is tried only on the rows still undecided, and the right side of an `&` only on the rows that passed its
    left. So put cheap and rare conditions first.
    """
    winners = pl.repeat(None, frame.height, dtype=pl.UInt32, eager=True)
    undecided = frame.select(sorted({name for rule in rules for name in rule.when.meta.root_names()}))
    undecided = undecided.with_columns(_row=pl.int_range(frame.height, dtype=pl.UInt32, eager=True)).rechunk()
    for number, rule in enumerate(rules):
        rows = pl.DataFrame([undecided[name] for name in {"_row", *rule.when.meta.root_names()}])
        decided = _where(rule.when, rows)["_row"]
        if len(decided):
            winners.scatter(decided, number)
            undecided = undecided.filter(winners.gather(undecided["_row"]).is_null())
    names = pl.Series(f"{column}_rule", [rule.name for rule in rules]).gather(winners)
    given = (pl.when(pl.lit(winners) == number).then(_as_expr(rule.gives)) for number, rule in enumerate(rules))
    return frame.with_columns(pl.coalesce(given).alias(column), names)


def _where(condition: pl.Expr, rows: pl.DataFrame) -> pl.DataFrame:
    """The rows that meet `condition`, some maybe twice. A plain filter would run every pattern on every row."""
    if rows.is_empty():
        return rows
    match condition.meta.pop():
        case [right, left] if condition.meta.eq(left & right):
            return _where(right, _where(left, rows))
        case [right, left] if condition.meta.eq(left | right):
            return _where(left, rows).vstack(_where(right, rows))
    return rows.filter(condition)


def _as_expr(gives: str | bool | pl.Expr | None) -> pl.Expr:
    return gives if isinstance(gives, pl.Expr) else pl.lit(gives)
