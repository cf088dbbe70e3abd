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

    The right side of an `&` is tried only on the rows that passed its left, so put cheap and rare conditions first.
    """
    winners = _first_that_holds(frame, rules)
    constants = pl.Series([None if isinstance(rule.gives, pl.Expr) else rule.gives for rule in rules]).gather(winners)
    computed = (
        pl.when(pl.lit(winners) == number).then(rule.gives)
        for number, rule in enumerate(rules)
        if isinstance(rule.gives, pl.Expr)
    )
    names = pl.Series(f"{column}_rule", [rule.name for rule in rules]).gather(winners)
    return frame.with_columns(pl.coalesce(constants, *computed).alias(column), names)


def _first_that_holds(frame: pl.DataFrame, rules: Sequence[Rule]) -> pl.Series:
    """For each row, the place in `rules` of the first that holds; null where none does."""
    winners = pl.repeat(None, frame.height, dtype=pl.UInt32, eager=True)
    read = [rule.when.meta.root_names() for rule in rules]
    left = frame.select(set().union(*read)).with_columns(_row=pl.int_range(frame.height, eager=True)).rechunk()
    for number, rule in enumerate(rules):
        found = _where(rule.when, pl.DataFrame([left[name] for name in {"_row", *read[number]}]))["_row"]
        if found.is_empty():
            continue
        winners.scatter(found.filter(winners.gather(found).is_null()), number)
        # Dropping decided rows copies every column, so it waits until there are enough of them.
        if winners.null_count() < 0.8 * left.height:
            left = left.filter(winners.gather(left["_row"]).is_null())
    return winners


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
