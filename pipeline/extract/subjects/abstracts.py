"""What the rest of an abstract says about whose numbers it is reporting."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, one_of, words

_ABSTRACT = pl.col("abstract")
_SO_FAR = _ABSTRACT.str.head("span_start")
_OFFER_CHARS = 125

_THIS_PAPER = "this " + one_of("paper work study article letter report research note")
_SELF = f"{EDGE}(?i-u:{one_of('we our ours here herein proposed presented introduced')}|{_THIS_PAPER}){EDGE}"

_OFFERS = one_of(
    "propos introduc present develop design devis build built construct releas creat curat contribut train fine-?tun"
)
_OFFER = f"(?:[Ww]e|paper|work|and) (?:[a-z]+ ){{0,2}}{_OFFERS}(?:e|es|s|ed)? [^.]*"
_OWN_METHOD = one_of(
    "propos(?:e|ed|ing) [Tt]raining_(?:with|on) [Ff]ine-?tun(?:ing|ed)_(?:on|with) trained_(?:on|with)_our "
    "[Oo]ur_(?:method|approach|model)"
)
_MODELS = one_of("models [A-Za-z]*LMs agents systems")
_TESTS_MODELS = either(
    f"(?i-u:evaluat|benchmark|assess|test|experiment)[a-z]* (?:(?:of|on|across|with) )?{words(2)}"
    f"{one_of('[0-9]+ state-of-the-art frontier leading current existing popular')} {words(4)}" + _MODELS,
    f"[Ee]valuat(?:e|ing|ion of) {one_of('five six seven eight nine ten eleven twelve')} {words(4)}{_MODELS}",
    "[Ww]e (?:[a-z]+ )?(?:audit|benchmark) ",
)
_BENCHMARK = f"(?i-u:bench|[a-z]eval{EDGE}|testbed|arena|evaluation|suite)"
_METHOD = either(
    one_of("method framework approach algorithm architecture strateg technique pipeline attack paradigm mechanism"),
    one_of("model agent system") + EDGE,
)


def is_background() -> pl.Expr:
    """Whether the claim's sentence comes before the authors first speak of their own work."""
    sentence_end = pl.col("sentence_start") + pl.col("sentence").str.len_chars()
    # `find` counts bytes, so it can only rule claims out. It does that cheaply for nearly all.
    may_be = _ABSTRACT.str.find(_SELF) >= sentence_end
    return ~pl.when(may_be).then(_ABSTRACT).str.head(sentence_end).str.contains(_SELF)


def _last_step(among: pl.Expr) -> pl.Expr:
    steps = pl.when(among).then(_SO_FAR).str.extract_all(EDGE + either(_OFFER, _OWN_METHOD, _TESTS_MODELS))
    return steps.list.last().str.head(_OFFER_CHARS)


def is_evaluation(among: pl.Expr) -> pl.Expr:
    """Whether the last thing that the authors offered or did was a benchmark, or a test of existing models."""
    # Whichever is named first is the thing offered: "a benchmark for agents", "a method for benchmarks".
    return _last_step(among).str.extract(f"(^{_TESTS_MODELS}|{_BENCHMARK})|(?i-u:{_METHOD})").is_not_null()


def has_offered_nothing(among: pl.Expr) -> pl.Expr:
    return among & _last_step(among).is_null()


def is_named_earlier(name: pl.Expr) -> pl.Expr:
    return pl.when(name.is_not_null()).then(_ABSTRACT).str.head("sentence_start").str.contains(name, literal=True)
