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
_OF_A_RIVAL = f"(?:the |(?:an?|the) {words(1)}(?:baseline|best) of |(?:the )?[^ ]+'s )?"
_ASIDE = r"(?: [^ ,;]+){0,7}?"
_SHORT_ASIDE = r"(?: [^ ]+)?(?: \(\))?"
_SPANNING = one_of("rang(?:e|es|ed|ing) vary(?:ing)? varie[sd] span(?:s|ning)? anywhere sizes? scales? scaling aged?")
_CHANGING = one_of("""
    improv increas boost rais ris rose lift elevat enhanc grow grew jump climb push advanc bring extend expand gain
    reduc decreas drop lower cut fall fell declin degrad shrink slash plummet collaps compress narrow speed accelerat
""")
_GAINS = one_of("improvements gains speed-?ups reductions savings margins")
_LEVELS = one_of("levels rates ratios budgets fractions proportions values scores accuracies thresholds")
_RISING = one_of("improv increas boost rais lift")
_FIGURE = r"[0-9][0-9.]*(?: ?%|[A-Za-z×]+)?"
_AND = "(?:,? and |, |/)"

IS_FROM_TO = pl.when(holds("gap", "[ -]to[ -]")).then(
    ends("opening", _FROM)
    & equals("gap", _ASIDE + _TO)
    & ~holds("gap", " from ")
    & (pl.col("are_alike") | equals("gap", _SHORT_ASIDE + _TO))
)
_is_from_to = pl.col("is_from_to")
_ascends = pl.col("first_number") < pl.col("number")
_are_scores = pl.col("are_alike") & (_magnitude == 0) & (_unit == "percent").fill_null(True)
_is_exact_score = (pl.col("first_number") > 20) & holds("text", r"\.")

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
        _is_from_to
        & _ascends
        & ends("opening", rf"{EDGE}{_GAINS} {_FROM}")
        & (~starts("after", " (?:on|in|for) ") | (pl.col("number") < 10)),
        "range",
        finds=["It gives relative gains from ⟦12% to 30%⟧ over the baseline."],
        ignores=["It gives a gain from ⟦12% to 30%⟧."],
    ),
    Rule(
        "pair.levels_from",
        _is_from_to
        & _ascends
        & ends(
            "opening", f"{EDGE}(?:(?:at|with|across|under|for|obtain|achieve) {words(2)}{_LEVELS}|models score) {_FROM}"
        )
        & ~holds("opening", EDGE + _CHANGING),
        "range",
        finds=["It is robust at sparsity levels from ⟦50% to 90%⟧.", "Models obtain scores from ⟦31.2 to 55.4⟧."],
        ignores=["It lifts recall at low noise levels from ⟦50% to 90%⟧."],
    ),
    Rule(
        "pair.changed_from",
        _is_from_to
        & ~starts("after", " (?:higher|lower) ")
        & (
            (_unit == "percent")
            | (~_ascends & (_magnitude <= pl.col("first_magnitude")))
            | (holds("opening", EDGE + _CHANGING) & (_magnitude < 9))
            | (_are_scores & (pl.col("first_number") > 10))
            | (ends("opening", f" {one_of('go(?:es|ing)? went mov(?:es?|ed|ing)')} {_FROM}") & _are_scores)
        ),
        "move",
        finds=[
            "It lifts recall from ⟦61% to 66%⟧.",
            "Error falls from ⟦9.1 with the old loss to just 4.2⟧.",
            "It takes the base model from ⟦12.5 to 43.3⟧.",
            "Recall goes from ⟦0.4 to 0.6⟧.",
        ],
        ignores=["We train models from ⟦1B to 8B⟧.", "We try rates from ⟦0.1 to 0.9⟧."],
    ),
    Rule(
        "pair.to_from",
        equals("gap", rf"(?: [a-z]+)?,? \(?from {_OF_A_RIVAL}{_HEDGED}")
        & ends("opening", f"{EDGE}to {_HEDGED}")
        & pl.col("noun").is_null()
        & ~starts("after", f" to {_HEDGED}[0-9]"),
        "move_back",
        finds=["It lifts recall to ⟦66% (from 61%⟧).", "It lifts recall to ⟦66% from a baseline of 61%⟧."],
        ignores=["We add it to ⟦500⟧ images from 20 cities.", "It rises from 1.5 to 2.5 and from ⟦3.5⟧ to 4.5."],
    ),
    Rule(
        "pair.up_from",
        equals("gap", rf"{_ASIDE},? \(?(?:up|down) from {_OF_A_RIVAL}{_HEDGED}"),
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
        "pair.another_move",
        equals("gap", _TO)
        & ends("opening", f"{_FROM}{_FIGURE}(?: [^ ]+)?{_TO}{_FIGURE}(?:[^;]*[^; ])?(?:,? and|[,;]) ")
        & (holds("opening", EDGE + _CHANGING) | (_unit == "percent"))
        & ~holds("opening", f"{EDGE}(?:{_SPANNING}|{_GAINS}) from | from .* by ")
        & starts("after", r"[,.;)]|$| (?:on|in|for|with|at|and|respectively) | \("),
        "move",
        finds=[
            "It lifts recall from 40% to 50%, ⟦30% to 41%⟧ and 55% to 58%.",
            "It cuts errors from 8.1 to 5.2 here and ⟦14.0 to 9.9⟧ on the rest.",
        ],
        ignores=[
            "Gains range from 1% to 5% here and ⟦2% to 7%⟧ on the rest.",
            "It lifts recall from 40% to 50%, and ⟦2 to 3 times⟧ faster.",
        ],
    ),
    Rule(
        "pair.move_in_brackets",
        (pl.col("gap") == " to ")
        & starts("after", r"\)")
        & _are_scores
        & ends("opening", rf"{EDGE}{_CHANGING}.*\(")
        & (~_ascends | (_is_exact_score & holds("opening", f"{EDGE}{_RISING}(?:es?|s|ed|ing) ")))
        & ~pl.col("first_is_negative"),
        "move",
        finds=["It improves recall (⟦61.2% to 66.0%⟧).", "It reduces the error (⟦7.8 to 4.1⟧)."],
        ignores=[
            "It improves recall (⟦2% to 6%⟧).",
            "It reduces the cost (⟦30.5% to 60.5%⟧).",
            "It improves recall at high sparsity (⟦70% to 90%⟧).",
        ],
    ),
    Rule(
        "pair.between_lists",
        (pl.col("gap") == " to ") & ends("opening", f"from (?:{_FIGURE}{_AND})+") & starts("after", f"{_AND}[0-9]"),
        None,
        finds=["It lifts the two from 40.1 and 30.0 to ⟦50.2⟧ and 41.1."],
        ignores=["It lifts the two from 40.1 to 44.0 and ⟦30.0 to 50.2⟧."],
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
