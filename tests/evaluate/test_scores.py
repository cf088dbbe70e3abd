import importlib.util
import random

import polars as pl
import pytest

from pipeline.evaluate import evaluate_labels
from pipeline.evaluate.compare import FoundClaim, compare
from pipeline.evaluate.labels import LabelledClaim, read_labels
from pipeline.evaluate.scores import intervals, scores, tally
from pipeline.normalise import clean_text
from pipeline.vocabulary import load_vocabulary
from tests.extract.examples import as_papers, claims_of

BASE = {"value": 5, "kind": "change", "bound": "exact"}


def label(**columns):
    return LabelledClaim(**BASE | columns)


def find(**columns):
    return FoundClaim(**BASE | columns | {"text": "5", "sentence": "By 5.", "rule": "some.rule"})


@pytest.mark.parametrize(
    ("labelled", "found", "agrees"),
    [
        ("success rate", "Success Rates", True),
        ("accuracy", "top-1 accuracies", True),
        ("peak memory", "memory", True),
        ("peak memory", "peak", False),
        ("speed;inference", "inference", True),
        (None, "overall performance", True),
        (None, "accuracy", False),
        ("accuracy", None, False),
        ("maps", "one two three four five six maps", False),
    ],
)
def test_measures_agree_by_their_words(labelled, found, agrees):
    [pair] = compare([label(measure=labelled)], [find(measure=found)])
    assert pair.wrong_columns == (() if agrees else ("measure",))


def test_only_a_rare_unit_may_be_spelt_freely():
    assert compare([label(unit="mW")], [find(unit="milliwatt")])[0].wrong_columns == ()
    assert compare([label(unit="ms")], [find(unit="s")])[0].wrong_columns == ("unit",)


def test_equal_numbers_pair_with_the_most_alike():
    pairs = compare([label(kind="count"), label()], [find(), find(kind="count")])
    assert [pair.wrong_columns for pair in pairs] == [(), ()]


def test_optional_labels_are_neither_rewarded_nor_punished():
    assert compare([label(optional=True), label(value=6, optional=True)], [find()]) == []


def test_scores_of_a_worked_example():
    labelled = [label(subject="own", benchmark="Maze-9"), label(value=6, subject="other"), label(value=7)]
    found = [find(subject="own", benchmark="maze 9"), find(value=6, bound="over", subject="own", measure="cost")]
    assert scores(tally(compare(labelled, found))) == {
        "labelled": 3,
        "value_precision": 1.0,
        "value_recall": 0.6667,
        "value_f1": 0.8,
        "claim_f1": 0.4,
        "measure_accuracy": 0.5,
        "benchmark_f1": 1.0,
        "subject_f1": 0.3333,
    }


def test_intervals_repeat_and_match_the_binomial():
    per_abstract = [tally(compare([label()], found)) for found in ([find()], [])] * 50
    assert intervals(per_abstract) == intervals(per_abstract)
    assert intervals(per_abstract)["value_recall"] == pytest.approx((0.4, 0.6), abs=0.015)


@pytest.fixture
def reference(shared):
    spec = importlib.util.spec_from_file_location("reference", shared / "tools" / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_scores_of_the_rules_equal_the_reference_scorers(shared, reference):
    path = shared / "labels" / "tune.jsonl"
    abstracts = read_labels(path)
    claims = claims_of(as_papers(clean_text(pl.Series([each.abstract for each in abstracts]))))
    found = {abstracts[doc].id: rows for doc, rows in claims.rows_by_key("doc", named=True).items()}
    assert evaluate_labels(path, load_vocabulary()).scores == reference.score(reference.read_labels(path), found)[0]


def test_scores_of_damaged_labels_equal_the_reference_scorers(shared, reference):
    """The found claims are the labels, damaged at random, so that every way of disagreeing occurs often."""
    path = shared / "labels" / "tune.jsonl"
    abstracts, generator = read_labels(path), random.Random(0)

    def damaged(claims):
        for claim in generator.choices(claims, k=len(claims)):
            own, other = claim.model_dump(), generator.choice(claims).model_dump()
            columns = {name: (other if generator.random() < 0.2 else own)[name] for name in own}
            words = (columns["measure"] or "").replace(";", " ").split()
            yield find(**columns | {"measure": " ".join(words[generator.randrange(2) :][: generator.randrange(8)])})

    found = {each.id: list(damaged(each.claims)) for each in abstracts}
    ours = scores(tally(pair for each in abstracts for pair in compare(each.claims, found[each.id])))
    dumped = {key: [claim.model_dump() for claim in claims] for key, claims in found.items()}
    assert ours == reference.score(reference.read_labels(path), dumped)[0]
    assert all(0 < score < 0.9 for name, score in ours.items() if name != "labelled")
