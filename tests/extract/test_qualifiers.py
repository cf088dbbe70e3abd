import pytest

from pipeline.extract.improvements import IMPROVEMENT_RULES
from pipeline.extract.qualifiers import AVERAGE_RULES, BASIS_RULES
from tests.extract.examples import example_test, rows_by_text

test_basis_rules = example_test(BASIS_RULES, "basis_rule")
test_average_rules = example_test(AVERAGE_RULES, "is_average_rule")
test_improvement_rules = example_test(IMPROVEMENT_RULES, "is_improvement_rule")

CASES = [
    ("basis", "It wins by 4% absolute (9% relative).", ["absolute", "relative"]),
    ("basis", "It gives relative gains of 3% on maps and 4% on charts.", ["relative", "relative"]),
    ("basis", "It gives a 3% relative gain and cuts cost by 4%.", ["relative", None]),
    ("basis", "It reaches a relative error of 3%.", [None]),
    ("basis", "It wins by up to 17% absolute. It gives 9% higher absolute accuracy.", ["absolute", "absolute"]),
    ("basis", "It improves absolute success rates by 30%.", ["absolute"]),
    ("basis", "It cuts the absolute relative difference by 6%.", [None]),
    ("is_average", "It shrinks the model by up to 16x, and 5.8x on average.", [False, True]),
    ("is_average", "It works in hard scenes (average success rate: 69%).", [True]),
    ("is_improvement", "It scores 80% on maps, which is 3× higher than its teacher.", [None, True]),
    ("is_average", "It gives average gains of 3% on maps and 4% on charts.", [True, True]),
    ("is_average", "It wins by 4% on average and by up to 9%.", [True, False]),
    ("is_average", "It wins by up to 9% and by 4% on average.", [False, True]),
    ("is_average", "It reaches an average accuracy of 80% across 5 tasks.", [True, False]),
    ("is_improvement", "It improves FID by 3. It reduces FID by 3. It increases FID by 3.", [True, True, False]),
    ("is_improvement", "It is 2× faster with a 1% drop in accuracy and 5% more memory.", [True, False, False]),
    ("is_improvement", "Perplexity goes from 9.1 to 7.2, and accuracy from 80% to 78%.", [True, False]),
    ("is_improvement", "It degrades latency by 5%.", [False]),
    ("is_improvement", "It reaches 80% accuracy on 5 tasks.", [None, None]),
    ("is_improvement", "Rainfall has risen by 9%. We ask why.", [None]),
]


@pytest.fixture(scope="module")
def rows():
    return rows_by_text(text for _, text, _ in CASES)


@pytest.mark.parametrize(("column", "text", "expected"), CASES)
def test_values(rows, column, text, expected):
    assert [row[column] for row in rows[text]] == expected
