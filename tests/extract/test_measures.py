import pytest

from pipeline.extract.claims import extract_claims
from pipeline.extract.measures.amounts import AMOUNT_RULES
from pipeline.extract.measures.borrowed import BORROWING_RULES
from pipeline.extract.measures.outcomes import OUTCOME_RULES
from pipeline.vocabulary import load_vocabulary
from tests.extract.examples import as_papers, example_test, rows_by_text

test_measure_rules = example_test([*AMOUNT_RULES, *OUTCOME_RULES, *BORROWING_RULES], "measure_rule")

MEASURES = {
    "We write 900 short, carefully checked data analysis tasks in 12 languages.": ["tasks", "languages"],
    "We test 4 open model families and five 7B models.": ["model families", "models", "parameters"],
    "We use 2K labelled and 9K unlabelled scans.": ["scans", "scans"],
    "We record 90 hours of birdsong at 70% sparsity with a 50-step sampler.": ["birdsong", "sparsity", "step"],
    "It gains 2% and 3% in recall and precision, respectively.": ["recall", "precision"],
    "It gives R@1, R@5 and R@10 gains of 1%, 2% and 3%.": ["R@1", "R@5", "R@10"],
    "It gains 2% and 3% in recall on MNIST and SVHN.": ["recall", "recall"],
    "It cuts output tokens by 40%, inference latency by 8%, and cost by 5%.": [
        "output tokens",
        "inference latency",
        "cost",
    ],
    "It reduces FLOPs and memory by 50%.": ["FLOPs and memory"],
    "It reaches a state-of-the-art Mean Absolute Error of 0.31.": ["mean absolute error"],
    "It reaches an impressive average ImageNet top-1 accuracy of up to 81%.": ["top-1 accuracy"],
    "It is 3× faster and 2× cheaper, with 40% fewer rollouts.": ["speed", "cost", "rollouts"],
    "It reaches 91% recall, beating its teacher by 3%.": ["recall", "recall"],
    "It runs in 9 ms and outperforms its teacher by 3%.": ["time", None],
    "On six benchmarks it outperforms its teacher by 3%.": ["benchmarks", None],
    "It achieves a resolution of 9 mm, which is 6× higher than sonar.": ["resolution", "resolution"],
    "It improves Llama-3 by 12%.": [None],
    "We find that 22% of failures originate in retrieval.": ["failures"],
    "Über-große Modelle (α ≠ β) reach 81% accuracy and ◆ ◇ 3% lower latency.": ["accuracy", "latency"],
}


@pytest.fixture(scope="module")
def rows():
    return rows_by_text(MEASURES)


@pytest.mark.parametrize("text", MEASURES)
def test_measures(rows, text):
    assert [row["measure"] for row in rows[text]] == MEASURES[text]


def test_a_measure_is_not_borrowed_across_sentences_or_abstracts():
    rows = rows_by_text(["It reaches 91% recall. It wins by 3%.", "It reaches 91% recall", "It wins by 3%."])
    assert [[row["measure"] for row in found] for found in rows.values()] == [["recall", None], ["recall"], [None]]


def test_a_metric_that_a_user_adds_is_read_whole(tmp_path):
    (tmp_path / "metrics.csv").write_text("name,better\nyield per hectare,higher\n")
    papers = as_papers(["The new seed raises yield per hectare by 12%."])
    claim = extract_claims(papers, load_vocabulary(tmp_path)).row(0, named=True)
    assert (claim["measure"], claim["metric"], claim["is_improvement"]) == ("yield per hectare",) * 2 + (True,)
