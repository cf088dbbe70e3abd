"""Who does the achieving: the last grammatical subject before a claim that tells own work from other."""

import polars as pl

from pipeline.extract.patterns import either
from pipeline.extract.subjects.abstracts import is_named_earlier
from pipeline.extract.tagged.phrases import ASIDES, COMPARATIVE, MODIFIER, TAGGED, bare, spelt, word
from pipeline.extract.tagged.sentences import HERE
from pipeline.extract.tagged.words import Tag

_ESTABLISHED = spelt(
    "existing current prior previous recent modern state-of-the-art sota leading frontier advanced powerful "
    "strongest best best-performing top top-performing proprietary commercial open-source open-weights? closed-source "
    "standard conventional traditional typical regular vanilla baseline base competing random"
)
_SYSTEM = either(word(Tag.SYSTEM), " S:[^ ]*Ms", spelt("defenses strategies optimizers experts"))
_NAME = word(Tag.NAME, Tag.ACRONYM)
_CLOSED_MODEL = " [PNX]:(?:GPT|ChatGPT|OpenAI|o[134]|Claude|Gemini|DeepSeek|Grok)[^ ]*"

OUR = " F:(?i-u:our|proposed|resulting)"
OURS = either(f"{OUR}{MODIFIER}*", " ours")
YARDSTICK = spelt("humans? experts? people oracle baselines?")
RIVAL = either(
    f"{either(MODIFIER, COMPARATIVE, bare('one other many'))}*(?:{_ESTABLISHED}| most| all| no){MODIFIER}*{_SYSTEM}",
    f"{word(Tag.NOUN, Tag.GERUND, Tag.PARTICIPLE, Tag.ACRONYM)}*{YARDSTICK}",
)
_MODELS = f"(?: F:large)?(?: N:language)?{spelt('models agents [a-z]*lms lrms humans')}"
_OTHERS = either(RIVAL, _MODELS, f"{_CLOSED_MODEL}{word(Tag.NAME)}*")

_OPENS_CLAUSE = either("^", bare(r", : ; \( \) — that while whereas but and where when although V:(?:find|show)[a-z]*"))
_TO_VERB = f"{ASIDES}(?: [,—](?: [^,—]+)? [,—])?(?: not)?"
_ACTS = " [VBCQ]:[^ ]*[^g ] "
_ACTS_OR_IS = either(_ACTS, " (?:is|are|was|were|has|have) ", " M:scores? ")
_WE_ACHIEVE = " we (?:are N:able to )?[VBC]:(?:achiev|obtain|reach|attain|improv|reduc|outperform)"
_ACTOR = either(
    f"{_OPENS_CLAUSE}{either(OURS, _OTHERS)}{_TO_VERB}{_ACTS_OR_IS}",
    f"{_OPENS_CLAUSE}{_NAME}+{_TO_VERB}{_ACTS}",
    f" , with{either(OURS, _OTHERS)} V:[a-z]+ing ",
    f" (?:while|whereas){RIVAL} ",
    # After a bare plural, a word that no list knows is a verb: "models confuse".
    f"{_OPENS_CLAUSE}{_MODELS} N:",
    _WE_ACHIEVE,
)
# "Our results show that" and "tests on open models show that" only report.
_REPORT = spelt("results? experiments? evaluations? analys[ie]s findings? study benchmark dataset")
_REPORTING = f"{OUR}(?: [^ ]+)?{_REPORT}( )| Y:results( )| V:[a-z]+( that )"


def add_actor(outcomes: pl.DataFrame, among: pl.Expr) -> pl.DataFrame:
    """Add `actor`: "own", "other" or null."""
    clauses = pl.when(among).then(TAGGED).str.split(HERE).list.first().add(" ").str.replace_all(_REPORTING, "$1$2$3")
    phrase = pl.col("actor")
    name = phrase.str.extract(f"^{_OPENS_CLAUSE} [PX]:([A-Za-z][^ -]+)")
    return outcomes.with_columns(actor=clauses.str.extract_all(_ACTOR).list.last()).with_columns(
        actor=pl.when(phrase.str.contains(f"^(?:{_OPENS_CLAUSE}(?: with)?{MODIFIER}*{OURS}| we )"))
        .then(pl.lit("own"))
        .when(phrase.str.contains(f"^{_OPENS_CLAUSE}(?: with)?{_OTHERS} "))
        .then(pl.lit("other"))
        # A name that the abstract has used before is nearly always that of its own method.
        .when(is_named_earlier(name))
        .then(pl.lit("own"))
    )
