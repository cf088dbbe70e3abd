"""The words and symbols that hedge a number, in lower case."""

from pipeline.extract.patterns import EDGE, either, one_of

_WORDS = {
    "up_to": "up[_-]?to at_most as_(?:much|high|low|few|little|many|large|small|long|short|fast)_as not?_more_than",
    "over": "over (?:more|greater|higher|larger|longer|better)_than at_least above exceed(?:s|ed|ing)? in_excess_of "
    "upwards?_of no_(?:less|fewer)_than",
    "under": "(?:less|fewer|lower|smaller|shorter)_than below under within sub",
    "about": r"about nearly near roughly approximately approximate approx\.? around almost close_to circa ca\. "
    "approach(?:es|ing) (?:on|of|in)_the_order_of",
}
_SYMBOLS = {"up_to": "≤|<=|⩽", "over": ">=|[>≥⩾]", "under": "<", "about": "[~≈∼≃]"}

HEDGE_OF = {bound: either(f"{EDGE}{one_of(_WORDS[bound])}[ -]", f"(?:{_SYMBOLS[bound]}) ?") for bound in _WORDS}
EMPHASIS = f"{EDGE}{one_of('only just merely a_mere')} "
HEDGE = either(*HEDGE_OF.values(), EMPHASIS)
# All that may stand between a sentence's own words and its number: "up to nearly a ".
HEDGES = rf"{HEDGE}(?:{HEDGE}|{EDGE}an? |±)*"
