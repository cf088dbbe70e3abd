"""Pair one abstract's found claims with its labelled ones, and say where each pair differs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from pipeline.evaluate.labels import Claim, LabelledClaim

READING_COLUMNS = ("unit", "kind", "bound", "direction")
MAX_MEASURE_WORDS = 6

# Units with one right spelling. For any other, having found a unit is enough.
_FIXED_UNITS = {
    *("percent", "point", "times", "order_of_magnitude"),
    *("fs", "ns", "us", "ms", "s", "min", "h", "day", "week", "month", "year"),
    *("bit", "B", "KB", "MB", "GB", "TB", "dB", "fps", "Hz", "kHz", "px", "mm", "cm", "m", "km", "deg", "USD"),
}
_FILLER_WORDS = {"a", "an", "the", "of", "in", "on", "average", "mean", "overall", "total"}
_FILLER_WORDS |= {"rate", "score", "performance"}
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?:ies|es|[yes])$")


class FoundClaim(Claim):
    text: str
    sentence: str
    rule: str


@dataclass(frozen=True)
class Comparison:
    """A labelled claim and the found claim with its numbers. Either may stand alone."""

    labelled: LabelledClaim | None
    found: FoundClaim | None
    wrong_columns: tuple[str, ...] = ()

    @property
    def claims(self) -> list[Claim]:
        return [claim for claim in (self.labelled, self.found) if claim]


def compare(labelled: Sequence[LabelledClaim], found: Sequence[FoundClaim]) -> list[Comparison]:
    """Among claims with equal numbers the most alike pair up first, and optional labels last. Those aren't scored."""
    unpaired_labels, unpaired_finds = dict(enumerate(labelled)), dict(enumerate(found))
    candidates = {
        (i, j): _wrong_columns(label, find)
        for (i, label), (j, find) in product(enumerate(labelled), enumerate(found))
        if _numbers(label) == _numbers(find)
    }

    def priority(indexes: tuple[int, int]) -> tuple[bool, int]:
        differences = set(candidates[indexes]) & {*READING_COLUMNS, "measure"}
        return bool(labelled[indexes[0]].optional), len(differences)

    comparisons = []
    for i, j in sorted(candidates, key=priority):
        if i in unpaired_labels and j in unpaired_finds:
            comparisons.append(Comparison(unpaired_labels.pop(i), unpaired_finds.pop(j), candidates[i, j]))
    comparisons += [Comparison(label, None) for label in unpaired_labels.values()]
    comparisons += [Comparison(None, find) for find in unpaired_finds.values()]
    return [each for each in comparisons if not (each.labelled and each.labelled.optional)]


def benchmark_key(claim: Claim) -> str:
    return "".join(_WORD.findall((claim.benchmark or "").lower()))


def _numbers(claim: Claim) -> list[float | None]:
    """To nine digits, so that 2.6 × 1000 equals 2600."""
    numbers = (claim.value, claim.value_high, claim.value_from)
    return [None if number is None else float(f"{number:.8e}") for number in numbers]


def _wrong_columns(label: Claim, find: Claim) -> tuple[str, ...]:
    has_free_unit = label.unit and label.unit not in _FIXED_UNITS
    agreement = {
        "unit": bool(find.unit) if has_free_unit else label.unit == find.unit,
        "kind": label.kind == find.kind,
        "bound": label.bound == find.bound,
        "direction": label.direction == find.direction,
        "measure": any(_names_same_thing(option, find.measure or "") for option in (label.measure or "").split(";")),
        "benchmark": benchmark_key(label) == benchmark_key(find),
        "subject": label.subject == find.subject,
    }
    return tuple(column for column, agrees in agreement.items() if not agrees)


def _names_same_thing(labelled: str, found: str) -> bool:
    """The found words hold all of the label's, or are some of them, its last among them."""
    wanted, got = _stems(labelled), _stems(found)
    if not wanted or len(got) > MAX_MEASURE_WORDS:
        return wanted == got
    return set(got) >= set(wanted) or (set(got) <= set(wanted) and wanted[-1] in got)


def _stems(phrase: str) -> list[str]:
    words = _WORD.findall(phrase.lower())
    return [_ENDING.sub("", word) for word in words if _FILLER_WORDS.isdisjoint((word, word.rstrip("s")))]
