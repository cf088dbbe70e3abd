"""Everything that comparing found claims with labels tells: scores, break-downs and disagreements."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pipeline.evaluate.compare import Comparison
from pipeline.evaluate.labels import LabelledAbstract
from pipeline.evaluate.scores import Tally, intervals, precisions, scores, tally

QUOTE_CONTEXT_CHARS = 120


@dataclass(frozen=True)
class Disagreement:
    """`fault` is `missed`, `spurious`, or the column that differs. `want` is the label's, and `got` the rules'."""

    id: str
    fault: str
    quote: str
    want: str | float | None
    got: str | float | None
    rule: str | None
    sentence: str


@dataclass(frozen=True)
class Evaluation:
    abstracts: int
    scores: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    by_kind: dict[str, dict[str, float]]
    by_rule: dict[str, dict[str, float]]
    disagreements: list[Disagreement]


def summarise(abstracts: Sequence[LabelledAbstract], comparisons: Mapping[str, list[Comparison]]) -> Evaluation:
    """`comparisons` are by abstract id. A pair counts under its label's kind."""
    everything = [each for abstract in abstracts for each in comparisons[abstract.id]]
    by_kind = _tally_by(everything, lambda each: each.claims[0].kind)
    by_rule = _tally_by(everything, lambda each: each.found.rule if each.found else None)
    return Evaluation(
        abstracts=len(abstracts),
        scores=scores(tally(everything)),
        intervals=intervals([tally(comparisons[abstract.id]) for abstract in abstracts]),
        by_kind={kind: scores(counts) for kind, counts in by_kind.items()},
        by_rule={rule: precisions(counts) for rule, counts in by_rule.items()},
        disagreements=[
            disagreement
            for abstract in abstracts
            for each in comparisons[abstract.id]
            for disagreement in _disagreements(abstract, each)
        ],
    )


def _tally_by(comparisons: Sequence[Comparison], key: Callable[[Comparison], str | None]) -> dict[str, Tally]:
    groups = defaultdict(list)
    for each in comparisons:
        if name := key(each):
            groups[name].append(each)
    return {name: tally(groups[name]) for name in sorted(groups)}


def _disagreements(abstract: LabelledAbstract, comparison: Comparison) -> Iterator[Disagreement]:
    label, find = comparison.labelled, comparison.found
    if label and find:
        for column in comparison.wrong_columns:
            want, got = getattr(label, column), getattr(find, column)
            yield Disagreement(abstract.id, column, find.text, want, got, find.rule, find.sentence)
    elif find:
        yield Disagreement(abstract.id, "spurious", find.text, None, find.value, find.rule, find.sentence)
    elif label:
        quote = label.quote or f"{label.value:g}"
        yield Disagreement(abstract.id, "missed", quote, label.value, None, None, _around(quote, abstract.abstract))


def _around(quote: str, text: str) -> str:
    """A missed claim has no sentence of its own, so the raw text around its quote stands in."""
    before, found, after = text.partition(quote)
    return " ".join(f"{before[-QUOTE_CONTEXT_CHARS:]}{quote}{after[:QUOTE_CONTEXT_CHARS]}".split()) if found else ""
