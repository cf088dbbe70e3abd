"""Numbers in mathematics: O(1/T), k > 1, a 2-approximation."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.nouns import FUNCTION_WORD, SCORE
from pipeline.extract.quantities.screening.shapes import COUNTS_NOTHING, IS_BARE, IS_PRECISE, IS_SMALL, IS_WHOLE
from pipeline.extract.rules import Rule

_number = pl.col("number")

_GREEK = "[α-ωΑ-Ωϵℓ]"
_RELATION = r" ?(?:[=<>≤≥≈≠∈≪≫]|[<>] ?=) ?"
_VARIABLE = rf"(?:(?:^|[^A-Za-z])(?:[A-Za-z]|epsilon|alpha|beta|gamma|delta|lambda)|{_GREEK})(?:[_^][^ ]*)?"
_OPERAND = either(_GREEK, "[√(]", "[a-zA-Z](?:[^A-Za-z]|$)", "eps|sqrt|log|[0-9]/")
_OPEN_CALL = rf"(?:{EDGE}(?:[OoF]|log|ln|exp|sqrt|poly|sin|cos|Omega|Theta)|[ÕΘΩ√_^]) ?[({{](?:[^()]|\([^()]*\))*"
_BEFORE_OPERAND = either(
    rf"(?:{_VARIABLE}|\))(?:[+*/−]| [+*/−-] )",  # n+, T -
    r"[√∞]|[0-9][+=]",
    r"∈ ?[(\[{](?:[^ ]+ ?)?",
    rf"(?:{_VARIABLE}|\)) ?→ ?",
)
_AFTER_OPERAND = either(
    rf" ?[+*/−–] ?{_OPERAND}",
    rf" ?- ?(?:{_GREEK}|[0-9]/|eps|o\(|[a-z]/)",  # a hyphen and a letter may be a word: "768-d"
    r"[(√]|\+[0-9]| ?→ ?[^ 0-9]| [a-z]_",
)
_GUARANTEE = one_of(
    r"approx[a-z]* competitive norms? regret optimal stable smooth connected regular sparse sphere manifold order"
)
_THEORY = one_of(
    r"approximation_(?:ratio|factor|guarantee|algorithm) competitive_ratio regret [OΩΘÕ]\( [Ww]e_prove NP-hard"
)
_WINNING = f"{EDGE}{one_of('on in wins? solv(?:es?|ing)')} "

_reports_results = holds(
    "sentence", f"[%×]|{one_of('[Aa]ccuracy outperform benchmark dataset empirical [Ee]xperiment')}"
)

_is_in_range_or_list = starts("after", "[–~-]|,? (?:to|or|and) [−-]?[0-9]|[,/] ?[0-9]| out of") | ends(
    "before", "[0-9%](?: to |[–~-])"
)

MATHEMATICS_RULES = [
    Rule(
        "not.argument",
        (IS_BARE & ends("before", _OPEN_CALL))
        | (IS_SMALL & starts("after", "[,)]") & ends("before", r"[A-Za-z]\((?:[0-9], ?)*")),
        False,
        finds=["The regret is O(T + ⟦12⟧).", "We sample from N(⟦0⟧, I)."],
        ignores=["The error is small (⟦3⟧ pixels)."],
    ),
    Rule(
        "not.dollar_as_delimiter",
        starts("text", r"\$") & starts("after", r"[^ 0-9]{0,3}\$(?:[^0-9]|$)| ?[+/=-] ?[^ 0-9$][^ a-z]"),
        False,
        finds=["It holds with probability ⟦$1⟧ - δ$."],
        ignores=["It costs ⟦$1⟧/hour.", "It costs ⟦$1⟧-$2."],
    ),
    Rule(
        "not.operand",
        IS_BARE & (ends("before", _BEFORE_OPERAND) | starts("after", _AFTER_OPERAND)) & ~IS_PRECISE,
        False,
        finds=["We get a (⟦1⟧ + ε) bound.", "It needs n+⟦1⟧ queries.", "We take the limit β → ⟦1⟧ next."],
        ignores=["We index ⟦768⟧-d vectors.", "Steps fall from 50 → ⟦4⟧."],
    ),
    Rule(
        "not.interval_or_set",
        IS_BARE
        & ends("before", r"[\[{](?:[0-9.−-]+, ?)*")
        & starts("after", r", ?[^ ]+[\])},]|[\]}]")
        & (_number <= 2),
        False,
        finds=["Rewards lie in [⟦0.5, 1⟧]."],
        ignores=["The odds ratio is 1.6 [⟦2.1, 3.4⟧]."],
    ),
    Rule(
        "claim.wins_out_of",
        IS_WHOLE
        & (
            (
                starts("after", f"/[0-9]+ {words(2)}[a-z]+s{EDGE}")
                & ends("before", _WINNING)
                & ~starts("after", "/[0-9]+ of ")
            )
            | (~COUNTS_NOTHING & ends("before", f"{_WINNING}[0-9]+/"))
        ),
        True,
        finds=["It leads on ⟦7/9⟧ tasks."],
        ignores=["It keeps ⟦1/8⟧ of the weights."],
    ),
    Rule(
        "not.fraction",
        IS_WHOLE
        & (
            (IS_SMALL & starts("after", r"[/:][0-9]+(?:[^0-9/.%]|\. |\.?$)") & ~ends("before", "/"))
            | (ends("before", "(?:^|[^0-9/.])[0-9][/:]") & ~starts("after", "/"))
        ),
        False,
        finds=["It keeps ⟦1/8⟧ of the weights.", "We use ⟦2:4⟧ sparsity."],
        ignores=["It scores ⟦71/64⟧ on the two splits.", "We test ⟦1/2/4⟧ views."],
    ),
    Rule(
        "not.fraction_of_a_multiple",
        (pl.col("unit").eq_missing("times") & ends("before", "(?:^|[ (~])1/"))
        | (IS_SMALL & starts("after", " [1-3]/[2-4] ")),
        False,
        finds=["It has 1/⟦3×⟧ the cost.", "It is ⟦2⟧ 1/2 times faster."],
        ignores=["It is 2.1/⟦3×⟧ faster."],
    ),
    Rule(
        "claim.parameter_value",
        ends("before", rf"{_VARIABLE} ?= ?")
        & ((_number > 4) | ends("before", r"\([nN] ?= ?") | ((_number > 0) & _reports_results))
        & ~starts("after", _RELATION),
        True,
        finds=["Accuracy peaks at k = ⟦4⟧.", "We ran a study (N=⟦24⟧)."],
        ignores=["The case p = ⟦2⟧ is classical."],
    ),
    Rule(
        "not.equation",
        IS_BARE & ~IS_PRECISE & (ends("before", rf"(?:{_VARIABLE}|[)|]){_RELATION}") | starts("after", _RELATION)),
        False,
        finds=["This holds for all k > ⟦1⟧.", "The origin W = ⟦0⟧ is a saddle."],
        ignores=["The effect is clear (p < ⟦0.01⟧)."],
    ),
    Rule(
        "not.guarantee",
        IS_BARE
        & (
            starts("after", rf"\)?-{_GUARANTEE}{EDGE}|\)? (?:approximation|competitive ratio|norm){EDGE}")
            | (COUNTS_NOTHING & holds("sentence", _THEORY) & ~_reports_results & ~starts("after", "-[a-z]"))
        ),
        False,
        finds=["We give a ⟦2⟧-approximation.", "We prove that the ratio is at most ⟦1.58⟧."],
        ignores=["We prove it for ⟦2⟧-layer networks."],
    ),
    Rule(
        "not.zero_one",
        ((_number == 0) & starts("after", "[-–/]1[^0-9.%]"))
        | ((_number == 1) & IS_WHOLE & ends("before", "[^0-9.]0[-–/]")),
        False,
        finds=["We bound the ⟦0-1⟧ loss."],
        ignores=["Ages are ⟦0-14⟧."],
    ),
    Rule(
        "not.constant",
        equals("text", "[+−-]?[012]")
        & (equals("text", "0|[+−-]1") | starts("after", f"[^ ]|$| (?:{FUNCTION_WORD}|and|or) | [^A-Za-z0-9]"))
        & ~_is_in_range_or_list
        & ~ends("before", f"(?i-u:{SCORE}|factor)(?: of | ?= ?)"),
        False,
        finds=["The ratio tends to ⟦1⟧ as depth grows."],
        ignores=["It needs only ⟦1⟧ demonstration.", "It needs ⟦1⟧ to 4 views."],
    ),
]
