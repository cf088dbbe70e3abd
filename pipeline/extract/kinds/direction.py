"""Reads which way a change or a move goes."""

import polars as pl

from pipeline.extract.kinds.cues import CHANGE_NOUN, CHANGE_VERB, COMPARATIVE, DOWN, WEAK_DOWN_NOUN
from pipeline.extract.kinds.shapes import has_unit
from pipeline.extract.patterns import EDGE, blank_unless, ends, holds, one_of, starts, words
from pipeline.extract.quantities.series import carry
from pipeline.extract.rules import OTHERWISE, Rule, decide

_kind, _sign = pl.col("kind"), pl.col("sign")
# "Without any drop" says nothing of the number that follows.
_DENIED = (
    rf"{EDGE}{one_of('without no minimal negligible little minor')} {words(2)}(?:{CHANGE_NOUN}|sacrificing|degrading)"
)


def _down_if(falls: pl.Expr) -> pl.Expr:
    return pl.when(falls).then(pl.lit("down")).otherwise(pl.lit("up"))


def _as_worded(column: str) -> pl.Expr:
    return _down_if(starts(column, DOWN + EDGE))


DIRECTION_RULES = [
    Rule(
        "direction.none",
        ~_kind.is_in(["change", "move"]),
        None,
        finds=["It reaches ⟦84%⟧."],
        ignores=["It gains ⟦4%⟧."],
    ),
    Rule(
        "direction.move",
        _kind == "move",
        _down_if(pl.col("value") < pl.col("value_from")),
        finds=["Error improves from ⟦9.1 to 4.2⟧."],
        ignores=["Error improves by ⟦4.2⟧."],
    ),
    Rule(
        "direction.within",
        starts("hedge", "within"),
        "down",
        finds=["It stays within ⟦1%⟧ of the teacher."],
        ignores=["It is ⟦1%⟧ above the teacher."],
    ),
    Rule(
        "direction.symbol",
        (_sign == "+") | ends("lead", "[↑↓] ?") | starts("trail", " ?[↑↓]"),
        _down_if(ends("lead", "↓ ?") | starts("trail", " ?↓")),
        finds=["It helps (⟦+2.1⟧).", "Error is better (⟦12%⟧↓)."],
        ignores=["It beats the codec by ⟦-12%⟧ in bit rate."],
    ),
    Rule(
        "direction.word_after",
        pl.col("word_after").is_not_null(),
        _as_worded("word_after"),
        finds=["It improves on it with ⟦40%⟧ less memory."],
        ignores=["It improves by ⟦40%⟧ with less memory."],
    ),
    Rule(
        "direction.minus",
        (_sign == "-") & ~ends("cue", "by "),
        "down",
        finds=["It hurts recall (⟦-2.1%⟧)."],
        ignores=["It beats the codec by ⟦-12%⟧ in bit rate."],
    ),
    Rule(
        "direction.fraction_of",
        has_unit("times") & (pl.col("value") < 1) & ~pl.col("value_high").ge(1).fill_null(False) & ~ends("cue", "by "),
        "down",
        finds=["It has 3× the throughput and ⟦0.4×⟧ the cost."],
        ignores=["It improves throughput by ⟦0.4×⟧."],
    ),
    Rule(
        "direction.carried",
        pl.col("is_echo") & ~holds("gap", rf"{EDGE}{CHANGE_VERB} .*(?:and|,) .*by |and {CHANGE_VERB}"),
        None,
        finds=["It is 3% lower on one split and ⟦5%⟧ on the other."],
        ignores=["It is 3% lower on one split and gains ⟦5%⟧ on the other."],
    ),
    Rule(
        "direction.word_before",
        pl.col("word_before").is_not_null(),
        _as_worded("word_before"),
        finds=["It cuts memory by ⟦40%⟧.", "It reduces the accuracy gain by ⟦40%⟧."],
        ignores=["With no drop in recall, it has ⟦twice⟧ the throughput."],
    ),
    Rule(
        "direction.unworded",
        OTHERWISE,
        "up",
        finds=["It has ⟦twice⟧ the throughput."],
        ignores=["It is ⟦2×⟧ slower."],
    ),
]


def add_direction(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `direction`, from the first word of change after the number, or else the last one before it."""
    head, lead = (blank_unless(_kind == "change", column) for column in ("head", "lead"))
    # A verb takes its object along, so that "reduces the gain" goes down.
    phrase = rf"{EDGE}(?:{CHANGE_VERB}(?: {words(3)}{CHANGE_NOUN})?|{CHANGE_NOUN}|{COMPARATIVE} by){EDGE}"
    claims = claims.with_columns(
        word_after=head.str.extract(rf"{EDGE}(?:{CHANGE_NOUN}|{COMPARATIVE}|{WEAK_DOWN_NOUN})(?:[^a-z-]|$)", 0),
        word_before=lead.str.replace_all(_DENIED, "").str.extract_all(phrase).list.last(),
    )
    carried = pl.when(_kind == "change").then(carry("direction").fill_null("up"))
    claims = decide(claims, "direction", DIRECTION_RULES)
    return claims.with_columns(direction=pl.coalesce("direction", carried)).drop("word_after", "word_before")
