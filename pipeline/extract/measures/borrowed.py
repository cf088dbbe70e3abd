"""Measures that a claim takes from earlier in its sentence, when its own words name none."""

import polars as pl

from pipeline.extract.patterns import either, one_of
from pipeline.extract.rules import Rule
from pipeline.extract.tagged.phrases import (
    BEAT,
    CHANGE,
    COMMON_THING,
    COMPARATIVE,
    FILLER,
    MODIFIER,
    NO_CLAIM,
    THING,
    after,
    before,
    capture,
    has,
    reads,
)
from pipeline.extract.tagged.sentences import OTHER_CLAIM

_MEASURE, _KIND, _UNIT = pl.col("measure"), pl.col("kind"), pl.col("unit")
_IS_OUTCOME = _KIND.is_in(["change", "move", "result"])
_COULD_BE_SCORE = _IS_OUTCOME & (_UNIT.is_null() | _UNIT.is_in(["percent", "point", "dB"]))

# "Runs in 9 ms and beats it by 3%" is no claim about time.
_RESOURCE = "(?i-u)" + one_of(
    "time hours latenc memory cost speed fps throughput efficiency size usage consumption footprint comput energy "
    "power flop overhead param token budget length complexity storage compression"
)
# Qualities such as "effectiveness" are praised in passing too often to be borrowed.
_SCORE = one_of("[aA]ccurac [sS]core [rR]ate performance quality error precision recall perplexity [A-Z]{2} @ F1 IoU")
_NEAREST_SCORE = before(f"({MODIFIER}* M:[^ ]*{_SCORE}[^ ]*)(?: [^NSYM ][^ ]*(?: [^M ][^ ]*)*)?")


def _last(measure: pl.Expr, *alike: str | pl.Expr) -> pl.Expr:
    return measure.forward_fill().over("sentence_id", *alike)


_SHARES = ["measure.share_of", "measure.out_of"]
_IS_SCORE_LEVEL = (
    _KIND.is_in(["move", "result"]) & ~_MEASURE.str.contains(_RESOURCE) & ~pl.col("measure_rule").is_in(_SHARES)
)
LENDERS = {
    # "50 at the 7B scale" counts no parameters.
    "parallel_measure": _last(_MEASURE, "kind", "unit", pl.col("value") >= 1e7),
    "previous_measure": _last(pl.when(_IS_OUTCOME).then(_MEASURE)),
    "score_measure": _last(pl.when(_IS_SCORE_LEVEL).then(_MEASURE)),
}

_NEAREST = capture(_NEAREST_SCORE, _COULD_BE_SCORE)

BORROWING_RULES = [
    Rule(
        "measure.as_parallel_claim",
        pl.col("parallel_measure").is_not_null()
        & ~has(before(BEAT + NO_CLAIM))
        & ~has(after(f"{FILLER}* C:(?:degradation|drop)")),
        pl.col("parallel_measure"),
        finds=["It cuts memory by 9% on phones and ⟦14%⟧ on laptops."],
        ignores=["It cuts memory by 9% and beats its teacher by ⟦14%⟧."],
    ),
    Rule(
        "measure.as_claim_restated",
        has(
            either(
                before(rf"{OTHER_CLAIM}(?: [^ ]+){{0,2}} \({FILLER}*(?: from)?"),
                f"{OTHER_CLAIM}{NO_CLAIM}(?: ,| —| which is| V:representing){after(either(CHANGE, COMPARATIVE))}",
            ),
            _IS_OUTCOME & pl.col("previous_measure").is_not_null(),
        ),
        pl.col("previous_measure"),
        finds=["It cuts memory by 4× (⟦75%⟧ less).", "It needs 9 GB of memory, a ⟦4×⟧ reduction."],
        ignores=["It cuts memory by 4× and tops the board (⟦+2%⟧)."],
    ),
    Rule(
        "measure.as_earlier_score",
        _COULD_BE_SCORE & pl.col("score_measure").is_not_null(),
        pl.col("score_measure"),
        finds=["It reaches 91% recall, beating its teacher by ⟦3%⟧."],
        ignores=["It has 9% overhead, and beats its teacher by ⟦3%⟧."],
    ),
    reads(
        "measure.earlier_in_terms_of",
        before(f" in_terms_of({THING})[^◆]*"),
        _IS_OUTCOME,
        finds=["It beats its teacher in terms of legibility, with a gain of ⟦3%⟧."],
        ignores=["In terms of legibility it is the best of ⟦30⟧."],
    ),
    Rule(
        "measure.score_named_earlier",
        ~_NEAREST.str.contains(_RESOURCE),
        _NEAREST,
        finds=["It has the best accuracy, beating its teacher by ⟦3%⟧."],
        ignores=["It shows its effectiveness, beating its teacher by ⟦3%⟧."],
    ),
    reads(
        "measure.share_before_brackets",
        before(rf"({COMMON_THING}) \("),
        (_KIND == "result") & (_UNIT == "percent") & ~has(before(f"{BEAT}[^◆]*")),
        finds=["The faults are mostly omissions (⟦41%⟧)."],
        ignores=["It beats plain sampling (⟦41%⟧)."],
    ),
]
