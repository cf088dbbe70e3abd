"""What a claim's wording says beyond its number: `basis` and `is_average`."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, holds, one_of, starts
from pipeline.extract.rules import Rule, decide
from pipeline.extract.tagged.phrases import AND, NO_CLAIM, before, has

_KIND = pl.col("kind")
_IS_CHANGE, _IS_AMOUNT = _KIND == "change", _KIND.is_in(["count", "setting"])
# A word of the same clause that is no number. Digits inside a name (F1, top-1) are fine.
_WORD = "(?:[a-z][^ ,;:()]* )"

# In "a 3% relative gain and a cut of 4%", the word belongs to the first number.
_NOT_AFTER_NUMBER = r"(?:^|\(|[^0-9%×] |[a-z]-?[0-9] )"

_BASIS = r"(?:absolute(?:ly)?|abs\.?|relative(?:ly)?|rel\.?)"
_CHANGE = one_of("improv gain increas reduc drop decreas boost margin degrad declin sav lift uplift enhanc")
_SCORE = one_of("accuracy performance success")
# "Relative to" and "lower absolute error" state no basis.
_BASIS_AFTER = either(
    rf"^ \(?{_BASIS}(?:$|[,;.)]| [^t]| t[^o]| to[^ ])",
    rf"^ {_WORD}{{1,2}}\(?{_BASIS}(?:$|[,;.)]| {_WORD}{{0,2}}{_CHANGE}| (?:terms|scale|in|on|over){EDGE})",
    f"^ (?:higher|lower|better) {_BASIS} {_SCORE}",
)
_UP_TO_NUMBER = either("by ", f"{_SCORE} {_WORD}{{0,8}}by ", f"{_WORD}{{0,3}}{_CHANGE}[a-z]* {_WORD}{{0,8}}")
_BASIS_BEFORE = rf"{_NOT_AFTER_NUMBER}{_BASIS}:? {_UP_TO_NUMBER}?\(?$"


def _basis_rule(name: str, column: str, pattern: str, *, finds: list[str], ignores: list[str]) -> Rule:
    stated = pl.col(column).str.extract(pattern, group_index=0).str.extract(f"{EDGE}(abs|rel)")
    basis = stated.replace({"abs": "absolute", "rel": "relative"})
    return Rule(name, _IS_CHANGE & holds(column, "abs|rel") & holds(column, pattern), basis, finds, ignores)


BASIS_RULES = [
    _basis_rule(
        "basis.word_after",
        "trail",
        _BASIS_AFTER,
        finds=["It gives a ⟦9%⟧ relative error reduction.", "It wins by ⟦2%⟧ (absolute)."],
        ignores=["It wins by ⟦2%⟧ relative to its teacher.", "It gives ⟦9%⟧ lower absolute error."],
    ),
    _basis_rule(
        "basis.word_before",
        "lead",
        _BASIS_BEFORE,
        finds=["It gives absolute gains of up to ⟦4%⟧.", "It gives a relative ⟦4%⟧ gain."],
        ignores=["It cuts mean absolute error by ⟦4%⟧.", "Relative to its teacher it gains ⟦4%⟧."],
    ),
    Rule(
        "basis.points_are_absolute",
        _IS_CHANGE & (pl.col("unit") == "point"),
        "absolute",
        finds=["It wins by ⟦3 percentage points⟧."],
        ignores=["It wins by ⟦3%⟧."],
    ),
]

_AVERAGE = EDGE + one_of(r"averag(?:e|ed|es|ing) avg\.? mean")
_NAMES_A_METRIC = either(
    "(?:mean )?average " + one_of("precision recall displacement"),
    "mean " + one_of("absolute squared? opinion reciprocal recall iou intersection ap") + EDGE,
    "-mean",
)
_STARTS_NEXT_CLAIM = f" (?:and|but|with|while) (?:an? |the |on |by )*{_AVERAGE}.*"
_MAY_AVERAGE = holds("sentence", "verag|[Aa]vg|[Mm]ean")
_IF_AVERAGE = pl.when(pl.col("may_average"))
_AVERAGE_CONTEXT = {
    "own_lead": _IF_AVERAGE.then("lead").str.replace_all(_NAMES_A_METRIC, "metric"),
    "own_trail": _IF_AVERAGE.then("trail").str.replace_all(f"{_NAMES_A_METRIC}|{_STARTS_NEXT_CLAIM}", "metric"),
}

AVERAGE_RULES = [
    Rule(
        "average.of",
        pl.col("may_average") & ends("before", r"(?i-u: average| mean) (?:of |by )?(?:only |just |about |~)?"),
        True,
        finds=["Each clip has an average of ⟦12⟧ labels."],
        ignores=["It has the best average over ⟦12⟧ tasks."],
    ),
    Rule(
        "average.count_on_average",
        _IS_AMOUNT
        & starts("own_trail", "(?: [^ ,;]+){0,4} on average")
        & ~ends("own_lead", " (?:across|on|over|in|of|for) "),
        True,
        finds=["Each clip has ⟦12⟧ labels on average."],
        ignores=["It gains 2% across ⟦12⟧ tasks on average."],
    ),
    Rule(
        "average.word_after",
        ~_IS_AMOUNT
        & ((pl.col("bound") != "up_to") | (pl.col("list_size") == 1))
        & holds("own_trail", _AVERAGE)
        & starts(
            "own_trail", rf" (?:\(|{_WORD}{{0,2}}){_AVERAGE}{EDGE}|(?:,| [^,;%×()]*)? (?:on average|averaged){EDGE}"
        ),
        True,
        finds=["It gives a ⟦4%⟧ higher average score.", "It wins by ⟦4%⟧ across 12 tasks on average."],
        ignores=["It reaches ⟦61%⟧ mean average precision.", "It wins by up to ⟦9%⟧ and on average by 4%."],
    ),
    Rule(
        "average.word_before",
        ~_IS_AMOUNT
        & holds("own_lead", _AVERAGE)
        & ends(
            "own_lead",
            rf"(?:{_NOT_AFTER_NUMBER}{_AVERAGE} {_WORD}{{0,7}}(?:[a-z]+: )?|(?:^|[,:;] |that )on average,? [^%×;]*)\(?",
        )
        & ~ends("own_lead", f"(?:on average|{_AVERAGE} of) (?:and|but|with|while|or) .*"),
        True,
        finds=["It reaches an average score of ⟦61%⟧.", "On average, it wins by ⟦4%⟧."],
        ignores=["It reaches a mean absolute error of ⟦0.3⟧.", "It wins by 4% on average and by up to ⟦9%⟧."],
    ),
]


def add_qualifiers(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `basis` and `is_average`, each with its rule. Needs `tagged`."""
    claims = decide(claims, "basis", BASIS_RULES)
    claims = claims.with_columns(may_average=_MAY_AVERAGE).with_columns(**_AVERAGE_CONTEXT)
    claims = decide(claims, "is_average", AVERAGE_RULES)
    return claims.with_columns(shares_wording=_shares_wording()).with_columns(
        basis=_shared(pl.col("basis")),
        is_average=pl.coalesce("is_average", _shared(pl.col("is_average")) & (pl.col("bound") != "up_to"), False),
    )


def _shares_wording() -> pl.Expr:
    """In "absolute gains of 3% on one task and 4% on another", the words before the first number cover the second."""
    is_like_last = (_KIND.shift() == _KIND) & pl.col("unit").eq_missing(pl.col("unit").shift())
    has_own_verb = has(before(f"{AND}(?: while)? [BCV]:{NO_CLAIM}"), pl.col("is_echo") & is_like_last & ~_IS_AMOUNT)
    return has_own_verb.not_().fill_null(False)


def _shared(stated: pl.Expr) -> pl.Expr:
    row = pl.int_range(pl.len())
    return stated.gather(pl.when(~pl.col("shares_wording") | stated.is_not_null()).then(row).forward_fill())
