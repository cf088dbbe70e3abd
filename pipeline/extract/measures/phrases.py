"""Patterns over tagged text. Every piece starts with its space, so pieces join as they are."""

from collections.abc import Sequence

import polars as pl

from pipeline.extract.measures.tagging import HERE, OTHER_CLAIM, Tag
from pipeline.extract.patterns import either, one_of
from pipeline.extract.rules import Rule

TAGGED = pl.col("tagged")


def word(*tags: Tag) -> str:
    return f"(?: [{''.join(tag[0] for tag in tags)}]:[^ ]+)"


def literal(words: str) -> str:
    """One of these function words. It must be followed by another piece, or by `END`."""
    return f"(?: {one_of(words)})"


def spelt(words: str) -> str:
    """One of these words, whatever its tag. It must be followed by another piece, or by `END`."""
    return f"(?: [A-Z]:(?i-u:{one_of(words)}))"


END = " "
ANY = "(?: [^ ]+)"
CHANGE, BEAT, VERB = word(Tag.CHANGE), word(Tag.BEAT), word(Tag.VERB)
SPEED, COMPARATIVE, FILLER = word(Tag.SPEED), word(Tag.COMPARATIVE), word(Tag.FILLER)
_MODIFIER_TAGS = (Tag.FILLER, Tag.METRIC, Tag.SYSTEM, Tag.NAME, Tag.ACRONYM, Tag.PLURAL, Tag.PARTICIPLE, Tag.NOUN)
MODIFIER = word(*_MODIFIER_TAGS)
AND = either(" , and", " and", " ,", " /", " &", " or")
IS = literal("is are was were be been being has have had") + "*"

# A noun phrase that ends in a known measure; and one that ends in any noun that could be one.
METRIC = f"{MODIFIER}*{word(Tag.METRIC)}"
THING = f"{MODIFIER}*{word(Tag.METRIC, Tag.NOUN, Tag.PLURAL, Tag.ACRONYM)}"

_PREPOSITION = literal(
    "of in on for with over across against among under at per than to from between during versus vs "
    "compared_to compared_with relative_to".replace("_", "[_]")
)
BRACKETS = r"(?: \([^()@]* \))"
# What may stand between a measure and its number: "accuracy [on two hard tasks] [over the baseline] by".
ASIDES = either(f"{_PREPOSITION}{either(MODIFIER, OTHER_CLAIM)}+(?:{AND}{MODIFIER}+)*", BRACKETS) + "*"


def reads(name: str, pattern: str, *, when: pl.Expr | None = None, finds: Sequence[str], ignores: Sequence[str]) -> Rule:
    """A rule that gives what `pattern` captures."""
    matches = TAGGED.str.contains(pattern)
    return Rule(name, matches if when is None else when & matches, TAGGED.str.extract(pattern), finds, ignores)


def has(pattern: str) -> pl.Expr:
    return TAGGED.str.contains(pattern)


