"""What a count counts, and what a setting sets."""

import polars as pl

from pipeline.extract.patterns import ends, starts
from pipeline.extract.rules import Rule
from pipeline.extract.tagged.phrases import (
    ADJECTIVES,
    AND,
    ANYTHING,
    FILLER_TAGS,
    MODIFIER,
    PLURAL,
    SINGULAR,
    THING,
    after,
    before,
    has,
    reads,
    spelt,
    word,
)
from pipeline.extract.tagged.sentences import OTHER_CLAIM
from pipeline.extract.tagged.words import Tag

_UNIT, _TEXT = pl.col("unit"), pl.col("text")
_IS_SETTING = pl.col("kind") == "setting"
_IN_BILLIONS = ends("text", "[0-9]B")
_IS_LARGE = ends("text", r"(?:[0-9] ?[MBT]|illion)\+?")
_NOUN_IN_RANGE = " ([a-z]+s) to "

_NOUN = word(Tag.NOUN, Tag.METRIC, Tag.SYSTEM, Tag.ACRONYM)
# They say little without the noun before them.
_VAGUE_PLURAL = spelt(
    "types kinds families levels categories classes sets groups sizes scales pairs cases studies instances"
)
_MODEL = spelt(
    "models? [a-z]*[lm]ms? baselines? backbones? variants? transformers? parameters? params? scales? sizes? moe "
    "networks? checkpoints? teachers? students? agents? counterparts? encoders? decoders?"
)
_DESCRIBES = word(Tag.NOUN, Tag.PARTICIPLE, Tag.GERUND, *FILLER_TAGS, Tag.ACRONYM)
_NO_COMMON_PLURAL = " (?:[^S]|S:[^ ]*[A-Z])"

AMOUNT_RULES = [
    Rule(
        "measure.model_size",
        has(after(f"{SINGULAR}{{0,3}}{_MODEL}{_NO_COMMON_PLURAL}"), _IS_LARGE),
        "parameters",
        finds=["We tune a ⟦7B⟧ dense model.", "It holds for ⟦350M⟧ encoders."],
        ignores=["We log ⟦2M⟧ model responses.", "We compare ⟦12⟧ models."],
    ),
    Rule(
        "measure.noun_inside_range",
        _TEXT.str.contains(_NOUN_IN_RANGE),
        _TEXT.str.extract(_NOUN_IN_RANGE),
        finds=["We use graphs ranging from ⟦200 nodes to 9,000⟧."],
        ignores=["We use graphs of ⟦200 to 9,000⟧ nodes."],
    ),
    Rule(
        "measure.bits_are_precision",
        has(after(" (?:of|per) "), _UNIT == "bit").not_(),
        "precision",
        finds=["We train a ⟦4-bit⟧ network."],
        ignores=["We train a ⟦4-layer⟧ network."],
    ),
    Rule(
        "measure.pixels_are_resolution",
        _UNIT == "px",
        "resolution",
        finds=["We train at ⟦512px⟧ throughout."],
        ignores=["We train on ⟦512⟧ images."],
    ),
    reads(
        "measure.hyphenated_noun",
        after(f"({MODIFIER})"),
        starts("list_after", "-| (?:token|word|parameter) ")
        & ~starts("list_after", "-(?:scale|level|long)")
        & _UNIT.is_null(),
        finds=["We distil a ⟦50-step⟧ sampler."],
        ignores=["We build a ⟦40K⟧-scale corpus."],
    ),
    reads(
        "measure.amount_of",
        after(
            f" of(?:{word(Tag.NOUN, *FILLER_TAGS, Tag.PARTICIPLE)} and(?:{word(Tag.NOUN, Tag.PARTICIPLE)}))?({THING})"
        ),
        _UNIT.is_not_null(),
        finds=["We record ⟦90 hours⟧ of birdsong."],
        ignores=["We keep ⟦90⟧ of the recordings."],
    ),
    reads(
        "measure.setting_named_before",
        before(f"({THING})(?: of| =| :| V:ranging from| V:ranging between)"),
        _IS_SETTING,
        finds=["We train at a pruning ratio of ⟦0.3⟧."],
        ignores=["We release a corpus of ⟦300⟧ essays."],
    ),
    reads(
        "measure.setting_named_after",
        after(f"({ANYTHING})"),
        _IS_SETTING & _UNIT.is_not_null(),
        finds=["It holds up at ⟦70%⟧ sparsity."],
        ignores=["It reaches ⟦70%⟧ recall."],
    ),
    reads(
        "measure.counted_kinds",
        after(f"{ADJECTIVES}({_NOUN}{_VAGUE_PLURAL}) [^S]"),
        finds=["We test ⟦4⟧ open model families."],
        ignores=["We test ⟦4⟧ datasets and 3 model families."],
    ),
    reads(
        "measure.counted_plural",
        after(f"{ADJECTIVES}({PLURAL}) "),
        ~starts("list_after", r"\)[,;]"),
        finds=["We write ⟦900⟧ short, carefully checked data analysis tasks.", "We test ⟦five⟧ 7B models."],
        ignores=["We use ⟦2K⟧ labelled and 9K unlabelled scans."],
    ),
    reads(
        "measure.plural_shared_with_next",
        after(f"{SINGULAR}*{_DESCRIBES}{AND}{OTHER_CLAIM}{ADJECTIVES}({PLURAL}) "),
        ~starts("list_after", " (?:[^ ]+ )?data[ ,]"),
        finds=["We use ⟦2K⟧ labelled and 9K unlabelled scans."],
        ignores=["We use ⟦2K⟧ tuning data and 9K scans."],
    ),
    reads(
        "measure.counted_singular",
        after(f"{MODIFIER}*({_NOUN})"),
        ~_IN_BILLIONS,
        finds=["We read a ⟦128K⟧ context."],
        ignores=["We tune a ⟦3B⟧ reranker."],
    ),
    Rule(
        "measure.bare_size",
        _IN_BILLIONS | has(before(f"(?:{_MODEL}|{word(Tag.NAME)})(?: \\(| of| from| V:ranging)+"), _IS_LARGE),
        "parameters",
        finds=["We tune a ⟦3B⟧ reranker.", "We train two models (⟦60M⟧ and 200M)."],
        ignores=["We train on many clips (⟦60M⟧)."],
    ),
    reads(
        "measure.amount_named_before",
        before(f"({THING}| P:[A-Z])(?: of| =| \\(| V:ranging| from| between| to)+"),
        finds=["We train on many clips (⟦60M⟧).", "We ran a survey (N = ⟦210⟧)."],
        ignores=["We train on a set of ⟦60M⟧ clips."],
    ),
]
