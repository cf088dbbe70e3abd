"""`is_improvement`: whether a change or a move is for the better.

`direction` can't tell: "improves FID by 3" goes up and "reduces FID by 3" goes down, and both are improvements.
"""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, holds, one_of, starts, words
from pipeline.extract.rules import Rule, decide
from pipeline.extract.tagged.phrases import MODIFIER, after, before, capture

_IS_CHANGE = pl.col("kind") == "change"
_RISES = pl.col("direction") == "up"
_BETTER = pl.col("better")
_DISTANT_MEASURES = ["measure.score_named_earlier", "measure.as_earlier_score"]

# The word that says how the thing changed.
_WORDING_AFTER = after(f"{MODIFIER}* [CQR]:([^ ]+)")
_WORDING_BEFORE = before(" [BCQR]:([^ ]+)(?: [^BCQR ][^ ]*)*")

_PRAISE = one_of(
    "improv enhanc better superior outperform out-perform surpass beat outpac outstrip advantage benefit uplift gain "
    "boost margin faster quicker speed sped accelerat as.fast sav cheaper stronger"
)
_BLAME = one_of("degrad deteriorat worse underperform lag trail hurt harm slow weaker heavier")
_CUTS = one_of(
    "reduc cut slash shrink shrank shorten narrow lower fewer less smaller shorter lighter compress halv decreas "
    "mitigat suppress minimi"
)
_FALLS = one_of("drop declin fall fell")
_HARM = either(
    one_of("degradation drops? decline loss(?:es)? gap disparity errors?"),
    "(?:attack|jailbreak)[a-z]* (?:[a-z]+ )?[a-z]+",
)
_PLAYED_DOWN = one_of("negligible slight minor marginal minimal")
_PAYS = one_of("requir[a-z]+ needs? incur[a-z]* consum[a-z]+ (?:cost|expense|price)_of") + " (?:an? )?"
# A change goes up unless its words say otherwise, so a rise counts only where they say so.
_IS_STATED_RISE = _RISES & (~starts("wording", _CUTS) | starts("text", r"\+") | ends("before", r"(?:\+|↑|by )"))

# For measures that the vocabulary doesn't settle. Searched in the measure's last word.
_LOWER_IS_BETTER = one_of(
    "error loss cost time latenc memory overhead gap regret usage consumption footprint comput energy flop param "
    "token step iteration quer call delay budget complexit storage varian bias risk drift hallucinat violation "
    "failure collision toxicit forgetting distortion leakage effort expensive"
)
_HIGHER_IS_BETTER = one_of(
    "accura performance score success quality efficien precision recall throughput speed reward return robust "
    "fidelity safety utility coverage diversity consisten agreement correctness stability generali alignment fairness"
)


def _ends_with(stems: str) -> str:
    return f"(?i-u:{EDGE}{stems}[a-z]*)(?: rates?)?$"


IMPROVEMENT_RULES = [
    Rule(
        "improvement.describes_a_rival",
        pl.col("subject_rule") == "subject.rival_is_larger",
        None,
        finds=["It beats models with ⟦20×⟧ more parameters."],
        ignores=["It needs ⟦20×⟧ more parameters."],
    ),
    Rule(
        "improvement.only_near",
        _IS_CHANGE & ends("before", "within (?:[^ ]+ ){0,2}"),
        False,
        finds=["It stays within ⟦1%⟧ of its teacher."],
        ignores=["It beats its teacher by ⟦1%⟧."],
    ),
    Rule(
        "improvement.compression",
        _IS_CHANGE & holds("measure", "compression(?: rat[a-z]+)?$"),
        True,
        finds=["It achieves ⟦40×⟧ compression."],
        ignores=["It cuts the compression error by ⟦40%⟧."],
    ),
    Rule(
        "improvement.harm_reduced",
        ~_RISES & ends("lead", f"{_CUTS}[a-z]* {words(5)}{_HARM} {words(3)}(?:by|from) (?:an? )?"),
        True,
        finds=["It reduces the degradation by ⟦90%⟧.", "It cuts attack accuracy from ⟦40% to 2%⟧."],
        ignores=["It reduces cost with a degradation of ⟦2%⟧."],
    ),
    Rule(
        "improvement.more_found",
        _IS_CHANGE
        & starts("trail", " more ")
        & ends("lead", one_of("detect uncover discover find identif catch solv") + "[a-z]* "),
        True,
        finds=["It detects ⟦18%⟧ more failures."],
        ignores=["It causes ⟦18%⟧ more failures."],
    ),
    Rule(
        "improvement.gap_left",
        _IS_CHANGE
        & starts("trail", f" {words(2)}(?:gap|loss|hit)(?:$|[,;.)]| (?:in|on|for|to|between|from|compared|and) )")
        & ~starts("trail", f" (?:{_CUTS}|without)")
        & ~ends("lead", f"(?:clos|narrow|reduc|bridg)[a-z]* {words(3)}"),
        False,
        finds=["It leaves a ⟦10%⟧ accuracy gap."],
        ignores=["It gives a ⟦10%⟧ loss reduction."],
    ),
    Rule(
        "improvement.judged_by_wording",
        _IS_CHANGE & starts("wording", f"{_PRAISE}|{_BLAME}"),
        starts("wording", _PRAISE),
        finds=["It improves FID by ⟦3.1⟧.", "It runs ⟦2×⟧ slower."],
        ignores=["It reduces FID by ⟦3.1⟧."],
    ),
    Rule(
        "improvement.by_measure",
        _BETTER.is_not_null() & (~_IS_CHANGE | ~_RISES | _IS_STATED_RISE),
        (_BETTER == "higher") == _RISES,
        finds=["It reduces FID by ⟦3.1⟧.", "Accuracy goes from ⟦80% to 61%⟧.", "It needs ⟦9%⟧ more tokens."],
        ignores=["It reduces the angle by ⟦9%⟧."],
    ),
    Rule(
        "improvement.move_judged_by_wording",
        starts("wording", f"{_PRAISE}|{_BLAME}"),
        starts("wording", _PRAISE),
        finds=["It improves the ZQI from ⟦0.9 to 0.4⟧."],
        ignores=["The ZQI goes from ⟦0.9 to 0.4⟧."],
    ),
    Rule(
        "improvement.price_paid",
        (
            ~_RISES
            & starts("wording", _FALLS)
            & (pl.col("measure").is_null() | holds("lead", _PLAYED_DOWN))
            & ~starts("trail", " of ")
        )
        | (_RISES & _IS_CHANGE & ends("lead", _PAYS)),
        False,
        finds=["It prunes the network with a ⟦1%⟧ drop.", "It requires ⟦7%⟧ more torque."],
        ignores=["It gives a ⟦10%⟧ drop in retries."],
    ),
    Rule(
        "improvement.own_doing",
        (pl.col("subject") == "own") & (_IS_STATED_RISE | starts("wording", f"{_CUTS}|{_FALLS}")),
        True,
        finds=["Our filter reduces retries by ⟦60%⟧.", "Our method helps (⟦+2.1⟧)."],
        ignores=["Rainfall has risen by ⟦9%⟧. We ask why."],
    ),
]


def add_improvement(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `is_improvement` and its rule. Needs `metric_better` and `subject`."""
    is_difference = pl.col("direction").is_not_null()
    # A measure from far back in the sentence may be the wrong one, which would turn the verdict round.
    if_measured = pl.when(is_difference, ~pl.col("measure_rule").is_in(_DISTANT_MEASURES))
    measure = if_measured.then("measure")
    claims = claims.with_columns(
        wording=pl.coalesce(capture(_WORDING_AFTER, is_difference), capture(_WORDING_BEFORE, is_difference)),
        better=pl.coalesce(
            if_measured.then("metric_better"),
            pl.when(measure.str.contains(_ends_with(_LOWER_IS_BETTER))).then(pl.lit("lower")),
            # Where the vocabulary knows a metric and leaves it open, as for an attack's success rate, it stays open.
            pl.when(measure.str.contains(_ends_with(_HIGHER_IS_BETTER)), pl.col("metric").is_null()).then(
                pl.lit("higher")
            ),
        ),
    )
    return decide(claims, "is_improvement", IMPROVEMENT_RULES)
