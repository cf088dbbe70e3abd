"""Count agreements, and turn the counts into scores with bootstrap intervals."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import quantiles

from pipeline.evaluate.compare import READING_COLUMNS, Comparison, benchmark_key

RESAMPLES = 1000
SEED = 0
DIGITS = 4

Tally = Counter[str]


def tally(comparisons: Iterable[Comparison]) -> Tally:
    counts: Tally = Counter()
    for each in comparisons:
        counts.update(labelled=int(each.labelled is not None), found=int(each.found is not None))
        counts.update(f"{claim.subject}_given" for claim in each.claims if claim.subject)
        counts.update("benchmark_given" for claim in each.claims if benchmark_key(claim))
        if each.labelled and each.found:
            wrong = set(each.wrong_columns)
            right = {
                "value": True,
                "claim": wrong.isdisjoint(READING_COLUMNS),
                "measure": "measure" not in wrong,
                "benchmark": "benchmark" not in wrong and bool(benchmark_key(each.labelled)),
                each.labelled.subject: "subject" not in wrong,
            }
            counts.update(f"{name}_right" for name, is_right in right.items() if name and is_right)
    return counts


def scores(counts: Tally) -> dict[str, float]:
    both_sides = counts["labelled"] + counts["found"]
    # Half an F1 each, so their sum is the mean of the two.
    subject_halves = [_share(counts[f"{subject}_right"], counts[f"{subject}_given"]) for subject in ("own", "other")]
    return {
        "labelled": counts["labelled"],
        "value_precision": _share(counts["value_right"], counts["found"]),
        "value_recall": _share(counts["value_right"], counts["labelled"]),
        "value_f1": _share(2 * counts["value_right"], both_sides),
        "claim_f1": _share(2 * counts["claim_right"], both_sides),
        "measure_accuracy": _share(counts["measure_right"], counts["value_right"]),
        "benchmark_f1": _share(2 * counts["benchmark_right"], counts["benchmark_given"]),
        "subject_f1": round(sum(subject_halves), DIGITS),
    }


def precisions(counts: Tally) -> dict[str, float]:
    """The scores that make sense for one rule, which has no recall: a missed claim belongs to no rule."""
    return {
        "found": counts["found"],
        "value_precision": _share(counts["value_right"], counts["found"]),
        "claim_precision": _share(counts["claim_right"], counts["found"]),
        "measure_accuracy": _share(counts["measure_right"], counts["value_right"]),
    }


def intervals(per_abstract: Sequence[Tally]) -> dict[str, tuple[float, float]]:
    """95% intervals. Whole abstracts are resampled, since the claims of one tend to be right or wrong together."""
    names = {name for counts in per_abstract for name in counts}
    columns = {name: [counts[name] for counts in per_abstract] for name in names}
    rows = range(len(per_abstract))
    generator = random.Random(SEED)
    samples = []
    for _ in range(RESAMPLES):
        drawn = generator.choices(rows, k=len(rows))
        samples.append(scores(Counter({name: sum(map(each.__getitem__, drawn)) for name, each in columns.items()})))
    return {name: _central_95([sample[name] for sample in samples]) for name in samples[0] if name != "labelled"}


def _central_95(values: Sequence[float]) -> tuple[float, float]:
    cuts = quantiles(values, n=40, method="inclusive")
    return round(cuts[0], DIGITS), round(cuts[-1], DIGITS)


def _share(part: int, whole: int) -> float:
    return round(part / whole, DIGITS) if whole else 0.0
