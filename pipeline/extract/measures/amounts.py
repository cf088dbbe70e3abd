"""What a count counts, and what a setting sets."""

import polars as pl

from pipeline.extract.measures.phrases import *
from pipeline.extract.measures.tagging import HERE, Tag
from pipeline.extract.patterns import either, ends, starts
from pipeline.extract.rules import Rule

_UNIT = pl.col("unit")
_PLURAL = either(word(Tag.PLURAL), " [MY]:[^ ]*[^sS ]s(?-u:\\b)", spelt("people children data criteria corpora media mice women men feet phenomena stimuli dof") + r"(?-u:\b)")
_SINGULAR = word(Tag.FILLER, Tag.METRIC, Tag.SYSTEM, Tag.NAME, Tag.ACRONYM, Tag.PARTICIPLE, Tag.NOUN, Tag.COMPARATIVE, Tag.CHANGE, Tag.SPEED)
_ADJECTIVES = either(_SINGULAR, AND, BRACKETS, OTHER_CLAIM, literal(r"other of to out[_]of \)"), " V:[^ ]+ed") + "*?"
_LIGHT = spelt("types kinds families levels categories classes sets groups sizes scales pairs cases studies instances")
_MODEL = spelt("models? [a-z]*lms? baselines? backbones? variants? transformers? parameters? params? scales? sizes? moe networks? checkpoints? teachers? students? agents? counterparts?")

AMOUNT_RULES = [
    Rule(
        "measure.model_size",
        ends("text", "[0-9] ?[BM]|[mb]illion") & has(f"{HERE}{_SINGULAR}{{0,3}}{_MODEL} (?:[^S]|S:[^ ]*[A-Z])"),
        "parameters",
        finds=[], ignores=[],
    ),
    Rule("measure.bits_are_precision", _UNIT == "bit", "precision", finds=[], ignores=[]),
    Rule("measure.pixels_are_resolution", _UNIT == "px", "resolution", finds=[], ignores=[]),
    reads("measure.hyphenated_noun", f"{HERE}({MODIFIER})", when=starts("list_after", "-") & _UNIT.is_null(), finds=[], ignores=[]),
    reads("measure.amount_of", f"{HERE} of({THING})", when=_UNIT.is_not_null(), finds=[], ignores=[]),
    reads("measure.setting_named_before", f"({THING})(?: of| =| V:ranging from| V:ranging between){HERE}", when=pl.col("kind") == "setting", finds=[], ignores=[]),
    reads("measure.setting_named_after", f"{HERE}({THING})", when=(pl.col("kind") == "setting") & _UNIT.is_not_null(), finds=[], ignores=[]),
    reads("measure.counted_kinds", f"{HERE}{_ADJECTIVES}({word(Tag.NOUN, Tag.SYSTEM, Tag.METRIC, Tag.ACRONYM)}{_LIGHT}) [^S]", finds=[], ignores=[]),
    reads("measure.counted_plural", f"{HERE}{_ADJECTIVES}({_PLURAL})", finds=[], ignores=[]),
    reads("measure.counted_singular", f"{HERE}{MODIFIER}*({word(Tag.NOUN, Tag.METRIC, Tag.SYSTEM, Tag.ACRONYM)})", when=~ends("text", "[0-9]B"), finds=[], ignores=[]),
    Rule("measure.bare_billions", ends("text", "[0-9]B"), "parameters", finds=[], ignores=[]),
    reads("measure.amount_named_before", f"({THING})(?: of| =| \\(| V:ranging| from| between| to)+{HERE}", finds=[], ignores=[]),
]
