import polars as pl

from pipeline.extract.kinds.direction import DIRECTION_RULES
from pipeline.extract.kinds.kind import KIND_RULES
from pipeline.extract.quantities.bounds import BOUND_RULES
from pipeline.extract.quantities.find import screen_numbers
from pipeline.extract.quantities.implied_units import UNIT_RULES
from pipeline.extract.quantities.pair_rules import PAIR_RULES
from pipeline.extract.quantities.screening import DIGIT_RULES
from pipeline.extract.quantities.screening.number_words import WORD_RULES
from pipeline.extract.quantities.suffixes import SUFFIX_RULES
from pipeline.extract.rules import OTHERWISE, Rule, decide
from tests.extract.examples import example_test

test_suffix_rules = example_test(SUFFIX_RULES, "suffix_reading_rule", screen_numbers)
test_screening_rules = example_test([*DIGIT_RULES, *WORD_RULES], "is_claim_rule", screen_numbers)
test_pair_rules = example_test(PAIR_RULES, "pair_rule")
test_unit_rules = example_test(UNIT_RULES, "unit_rule")
test_bound_rules = example_test(BOUND_RULES, "bound_rule")
test_kind_rules = example_test(KIND_RULES, "rule")
test_direction_rules = example_test(DIRECTION_RULES, "direction_rule")


def test_the_first_rule_that_holds_wins_even_when_it_gives_nothing():
    n = pl.col("n")
    rules = [
        Rule("silent", n == 1, None, [], []),
        Rule("small", n < 3, "small", [], []),
        Rule("computed", n < 9, n.cast(pl.String), [], []),
    ]
    decided = decide(pl.DataFrame({"n": [9, 5, 2, 1, None]}), "size", rules)
    assert decided.drop("n").rows() == [
        (None, None),
        ("5", "computed"),
        ("small", "small"),
        (None, "silent"),
        (None, None),
    ]


def test_taking_a_condition_apart_changes_no_verdict():
    truths = pl.DataFrame({"a": [True, False, None]})
    frame = truths.join(truths.rename({"a": "b"}), how="cross").join(truths.rename({"a": "c"}), how="cross")
    a, b, c = pl.col("a"), pl.col("b"), pl.col("c")
    for condition in ((a | b) & c, a | (b & ~c), ~(a & b) & c, (a | b) & (b | c), a ^ b, a == b):
        decided = decide(frame, "holds", [Rule("yes", condition, True, [], []), Rule("no", OTHERWISE, False, [], [])])
        assert decided["holds"].equals(frame.select(condition.fill_null(False)).to_series(), check_names=False)
