"""A vocabulary as the name finder needs it: a table to look spellings up in, and patterns that match them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

import polars as pl

from pipeline.extract.names.words import EVERYDAY_METRICS
from pipeline.extract.patterns import either
from pipeline.vocabulary import Term, Vocabulary
from pipeline.vocabulary.terms import fold

# A spelling this short, all of letters and with a capital, must keep its case: MATH is not "Math", nor mAP "MAP".
LONGEST_CASED = 5

# Capitalised words are found by their shape, which keeps the scan's pattern small and so fast.
_CAPITALISED = re.compile(
    r"(?!\d*[A-Z](?: |$))[a-z0-9]*[A-Z][A-Za-z0-9]*(?: [A-Z][A-Za-z0-9]+|-[A-Z0-9][A-Za-z0-9]*| (?:19|20)\d\d)*"
)
_WORD_ENDS = re.compile(r"[A-Za-z0-9](?:.*[A-Za-z0-9])?")
_YEARLY = re.compile(r"(.+) (?:19|20)\d\d")
_SPECIAL = re.compile(r"[\\.+*?()|\[\]{}^$#&~]")

_ENTRY_COLUMNS = {
    "key": pl.String(),
    "kind": pl.String(),
    "name": pl.String(),
    "cases": pl.List(pl.String),
    "any_case": pl.Boolean(),
    "context": pl.String(),
}


@dataclass(frozen=True, eq=False)
class Lexicon:
    """`entries` has a row for each folded spelling (`key`).

    `first_words` and `second_words` are those of the spellings with several. The rest are patterns.
    """

    entries: pl.DataFrame
    first_words: frozenset[str]
    second_words: frozenset[str]
    phrase: str
    symbolic: str  # Phrases that start or end with a symbol, where no word boundary is: "V*", "τ-bench".
    family: str
    odd_family: str  # The families that are not one capitalised word: "o3", "Stable Diffusion".
    series: str


@lru_cache(maxsize=4)
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    benchmarks, families = vocabulary.spellings("benchmark"), vocabulary.spellings("model")
    spellings = {*benchmarks, *vocabulary.spellings("metric")} - EVERYDAY_METRICS
    phrases = {spelling for spelling in spellings if not _CAPITALISED.fullmatch(spelling)}
    # "ogbn-arxiv" is also written "Ogbn-arxiv".
    phrases |= {phrase.capitalize() for phrase in phrases.intersection(benchmarks) if phrase.islower()}
    symbols = {phrase for phrase in phrases if not _WORD_ENDS.fullmatch(phrase)}
    compounds = [parts for text in spellings for joint in ("[- ]", " ") if len(parts := re.split(joint, text)) > 1]
    editions = filter(None, map(_YEARLY.fullmatch, benchmarks))
    return Lexicon(
        entries=_entries(vocabulary.terms),
        first_words=_in_every_case(parts[0] for parts in compounds),
        second_words=_in_every_case(parts[1] for parts in compounds),
        phrase=_any_of(phrases - symbols),
        symbolic=_any_of(symbols),
        family=_any_of(families),
        odd_family=_any_of(family for family in families if " " in family or not _CAPITALISED.fullmatch(family)),
        series=_any_of(edition[1] for edition in editions),
    )


def _in_every_case(words: Iterable[str]) -> frozenset[str]:
    return frozenset(case(word) for word in words for case in (str, str.capitalize, str.upper))


def _entries(terms: Iterable[Term]) -> pl.DataFrame:
    by_key: dict[str, list[Term]] = {}
    for term in terms:
        by_key.setdefault(fold(term.spelling), []).append(term)
    plurals = {f"{key}s": alike for key, alike in by_key.items() if _takes_plural(alike[0])}
    rows = [
        (key, alike[0].kind, alike[0].name, _cases(alike), any(map(_is_lower_case, alike)), _context(alike))
        for key, alike in (plurals | by_key).items()
    ]
    return pl.DataFrame(rows, schema=_ENTRY_COLUMNS, orient="row")


def _takes_plural(term: Term) -> bool:
    return term.kind == "metric" and term.spelling[-1].isalpha()


def _is_lower_case(term: Term) -> bool:
    return term.spelling == term.spelling.lower()


def _cases(alike: list[Term]) -> list[str] | None:
    """The only ways to write it; None where case is free."""
    spellings = [term.spelling for term in alike]
    if all(text.isalpha() and not text.islower() and len(text) <= LONGEST_CASED for text in spellings):
        return [text + plural for text in spellings for plural in ("", "s")]
    return None


def _context(alike: list[Term]) -> str | None:
    if not all(term.context for term in alike):
        return None
    return "(?i)" + either(*sorted({_escaped(word) for term in alike for word in term.context}))


def _any_of(spellings: Iterable[str]) -> str:
    """Matches the longest of these spellings."""
    return either(_tree(sorted(set(spellings))))


def _tree(spellings: list[str]) -> str:
    """Writes each shared start once. A flat list outgrows the regex engine's cache, and runs many times slower."""
    if len(spellings) == 1:
        return _escaped(spellings[0])
    branches = [
        _escaped(first) + _tree([spelling[1:] for spelling in alike])
        for first, alike in groupby(filter(None, spellings), key=itemgetter(0))
    ]
    if "" in spellings:
        return either(*branches, "")
    return branches[0] if len(branches) == 1 else either(*branches)


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)
