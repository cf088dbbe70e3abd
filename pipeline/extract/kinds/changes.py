"""Rules for a difference or ratio between two things."""

import polars as pl

from pipeline.extract.kinds.cues import CHANGE_NOUN, CHANGE_VERB, COMPARATIVE, WEAK_DOWN_NOUN
from pipeline.extract.kinds.shapes import COUNTS_THINGS, IS_AMOUNT, IS_COMPARATIVE, IS_MULTIPLE, IS_PHYSICAL, has_unit
from pipeline.extract.patterns import EDGE, after_word, before_word, either, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.nouns import SCORE
from pipeline.extract.rules import Rule

_sign = pl.col("sign")
_DIFFERENCE = either(CHANGE_NOUN, one_of("gaps? differences?"))
_WHERE = rf"(?: (?:in|on|of|over|for|across|against|compared to) {words(7)}| (?:ratios?|rates?|factors?) | )"
_IS = one_of("of is are was were reach[a-z]* averaging")
# Who or what does something, as in "rated by 30 listeners" or "confirmed by 80% of users".
_may_be_agent = COUNTS_THINGS | before_word("trail", "of") | (pl.col("unit").is_not_null() & ~IS_COMPARATIVE)
_compares_two_levels = (
    holds("trail", r"^\)")
    & holds("list_before", r"\($")
    & (pl.col("list_size") == 2)
    & (ends("before", r"(?:vs\.?|versus) ") | starts("after", " (?:vs|versus)"))
)

SIGNED_CHANGE_RULES = [
    Rule(
        "change.signed",
        ((_sign == "+") & ~ends("lead", "= ?"))
        | ((_sign == "-") & IS_COMPARATIVE)
        | ends("lead", "[↑↓] ?")
        | starts("trail", " ?[↑↓]"),
        "change",
        finds=["It helps on both splits (⟦+2.1⟧).", "Error is better (⟦12%⟧↓)."],
        ignores=["Samples were kept at ⟦−20 °C⟧."],
    ),
    Rule(
        "change.by",
        ends("cue", rf"{EDGE}by (?:{words(3)}margins? (?:of |\())?")
        & ~(_may_be_agent & ends("cue", "(?:ed|en|ing) by ") & ~ends("cue", f"{CHANGE_VERB} by "))
        & ~(COUNTS_THINGS & ~holds("cue", rf"{EDGE}{CHANGE_VERB} ")),
        "change",
        finds=["It beats the baseline by ⟦3.2%⟧.", "It wins by a wide margin of ⟦4.1⟧."],
        ignores=["Clips were rated by ⟦30⟧ listeners."],
    ),
]

WORDED_CHANGE_RULES = [
    Rule(
        "change.comparative",
        (
            starts("head", rf"(?:(?:absolute|relative|relatively|average|points?|{SCORE}) )?{COMPARATIVE}(?: |$)")
            | (starts("trail", rf" {words(2)}{COMPARATIVE} than ") & ~IS_AMOUNT)
        )
        & ~(IS_AMOUNT & before_word("trail", "extra improved more larger smaller")),
        "change",
        finds=["It uses ⟦40%⟧ less memory.", "It scores ⟦2.1⟧ BLEU higher."],
        ignores=["We add ⟦40⟧ higher-order terms."],
    ),
    Rule(
        "change.noun_after",
        (
            starts("head", rf"{words(5)}(?:[a-z]+-)?{_DIFFERENCE}(?:[ /.]|$)")
            | (IS_COMPARATIVE & equals("head", words(1) + WEAK_DOWN_NOUN))
        )
        & ~(COUNTS_THINGS & ~starts("head", rf"{words(1)}{CHANGE_NOUN}$"))
        & ~starts("head", "error margin"),
        "change",
        finds=["It gives a ⟦4%⟧ relative accuracy gain."],
        ignores=["It reaches ⟦84%⟧ accuracy with gains elsewhere."],
    ),
    Rule(
        "result.versus",
        _compares_two_levels & ~IS_AMOUNT | _compares_two_levels & ends("cue", rf"{CHANGE_NOUN} \("),
        "result",
        finds=["It gives a clear gain (⟦71.2⟧ vs. 66.0)."],
        ignores=["It needs fewer views (⟦4⟧ vs. 16)."],
    ),
    Rule(
        "change.noun_before",
        ends("cue", rf"{EDGE}{_DIFFERENCE}{_WHERE}{_IS} |{EDGE}(?:{CHANGE_NOUN}|gap) to ")
        & ~COUNTS_THINGS
        & ~ends(
            "cue",
            rf"(?:optimality gaps?|error margins?) of |{EDGE}(?:drops?|increases?|rises?|jumps?|leads?|declines?|decreases?) to |(?: with| at| and| to) {words(4)}{SCORE} of ",
        ),
        "change",
        finds=["We see gains in recall of ⟦4.1%⟧."],
        ignores=["We see gains, with a recall of ⟦41%⟧."],
    ),
    Rule(
        "change.noun_then_aside",
        ends(
            "cue",
            rf"{EDGE}{CHANGE_NOUN}(?: (?:in|on|over|across|of) {words(5)}[^ ,;:()]+)? ?[:,(—] ?(?:(?:e\.g\.|i\.e\.),? )?",
        )
        & ~COUNTS_THINGS
        & ~starts("head", rf"{SCORE}$"),
        "change",
        finds=["It brings steady gains (e.g., ⟦3.2%⟧ on one split)."],
        ignores=["It brings steady gains (⟦84.2%⟧ accuracy)."],
    ),
    Rule(
        "change.verb_before",
        ends("cue", rf"{EDGE}(?:{CHANGE_VERB}|{CHANGE_NOUN}|an extra) ")
        & ~(IS_PHYSICAL & ~after_word("cue", "sav(?:e|es|ing)"))
        & ~has_unit("bit")
        & (~IS_AMOUNT | after_word("cue", "sav(?:e|es|ing)"))
        & ~after_word("cue", "exceed[a-z]* surpass[a-z]*")
        & ~(after_word("cue", "fall[a-z]* drop[a-z]*") & starts("hedge", "below|under")),
        "change",
        finds=["It saves ⟦30%⟧ of the energy."],
        ignores=["It beats ⟦12⟧ baselines.", "Recall falls below ⟦20%⟧."],
    ),
    Rule(
        "change.verb_then_up_to",
        ends("cue", rf"{EDGE}{CHANGE_VERB} {words(6)}")
        & (pl.col("bound") == "up_to")
        & IS_COMPARATIVE
        & ~ends("cue", rf"(?:of|at|to|ing) |{EDGE}(?:with|achiev[a-z]+) {words(5)}"),
        "change",
        finds=["It improves mean recall up to ⟦9%⟧."],
        ignores=["It improves on it with success rates up to ⟦90%⟧."],
    ),
    Rule(
        "change.within",
        starts("hedge", "within")
        & (IS_COMPARATIVE | before_word("trail", "of") & pl.col("unit").is_null() | has_unit("dB"))
        & ~starts("head", "error")
        & ~ends("cue", f"{EDGE}(?:error|is kept)s? {words(2)}"),
        "change",
        finds=["It stays within ⟦1%⟧ of the teacher."],
        ignores=["It answers within ⟦2 s⟧."],
    ),
    Rule(
        "change.multiple",
        IS_MULTIPLE,
        "change",
        finds=["It has ⟦twice⟧ the throughput."],
        ignores=["It works at ⟦8×⟧ the training length."],
    ),
    Rule(
        "change.absolute_or_relative",
        ~IS_AMOUNT & starts("head", rf"(?:absolute|relative)(?:ly)?(?: {SCORE})?$") & ~starts("head", ".* error"),
        "change",
        finds=["It wins clearly (⟦12%⟧ relative)."],
        ignores=["It has ⟦2%⟧ relative error."],
    ),
    Rule(
        "change.over_baseline",
        ~IS_AMOUNT
        & starts("trail", rf" (?:{SCORE} )?over {words(4)}(?:baseline|sota|state-of|prior|previous|best|existing)"),
        "change",
        finds=["It adds ⟦3%⟧ over the best baseline."],
        ignores=["It averages ⟦83%⟧ over five runs."],
    ),
]
