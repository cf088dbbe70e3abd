"""Units that stand apart from their number: "a factor of 3", "2 BLEU points"."""

import polars as pl

from pipeline.extract.patterns import EDGE, before_word, either, ends, one_of, starts
from pipeline.extract.quantities.hedges import HEDGES
from pipeline.extract.quantities.nouns import SCORE
from pipeline.extract.rules import Rule, decide

_unit = pl.col("unit")
_POINT_KIND = either(SCORE, one_of("absolute relative average normali[sz]ed percent[a-z]* [a-z]+@[0-9k]+ em"))

UNIT_RULES = [
    Rule("unit.written", _unit.is_not_null(), _unit, finds=["It takes ⟦3 ms⟧."], ignores=["It takes ⟦3⟧ views."]),
    Rule(
        "unit.points_of_score",
        starts("trail", rf"(?:[ -]{_POINT_KIND}){{1,3}}[ -](?:points?|pts){EDGE}")
        | ((pl.col("value") % 1 != 0) & starts("list_after", f" [a-z]*[A-Z][^ ]* points{EDGE}")),
        "point",
        finds=["It gains ⟦2.1⟧ BLEU points.", "It gains ⟦0.4⟧ chrF points."],
        ignores=["It needs ⟦21⟧ data points."],
    ),
    Rule(
        "unit.points_after_labels",
        (pl.col("value") < 100)
        & starts("trail", rf" \([a-z][^()]*\)(?:,? (?:and )?[0-9.+]+ \([^()]*\))* (?:percentage )?points{EDGE}"),
        "point",
        finds=["It gains ⟦3.1 (day) and 2.2⟧ (night) points."],
        ignores=["It gains ⟦3.1⟧ (day) on 200 points.", "We label ⟦40⟧ (0.2%) points."],
    ),
    Rule(
        "unit.factor",
        ends("list_before", f"{EDGE}(?:factors? of|(?:a|of) factor|speed-?ups? of) (?:between |{HEDGES})?")
        | before_word("trail", "speed-?ups?"),
        "times",
        finds=["It cuts memory by a factor of ⟦3⟧."],
        ignores=["We study ⟦3⟧ factors of variation."],
    ),
    Rule(
        "unit.echoed_points",
        pl.col("is_echo") & (pl.col("echoed_unit") == "point") & before_word("trail", "on in for"),
        "point",
        finds=["It gains 3.5 points on one split and ⟦2.9⟧ on the other."],
        ignores=["It gains 3.5 points and ⟦2.9⟧ BLEU."],
    ),
]


def add_implied_units(claims: pl.DataFrame) -> pl.DataFrame:
    return decide(claims, "unit", UNIT_RULES)
