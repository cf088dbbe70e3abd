"""Patterns over tagged text. Every piece starts with its space, so pieces join as they are."""

from collections.abc import Sequence

import polars as pl

from pipeline.extract.patterns import either
from pipeline.extract.rules import Rule
from pipeline.extract.tagged.sentences import HERE, OTHER_CLAIM
from pipeline.extract.tagged.words import Tag

TAGGED = pl.col("tagged")


def word(*tags: Tag) -> str:
    return f"(?: [{''.join(tag[0] for tag in tags)}]:[^ ]+)"


def bare(words: str) -> str:
    """One of these function words. Another piece or a space must follow, or it may match part of a word."""
    return f"(?: {either(*words.split())})"


def spelt(words: str) -> str:
    """One of these words, whatever its tag. Another piece or a space must follow."""
    return f"(?: [A-Z]:(?i-u:{either(*words.split())}))"


CHANGE, BEAT, VERB = word(Tag.CHANGE), word(Tag.BEAT), word(Tag.VERB)
FILLER_TAGS = (Tag.FILLER, Tag.ESTABLISHED)
SPEED, COMPARATIVE, FILLER = word(Tag.SPEED), word(Tag.COMPARATIVE), word(*FILLER_TAGS)
AND = either(" , and", " and", " ,", " /", " &", " or")
BRACKETS = r"(?: \([^()◆]* \))"
# Any text with no claim in it.
NO_CLAIM = "[^◆◇]*"

NOUN_TAGS = (Tag.METRIC, Tag.NOUN, Tag.PLURAL, Tag.GERUND)
SINGULAR_TAGS = (Tag.METRIC, Tag.NOUN, Tag.GERUND, *FILLER_TAGS, Tag.SYSTEM, Tag.NAME, Tag.ACRONYM, Tag.PARTICIPLE)
MODIFIER = word(*SINGULAR_TAGS, Tag.PLURAL)
# Stands after a noun phrase that is whole.
PHRASE_END = " [^NSYMP]"


def phrase(*heads: Tag) -> str:
    """A noun phrase. A plural ends it, so that a verb which no list knows stays out: "errors stem from"."""
    return f"{word(*SINGULAR_TAGS)}*{word(*heads)}"


# By how surely they name a measure.
METRIC = f"{MODIFIER}*{word(Tag.METRIC)}"
COMMON_THING = phrase(*NOUN_TAGS)
THING = phrase(*NOUN_TAGS, Tag.ACRONYM)
ANYTHING = phrase(*NOUN_TAGS, Tag.ACRONYM, Tag.SYSTEM)

_PREPOSITION = bare(
    "of in on for with over across against among under at per than to from between during versus vs like such_as "
    "compared_to compared_with relative_to"
)
_PARTICIPLE = spelt("required needed used spent incurred achieved obtained")
_OBJECT = either(MODIFIER, OTHER_CLAIM, bare("all other most many several"))
# What may stand between a noun and its verb or number: "accuracy [on two hard tasks] [over the baseline] by".
ASIDES = either(f"{_PARTICIPLE}?{_PREPOSITION}{_OBJECT}+(?:{AND}{MODIFIER}+)*", BRACKETS) + "*"

# What a count may pass on its way to the noun counted: "five [7B, open-source and proprietary] models".
SINGULAR = either(
    word(
        *(tag for tag in SINGULAR_TAGS if tag not in (Tag.METRIC, Tag.SYSTEM)), Tag.COMPARATIVE, Tag.CHANGE, Tag.SPEED
    ),
    " [MY]:[^ ]*(?:[^s ]|ss)",
)
_ADJECTIVE = either(SINGULAR, bare(r"other most of out_of to but \)"), " V:[^ ]+(?:ed|ing)", AND, BRACKETS)
ADJECTIVES = f"{either(SINGULAR, OTHER_CLAIM)}*{_ADJECTIVE}*"
PLURAL = either(word(Tag.PLURAL), " [MY]:[^ ]*[^sS ]s")


def _search(pattern: str) -> tuple[pl.Expr, str]:
    """A pattern that starts or ends at the claim needs only that side of the text, where an anchor makes it cheap."""
    if pattern.startswith(HERE):
        return pl.col("tagged_after"), "^" + pattern.removeprefix(HERE)
    if pattern.endswith(HERE):
        return pl.col("tagged_before"), pattern.removesuffix(HERE) + "$"
    return TAGGED, pattern


def has(pattern: str, among: pl.Expr | None = None) -> pl.Expr:
    """Whether the tagged text matches. `among` spares the other rows the search."""
    text, anchored = _search(pattern)
    return (text if among is None else pl.when(among).then(text)).str.contains(anchored)


def capture(pattern: str, among: pl.Expr | None = None) -> pl.Expr:
    text, anchored = _search(pattern)
    return (text if among is None else pl.when(among).then(text)).str.extract(anchored)


def before(pattern: str) -> str:
    return pattern + HERE


def after(pattern: str) -> str:
    return HERE + pattern


def reads(
    name: str, pattern: str, among: pl.Expr | None = None, *, finds: Sequence[str], ignores: Sequence[str]
) -> Rule:
    """A rule that gives what `pattern` captures."""
    return Rule(name, has(pattern, among), capture(pattern), finds, ignores)
