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


def _is(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.contains(f"^(?:{pattern})$")


def _has(column: str, pattern: str) -> pl.Expr:
    return pl.col(column).str.contains(pattern)


_IS_COST = starts("trail", f" {words(3)}{_COST}") | ends("lead", f"{_COST}[a-z]* {words(2)}")
_NAMES_ITS_PLACE = starts("trail", rf"\)?{_ASIDE} {words(3)}(?:on|across) ") & ~starts("trail", rf" {words(3)}on average(?:[,.;)]| [^ao])")
_LAST_IS_TAKEN = ends("before_last", rf"(?:^|[ (]){_FIGURE}\)?{_ASIDE} {words(6)}")
_NEXT_HAS_ITS_OWN = starts("after_next", rf"(?:[:,]? \(?| {words(2)}(?:by|from|to|of) {words(2)}){_FIGURE}")

RULES = [
    Rule(
        "benchmark.label",
        when=_is("since_last", rf"(?: {words(1)}\(|: | )[+~]?") & ~_is("until_next", f" {words(2)}on {words(1)}") & (pl.col("last_size") == 1),
        gives=_LAST, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.number_on_name",
        when=_is("until_next", rf"\)?{_ASIDE}(?:,? respectively,?)?(?: {words(7)}{_ON} {words(4)}| \(| {words(1)})")
        & ~_has("until_next", f"{_NEW_CLAUSE}| and | on {words(4)}on |^ and")
        & ~ends("until_next", _TRAINED_ON) & ~((pl.col("next_size") != pl.col("list_size")) & (pl.col("next_size") > 1) & _TWIN.is_not_null() & (pl.col("list_size") > 1)),
        gives=_NEXT, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.respectively",
        when=(pl.col("list_size") > 1) & _TWIN.is_not_null(),
        gives=_TWIN, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.name_then_number",
        when=_is("since_last", rf"(?:'s)?,? {words(5)}[+~]?| {words(3)}\({words(2)}") & ~_has("since_last", f"{_NEW_CLAUSE}| and ")
        & ~ends("before_last", _TRAINED_ON) & ~_LAST_IS_TAKEN,
        gives=_LAST, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.same_clause_after",
        when=~_has("until_next", f"{_NEW_CLAUSE}|, (?:and )?[a-z]+ing |, and | on .* on ") & ends("until_next", rf" on {words(4)}") & ~ends("until_next", _TRAINED_ON)
        & ~_NEXT_HAS_ITS_OWN & _has("until_next", "[0-9]|^[^,]*$") & ~(_LAST.is_not_null() & _has("until_next", ",")),
        gives=_NEXT, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.elsewhere",
        when=(_NAMES_ITS_PLACE & _LAST_IS_TAKEN) | starts("trail", rf" {words(4)}(?:on|across) (?:all |other |unseen )?{words(2)}(?:benchmarks|datasets)"),
        gives=None, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.set_the_scene",
        when=~_LAST_IS_TAKEN & ~ends("before_last", _TRAINED_ON),
        gives=_LAST, finds=[], ignores=[],
    ),
    Rule(
        "benchmark.same_clause_before",
        when=~_has("since_last", ";") & ~ends("before_last", _TRAINED_ON) & ~_IS_COST,
        gives=_LAST, finds=[], ignores=[],
    ),
]
