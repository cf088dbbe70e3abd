"""A rule: a named condition on a row's context, kept beside the examples that define it."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

OTHERWISE = pl.lit(True)
# Decided rows are dropped between rounds. That spares the later rules, but copies every column.
RULES_PER_ROUND = 6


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

    The right side of an `&` is cheap when few rows pass its left, so put cheap and rare conditions first.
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
    read = {name for rule in rules for name in rule.when.meta.root_names()}
    undecided = frame.select(read).with_columns(_row=pl.int_range(frame.height, eager=True)).rechunk()
    for first in range(0, len(rules), RULES_PER_ROUND):
        winner = pl.lit(None, pl.UInt32)
        for number in reversed(range(first, min(first + RULES_PER_ROUND, len(rules)))):
            winner = pl.when(_short_circuit(rules[number].when)).then(number).otherwise(winner)
        found = undecided.with_columns(_winner=winner)["_winner"]
        winners.scatter(undecided["_row"], found)
        undecided = undecided.filter(found.is_null())
        if undecided.is_empty():
            break
    return winners


def _short_circuit(condition: pl.Expr) -> pl.Expr:
    """`condition` with each `&` as a `when`: where few rows take a branch, Polars runs it on those alone."""
    match condition.meta.pop():
        case [right, left] if condition.meta.eq(left & right):
            return pl.when(_short_circuit(left)).then(_short_circuit(right))
        case [right, left] if condition.meta.eq(left | right):
            return _short_circuit(left) | _short_circuit(right)
    return condition
