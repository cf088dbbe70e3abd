"""Reads the hedge on a number: up to, over, under or about."""

import polars as pl

from pipeline.extract.patterns import EDGE, after_word, before_word, cut_at, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.hedges import EMPHASIS, HEDGE_OF, HEDGES
from pipeline.extract.quantities.nouns import SCORE
from pipeline.extract.quantities.series import carry
from pipeline.extract.quantities.units import COMPARATIVE_UNITS
from pipeline.extract.rules import OTHERWISE, Rule, decide

_unit, _value = pl.col("unit"), pl.col("value")
_is_plain_count = _unit.is_null() & (_value % 1 == 0) & (pl.col("magnitude") == 0)
_is_round = ((_value >= 10) & (_value % 5 == 0)) | (_value >= 100)
_modifies_a_noun = (
    starts("after", "[ -][a-z]")
    & ~before_word("after", "while with when across on in of and for per")
    & ~starts("after", f" {SCORE} ")
)
# Before anything but a percentage or a multiple, "over" may be a mere preposition.
_is_over = equals("hedge", "(?:over|exceed[a-z]*) (?:an? )?") & ~_unit.is_in(COMPARATIVE_UNITS).fill_null(False)

_NEGATION = one_of("no none not never cannot neither fails?_to")
_TAKES_OVER = "averaged trained gains? improvements? speedups? reductions? superiority performance"
_TESTS = "experiments results accuracy average tested evaluated"
_TAKES_AMOUNT = "in with of to at using is are for by and well requir[a-z]+ takes? achiev[a-z]+ scor[a-z]+"


def _opens_with(bound: str) -> pl.Expr:
    return starts("hedge", f"(?:{EMPHASIS})?{HEDGE_OF[bound]}")


BOUND_RULES = [
    Rule(
        "bound.plus",
        holds("text", r"[0-9kKMBn]\+(?:[^/-]|$)") | starts("after", r"\+(?:[^0-9]|$)"),
        "over",
        finds=["We cover ⟦40+⟧ languages.", "Recall is ⟦90%⟧+ on all."],
        ignores=["It gains ⟦+40%⟧."],
    ),
    Rule(
        "bound.or_more",
        starts("after", r" or (?:more|higher|greater|above|older)(?:[^a-z ]|$| [a-z]+s| in | on | of )| and above"),
        "over",
        finds=["Each has ⟦5⟧ or more raters."],
        ignores=["It is ⟦5%⟧ or more accurate still."],
    ),
    Rule(
        "bound.or_less",
        starts("after", r" or (?:less|fewer|lower|below)(?:[^a-z]|$)"),
        "up_to",
        finds=["It needs ⟦5⟧ or fewer views."],
        ignores=["It needs fewer than ⟦5⟧ views."],
    ),
    Rule(
        "bound.or_so",
        starts("after", r" \(approx[a-z.]*\)| (?:approximately|or so)[.,]"),
        "about",
        finds=["It wins by ⟦8%⟧ (approx.) in recall.", "It takes ⟦3 s⟧ or so."],
        ignores=["It saves ⟦8%⟧ (approx. 2 GB)."],
    ),
    Rule(
        "bound.carried",
        (pl.col("hedge") == "")
        & pl.col("is_echo")
        & ends("gap", "(?:,|and|or|/|^) ?")
        & ~starts("after", rf" {words(1)}(?:on average|average|overall)"),
        None,
        finds=["It gains up to 4% on one split and ⟦6%⟧ on the other."],
        ignores=["It gains up to 4% on one split and ⟦2%⟧ on average."],
    ),
    Rule("bound.none", pl.col("hedge") == "", "exact", finds=["It gains ⟦4%⟧."], ignores=["It gains over ⟦4%⟧."]),
    Rule(
        "bound.over_a_rival",
        _is_over & (ends("hedge", " an? ") | after_word("stem", _TAKES_OVER)),
        "exact",
        finds=["Scores are averaged over ⟦20⟧ seeds.", "It gains 3% over a ⟦30B⟧ model."],
        ignores=["We gather over ⟦20⟧ datasets."],
    ),
    Rule(
        "bound.rival_in_comparison",
        starts("hedge", "[a-z]+ than ") & ends("stem", "[0-9](?:%|×|x| times) "),
        "exact",
        finds=["It is 5× smaller than ⟦7B⟧ baselines."],
        ignores=["It is smaller than ⟦7B⟧."],
    ),
    Rule(
        "bound.over_a_few",
        _is_over
        & _is_plain_count
        & ~_is_round
        & ((_value < 10) | ~after_word("stem", "of with on and from for in across [a-z]+ing")),
        "exact",
        finds=["It wins over ⟦six⟧ baselines."],
        ignores=["We report a study of over ⟦19⟧ models."],
    ),
    Rule(
        "bound.spread_over",
        _is_over
        & (ends("stem", f"{EDGE}[0-9][^ ]* {words(2)}[a-z]+s ") | (_is_plain_count & after_word("stem", _TESTS))),
        "exact",
        finds=["It holds 300 questions over ⟦100⟧ images.", "We run experiments over ⟦15⟧ datasets."],
        ignores=["It holds 300 questions and over ⟦100⟧ images."],
    ),
    Rule(
        "bound.under_a_condition",
        starts("hedge", "under ")
        & (pl.col("magnitude") < 6)
        & (_is_plain_count | (_unit == "bit") | ends("hedge", " an? ") | _modifies_a_noun)
        & ~after_word("stem", _TAKES_AMOUNT),
        "exact",
        finds=["It holds up under ⟦50%⟧ pruning.", "We test it under ⟦6⟧ attacks."],
        ignores=["It trains in under ⟦5 minutes⟧."],
    ),
    Rule(
        "bound.never_over",
        _opens_with("over")
        & ends("stem", rf"{EDGE}{_NEGATION} (?:[^ ,;]+ ){{0,5}}")
        & ~holds("stem", "not only|with no |but "),
        "up_to",
        finds=["No model scores above ⟦40%⟧."],
        ignores=["It needs no labels, yet scores above ⟦40%⟧."],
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
    """Add `bound`, `hedge` with its words, and `stem` with those before it.

    A range or move whose first number has no hedge takes its second's.
    """
    second = pl.when(equals("hedge", f"(?:{EMPHASIS})*")).then(pl.col("text").str.extract(f" (?:to|and) ({HEDGES})"))
    claims = (
        claims.with_columns(hedge=pl.col("before").str.to_lowercase())
        .with_columns(stem=cut_at("hedge", f"{HEDGES}(?:between |from |factor (?:of )?)?$"))
        .with_columns(pl.col("hedge").str.strip_prefix(pl.col("stem")))
        .with_columns(hedge=pl.coalesce(second, "hedge"))
    )
    return decide(claims, "bound", BOUND_RULES).with_columns(carry("bound"))
