"""What the rest of an abstract says about whose numbers it is reporting."""

from enum import StrEnum

import polars as pl

from pipeline.extract.patterns import EDGE, either, one_of, words


class Stage(StrEnum):
    """What the authors are reporting on, by the last step that they took before a claim."""

    METHOD = "method"
    DATASET = "dataset"
    EVALUATION = "evaluation"
    STUDY = "study"


_ABSTRACT = pl.col("abstract")
_OFFER_CHARS = 125

_THIS_PAPER = "this " + one_of("paper work study article letter report research note")
_SELF = f"{EDGE}(?i-u:{one_of('we our ours here herein proposed presented introduced')}|{_THIS_PAPER}){EDGE}"

_AUTHORS = "(?:[Ww]e|paper|work|and|insights to) (?:[a-z]+ ){0,2}"
_OFFERS = one_of(
    "propos introduc present develop design devis build built construct releas creat curat contribut "
    "deriv (?:post-|pre-?)?train fine-?tun"
)
_OFFER = f"{_AUTHORS}{_OFFERS}(?:e|es|s|ed)? [^.]*"
_OWN_METHOD = one_of(
    "propos(?:e|ed|ing) [Tt]raining_(?:with|on) [Ff]ine-?tun(?:ing|ed)_(?:on|with) trained_(?:on|with)_our "
    "[Oo]ur_(?:method|approach|model|framework|algorithm) provide_an?_(?:[a-z]+_)?baseline"
)
_MODELS = one_of("models [A-Za-z]*LMs agents systems")
_TESTS_MODELS = either(
    f"{one_of('[Ee]valuat [Bb]enchmark [Aa]ssess [Tt]est [Ee]xperiment')}[a-z]* (?:(?:of|on|across|with) )?{words(2)}"
    f"{one_of('[0-9]+ state-of-the-art frontier leading current existing popular')} {words(4)}{_MODELS}",
    f"[Ee]valuat(?:e|ing|ion of) {one_of('five six seven eight nine ten eleven twelve')} {words(4)}{_MODELS}",
    "[Ww]e (?:[a-z]+ )?(?:audit|benchmark) ",
)
_STUDIES = either(
    _AUTHORS
    + one_of("stud investigat analy[sz] examin survey quantif characteri[sz] ask revisit uncover")
    + "(?:e|y|ie)?[sd]? ",
    "[Ww]e (?:evaluate|assess|test|explore) (?:whether|how)|(?:Investigat|Analy[sz]|Examin)ing",
    "(?:[Oo]ur|[Tt]his|systematic|empirical) (?:study|analysis|investigation)",
)
_NAME = "([A-Za-z][a-z]*[A-Z][A-Za-z0-9]*|[A-Z][a-z]{2,})"
_NAME_GIVEN = f"(?:{_OFFERS}es?|present|called|named|dubbed|termed) {_NAME}"
_STAGE_BY_THING_OFFERED = {
    word: stage.value
    for stage, things in {
        Stage.EVALUATION: "bench eval testbed arena suite",
        Stage.STUDY: "study analysis investigation survey audit",
        Stage.DATASET: "dataset corpus",
        Stage.METHOD: "method framework approach algorithm architecture strateg technique pipeline attack paradigm "
        "mechanism model agent system",
    }.items()
    for word in things.split()
}
_THING_OFFERED = either(*_STAGE_BY_THING_OFFERED)
_NO_THING = one_of(
    "systematic agentic modeling -agent (?:model|agent|system)s retrieval evaluat(?:e|ing|or) "
    "(?:and|experimental)_evaluation"
)


def is_background() -> pl.Expr:
    """Whether the claim's sentence comes before the authors first speak of their own work."""
    sentence_end = pl.col("sentence_start") + pl.col("sentence").str.len_chars()
    # `find` counts bytes, so it can only rule claims out. It does that cheaply for nearly all.
    may_be = (_ABSTRACT.str.find(" [Ww]e ") >= sentence_end).fill_null(True)
    return may_be & (_ABSTRACT.str.find(_SELF) >= sentence_end) & ~_ABSTRACT.str.head(sentence_end).str.contains(_SELF)


def is_named_earlier(name: pl.Expr) -> pl.Expr:
    return pl.when(name.is_not_null()).then(_ABSTRACT).str.head("sentence_start").str.contains(name, literal=True)


def add_stage(outcomes: pl.DataFrame, among: pl.Expr) -> pl.DataFrame:
    """Add `stage`, and `own_name`: the last name under which the authors put something forward."""
    so_far, steps = pl.col("so_far"), pl.col("steps")
    last = steps.list.last().str.head(_OFFER_CHARS)
    # Whichever is named first is the thing offered: "a benchmark for agents", "a method for benchmarks".
    thing = last.str.to_lowercase().str.replace_all(_NO_THING, "").str.extract(_THING_OFFERED, group_index=0)
    return (
        outcomes.with_columns(so_far=pl.when(among).then(_ABSTRACT).str.head("span_start"))
        .with_columns(steps=so_far.str.extract_all(EDGE + either(_OFFER, _OWN_METHOD, _TESTS_MODELS)))
        .with_columns(
            own_name=steps.list.reverse().list.join(". ").str.extract(_NAME_GIVEN),
            stage=pl.when(last.str.contains(f"^{_TESTS_MODELS}"))
            .then(pl.lit(Stage.EVALUATION.value))
            .when(last.is_not_null())
            .then(thing.replace(_STAGE_BY_THING_OFFERED).fill_null(Stage.METHOD.value))
            .when(pl.when(last.is_null()).then(so_far).str.contains(_STUDIES))
            .then(pl.lit(Stage.STUDY.value)),
        )
    )
