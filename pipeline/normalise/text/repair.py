"""A repair: a few rewrites, run only on the texts that show a sign of needing them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

import polars as pl

Step = Callable[[pl.Series], pl.Series]

# Stands where something was taken out. It ends as a space between letters or digits, so that nothing is glued.
GAP = "\x1f"
EDGE = r"(?-u:\b)"


@dataclass(frozen=True)
class Repair:
    """`sign` is a cheap pattern, or a test, that picks out every text which `steps` should change."""

    sign: str | Step
    steps: Sequence[Step]

    def __call__(self, texts: pl.Series) -> pl.Series:
        rows = (texts.str.contains(self.sign) if isinstance(self.sign, str) else self.sign(texts)).arg_true()
        if rows.is_empty():
            return texts
        return texts.clone().scatter(rows, chain(*self.steps)(texts.gather(rows)))


def is_not_ascii(texts: pl.Series) -> pl.Series:
    return texts.str.len_bytes() > texts.str.len_chars()


def composed(texts: pl.Series) -> pl.Series:
    """Join each letter with its combining accents."""
    return texts.str.normalize("NFC")


def chain(*steps: Step) -> Step:
    return lambda texts: reduce(lambda done, step: step(done), steps, texts)


def rewrite(pattern: str, replacement: str) -> Step:
    return lambda texts: texts.str.replace_all(pattern, replacement)


def swap(replacements: Mapping[str, str]) -> Step:
    """Replace literal strings in one pass, the longest first."""
    old = sorted(replacements, key=len, reverse=True)
    new = [replacements[key] for key in old]
    return lambda texts: texts.str.replace_many(old, new, leftmost=True)


def each(function: Callable[[str], str]) -> Step:
    """Call Python on every text: only for rare damage, behind a narrow sign."""
    return lambda texts: pl.Series(texts.name, [function(text) for text in texts], pl.String)


def repeated(sign: str, steps: Sequence[Step], times: int) -> Repair:
    """Run `steps` again on the texts that still show `sign`, for what nests or overlaps."""
    return Repair(sign, steps if times == 1 else [*steps, repeated(sign, steps, times - 1)])


def any_of(words: str) -> str:
    """A pattern for any of these space-separated words."""
    return f"(?:{'|'.join(words.split())})"


TRIM = chain(Repair("^ ", [rewrite("^ +", "")]), Repair(" $", [rewrite(" +$", "")]))

CLOSE_GAPS = Repair(
    GAP,
    [
        repeated(rf"[0-9A-Za-z]{GAP}+[0-9A-Za-z]", [rewrite(rf"([0-9A-Za-z]){GAP}+([0-9A-Za-z])", "$1 $2")], 2),
        rewrite(GAP, ""),
    ],
)
