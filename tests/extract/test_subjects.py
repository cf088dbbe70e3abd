import re
from pathlib import Path

import pytest

from pipeline.extract.subjects import FALLBACK_RULES, SUBJECT_RULES
from tests.extract.examples import example_test, rows_by_text

test_subject_rules = example_test([*SUBJECT_RULES, *FALLBACK_RULES], "subject_rule")


def test_an_abstract_moves_from_the_world_to_other_models_to_its_own():
    abstract = (
        "Riddles make up 20% of quiz questions. We introduce RiddleBench, a benchmark of 900 riddles. "
        "Accuracy is 31% at best, while humans reach 95%. We then propose Sphinx, a search method. "
        "Sphinx reaches 58% accuracy, surpassing GPT-5 (31%) by 27 points."
    )
    subjects = [row["subject"] for row in rows_by_text([abstract])[abstract]]
    assert subjects == ["other", None, "other", "other", "own", "other", "own"]


# A case is the letter of its opening, then a sentence with {own} and [other] numbers.
OPENINGS = {
    "M": "We propose Tessel, a method for search.",
    "B": "We introduce RiddleBench, a benchmark of riddles.",
    "D": "We introduce Riddles, a dataset of puzzles.",
    "S": "We study how language models answer.",
}
CASES = Path(__file__).with_name("subject_cases.txt").read_text(encoding="utf-8").splitlines()


def abstract_of(case):
    return OPENINGS[case[0]] + re.sub(r"[][{}]", "", case[1:])


@pytest.fixture(scope="module")
def rows():
    return rows_by_text(map(abstract_of, CASES))


@pytest.mark.parametrize("case", CASES)
def test_subjects(rows, case):
    expected = ["own" if mark == "{" else "other" for mark in re.findall(r"[\[{]", case)]
    assert [row["subject"] for row in rows[abstract_of(case)] if row["subject"]] == expected
