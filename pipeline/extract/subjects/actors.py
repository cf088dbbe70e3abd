"""Who does the achieving: the last grammatical subject before a claim that tells own work from other."""

import polars as pl

from pipeline.extract.patterns import either, holds, one_of
from pipeline.extract.subjects.abstracts import Stage, is_named_earlier
from pipeline.extract.tagged.phrases import ASIDES, COMPARATIVE, MODIFIER, bare, word
from pipeline.extract.tagged.words import Tag

_ESTABLISHED = either(word(Tag.ESTABLISHED), " C:advanced", " Y:baseline", " N:base", " N:random", bare("most all no"))
_SYSTEMS = one_of(
    "baseline model method approach system algorithm technique framework architecture network counterpart competitor "
    "alternative variant work art agent solution detector classifier polic human expert judge tool optimizer "
    "defense attack strateg decoding prompting fine-tuning [A-Z]*[LR]M"
)
_SYSTEM = f" [YSNG]:{_SYSTEMS}(?:y|ies|e?s)?"
_NAME = word(Tag.NAME, Tag.ACRONYM)
_CLOSED_MODEL = " [PNX]:(?:GPT|ChatGPT|OpenAI|o[134]|Claude|Gemini|DeepSeek|Grok)[^ ]*"

OUR = " F:(?:[Oo]ur|proposed|resulting)"
OURS = either(f"{OUR}{MODIFIER}*", " ours")
YARDSTICK = " [YNS]:(?:[Hh]uman|[Ee]xpert|people|oracle|[Bb]aseline|counterpart|competitor)s?"
RIVAL = either(
    f"{either(MODIFIER, COMPARATIVE, bare('one other many most'))}*{_ESTABLISHED}{MODIFIER}*{_SYSTEM}",
    f"{word(Tag.NOUN, Tag.GERUND, Tag.PARTICIPLE, Tag.ACRONYM)}*{YARDSTICK}",
    f" Y:[Hh]uman{word(Tag.PLURAL)}",
)
_MODELS = "(?: F:large)?(?: N:language)? (?:Y:(?:[Mm]odels|[Aa]gents|[Hh]umans)|[SY]:[A-Z]*(?:LM|LRM)s)"
_OTHERS = either(RIVAL, _MODELS, f"{_CLOSED_MODEL}{word(Tag.NAME)}*")

_OPENS_CLAUSE = either("^", bare(r", : ; \( \) — that while whereas but and where when although V:(?:find|show)[a-z]*"))
_TO_VERB = f"{ASIDES}(?: [,—](?: [^,—]+)? [,—]| —[^—]+ —)?(?: not)?"
_ACTS = " [VBCQ]:[^ ]*[^g ] "
_ACTS_OR_IS = either(_ACTS, " (?:is|are|was|were|has|have) ", " M:scores? ", " D:(?:scored|completed|answered) ")
_WE_ACHIEVE = " we (?:are N:able to )?[VBC]:(?:achiev|obtain|reach|attain|improv|reduc|outperform)"
_BY_MEANS_OF = "^(?: [DV]:[a-z]+)? (?:with|V:using)"
_ACTOR = either(
    f"(?:{_BY_MEANS_OF}{MODIFIER}+ ,|{_OPENS_CLAUSE}){either(OURS, _OTHERS)}{_TO_VERB}{_ACTS_OR_IS}",
    f"{_OPENS_CLAUSE}(?:{_NAME}+|{word(Tag.NOUN)}+ Y:[a-z]+s){_TO_VERB}{_ACTS}",
    f"{OUR} Y:[^ ]+{_ACTS}",
    f" , with{either(OURS, _OTHERS)} V:[a-z]+ing ",
    f" (?:while|whereas)(?:{RIVAL}|{_NAME}) ",
    f" (?:no|N:none of){MODIFIER}*{_SYSTEM} ",
    # After a bare plural, a word that no list knows is a verb: "models confuse".
    f"{_OPENS_CLAUSE}{_MODELS} N:",
    _WE_ACHIEVE,
)
# "Our results show that" and "tests on open models show that" only report.
_REPORTS = " [A-Z]:" + one_of(
    "results? experiments? evaluations? analys[ie]s findings? study investigation benchmark dataset"
)
REPORT = f"{OUR}(?: [^ ]+){{0,2}}?{_REPORTS} "
_REPORTS_THAT = " V:[a-z]+ that "
_NAMED_ACTOR = f"^{_OPENS_CLAUSE} [PX]:([A-Za-z][^ -]+)"
_IS_OURS = f"^(?:{_OPENS_CLAUSE}(?: with)?{MODIFIER}*{OURS}| we )|{_BY_MEANS_OF}{OUR}"
_IS_OTHERS = f"^(?:{_OPENS_CLAUSE}(?: with)?{_OTHERS} | no| N:none)"


def add_actor_phrase(outcomes: pl.DataFrame, among: pl.Expr) -> pl.DataFrame:
    """Add `phrase`, the actor with its verb, and `says_ours`: whether it speaks of the authors outright."""
    lead = pl.when(among).then("tagged_before").add(" ")
    clauses = lead.str.replace_all(REPORT, " ").str.replace_all(_REPORTS_THAT, " that ")
    return outcomes.with_columns(phrase=clauses.str.extract_all(_ACTOR).list.last()).with_columns(
        says_ours=holds("phrase", _IS_OURS).fill_null(False)
    )


def actor() -> pl.Expr:
    """Whose the actor is: "own", "other" or null. Needs what `add_actor_phrase` and `add_stage` add."""
    phrase = pl.col("phrase")
    # "Agents with Tessel reach" are the paper's own, and "agents on RiddleBench reach" are not.
    uses_our_method = (pl.col("stage") == Stage.METHOD) & phrase.str.contains(pl.col("own_name"), literal=True)
    return (
        pl.when(pl.col("says_ours") | uses_our_method)
        .then(pl.lit("own"))
        .when(phrase.str.contains(_IS_OTHERS))
        .then(pl.lit("other"))
        # A name that the abstract has used before is nearly always that of its own method.
        .when(is_named_earlier(phrase.str.extract(_NAMED_ACTOR)))
        .then(pl.lit("own"))
    )
