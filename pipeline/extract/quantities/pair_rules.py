"""Tells whether a number closes a range or a move that the number before it opened.

`opening` is the text before that first number, and `gap` the text between the two.
"""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.hedges import HEDGES
from pipeline.extract.rules import Rule

_unit, _magnitude = pl.col("unit"), pl.col("magnitude")

_HEDGED = f"(?:{HEDGES})?"
_FROM = rf"{EDGE}from (?:(?:the|an?|its|their) {words(4)}|[a-z-]+ of |[^ ]+'s )?{_HEDGED}"
_TO = rf"(?:-?[ -]to[ -]| (?:up|down) to )(?:an? (?:[a-z-]+ ){{0,2}})?{_HEDGED}"
_ASIDE = r"(?: [^ ,;]+){0,7}?"
_SHORT_ASIDE = r"(?: [^ ]+)?(?: \(\))?"
_SPANNING = one_of("rang(?:e|es|ed|ing) vary(?:ing)? varie[sd] span(?:s|ning)? anywhere sizes? scales? scaling aged?")
_CHANGING = one_of("""
    improv increas boost rais ris rose lift elevat enhanc grow grew jump climb push advanc bring extend expand gain
    reduc decreas drop lower cut fall fell declin degrad shrink slash plummet collaps compress narrow speed accelerat
""")
_GAINS = one_of("improvements gains speed-?ups reductions savings margins")

IS_FROM_TO = pl.when(holds("gap", "[ -]to[ -]")).then(
    ends("opening", _FROM)
    & equals("gap", _ASIDE + _TO)
    & ~holds("gap", " from ")
    & (pl.col("are_alike") | equals("gap", _SHORT_ASIDE + _TO))
)
_is_from_to = pl.col("is_from_to")
_ascends = pl.col("first_number") < pl.col("number")

PAIR_RULES = [
    Rule(
        "pair.arrow",
        equals("gap", r"(?: \(\))?[ ~]?(?:→|-+>|⇒|=>) ?" + _HEDGED),
        "move",
        finds=["Recall moves ⟦61.0 → 66.5⟧."],
        ignores=["Recall is ⟦61.0–66.5⟧."],
    ),
    Rule(
        "pair.dash",
        equals("gap", r" ?(?:[–−~-]|--) ?|—"),
        "range",
        finds=["It saves ⟦20–35%⟧ of the memory.", "It is ⟦2×-3×⟧ faster.", "It takes ⟦1~4⟧ steps."],
        ignores=["It scores ⟦20/35⟧."],
    ),
    Rule(
        "pair.between",
        equals("gap", rf"(?: [a-z]+| \(\))? (?:and|to) {_HEDGED}") & ends("opening", f"between {_HEDGED}"),
        "range",
        finds=["Clips last between ⟦2 and 9 s⟧."],
        ignores=["Clips last ⟦2 and 9 s⟧."],
    ),
    Rule(
        "pair.ranging_from",
        _is_from_to
        & ends("opening", rf"{EDGE}{_SPANNING}(?: in [a-z]+| [a-z]+ly)? \(?{_FROM}")
        & ~ends("opening", rf"{EDGE}{_CHANGING}[a-z]* [^ ]+ {words(8)}(?:size|scale|range) {_FROM}"),
        "range",
        finds=["The gains range from ⟦2% to 9%⟧."],
        ignores=["It cuts the model size from ⟦9 GB to 2 GB⟧."],
    ),
    Rule(
        "pair.gains_from",
        _is_from_to & _ascends & ends("opening", rf"{EDGE}{_GAINS} {_FROM}") & ~starts("after", " (?:on|in|for) "),
        "range",
        finds=["It gives relative gains from ⟦12% to 30%⟧ over the baseline."],
        ignores=["It gives a gain from ⟦12% to 30%⟧."],
    ),
    Rule(
        "pair.changed_from",
        _is_from_to
        & ~starts("after", " (?:higher|lower) ")
        & (
            (_unit == "percent")
            | (~_ascends & (_magnitude <= pl.col("first_magnitude")))
            | (holds("opening", EDGE + _CHANGING) & (_magnitude < 9))
        ),
        "move",
        finds=["It lifts recall from ⟦61% to 66%⟧.", "Error falls from ⟦9.1 with the old loss to just 4.2⟧."],
        ignores=["We train models from ⟦1B to 8B⟧."],
    ),
    Rule(
        "pair.to_from",
        equals("gap", rf"(?: [a-z]+)?,? \(?from {_HEDGED}")
        & ends("opening", f"{EDGE}to {_HEDGED}")
        & pl.col("noun").is_null(),
        "move_back",
        finds=["It lifts recall to ⟦66% (from 61%⟧)."],
        ignores=["We add it to ⟦500⟧ images from 20 cities."],
    ),
    Rule(
        "pair.up_from",
        equals("gap", rf"{_ASIDE},? \(?(?:up|down) from {_HEDGED}"),
        "move_back",
        finds=["Recall is ⟦66% on the test split, up from 61%⟧."],
        ignores=["Recall is ⟦66%⟧, far from 90%."],
    ),
    Rule(
        "pair.gain_then_level",
        (pl.col("gap") == " to ")
        & ends("opening", f"by {_HEDGED}")
        & (_unit == "percent")
        & pl.col("are_alike")
        & pl.col("number").is_between(50, 100, "none")
        & (pl.col("number") > 8 * pl.col("first_number")),
        None,
        finds=["It lifts recall by 4% to ⟦85.3%⟧."],
        ignores=["It lifts recall by ⟦4% to 15%⟧."],
    ),
    Rule(
        "pair.to",
        equals("gap", _SHORT_ASIDE + _TO)
        & (equals("gap", _TO) | ends("opening", _FROM))
        & (_ascends | pl.col("first_is_negative") | (_magnitude > pl.col("first_magnitude"))),
        "range",
        finds=["It is ⟦2 to 3 times⟧ faster.", "We train models from ⟦1B to 8B⟧."],
        ignores=["We assign ⟦30⟧ raters to 50 groups."],
    ),
]
