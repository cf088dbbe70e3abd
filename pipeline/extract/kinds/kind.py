"""Tells changes, moves, results, counts and settings apart."""

import polars as pl

from pipeline.extract.kinds.changes import MARKED_CHANGE_RULES, WORDED_CHANGE_RULES
from pipeline.extract.kinds.cues import add_cues
from pipeline.extract.kinds.levels import LEVEL_RULES
from pipeline.extract.kinds.settings import CONDITION_RULES, SETTING_RULES
from pipeline.extract.kinds.shapes import COUNTS_THINGS, add_shapes, has_unit
from pipeline.extract.patterns import after_word, before_word, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.nouns import SCORE
from pipeline.extract.quantities.series import carry
from pipeline.extract.rules import Rule, decide

_kind, _is_echo = pl.col("kind"), pl.col("is_echo")


def _first_word(column: str) -> pl.Expr:
    return pl.col(column).str.extract("^ [^ ,.]+", 0)


_goes_on_alike = (
    (equals("head", "|respectively|points") & ~before_word("trail", "of"))
    | (
        (pl.col("value") < 10)
        & starts("trail", " [^ ]+ on ")
        & holds("lead", f" (?:by|gains) [0-9][^ ]* {words(1)}on ")
    )
    | (_first_word("trail") == _first_word("echoed_trail"))
    | (equals("head", SCORE) & starts("echoed_trail", f" {SCORE}(?:,| and| on| in)"))
)
_REACHES = one_of("achiev reach attain obtain get scor") + "[a-z]*"
_is_tally = pl.col("is_claim_rule") == "claim.wins_out_of"

KIND_RULES = [
    Rule(
        "move.from_to",
        pl.col("value_from").is_not_null(),
        "move",
        finds=["It lifts recall from ⟦61% to 66%⟧."],
        ignores=["The gains range from ⟦1% to 6%⟧."],
    ),
    Rule(
        "result.tally",
        _is_tally & starts("after", "/"),
        "result",
        finds=["It leads on ⟦7⟧/9 tasks."],
        ignores=["It leads on 7/⟦9⟧ tasks."],
    ),
    *MARKED_CHANGE_RULES,
    *CONDITION_RULES,
    *WORDED_CHANGE_RULES,
    # The next two give nothing, so that the claim takes the kind of the one that it echoes.
    Rule(
        "series.same_list",
        _is_echo & (pl.col("list_index") > 0) & ~_is_tally,
        None,
        finds=["It reaches 81% and ⟦85%⟧."],
        ignores=["It reaches ⟦81%⟧ and 85%."],
    ),
    Rule(
        "result.resumed",
        _is_echo
        & (pl.col("value") > 20)
        & ends("lead", f"{_REACHES} [1-9][0-9][0-9.]*%? (?:{SCORE} )?on .*(?:, |— ?)and ")
        & starts("trail", f" (?:{SCORE} )?on "),
        "result",
        finds=[
            "It reaches 51% on one split, a 6% gain, and ⟦40%⟧ on the other.",
            "It gets 48% on one split, leading by 6%, and ⟦44%⟧ on the other.",
        ],
        ignores=["It gains 51% on one split, 6% on another, and ⟦40%⟧ on a third."],
    ),
    Rule(
        "series.same_pattern",
        _is_echo & ~COUNTS_THINGS & _goes_on_alike,
        None,
        finds=[
            "It gains 3% on one split and ⟦5%⟧ on the other.",
            "It gains 3.1 PQ on one split and ⟦2.0⟧ mIoU on the other.",
        ],
        ignores=["It gains 3% on one split and ⟦85%⟧ recall."],
    ),
    *SETTING_RULES,
    Rule(
        "change.points",
        has_unit("point") & ~after_word("cue", "of to (?:scor|achiev|reach|obtain|attain)[a-z]*"),
        "change",
        finds=["It is ⟦3 points⟧ off."],
        ignores=["It scores ⟦73 points⟧."],
    ),
    *LEVEL_RULES,
]


def add_kind(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `kind`, and `rule` with the name of the rule behind it. A change loses its sign."""
    # "From 40% to 80% on one split and 90% on the other": the echo of a move has no start of its own.
    carried = carry("kind").replace("move", "result")
    claims = decide(add_cues(add_shapes(claims)), "kind", KIND_RULES).rename({"kind_rule": "rule"})
    claims = claims.with_columns(_kind.fill_null(carried))
    is_change, low, high = _kind == "change", pl.col("value").abs(), pl.col("value_high").abs()
    return claims.with_columns(
        value=pl.when(is_change).then(pl.min_horizontal(low, high)).otherwise("value"),
        value_high=pl.when(is_change & high.is_not_null()).then(pl.max_horizontal(low, high)).otherwise("value_high"),
    )
