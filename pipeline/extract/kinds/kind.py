"""Tells changes, moves, results, counts and settings apart."""

import polars as pl

from pipeline.extract.kinds.changes import SIGNED_CHANGE_RULES, WORDED_CHANGE_RULES
from pipeline.extract.kinds.cues import add_cues
from pipeline.extract.kinds.settings import CONDITION_RULES, SETTING_RULES
from pipeline.extract.kinds.shapes import COUNTS_THINGS, IS_AMOUNT, has_unit
from pipeline.extract.patterns import EDGE, after_word, before_word, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.lists import carry
from pipeline.extract.quantities.nouns import FUNCTION_WORD, SCORE
from pipeline.extract.quantities.spelling import NUMBER_WORD
from pipeline.extract.quantities.units import DATA_SIZES, DURATIONS
from pipeline.extract.rules import OTHERWISE, Rule, decide

_value = pl.col("value")
_EFFORT = one_of(
    r"training(?:_time|[^_]|_on|$) comput memory gpu cpu v?ram overhead latency fine-?tuning (?:[a-z-]+_)?time storage"
)
_RECORDING = one_of("videos? audio speech recordings? footage clips? streams? data(?:set)? set corpus duration")
_first_word = pl.col("trail").str.extract(r"^ [^ ,.]+", 0)

KIND_RULES = [
    Rule(
        "move.from_to",
        pl.col("value_from").is_not_null(),
        "move",
        finds=["It lifts recall from ⟦61% to 66%⟧."],
        ignores=["The gains range from ⟦1% to 6%⟧."],
    ),
    *SIGNED_CHANGE_RULES,
    *CONDITION_RULES,
    *WORDED_CHANGE_RULES,
    Rule(
        "series.same_kind",
        pl.col("is_echo")
        & ~COUNTS_THINGS
        & (pl.col("list_index") == 0)
        & (
            (equals("head", "|respectively") & ~before_word("trail", "of"))
            | (_first_word == pl.col("echoed_trail").str.extract(r"^ [^ ,.]+", 0))
            | (equals("head", SCORE) & starts("echoed_trail", rf" {SCORE}(?:,| and| on| in)"))
        ),
        None,
        finds=["It gains 3% on one split and ⟦5%⟧ on the other."],
        ignores=["It gains 3% on one split and ⟦85%⟧ recall."],
    ),
    Rule(
        "series.same_list",
        pl.col("is_echo") & (pl.col("list_index") > 0) & (pl.col("is_claim_rule") != "claim.wins_out_of"),
        None,
        finds=["It reaches 81% and ⟦85%⟧."],
        ignores=["It reaches ⟦81%⟧ and 85%."],
    ),
    *SETTING_RULES,
    Rule(
        "change.points",
        has_unit("point") & ~after_word("cue", "of to (?:scor|achiev|reach|obtain|attain)[a-z]*"),
        "change",
        finds=["It is ⟦3 points⟧ off."],
        ignores=["It scores ⟦73 points⟧."],
    ),
    Rule(
        "result.out_of",
        IS_AMOUNT
        & (
            starts("trail", rf" {words(1)}out of | of (?:the |all )?(?:[0-9]|{NUMBER_WORD} )")
            | pl.col("is_claim_rule").eq("claim.wins_out_of") & starts("after", "/")
        ),
        "result",
        finds=["It wins on ⟦8⟧ of 14 tasks."],
        ignores=["It wins on 8 of ⟦14⟧ tasks."],
    ),
    Rule(
        "result.whole_score",
        IS_AMOUNT
        & ~COUNTS_THINGS
        & (
            ends("cue", rf"{EDGE}{SCORE}(?: of | is | to |:? | ?= ?)")
            | equals("head", SCORE)
            | (
                starts("trail", f"[.,;)]| {FUNCTION_WORD} ")
                & ~before_word("trail", "of for are")
                & ~ends("cue", "[(=≤<] ?")
                & (
                    after_word("cue", "is was achiev[a-z]+ reach[a-z]+ yields? costs? scor[a-z]+")
                    | holds("lead", rf"{EDGE}{SCORE} ") & ~holds("lead", r"[0-9] [a-z]+s ")
                )
            )
        ),
        "result",
        finds=["It earns an Elo of ⟦1350⟧.", "It reaches ⟦41⟧ BLEU."],
        ignores=["We report the accuracy of ⟦41⟧ models."],
    ),
    Rule(
        "result.throughput",
        starts("trail", r" [^ ]+(?: [^ ]+)?(?:/s(?:ec(?:ond)?)?| per sec(?:ond)?)(?:[^a-z]|$)"),
        "result",
        finds=["It parses ⟦600⟧ sentences per second."],
        ignores=["We label ⟦600⟧ sentences per language."],
    ),
    Rule("count.things", IS_AMOUNT, "count", finds=["We label ⟦412⟧ scenes."], ignores=["It scores ⟦41.2⟧."]),
    Rule(
        "count.average",
        pl.col("unit").is_null()
        & pl.col("noun").is_not_null()
        & holds("lead", "averag")
        & ~starts("head", rf"{words(2)}{SCORE}"),
        "count",
        finds=["Dialogues average ⟦7.4⟧ turns."],
        ignores=["It averages ⟦7.4⟧ BLEU scores."],
    ),
    Rule(
        "count.amount_of_data",
        has_unit(*DURATIONS, *DATA_SIZES, "km", "mile")
        & ~has_unit("ms", "us")
        & ~holds("text", "PU")
        & (
            (before_word("trail", "of") & ~starts("trail", rf" of {words(1)}{_EFFORT}"))
            | after_word("cue", "(?:spann?|cover|compris|contain|total|consist|provid)[a-z]*(?:_of)?")
            | ends("cue", rf"{EDGE}{_RECORDING} (?:of |with |averaging |\()?")
            | starts("head", rf"{words(2)}{_RECORDING}$")
        ),
        "count",
        finds=["We record ⟦26 hours⟧ of footage."],
        ignores=["It needs ⟦26 hours⟧ of training."],
    ),
    Rule("result.level", OTHERWISE, "result", finds=["It reaches ⟦84.1%⟧."], ignores=["It gains ⟦4.1%⟧."]),
]


def add_kind(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `kind`, and `rule` with the name of the rule behind it. A change loses its sign."""
    claims = decide(add_cues(claims), "kind", KIND_RULES).rename({"kind_rule": "rule"})
    is_carried = pl.col("kind").is_null()
    claims = claims.with_columns(kind=carry("kind"), rule=pl.when(~is_carried).then("rule").otherwise("rule"))
    # What follows a move in its pattern, but has no start of its own, is a level.
    claims = claims.with_columns(
        kind=pl.when((pl.col("kind") == "move") & pl.col("value_from").is_null())
        .then(pl.lit("result"))
        .otherwise("kind")
    )
    is_change, low, high = pl.col("kind") == "change", _value.abs(), pl.col("value_high").abs()
    return claims.with_columns(
        value=pl.when(is_change).then(pl.min_horizontal(low, high)).otherwise(_value),
        value_high=pl.when(is_change & high.is_not_null()).then(pl.max_horizontal(low, high)).otherwise("value_high"),
    )
