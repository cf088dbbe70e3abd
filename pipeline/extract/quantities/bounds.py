"""Reads the hedge on a number: up to, over, under or about."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, one_of, starts, words
from pipeline.extract.rules import OTHERWISE, Rule, decide

_UP_TO = one_of(
    "up[_-]?to at_most as_(?:much|high|low|few|little|many|large|small|long|short|fast)_as no[t]?_more_than (?:a_)?maximum_of"
)
_OVER = one_of(
    "over (?:more|greater|higher|larger|longer|better)_than at_least above exceed(?:s|ed|ing)? in_excess_of upwards?_of beyond no_(?:less|fewer)_than"
)
_UNDER = one_of("(?:less|fewer|lower|smaller|shorter)_than below under within sub")
_ABOUT = one_of(
    r"about nearly near roughly approximately approx\.? around almost close_to circa ca\. approach(?:es|ing)? (?:on|of)_the_order_of"
)
_SYMBOLS = {"up_to": "≤|<=|⩽", "over": ">=|[>≥⩾]", "under": "<", "about": "[~≈∼≃]"}
_WORDS = {"up_to": _UP_TO, "over": _OVER, "under": _UNDER, "about": _ABOUT}
_SPELLINGS = {bound: rf"(?:{EDGE}{_WORDS[bound]}[ -]|(?:{_SYMBOLS[bound]}) ?)" for bound in _WORDS}
_EMPHASIS = rf"{EDGE}{one_of('only just merely a_mere')} "
HEDGE = either(*_SPELLINGS.values(), _EMPHASIS)
_FILLER = rf"{EDGE}(?:an?|by) "
# All that stands between the words of a sentence and its number: "up to nearly a".
HEDGES = rf"{HEDGE}(?:{HEDGE}|{EDGE}an? )*"

_unit, _value = pl.col("unit"), pl.col("value")
_is_plain_count = _unit.is_null() & (_value % 1 == 0)


def _opens_with(bound: str) -> pl.Expr:
    return starts("hedge", rf"(?:{_EMPHASIS})?{_SPELLINGS[bound]}")


BOUND_RULES = [
    Rule(
        "bound.plus_or_more",
        pl.col("has_plus")
        | starts("after", r" (?:[a-z]+ )?or (?:more|higher|greater|above|older)(?:[^a-z ]|$| [a-z]+s)"),
        "over",
        finds=["We cover ⟦40+⟧ languages.", "Each has ⟦5⟧ or more raters."],
        ignores=["We cover ⟦40⟧ languages or more dialects than before."],
    ),
    Rule(
        "bound.carried",
        (pl.col("hedge") == "") & pl.col("shares_hedge"),
        None,
        finds=["It gains up to 4% on one split and ⟦6%⟧ on the other."],
        ignores=["It gains up to 4% on one split and ⟦6%⟧ on average."],
    ),
    Rule("bound.none", pl.col("hedge") == "", "exact", finds=["It gains ⟦4%⟧."], ignores=["It gains over ⟦4%⟧."]),
    Rule(
        "bound.over_as_preposition",
        starts("hedge", "over (?:an? )?$")
        & (
            _is_plain_count & ((_value < 10) | (_value < 100) & (_value % 5 != 0) | pl.col("is_word") & (_value < 20))
            | ~_unit.is_in(["percent", "times", "point"]).fill_null(False)
            & (
                ends("hedge", " an? ")
                | ends("stem", one_of("averaged trained gains? improvements? speedups? reductions?") + " ")
            )
        ),
        "exact",
        finds=["Scores are averaged over ⟦20⟧ seeds.", "It wins over ⟦six⟧ baselines."],
        ignores=["We gather over ⟦20⟧ datasets."],
    ),
    Rule(
        "bound.under_as_preposition",
        starts("hedge", "under ")
        & ~ends(
            "stem", rf"{EDGE}{one_of('in with of to at using is are for by and just well only requir[a-z]+ takes?')} "
        )
        & (
            _is_plain_count
            | ends("hedge", " an? ")
            | starts("after", "[ -][a-z]{4,}") & ~starts("after", " (?:while|with|when|across)")
        ),
        "exact",
        finds=["It holds up under ⟦50%⟧ pruning."],
        ignores=["It trains in under ⟦5 minutes⟧."],
    ),
    Rule(
        "bound.up_to",
        _opens_with("up_to"),
        "up_to",
        finds=["It is up to nearly ⟦3×⟧ faster."],
        ignores=["It rises to ⟦30%⟧."],
    ),
    Rule(
        "bound.over",
        _opens_with("over"),
        "over",
        finds=["Recall is at least ⟦90%⟧."],
        ignores=["It takes no more than ⟦2 s⟧."],
    ),
    Rule(
        "bound.under",
        _opens_with("under"),
        "under",
        finds=["It adds <⟦5%⟧ overhead."],
        ignores=["It adds ≤⟦5%⟧ overhead."],
    ),
    Rule("bound.about", _opens_with("about"), "about", finds=["It saves ~⟦30%⟧."], ignores=["It saves over ~⟦30%⟧."]),
    Rule(
        "bound.emphasis", OTHERWISE, "exact", finds=["It needs only ⟦3⟧ views."], ignores=["It needs just under ⟦3 s⟧."]
    ),
]


def add_bounds(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `bound`. A bare member of a list takes that of the member before."""
    opening = pl.col("before").str.to_lowercase()
    is_comparable = pl.col("unit").is_not_null() | (_value % 1 != 0)
    claims = claims.with_columns(opening=opening).with_columns(
        stem=pl.col("opening").str.replace(rf"{HEDGES}(?:between |from )?$", ""),
        shares_hedge=(
            (pl.col("list_index") > 0) & ~pl.col("gap").str.contains("vs|versus")
            | pl.col("is_echo") & is_comparable & ends("gap", r"(?:,|and|/) ?")
        )
        & ~starts("after", rf" {words(2)}(?:on )?average"),
    )
    claims = claims.with_columns(hedge=pl.col("opening").str.strip_prefix(pl.col("stem")))
    return decide(claims, "bound", BOUND_RULES).with_columns(pl.col("bound").forward_fill())
