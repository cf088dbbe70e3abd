"""What a claim's wording says beyond its number: `basis` and `is_average`."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts
from pipeline.extract.rules import Rule, decide

_KIND = pl.col("kind")
_IS_AMOUNT = _KIND.is_in(["count", "setting"])
# A word of the same clause that is no number. Numbers inside names (F1, top-1) are fine.
_WORD = "(?:[a-z][^ ,;:()]* )"

_BASIS = "(abs|rel)(?:olute|ative)?(?:ly)?\\.?"
_CHANGE = one_of(
    "improv gain increas reduc drop decreas boost margin degrad declin sav lift uplift enhanc difference point"
)
# Neither "relative to" nor "relative error" states a basis, unless a change is what is relative.
_BASIS_AFTER = (
    f"^ (?:{_WORD}{{0,2}}\\(?|\\(){_BASIS}(?:$|[,;)]| (?:{_WORD}{{0,3}}{_CHANGE}|"
    f"{one_of('on in over and across compared for at with while when against from accuracy terms')}{EDGE}|[(—]))"
)
_BASIS_BEFORE = f"{EDGE}{_BASIS} (?:{_WORD}{{0,3}}{_CHANGE}[a-z]* {_WORD}{{0,8}})?\\(?$"


def _basis(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.extract(pattern).replace({"abs": "absolute", "rel": "relative"})


BASIS_RULES = [
    Rule(
        "basis.word_after",
        pl.col("trail").str.contains(_BASIS_AFTER),
        _basis("trail", _BASIS_AFTER),
        finds=["It gives a ⟦9%⟧ relative error reduction.", "It wins by ⟦2%⟧ (absolute)."],
        ignores=["It wins by ⟦2%⟧ relative to its teacher.", "It gives ⟦9%⟧ lower absolute error."],
    ),
    Rule(
        "basis.word_before",
        pl.col("lead").str.contains(_BASIS_BEFORE),
        _basis("lead", _BASIS_BEFORE),
        finds=["It gives absolute gains of up to ⟦4%⟧.", "It gives a relative ⟦4%⟧ gain."],
        ignores=["It cuts mean absolute error by ⟦4%⟧.", "Relative to its teacher it gains ⟦4%⟧."],
    ),
    Rule(
        "basis.points_are_absolute",
        pl.col("unit") == "point",
        "absolute",
        finds=["It wins by ⟦3 percentage points⟧."],
        ignores=["It wins by ⟦3%⟧."],
    ),
]

_AVERAGE = EDGE + one_of(r"averag(?:e|ed|es|ing) avg\.? mean")
_METRIC_NAME = (
    "(?:mean )?average (?:precision|recall|displacement)|mean (?:absolute|squared?|opinion|reciprocal|iou|intersection)"
)
_UNNAMED = [pl.col(side).str.replace_all(_METRIC_NAME, "metric") for side in ("lead", "trail")]
_IS_EXTREME = pl.col("bound") == "up_to"

AVERAGE_RULES = [
    Rule(
        "average.of",
        pl.col("before").str.contains(r"(?i-u:average|mean),? (?:of |by )?(?:only |just |about |over |~)?$"),
        True,
        finds=["Each clip has an average of ⟦12⟧ labels."],
        ignores=["It has the best average over ⟦12⟧ tasks."],
    ),
    Rule(
        "average.count_on_average",
        _IS_AMOUNT & starts("trail", f"(?: [^ ,;]+){{0,4}} on average") & ~ends("lead", " (?:across|on|over|in|of) "),
        True,
        finds=["Each clip has ⟦12⟧ labels on average."],
        ignores=["It gains 2% across ⟦12⟧ tasks on average."],
    ),
    Rule(
        "average.word_after",
        ~_IS_AMOUNT
        & starts(
            "trail",
            f" (?:\\(|{_WORD}{{0,2}}){_AVERAGE}(?:$|[ .,)])|(?:,| [^,;%×()]{{0,70}})? (?:on average|averaged){EDGE}(?:$|[^ ]| [^0-9b])",
        ),
        True,
        finds=["It gives a ⟦4%⟧ higher average score.", "It wins by ⟦4%⟧ across 12 tasks on average."],
        ignores=["It reaches ⟦61%⟧ mean average precision.", "It wins by up to ⟦9%⟧ and by 4% on average."],
    ),
    Rule(
        "average.word_before",
        ~_IS_AMOUNT & ends("lead", f"(?:{_AVERAGE} {_WORD}{{0,7}}|(?:^|[,:;] |that )on average,? [^%×;]*)\\(?"),
        True,
        finds=["It reaches an average score of ⟦61%⟧.", "On average, it wins by ⟦4%⟧."],
        ignores=["It reaches a mean absolute error of ⟦0.3⟧.", "It wins by 4% on average and by up to ⟦9%⟧."],
    ),
]


def add_qualifiers(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `basis` and `is_average`, each with its rule."""
    rows = claims.with_row_index("row")
    changes = decide(rows.filter(_KIND == "change"), "basis", BASIS_RULES).select("row", "basis", "basis_rule")
    candidates = rows.filter(
        pl.col("sentence").str.contains_any(["averag", "avg", "mean"], ascii_case_insensitive=True)
    )
    averages = decide(candidates.with_columns(_UNNAMED), "is_average", AVERAGE_RULES).select(
        "row", "is_average", "is_average_rule"
    )
    for decided in (changes, averages):
        rows = rows.join(decided, on="row", how="left", maintain_order="left")
    return rows.with_columns(
        basis=_shared_with_echoes(pl.col("basis")),
        is_average=_shared_with_echoes(pl.col("is_average")).fill_null(False)
        & ~(_IS_EXTREME & pl.col("is_average").is_null()),
    ).drop("row")


def _shared_with_echoes(stated: pl.Expr) -> pl.Expr:
    """In "absolute gains of 3% on one task and 4% on another", the wording covers both numbers."""
    is_like_last = (_KIND == _KIND.shift()) & pl.col("unit").eq_missing(pl.col("unit").shift())
    is_echo = (pl.col("is_echo") & is_like_last & ~_IS_AMOUNT).fill_null(False)
    source = pl.when(~is_echo | stated.is_not_null()).then(pl.col("row")).forward_fill()
    return stated.gather(source)
