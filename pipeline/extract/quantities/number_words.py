"""Tells number words that count things tested or collected from those that count a paper's own ideas."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts
from pipeline.extract.quantities.nouns import IDEAS, TESTED
from pipeline.extract.rules import OTHERWISE, Rule

_text, _unit, _noun, _number = pl.col("text"), pl.col("unit"), pl.col("noun"), pl.col("number")

_TESTING = (
    one_of("[Ee]valuat [Ee]xperiment [Tt]est [Bb]enchmark [Vv]alidat [Oo]utperform [Ss]urpass [Cc]ompar [Aa]ssess")
    + "[a-z]*"
)

WORD_RULES = [
    Rule(
        "not.multiple_as_term",
        _text.str.contains("^(?:double|triple|quadruple)$") & ~starts("after", " (?:the|its|their|that) ")
        | _text.str.contains("^(?:tripl|quadrupl)es$") & ~starts("after", " (?:the|its|their) ")
        | _text.str.contains("^doubl|^twice")
        & starts("after", "[ -](?:trick|dimension|metric|(?:continuously )?differentiable)")
        | _text.str.contains("fold$")
        & (
            ends("before", "(?:is|are) (?:[a-z]+ly )?") & ~starts("after", " [a-z]+er ")
            | starts("after", "[:.]| (?:contribution|cross|approach)")
        )
        | _text.str.contains("^tw") & (_unit == "times") & _text.str.contains("twice") & starts("after", "[,.;:]"),
        False,
        finds=["We study ⟦double⟧ descent.", "Our aims are ⟦threefold⟧."],
        ignores=["It ⟦doubles⟧ the throughput."],
    ),
    Rule(
        "not.hyphenated_word",
        (starts("after", "-") & ~starts("after", "-to-") & _unit.is_null())
        | ends("before", "[a-z]-") & ~ends("before", "-to-")
        | _text.str.contains("-(?:point|bit|pixel|degree)"),
        False,
        finds=["It is a ⟦two⟧-stage method."],
        ignores=["It is ⟦ten-fold⟧ faster."],
    ),
    Rule(
        "claim.word_with_unit",
        (_unit.is_not_null() & ~_unit.is_in(["point"]))
        | (pl.col("magnitude") > 0)
        | _text.str.contains("percentage")
        | starts(
            "after",
            rf"(?: to | or |-to-)[a-z]+ {one_of('times orders? hours days weeks months years minutes seconds')}{EDGE}",
        ),
        True,
        finds=["Training takes ⟦one hour⟧.", "We mine ⟦two million⟧ posts."],
        ignores=["We take ⟦one⟧ view."],
    ),
    Rule(
        "not.one",
        _number == 1,
        False,
        finds=["We take ⟦one⟧ of 5 views."],
        ignores=[],
    ),
    Rule(
        "claim.word_out_of",
        starts("after", r" (?:out )?of (?:the )?(?:[0-9]|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"),
        True,
        finds=["It wins on ⟦five⟧ of six datasets."],
        ignores=["It joins ⟦two⟧ of the best ideas."],
    ),
    Rule(
        "not.back_reference",
        (_number == 2) & ends("before", rf"{EDGE}(?:[Tt]he|[Tt]hese|those|between|any|first|last|latter) ")
        | starts("after", " or more"),
        False,
        finds=["We bridge the ⟦two⟧ domains."],
        ignores=["We test on ⟦two⟧ domains."],
    ),
    Rule(
        "claim.things_tested",
        _noun.is_in(TESTED),
        True,
        finds=["We use ⟦four⟧ public benchmarks."],
        ignores=["We face ⟦four⟧ challenges."],
    ),
    Rule(
        "not.own_ideas",
        _noun.is_in(IDEAS) | _noun.is_null(),
        False,
        finds=["We face ⟦four⟧ challenges."],
        ignores=[],
    ),
    Rule(
        "claim.word_in_experiment",
        (_number >= 5)
        | ends(
            "before",
            rf"(?:{EDGE}(?:[Oo]n|[Aa]cross|against|spanning|spans|covering|covers|out of)|{_TESTING}(?: [^ ]+){{0,6}} (?:and|with|using|of|in|for|from|over)|{_TESTING}) (?:all )?",
        ),
        True,
        finds=["We evaluate ⟦three⟧ optimisers."],
        ignores=["We propose ⟦three⟧ optimisers."],
    ),
    Rule("not.plain_word", OTHERWISE, False, finds=["We propose ⟦three⟧ optimisers."], ignores=[]),
]
