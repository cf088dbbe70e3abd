"""The wording between a number and the benchmarks on each side of it. A side with no benchmark matches nothing."""

import polars as pl

from pipeline.extract.names.words import ADJECTIVES
from pipeline.extract.patterns import EDGE, either, holds, one_of, words

_ON = one_of("on in for across over problems_from transferr(?:ing|ed)_to")
ASIDE = r"(?: ?\([^()]*\))?"
FIGURE = r"[-+~<>≈]?[0-9][0-9.,]*(?: ?%|×|x| ?pp|[- ]points?| dB|\.[0-9]+)"
NEW_CLAUSE = either(";", EDGE + one_of("while whilst whereas but") + EDGE)
SETS_SCENE = EDGE + one_of("[Oo]n [Ii]n [Aa]cross [Uu]sing [Ff]or [Ww]ith [Uu]nder [Aa]pplied_to from such_as like")
COMPARES = one_of("out-?perform surpass beat exceed compar vs versus improv gain ahead above higher better lead than")
_COST = one_of(
    "speed throughput latency time cost comput flops memory cache param size token data sample step "
    "label annotat rollout"
)


def has(column: str, pattern: str) -> pl.Expr:
    return holds(column, pattern).fill_null(False)


def reads(column: str, pattern: str) -> pl.Expr:
    return has(column, f"^(?:{pattern})$")


IS_LIST = pl.col("list_size") > 1
IS_COST = has("measure", f"(?i-u:{_COST})") | pl.col("unit").is_in(["h", "day", "USD", "fps"]).fill_null(False)
# An "and" that starts another finding, unlike that of "in accuracy and recall on Coral".
_JOINED_NOUNS = rf" (?:in|for|the) {words(3)}and (?:{words(2)}on )?{words(1)}$"
AND_MORE = has("until_next", " and ") & ~has("until_next", _JOINED_NOUNS)

# A benchmark may have a number of its own already: "71% on Coral", "Coral (71%)", but not "Coral 256×256".
_OWN_NUMBER_BEFORE = rf"{FIGURE}\)?{ASIDE} {words(6)}(?:{ASIDE} {words(2)}|\()?$"
_LEADS_TO_NUMBER = either(r"[:,]? \(?", f" (?:by|from|score of) {words(2)}", rf"(?: benchmark| dataset)? ?\({words(1)}")
_A_FIGURE = f"{FIGURE}(?:[^0-9]|$)"
LAST_IS_TAKEN = has("before_last", _OWN_NUMBER_BEFORE) | has("since_last", f"^{_LEADS_TO_NUMBER}{_A_FIGURE}")
NEXT_IS_TAKEN = has("after_next", f"^(?:{_LEADS_TO_NUMBER}| {words(2)}(?:by|from|to|of) {words(2)}){_A_FIGURE}")
# The 50 of "84% on Coral and 50 mAP, 45 AP on Kelp".
OPENS_A_FINDING = (
    reads("since_last", r"(?: dataset| benchmark)?(?:,|,? and) \+?")
    & LAST_IS_TAKEN
    & reads("until_next", f" [^,]*(?:, {FIGURE} [^,]*)*")
    & ~IS_COST
)

LAST_ENDS_A_LIST = has("before_last", rf"(?:[A-Z][^ ]*(?: [0-9][^ ]*)?|\)),? (?:and|or) {words(3)}\(?$|[0-9A-Z], $")
LAST_OPENS_A_LIST = has(
    "since_last", rf"^(?: benchmark| dataset)?,? (?:and|as well as) {words(4)}(?:benchmarks?|datasets?|tasks)|^, etc"
)
LAST_IS_AN_EXAMPLE = has("before_last", "(?:benchmarks|datasets|tasks),? including (?:the )?$")
NEXT_OPENS_A_LIST = has("after_next", rf"^(?:, {words(1)}| {words(2)})and [^0-9]*respectively")
# Lists in which only one name is known: "in the wild and on Coral, respectively", "on Coral and KLP, respectively".
_FOLLOWS_A_MEMBER = has("until_next", f"^ {words(3)}[oi]n {words(3)}and (?:[oi]n )?(?:the )?$")
NEXT_ENDS_A_LIST = _FOLLOWS_A_MEMBER & has("after_next", f"^,? {words(1)}(?:[a-z]+, )?respectively")
NEXT_HAS_A_PEER = has(
    "after_next", r"^(?: [a-zD][a-z]+){0,2} and (?:the )?[A-Z]{2}[^%.;]{0,50}(?:respectively|datasets)"
)

LEADS_TO_NAME = either(
    rf"(?: {words(2)}[^ ()]*\))?\)?{ASIDE}(?:,? respectively,?)? {words(9)}{_ON} {words(4)}",  # accuracy on the
    rf" {words(3)}on the {ADJECTIVES}",
    rf"\)? {words(3)}{_ON} {words(6)}(?:dataset|benchmark) \(?",  # on an unseen night-time dataset (
    r" \(|",  # also a name inside a move: 71% on Coral, up from 55%
    rf" {words(2)}(?:on|in) {words(3)}\(",  # on planning (
    " (?:of |higher |better )?(?:the )?(?:[0-9]+ )?",  # 44 of 50 Coral problems
)
BREAKS_OFF = either(
    NEW_CLAUSE,
    f"^ {words(2)}and ",
    f" on {words(4)}on ",
    f"respectively.* {FIGURE}",
    f" on {words(2)}with {words(2)}{FIGURE}",
    " on (?:[^t ][^ ]* ){1,4}and ",
)
SCORES = one_of("achiev reach scor attain obtain get manag remain stay") + "[a-z]*"
RIVAL_SCORES = "(?: benchmark| dataset)?,? " + either(
    rf"(?:compared (?:to|with)|vs\.?|versus|against) {words(2)}",
    f"(?:while|whereas|and the) (?:[^ ,;:()]*[^ ,;:()g] ){{1,5}}{SCORES} {words(2)}",  # but not "while achieving"
)
