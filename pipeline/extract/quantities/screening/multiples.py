"""Words of multiplication that state no change: "double descent", "our aims are threefold"."""

from pipeline.extract.patterns import EDGE, after_word, before_word, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.nouns import FUNCTION_WORD
from pipeline.extract.quantities.screening.shapes import HAS_UNIT
from pipeline.extract.rules import Rule

_is_verb = before_word("after", "the its their that") | (
    after_word("before", "than nearly almost but and it which")
    & starts("after", " [A-Za-z]")
    & ~starts("after", f" {FUNCTION_WORD} ")
)
_HOW_OR_WHEN = one_of("to in a per for with without on at by from during each every before after and or but which when")
_PLAN = one_of("contribution cross approach purpose strategy goal challenge")

MULTIPLE_RULES = [
    Rule(
        "not.multiple_as_noun",
        HAS_UNIT & equals("text", "double|(?:tripl|quadrupl)es?") & ~_is_verb,
        False,
        finds=["We study ⟦double⟧ descent.", "We mine entities and ⟦triples⟧ from text."],
        ignores=["It ⟦triples⟧ the throughput.", "It converges but ⟦triples⟧ traffic."],
    ),
    Rule(
        "not.multiple_in_term",
        HAS_UNIT & before_word("after", "trick dimension metrics? (?:continuously_)?differentiable"),
        False,
        finds=["The loss is ⟦twice⟧ differentiable.", "We avoid the ⟦doubling⟧ trick."],
        ignores=["It is ⟦twice⟧ as fast."],
    ),
    Rule(
        "not.twice_as_repeat",
        equals("text", "twice")
        & starts("after", f"[,.;:?!)]|$| {_HOW_OR_WHEN} ")
        & ~after_word("before", "than by nearly almost"),
        False,
        finds=["Each clip is rated ⟦twice⟧.", "Do they agree when trained ⟦twice⟧?", "We train ⟦twice⟧ on it."],
        ignores=["It speeds up search by more than ⟦twice⟧."],
    ),
    Rule(
        "not.fold_as_parts",
        holds("text", "folds?$")
        & (
            starts("after", f":| {words(1)}{_PLAN}")
            | (ends("before", f"{EDGE}(?:is|are) {words(1)}") & ~before_word("after", "[a-z]+er more less"))
        ),
        False,
        finds=["Our aims are ⟦threefold⟧.", "We run ⟦five-fold⟧ cross-validation."],
        ignores=["It is ⟦tenfold⟧ faster."],
    ),
]
