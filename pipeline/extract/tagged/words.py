"""Tags each word of a text with its class."""

import tomllib
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

import polars as pl

from pipeline.extract.patterns import either, one_of
from pipeline.vocabulary import Vocabulary

WORDS_FILE = Path(__file__).with_name("words.toml")
# Makes one word of a metric's name. Not "_", which names such as "AP_50" hold.
METRIC_JOINT = "~"
_UNJOIN = str.maketrans({"_": " ", METRIC_JOINT: " "})


class Tag(StrEnum):
    SKIPPED = "-"
    DETERMINER = "T:"
    FUNCTION = ""
    SPEED = "Q:"
    COMPARATIVE = "R:"
    ESTABLISHED = "E:"
    FILLER = "F:"
    CHANGE = "C:"
    METRIC = "M:"
    SYSTEM = "Y:"
    BEAT = "B:"
    VERB = "V:"
    NAME = "P:"
    ACRONYM = "X:"
    PLURAL = "S:"
    PARTICIPLE = "D:"
    GERUND = "G:"
    NOUN = "N:"


_PADDED = {mark: f" {mark} " for mark in '()[];:=—→"`~≈∼<>≤≥±↑↓/!?'}
_PADDED |= {", ": " , ", ". ": " ", "'s ": " ", "s' ": "s "}
_METRIC_ENDING = one_of("ness [bt]ility iency -rates? scores? -accuracy -error iou auc psnr -m?ap -f1 -ari")
_METRIC_START = either("f_?1", "[ms]?ap[0-9_^]", "[a-z]?fid", r"r\^?[0-9²]", "rouge", "bleu")
# For words that no list holds. The first shape that fits wins.
_BY_SHAPE = {
    r"^[^A-Za-zα-ω]*$": Tag.NAME,
    f"(?i)[a-z0-9]@|{_METRIC_ENDING}$|^{_METRIC_START}": Tag.METRIC,
    r"^[A-Za-z][a-z]{2,}[^bp]ly$": Tag.SKIPPED,
    r"^(?:[^ ]*-)?(?:[A-Z][A-Za-z]*[A-Z0-9]s|[A-Za-z][a-z]*[^isu]s)$": Tag.PLURAL,
    r"^[a-z]?[A-Z]{2,6}$": Tag.ACRONYM,
    r"^[A-Z]{2,}-[a-z]{3,}$": Tag.NOUN,
    r"^[A-Z]": Tag.NAME,
    r"[a-z][^e]ed$": Tag.PARTICIPLE,
    r"[a-z]{3}ing$": Tag.GERUND,
}
# What the words around a token show: a form with an object is a verb, one after an article is not,
# and "the AO metric" names a metric.
_IN_CONTEXT = {
    r" [GD]:([^ ]+) T:": " V:$1 T:",
    r"( T:| of) V:([a-z]+ed) ": "$1 D:$2 ",
    r" [XPM]:([^ ]+) [NS]:metrics? ": " M:$1 ",
}
_LEFT_OVERS = {f" {Tag.DETERMINER}": "", " ( ,": " (", " compared_to ,": " compared_to"}


def tag_texts(texts: pl.Series, vocabulary: Vocabulary) -> pl.Series:
    lexicon = _lexicon(vocabulary)
    phrases = {f" {spaced} ": f" {word} " for word in lexicon if (spaced := word.translate(_UNJOIN)) != word}
    words = (
        (" " + texts.str.strip_suffix(".") + " ")
        .str.replace_many(_PADDED)
        .str.replace_many(phrases, ascii_case_insensitive=True, leftmost=True)
        # Again, since two phrases in a row share a space.
        .str.replace_many(phrases, ascii_case_insensitive=True, leftmost=True)
        .str.strip_chars(" ")
        .str.split(" ")
    )
    # Each distinct word is classed once. Categories of our own keep the words out of Polars' global ones.
    distinct = pl.Categories.random()
    codes = words.cast(pl.List(pl.Categorical(distinct)))
    tags = pl.lit(_tag_words(distinct.to_series(), lexicon).implode())
    tagged = codes.to_physical().list.eval(tags.list.get(pl.element())).list.join("")
    for pattern, replacement in _IN_CONTEXT.items():
        tagged = tagged.str.replace_all(pattern, replacement)
    return tagged.str.replace_many(_LEFT_OVERS)


def _tag_words(words: pl.Series, lexicon: dict[str, Tag]) -> pl.Series:
    word, tag = pl.col("word"), pl.col("tag")
    lower = word.str.to_lowercase()
    # "IS" and "US" are no function words.
    key = pl.when(word.str.contains("^[A-Z]{2}$")).then(word).otherwise(lower)
    listed = [each.replace_strict(lexicon, default=None, return_dtype=pl.String) for each in (word, key)]
    shaped = [pl.when(word.str.contains(shape)).then(pl.lit(shown.value)) for shape, shown in _BY_SHAPE.items()]
    return (
        pl.DataFrame({"word": words})
        .with_columns(word.str.strip_chars("-'*."))
        .with_columns(tag=pl.coalesce(*listed, *shaped, pl.lit(Tag.NOUN.value)))
        .select(
            pl.when((tag == Tag.SKIPPED) | (word == ""))
            .then(pl.lit(""))
            .when(tag == Tag.DETERMINER)
            .then(" " + tag)
            .when(tag.is_in([Tag.FUNCTION, Tag.CHANGE, Tag.COMPARATIVE, Tag.VERB, Tag.SPEED]))
            .then(" " + tag + lower)
            .otherwise(" " + tag + word)
        )
        .to_series()
    )


@lru_cache(maxsize=1)
def _lexicon(vocabulary: Vocabulary) -> dict[str, Tag]:
    lexicon: dict[str, Tag] = {}
    for word, tag in _entries(vocabulary):
        lexicon.setdefault(word, tag)
    # Longest first, so that the longest of two phrases that start alike is joined.
    return dict(sorted(lexicon.items(), key=lambda entry: -len(entry[0])))


def _entries(vocabulary: Vocabulary) -> Iterator[tuple[str, Tag]]:
    forms = {"fixed": lambda word: [word], "nouns": _noun_forms, "verbs": _verb_forms}
    for section, classes in tomllib.loads(WORDS_FILE.read_text(encoding="utf-8")).items():
        for name, words in classes.items():
            yield from ((form, Tag[name.upper()]) for word in words.split() for form in forms[section](word))
    for spelling in vocabulary.spellings("metric"):
        yield from ((form, Tag.METRIC) for form in _noun_forms(spelling.replace(" ", METRIC_JOINT)))
    # By its shape, "MMLU" could be a metric.
    yield from ((spelling, Tag.NAME) for spelling in vocabulary.spellings("benchmark") if _is_acronym(spelling))


def _is_acronym(spelling: str) -> bool:
    return spelling.isalpha() and spelling.isupper()


def _noun_forms(noun: str) -> list[str]:
    if noun.endswith("y") and not noun.endswith(("ay", "ey")):
        return [noun, f"{noun[:-1]}ies"]
    return [noun, f"{noun}es" if noun.endswith(("s", "ch", "sh", "x")) else f"{noun}s"]


def _verb_forms(verb: str) -> list[str]:
    """More forms than English has, which does no harm."""
    stems = (verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i")
    return [*_noun_forms(verb), *(stem + ending for stem in stems for ending in ("ed", "ing"))]
