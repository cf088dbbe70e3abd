"""A vocabulary in memory: one term for each spelling."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import polars as pl

# What two spellings of one name may differ in, case aside. `+`, `*` and `@` tell names apart, so they stay.
_SEPARATORS = r"[-–— _/'’]"


class Term(NamedTuple):
    """One way to write `name`. With `context`, it counts only in an abstract that holds one of those words."""

    kind: str
    name: str
    spelling: str
    context: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """`better` maps each metric's name to "higher", "lower", or None where that is unknown."""

    terms: tuple[Term, ...]
    better: dict[str, str | None]

    def spellings(self, kind: str) -> list[str]:
        return [term.spelling for term in self.terms if term.kind == kind]

    @cached_property
    def digest(self) -> str:
        """A hash of the content, whatever the order, encoding or place of the files."""
        content = json.dumps([sorted(self.terms), self.better], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()


def fold(spelling: str) -> str:
    """What the spellings of a name share: `Math 500` and `MATH-500` both give `math500`."""
    return re.sub(_SEPARATORS, "", spelling).lower()


def folded(spelling: pl.Expr) -> pl.Expr:
    """`fold`, for a column."""
    return spelling.str.replace_all(_SEPARATORS, "").str.to_lowercase()
