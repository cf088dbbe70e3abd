import functools

import pytest

from pipeline.extract.names.claim_benchmark_rules import RULES
from tests.extract.examples import example_test, rows_by_text

test_benchmark_rules = example_test(RULES, "benchmark_rule")

BENCHMARKS = {
    "It gains 2.1%, 1.4% and 0.9% on GSM8k, AIME'25 and Reef-Bench, respectively.": [
        ("GSM8k", "GSM8K"),
        ("AIME'25", "AIME 2025"),
        ("Reef-Bench", "reefbench"),
    ],
    "It gains 2.1% and 1.4% on AIME 2024 and 2025.": [("AIME 2024", "AIME 2024"), ("AIME 2025", "AIME 2025")],
    "It gains 2.1%/1.4% on CIFAR-10/100.": [("CIFAR-10", "CIFAR-10"), ("CIFAR-100", "CIFAR-100")],
    "It scores 71.2% on MBPP and 40.3% on SVHN, gains of 2.1 and 1.4 points.": [("MBPP", "MBPP"), ("SVHN", "SVHN")] * 2,
    "It gains 2.1% on the Penn Treebank (PTB).": [("PTB", "Penn Treebank")],
    "On MBPP and SVHN, it gains 6.1%/5.1% and 2.7%/1.8%.": [("MBPP", "MBPP")] * 2 + [("SVHN", "SVHN")] * 2,
    "On MBPP and SVHN, it scores 71.2% (+2.1%) and 40.3% (+1.4%).": [("MBPP", "MBPP")] * 2 + [("SVHN", "SVHN")] * 2,
    "On MBPP and SVHN, it scores 71.2% vs. 40.3%.": [(None, None)] * 2,
    "It gains 2.1% and 1.4% on MBPP and a private dataset.": [("MBPP", "MBPP"), (None, None)],
    "It gains 2.1% and 1.4% on MBPP and the harder SVHN.": [("MBPP", "MBPP"), ("SVHN", "SVHN")],
    "It scores 71.2% on MBPP, up from 40.3%.": [("MBPP", "MBPP")],
    "It gains 2.1% on MultiWOZ 2.4.": [("MultiWOZ 2.4", "MultiWOZ 2.4")],
    "It lifts MBPP and SVHN by 2.1 and 4.3 points, and MNIST and GSM8K by 5.5 and 3.0.": [
        (name, name) for name in ("MBPP", "SVHN", "MNIST", "GSM8K")
    ],
    "It gets 71.2% and 55.3% on MBPP and SVHN, and 80.1% and 75.0% on MNIST and GSM8K.": [
        (name, name) for name in ("MBPP", "SVHN", "MNIST", "GSM8K")
    ],
    "It gains 2.1% and 1.4% on MBPP and real robots, respectively.": [("MBPP", "MBPP"), (None, None)],
    "It gains 2.1% and 1.4% on MBPP v5/v6.": [("MBPP v5", "mbppv5"), (None, None)],
    "It gains 2.1% in simulation (LIBERO) and 1.4% on real robots.": [("LIBERO", "LIBERO"), (None, None)],
    "It gains 2.1% on REEF-indoor, and 1.4% on MBPP.": [("REEF-indoor", "reefindoor"), ("MBPP", "MBPP")],
    "It cuts error by 2.1% on MBPP and MASE by 1.4% on SVHN.": [("MBPP", "MBPP"), ("SVHN", "SVHN")],
    "It gets AIME 26.7, and on AIME 22% is its floor.": [("AIME", "AIME")] * 2,
    "Tuning on SVHN improves MBPP by 2.1%.": [("MBPP", "MBPP")],
    "Our test, built from COCO, shows that models reach 41% accuracy.": [(None, None)],
    "It gains 2.1% and 1.4% on W4A4 and FP8.": [(None, None)] * 2,
    "It obtains 63.8% HOTA, 80.6% MOTA, and 78.5% IDF1 in MOT17.": [("MOT17", "MOT17")] * 3,
    "Tests on LIBERO and real-world tasks show gains of 2.1% and 1.4%.": [("LIBERO", "LIBERO"), (None, None)],
    "It gains 2.1% and 1.4% on SVHN digits and MNIST, respectively.": [("SVHN", "SVHN"), ("MNIST", "MNIST")],
    "It beats models trained on GSM8K by 2.1%.": [(None, None)],
    "It gains 2.1%, 1.4% and 0.9% on MBPP-even, MBPP-odd, and SVHN.": [
        ("MBPP-even", "mbppeven"),
        ("MBPP-odd", "mbppodd"),
        ("SVHN", "SVHN"),
    ],
    "It gains 2.1% on Few-shot, and 1.4% on Long-tail.": [(None, None)] * 2,
    "It gains 2.1% on MNIST→SVHN.": [(None, None)],
    "It gains 2.1% on GSM8K and MBPP.": [(None, None)],
    "We test on GSM8K. It gains 2.1%.": [(None, None)],
    "We label 500 problems in GSM8K.": [(None, None)],
}
METRICS = {
    "It reaches 91.2% classification accuracy.": ("accuracy", "higher"),
    "It has an FID score of 2.1.": ("FID", "lower"),
    "It reaches 61.0% Pass@8.": ("pass@8", "higher"),
    "Our jailbreak reaches an ASR of 90%.": ("attack success rate", None),
    "It improves ASR by 12%.": (None, None),
    "It improves fluency by 12%.": (None, None),
    "It retains 98.9% of the original accuracy.": ("relative accuracy", "higher"),
    "It retains 98.9% accuracy.": ("relative accuracy", "higher"),
    "It retains 98.9% of the performance on GSM8K.": ("relative performance", None),
    "It needs only 6% of the memory.": ("relative memory", "lower"),
}


@functools.cache
def found():
    return rows_by_text([*BENCHMARKS, *METRICS])


@pytest.mark.parametrize(("text", "benchmarks"), BENCHMARKS.items())
def test_claims_get_their_own_benchmark_or_none(text, benchmarks):
    assert [(row["benchmark"], row["benchmark_id"]) for row in found()[text]] == benchmarks


@pytest.mark.parametrize(("text", "metric"), METRICS.items())
def test_claims_get_a_canonical_metric(text, metric):
    assert [(row["metric"], row["metric_better"]) for row in found()[text]] == [metric]


def test_what_a_model_was_trained_on_is_passed_over():
    (rows,) = rows_by_text(["On MBPP, the model trained on GSM8K gains 2.1%."]).values()
    assert [row["benchmark"] for row in rows] == ["MBPP"]


def test_a_run_on_of_thousands_of_characters_ties_nothing():
    (rows,) = rows_by_text(["It gains " + "2.1% on MBPP, " * 200 + "and so on."]).values()
    assert {row["benchmark"] for row in rows} == {None}
