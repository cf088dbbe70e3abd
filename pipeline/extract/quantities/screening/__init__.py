"""Tells claims from the numbers in names, references and mathematics, and from idle number words."""

import polars as pl

from pipeline.extract.patterns import ends
from pipeline.extract.quantities.nouns import add_noun
from pipeline.extract.quantities.numbers import as_float
from pipeline.extract.quantities.screening.mathematics import MATHEMATICS_RULES
from pipeline.extract.quantities.screening.names import JOINED_NAME_RULES, SPACED_NAME_RULES
from pipeline.extract.quantities.screening.number_words import WORD_RULES
from pipeline.extract.quantities.screening.references import ADDRESS_RULE, REFERENCE_RULES
from pipeline.extract.quantities.screening.shapes import add_shapes
from pipeline.extract.rules import OTHERWISE, Rule, decide

DIGIT_RULES = [
    ADDRESS_RULE,
    Rule(
        "claim.percentage",
        pl.col("unit") == "percent",
        True,
        finds=["Recall is near-⟦100%⟧.", "It scores on Birds ⟦84%⟧."],
        ignores=["See https://example.org/run⟦/5%⟧20b."],
    ),
    Rule(
        "claim.rating",
        (pl.col("number") > 1900) & ends("before", r"(?:Elo|ELO|[Rr]ating|[Ss]core)(?: of|:) "),
        True,
        finds=["It earns an Elo of ⟦1987⟧."],
        ignores=["It beats the winner of ⟦1987⟧."],
    ),
    *JOINED_NAME_RULES,
    *REFERENCE_RULES,
    *MATHEMATICS_RULES,
    *SPACED_NAME_RULES,
    Rule("claim.in_digits", OTHERWISE, True, finds=["We label ⟦412⟧ scenes."], ignores=["We label 412 ⟦3⟧D scenes."]),
]


def screen(numbers: pl.DataFrame) -> pl.DataFrame:
    """Add `is_claim`, the unsigned `number`, and the `noun` that it counts. Rows lose their order."""
    numbers = add_noun(add_shapes(numbers)).with_columns(number=as_float("mantissa")).drop_nulls("number")
    in_digits = decide(numbers.filter(~pl.col("is_word")), "is_claim", DIGIT_RULES)
    in_words = decide(numbers.filter("is_word"), "is_claim", WORD_RULES)
    return pl.concat([in_digits, in_words]).drop("is_whole", "is_precise")
