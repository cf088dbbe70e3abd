"""Rules for a difference or ratio between two things."""

import polars as pl

from pipeline.extract.kinds.cues import CHANGE_NOUN, CHANGE_VERB, COMPARATIVE, WEAK_DOWN_NOUN
from pipeline.extract.kinds.shapes import COUNTS_THINGS, IS_AMOUNT, IS_COMPARATIVE, IS_MULTIPLE, IS_PHYSICAL, has_unit
from pipeline.extract.patterns import EDGE, after_word, before_word, either, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.nouns import SCORE
from pipeline.extract.quantities.units import DURATIONS
from pipeline.extract.rules import Rule

_sign = pl.col("sign")

_DIFFERENCE = either(CHANGE_NOUN, one_of("gaps? differences?"))
_ON_WHAT = f"{one_of('in on of over for across against compared_to')} "
_IS = one_of("of equal_to is are was were reach[a-z]* averaging (?:is|are)_limited_to")
_ASIDE_OPENS = r" ?[:,(—] ?(?:(?:e\.g\.|i\.e\.),? )?"
_EXAMPLES_OPEN = r"(?::|, e\.g\.,?) "
_THEN_A_LEVEL = one_of("with at and to achieving reaching yielding")
_BASELINE = one_of("baseline sota state-of prior previous best existing")
_KIND_OF_CHANGE = either(SCORE, one_of("absolute relative(?:ly)? average points?"))

# "Rated by 30 listeners", "confirmed by 80% of users".
_names_an_agent = (
    (COUNTS_THINGS | before_word("trail", "of") | IS_PHYSICAL)
    & ends("cue", "(?:ed|en|ing) by ")
    & ~ends("cue", f"{CHANGE_VERB} by ")
)
# "An optimality gap of 2%", "a drop to 60%", "gains, reaching an accuracy of 90%".
_names_a_level = ends(
    "cue",
    either(
        "(?:optimality gaps?|error margins?) of ",
        f"{EDGE}{one_of('drop increase rise jump lead decline decrease')}s? to ",
        f"{_DIFFERENCE} {words(9)}{_THEN_A_LEVEL} {words(4)}{SCORE} of ",
    ),
)
# A percentage too low to be a score that authors would show off.
_is_modest = has_unit("percent") & (pl.col("value") < 20)
_is_versus = ends("before", r"(?:vs\.?|versus) ") | starts("after", " (?:vs|versus)")
_is_among_gains = ends("lead", r"\(") & holds("sentence", r"\(\+[0-9]")
_saves = after_word("cue", "sav(?:e|es|ing)")

MARKED_CHANGE_RULES = [
    Rule(
        "change.signed",
        ((_sign == "+") & ~ends("lead", "= ?")) | ((_sign == "-") & (IS_COMPARATIVE | _is_among_gains)),
        "change",
        finds=[
            "It helps on both splits (⟦+2.1⟧).",
            "It hurts recall (⟦-4%⟧).",
            "It helps recall (+2.1) and error (⟦-1.2⟧).",
        ],
        ignores=["Samples were kept at ⟦−20 °C⟧.", "The two agree (r = ⟦+0.4⟧)."],
    ),
    Rule(
        "change.arrow",
        ends("lead", "[↑↓] ?") | starts("trail", " ?[↑↓]"),
        "change",
        finds=["Error is better (⟦12%⟧↓)."],
        ignores=["Error is low (⟦12%⟧)."],
    ),
    Rule(
        "change.by",
        ends("cue", f"{EDGE}by (?:an? {words(2)}(?:absolute|relative) {words(1)}(?:{SCORE}|iou) of )?")
        & ~after_word("cue", "bound(?:ed)?_by")
        & ~_names_an_agent
        & (~COUNTS_THINGS | holds("cue", f"{EDGE}{CHANGE_VERB} ")),
        "change",
        finds=[
            "It beats the baseline by ⟦3.2%⟧.",
            "It wins by an absolute mIoU of ⟦1.6%⟧.",
            "It cuts the depth by ⟦4⟧ layers.",
        ],
        ignores=["Clips were rated by ⟦30⟧ listeners.", "It was preferred by ⟦80%⟧ of users."],
    ),
]

WORDED_CHANGE_RULES = [
    Rule(
        "change.comparative",
        starts("head", f"(?:{_KIND_OF_CHANGE} )?{COMPARATIVE}(?: |$)")
        & ~(IS_AMOUNT & before_word("trail", "extra improved more larger smaller"))
        & ~(has_unit(*DURATIONS) & before_word("trail", "ahead")),
        "change",
        finds=["It uses ⟦40%⟧ less memory.", "It scores ⟦2.1⟧ BLEU higher."],
        ignores=["We add ⟦40⟧ higher-order terms.", "We test ⟦3⟧ larger models.", "It forecasts ⟦10 days⟧ ahead."],
    ),
    Rule(
        "change.comparative_than",
        ~IS_AMOUNT & starts("trail", f" {words(2)}{COMPARATIVE} than ") & ~ends("cue", f"{SCORE} of "),
        "change",
        finds=["It is ⟦5%⟧ HOTA higher than the rest."],
        ignores=["It has a score of ⟦93.4⟧ far higher than the rest."],
    ),
    Rule(
        "change.noun_after",
        ~COUNTS_THINGS
        & starts("head", f"{words(5)}(?:[a-z]+-)?(?:{_DIFFERENCE}|change|lift)(?:[ /.]|$)")
        & ~starts("head", "error margin")
        & ~(IS_PHYSICAL & holds("head", "^gap|lift"))
        & ~has_unit("bit"),
        "change",
        finds=[
            "It gives a ⟦4%⟧ relative accuracy gain.",
            "It gives ⟦60%⟧ memory-saving.",
            "It gives a ⟦2.9 point⟧ lift.",
        ],
        ignores=["It reaches ⟦84%⟧ accuracy with gains elsewhere.", "Our ⟦7B⟧ model shows gains."],
    ),
    Rule(
        "change.loss_after",
        IS_COMPARATIVE & equals("head", words(1) + WEAK_DOWN_NOUN),
        "change",
        finds=["It costs a ⟦2%⟧ loss in recall.", "We get ⟦12×⟧ compression."],
        ignores=["It ends at ⟦0.21⟧ loss."],
    ),
    Rule(
        "result.versus",
        (pl.col("list_size") == 2) & _is_versus & ends("cue", rf"{EDGE}{CHANGE_NOUN} {words(6)}\("),
        "result",
        finds=["It gives a clear gain (⟦71 vs. 66⟧)."],
        ignores=["It needs fewer views (⟦4⟧ vs. 16)."],
    ),
    Rule(
        "change.noun_before",
        ~COUNTS_THINGS
        & ends("cue", f"{EDGE}{_DIFFERENCE} (?:(?:{_ON_WHAT}{words(9)}|(?:ratio|rate|factor)s? )?{_IS}|to) ")
        & ~_names_a_level,
        "change",
        finds=["We see gains in recall of ⟦4.1%⟧.", "It narrows the gap to ⟦1.5%⟧."],
        ignores=["We see gains in speed with a recall of ⟦41%⟧.", "We see a drop to ⟦41%⟧."],
    ),
    Rule(
        "change.noun_then_range",
        pl.col("value_high").is_not_null() & ~COUNTS_THINGS & ends("cue", f"{EDGE}{CHANGE_NOUN} from "),
        "change",
        finds=["It wins by margins from ⟦2.1% to 8.0%⟧."],
        ignores=["We see gains from ⟦2 to 8⟧ views."],
    ),
    Rule(
        "change.noun_then_aside",
        ~COUNTS_THINGS
        & ends("cue", f"{EDGE}{CHANGE_NOUN}(?: {_ON_WHAT}{words(5)}[^ ,;:()]+)?{_ASIDE_OPENS}")
        & (~equals("head", SCORE) | _is_modest)
        & ~has_unit("bit"),
        "change",
        finds=["It brings steady gains (e.g., ⟦3.2%⟧ on one split)."],
        ignores=["It brings steady gains (⟦84.2%⟧ accuracy)."],
    ),
    Rule(
        "change.verb_then_aside",
        _is_modest
        & ends("cue", rf"{EDGE}(?:improv|enhanc|boost|increas)(?:e|e?s|ed|ing) {words(8)}\(")
        & ~_is_versus
        & ~starts("trail", r"\) of ")
        & ~holds("head", "error|param|data"),
        "change",
        finds=["Tuning improves recall (~⟦6%⟧)."],
        ignores=["Tuning improves recall (⟦86%⟧)."],
    ),
    Rule(
        "change.verb_then_examples",
        has_unit("percent")
        & (pl.col("value") < 10)
        & before_word("trail", "on")
        & ends("cue", rf"{EDGE}(?:improv|boost|outperform|surpass)(?:e|e?s|ed|ing) {words(8)}[^ ]+{_EXAMPLES_OPEN}"),
        "change",
        finds=[
            "It outperforms prior work: ⟦3.1%⟧ on one split.",
            "It improves the base model, e.g., ⟦6.1%⟧ on one split.",
        ],
        ignores=["It outperforms prior work: ⟦83.1%⟧ on one split."],
    ),
    Rule(
        "change.second_margin",
        (pl.col("value") < 20)
        & ~IS_AMOUNT
        & (has_unit("percent", "dB") | pl.col("unit").is_null())
        & ends("lead", rf"{EDGE}by \+?[0-9][^ ]* (?:{SCORE}|on average) and "),
        "change",
        finds=["It beats them by 1.4 F1 and ⟦1.5⟧ EM.", "It wins by 1.6dB on average and ⟦3.2%⟧ in mAP."],
        ignores=["It beats them by 1.4 F1 and ⟦81.5%⟧ of users agree."],
    ),
    Rule(
        "change.verb_then_with",
        (pl.col("value") < 10)
        & equals("head", "m?ap|m?iou|accuracy")
        & ends("cue", f"{EDGE}(?:improv|outperform|surpass)[a-z]* {words(5)}with "),
        "change",
        finds=["It improves on the baseline with ⟦1.9%⟧ AP."],
        ignores=["It improves on the baseline with ⟦41.9%⟧ AP."],
    ),
    Rule(
        "change.best_case",
        (pl.col("bound") == "up_to") & ends("cue", rf"{EDGE}by [0-9][^ ]* (?:on average )?\("),
        "change",
        finds=["It wins by 3% (up to ⟦12%⟧)."],
        ignores=["It scores 3% (up to ⟦12%⟧)."],
    ),
    Rule(
        "change.verb_before",
        ((~IS_AMOUNT & ~IS_PHYSICAL) | _saves | (after_word("cue", "gains") & equals("head", SCORE)))
        & ends("cue", f"{EDGE}(?:{CHANGE_VERB}|{CHANGE_NOUN}|an extra) ")
        & ~after_word("cue", "exceed[a-z]* surpass[a-z]*")
        & ~(starts("hedge", "below|under") & after_word("cue", "fall[a-z]* drop[a-z]*")),
        "change",
        finds=["It saves ⟦30%⟧ of the energy.", "Recall drops ⟦6.4%⟧.", "It gains ⟦2⟧ BLEU."],
        ignores=["It beats ⟦12⟧ baselines.", "Recall falls below ⟦20%⟧.", "The arm lifts ⟦2 kg⟧."],
    ),
    Rule(
        "change.verb_then_hedge",
        IS_COMPARATIVE
        & pl.col("bound").is_in(["up_to", "about"])
        & ends("cue", f"{EDGE}{CHANGE_VERB} {words(6)}")
        & ~((pl.col("value") > 70) & has_unit("percent") & after_word("cue", "accuracy"))
        & ~ends("cue", f"(?:of|at|to|ing) |{EDGE}(?:with|achiev[a-z]+) {words(5)}"),
        "change",
        finds=["It improves mean recall up to ⟦9%⟧."],
        ignores=["It improves on it with success rates up to ⟦90%⟧.", "It raises accuracy up to ⟦88%⟧."],
    ),
    Rule(
        "change.within",
        starts("hedge", "within")
        & (IS_COMPARATIVE | has_unit("dB") | (pl.col("unit").is_null() & before_word("trail", "of")))
        & (pl.col("value") < 50)
        & ~starts("head", "error")
        & ~ends("cue", f"{EDGE}errors? {words(2)}"),
        "change",
        finds=["It stays within ⟦1%⟧ of the teacher."],
        ignores=["It answers within ⟦2 s⟧.", "The error stays within ⟦2%⟧."],
    ),
    Rule(
        "change.multiple",
        IS_MULTIPLE | (has_unit("percent") & starts("trail", " to [0-9.]+(?:[×x]| times| orders?) ?")),
        "change",
        finds=["It has ⟦twice⟧ the throughput.", "It gives speedups from ⟦30%⟧ to 2×."],
        ignores=["It works at ⟦8×⟧ the training length."],
    ),
    Rule(
        "change.absolute_or_relative",
        ~IS_AMOUNT & equals("head", f"(?:absolute|relative)(?:ly)?(?: {SCORE})?") & ~ends("head", "error"),
        "change",
        finds=["It wins clearly (⟦12%⟧ relative)."],
        ignores=["It has ⟦2%⟧ relative error."],
    ),
    Rule(
        "change.over_baseline",
        ~IS_AMOUNT & starts("trail", f" (?:{SCORE} )?over {words(4)}{_BASELINE}"),
        "change",
        finds=["It adds ⟦3%⟧ over the best baseline."],
        ignores=["It averages ⟦83%⟧ over five runs."],
    ),
]
