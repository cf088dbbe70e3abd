"""Rules for what is left once changes and settings are out: measured levels, and amounts of things."""

import polars as pl

from pipeline.extract.kinds.shapes import COUNTS_THINGS, IS_AMOUNT, has_unit
from pipeline.extract.patterns import EDGE, after_word, before_word, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.nouns import FUNCTION_WORD, SCORE
from pipeline.extract.quantities.spelling import NUMBER_WORD
from pipeline.extract.quantities.units import DATA_SIZES, DURATIONS
from pipeline.extract.rules import OTHERWISE, Rule

_EFFORT = one_of(r"""
    training(?:[^_]|_on|$) (?:[a-z-]+_)?time comput memory gpu cpu v?ram overhead latency fine-?tuning storage
""")
_RECORDING = one_of("videos? audio speech recordings? footage clips? streams? data(?:set)? set corpus duration samples")
_HOLDING = "(?:spann?|cover|compris|contain|total|consist|provid|featur)[a-z]*(?:_of)?"

_stands_alone = IS_AMOUNT & ~COUNTS_THINGS
_may_be_data = has_unit(*DURATIONS, *DATA_SIZES, "km", "mile") & ~has_unit("ms", "us") & ~holds("text", "PU")

LEVEL_RULES = [
    Rule(
        "result.out_of",
        IS_AMOUNT & starts("trail", f" {words(1)}out of | of (?:the |all )?(?:[0-9]|{NUMBER_WORD} )"),
        "result",
        finds=["It wins on ⟦8⟧ of 14 tasks."],
        ignores=["It wins on 8 of ⟦14⟧ tasks."],
    ),
    Rule(
        "result.whole_score",
        _stands_alone & (equals("head", SCORE) | ends("cue", f"{EDGE}(?:{SCORE}|rating)(?: of | is | to |:? | ?= ?)")),
        "result",
        finds=["It earns an Elo of ⟦1350⟧.", "It reaches ⟦41⟧ BLEU."],
        ignores=["We report the accuracy of ⟦41⟧ models."],
    ),
    Rule(
        "result.whole_level",
        _stands_alone
        & starts("trail", f"[.,;)]| {FUNCTION_WORD} ")
        & ~before_word("trail", "of for are")
        & after_word("cue", "is was achiev[a-z]+ reach[a-z]+ yields? costs? scor[a-z]+ performance"),
        "result",
        finds=["Our approach yields ⟦59⟧ on the test split."],
        ignores=["Our search yields ⟦59⟧ papers."],
    ),
    Rule(
        "result.another_whole_level",
        _stands_alone
        & before_word("trail", "on")
        & ends("lead", f" (?:achiev|reach|scor)[a-z]+ (?:[0-9.]+ {words(1)}on {words(2)}[^ ]+(?:,|,? and) )+"),
        "result",
        finds=["It achieves 65 on one split and ⟦48⟧ on the other."],
        ignores=["We label 65 on one day and ⟦48⟧ on the next."],
    ),
    Rule(
        "result.throughput",
        IS_AMOUNT & starts("trail", f" {words(1)}[^ ]+(?:/s(?:ec(?:ond)?)?| per sec(?:ond)?){EDGE}"),
        "result",
        finds=["It parses ⟦600⟧ sentences per second."],
        ignores=["We label ⟦600⟧ sentences per language."],
    ),
    Rule("count.things", IS_AMOUNT, "count", finds=["We label ⟦412⟧ scenes."], ignores=["It scores ⟦41.2⟧."]),
    Rule(
        "count.average",
        pl.col("noun").is_not_null() & holds("lead", "averag") & ~starts("head", words(2) + SCORE),
        "count",
        finds=["Dialogues average ⟦7.4⟧ turns."],
        ignores=["It averages ⟦7.4⟧ BLEU scores."],
    ),
    Rule(
        "count.amount_of_data",
        _may_be_data & before_word("trail", "of") & ~starts("trail", f" of {words(1)}{_EFFORT}"),
        "count",
        finds=["We record ⟦26 hours⟧ of footage."],
        ignores=["It needs ⟦26 hours⟧ of training."],
    ),
    Rule(
        "count.size_of_data",
        _may_be_data
        & (
            after_word("cue", _HOLDING)
            | ends("cue", rf"{EDGE}{_RECORDING} (?:of |with |averaging |\()?")
            | equals("head", words(2) + _RECORDING)
        ),
        "count",
        finds=["The corpus spans ⟦26 hours⟧.", "We record a ⟦30-hour⟧ corpus."],
        ignores=["The search takes ⟦26 hours⟧."],
    ),
    Rule("result.level", OTHERWISE, "result", finds=["It reaches ⟦84.1%⟧."], ignores=["It gains ⟦4.1%⟧."]),
]
