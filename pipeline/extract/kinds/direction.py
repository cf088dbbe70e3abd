"""Reads which way a change or a move goes."""

import polars as pl

from pipeline.extract.kinds.cues import CHANGE_NOUN, CHANGE_VERB, COMPARATIVE, DOWN
from pipeline.extract.patterns import EDGE, ends, starts
from pipeline.extract.rules import OTHERWISE, Rule, decide


def _down_if(falls: pl.Expr) -> pl.Expr:
    return pl.when(falls).then(pl.lit("down")).otherwise(pl.lit("up"))


def _way_of(word: str) -> pl.Expr:
    return _down_if(starts(word, rf"(?:{DOWN}|loss)$"))


DIRECTION_RULES = [
    Rule("direction.none", ~pl.col("kind").is_in(["change", "move"]), None, finds=["It reaches ⟦84%⟧."], ignores=[]),
    Rule(
        "direction.move",
        pl.col("kind") == "move",
        _down_if(pl.col("value") < pl.col("value_from")),
        finds=["Error improves from ⟦9.1 to 4.2⟧."],
        ignores=[],
    ),
    Rule(
        "direction.within",
        starts("hedge", "within"),
        "down",
        finds=["It stays within ⟦1%⟧ of the teacher."],
        ignores=[],
    ),
    Rule("direction.plus", pl.col("sign") == "+", "up", finds=["It helps (⟦+2.1⟧)."], ignores=[]),
    Rule(
        "direction.word_after",
        pl.col("word_after").is_not_null(),
        _way_of("word_after"),
        finds=["It uses ⟦40%⟧ less memory."],
        ignores=[],
    ),
    Rule(
        "direction.minus",
        pl.col("sign").is_not_null() & ~ends("cue", "by "),
        "down",
        finds=["It hurts (⟦-2.1%⟧)."],
        ignores=[],
    ),
    Rule(
        "direction.echo",
        pl.col("is_echo") & (pl.col("kind_before") == "change") & ~pl.col("gap").str.contains(CHANGE_VERB),
        None,
        finds=["It is 3% lower on one and ⟦5%⟧ on two."],
        ignores=[],
    ),
    Rule(
        "direction.word_before",
        pl.col("word_before").is_not_null(),
        _way_of("word_before"),
        finds=["It cuts memory by ⟦40%⟧."],
        ignores=[],
    ),
    Rule("direction.unmarked", OTHERWISE, "up", finds=["It has ⟦twice⟧ the throughput."], ignores=[]),
]


def add_direction(claims: pl.DataFrame) -> pl.DataFrame:
    is_change = pl.col("kind") == "change"
    claims = claims.with_columns(
        word_after=pl.when(is_change)
        .then("head")
        .str.extract(rf"{EDGE}({CHANGE_NOUN}|{COMPARATIVE}|loss)(?:[^a-z-]|$)"),
        word_before=pl.when(is_change)
        .then("lead")
        .str.extract_all(rf"{EDGE}(?:{CHANGE_VERB}|{CHANGE_NOUN}|{COMPARATIVE}){EDGE}")
        .list.last(),
        kind_before=pl.col("kind").shift(),
    )
    direction = pl.col("direction")
    return decide(claims, "direction", DIRECTION_RULES).with_columns(
        pl.when(is_change).then(direction.forward_fill()).otherwise(direction).alias("direction")
    )
