"""Which of its sentence's benchmarks a number belongs to: the `last` before it, the `next` after it, or none.

    ...before_last LAST since_last NUMBER until_next NEXT after_next...
"""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, one_of, starts, words
from pipeline.extract.rules import Rule

_LAST, _NEXT, _TWIN = pl.col("last"), pl.col("next"), pl.col("twin")
_ON = one_of("on in for across over")
_ASIDE = r"(?: ?\([^()]*\))?"
_FIGURE = r"[-+~<>≈]?[0-9][0-9.,]*(?: ?%|×|x| ?pp| points| dB|\.[0-9]+)"
_NEW_CLAUSE = either(";", EDGE + one_of("while whilst whereas but") + EDGE)
_TRAINED_ON = rf"(?:train|tun)(?:ed|ing) (?:only |solely |exclusively )?on {words(2)}"
_COST = one_of(
    "speed faster accelerat cost compute computation flops memory param token data samples time latency hours "
    "fewer less smaller cheaper throughput"
)
_PLACE = either(one_of("tasks? benchmarks? datasets? average other unseen"), "[a-z]+[,.;]")
_COMPARES = one_of(r"outperform surpass beat exceed compar vs versus improv gain ahead above higher better over_ lead than")
_ACTS = EDGE + one_of("achieves outperforms reaches attains improves includes contains")
_SETS_SCENE = rf"{EDGE}(?:[Oo]n|[Ii]n|[Aa]cross|[Uu]sing|[Ff]or|[Ww]ith|[Uu]nder|[Aa]pplied to|such as|like|including) {words(5)}\(?"


def _is(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.contains(f"^(?:{pattern})$")


def _has(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.contains(pattern)


_IS_COST = starts("trail", f" {words(3)}{_COST}") | ends("lead", f"{_COST}[a-z]* {words(2)}")
_NAMES_ITS_PLACE = starts("trail", rf"\)?{_ASIDE} {words(3)}(?:on|across|in) {words(3)}{_PLACE}")
_LAST_IS_TAKEN = ends("before_last", rf"{_FIGURE}\)?{_ASIDE} {words(6)}(?:{_ASIDE} {words(2)})?") | starts("since_last", rf"(?:[:,]| \(| by) ?{_FIGURE}")
_LAST_IS_TRAINING_DATA = ends("before_last", _TRAINED_ON) | starts("since_last", "[- ]pre-?train")
_LAST_ENDS_A_LIST = ends("before_last", rf"(?:[A-Z][^ ]*(?: [^ ]+)?|\)),? (?:and|or) {words(3)}\(?|[A-Z][^ ]*, ") & ~ends("before_last", f"on {words(2)}")
_LAST_OPENS_A_LIST = starts("since_last", rf"(?: benchmark| dataset)?,? (?:and|as well as) {words(4)}(?:benchmarks?|datasets?|tasks)|, etc")
_NEXT_HAS_ITS_OWN = starts("after_next", rf"(?:[:,]? \(?| {words(2)}(?:by|from|to|of) {words(2)}){_FIGURE}")
_IS_LIST = pl.col("list_size") > 1

RULES = [
    Rule(
        "benchmark.label",
        when=_is("since_last", rf"(?: {words(1)}\(|: | )[+~]?") & ~_is("until_next", f" {words(2)}on {words(1)}").fill_null(False) & (pl.col("last_size") == 1),
        gives=_LAST, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.number_on_name",
        when=_is("until_next", rf"\)?{_ASIDE}(?:,? respectively,?)?(?: {words(8)}{_ON} {words(4)}| \(| (?:of |higher |better )?(?:the )?(?:[0-9]+ )?)")
        & ~_has("until_next", f"{_NEW_CLAUSE}|^ {words(3)}and | on {words(4)}(?:on|and) ")
        & ~ends("until_next", _TRAINED_ON) & ~(_IS_LIST & (pl.col("next_size") > 1) & (_TWIN != _NEXT)).fill_null(False),
        gives=_NEXT, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.respectively",
        when=_IS_LIST & _TWIN.is_not_null(),
        gives=_TWIN, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.one_of_several",
        when=(_LAST_ENDS_A_LIST | _LAST_OPENS_A_LIST) & ~_LAST_IS_TAKEN & ~_is("since_last", f" (?:by|from) {words(2)}") & _NEXT.is_null(),
        gives=None, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.name_then_number",
        when=(_is("since_last", rf"(?:'s)? {words(5)}[+~]?| {words(3)}\({words(2)}") & ~_has("since_last", f"{_NEW_CLAUSE}| and |{_ACTS}")
        & ~_LAST_IS_TRAINING_DATA & ~_LAST_IS_TAKEN) | _is("since_last", rf" {words(1)}(?:by|from) {words(2)}|(?: score| accuracy) of "),
        gives=_LAST, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.same_clause_after",
        when=~_has("until_next", rf"{_NEW_CLAUSE}|, (?:and )?[a-z]+ing |, and | on .* on |e\.g\.") & ends("until_next", rf" on {words(4)}") & ~ends("until_next", _TRAINED_ON)
        & ~_NEXT_HAS_ITS_OWN & _has("until_next", _FIGURE) & ~(_LAST.is_not_null() & (_has("until_next", ",") | _is("since_last", f" {words(3)}"))) & ~(_IS_COST & _has("until_next", ",")),
        gives=_NEXT, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.elsewhere",
        when=(_NAMES_ITS_PLACE & _LAST_IS_TAKEN) | starts("trail", rf" {words(4)}(?:on|across) (?:all |other |unseen )?{words(2)}(?:benchmarks|datasets)")
        | (_has("since_last", _NEW_CLAUSE) & _IS_COST & (pl.col("kind") == "change") & ~ends("before_last", f"^{_SETS_SCENE}")),
        gives=None, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.set_the_scene",
        when=~_LAST_IS_TAKEN & ~_LAST_IS_TRAINING_DATA & (ends("before_last", _SETS_SCENE) | starts("since_last", " (?:is|remains|proves|poses) ")),
        gives=_LAST, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.compared_with_last_number",
        when=_LAST_IS_TAKEN & ~_has("since_last", ";") & ~_LAST_IS_TRAINING_DATA & ~_IS_COST & ~(_IS_LIST & (pl.col("n_before") > 1))
        & (_has("since_last", _COMPARES) | ~_has("since_last", f"{_NEW_CLAUSE}|,| and ") | (_is("since_last", f"[^,]*, {words(2)}") & starts("trail", f" {words(2)}{_COMPARES}"))),
        gives=_LAST, finds=[], ignores=[],
    ),
]
