"""Subjects that a comparison shows: the words next to the number say whose it is."""

import polars as pl

from pipeline.extract.patterns import either, ends, holds, one_of
from pipeline.extract.rules import Rule
from pipeline.extract.subjects.actors import OURS, RIVAL, YARDSTICK
from pipeline.extract.tagged.phrases import (
    AND,
    ASIDES,
    BEAT,
    BRACKETS,
    CHANGE,
    COMPARATIVE,
    METRIC,
    MODIFIER,
    NO_CLAIM,
    VERB,
    after,
    bare,
    before,
    has,
    spelt,
    word,
)
from pipeline.extract.tagged.sentences import HERE, OTHER_CLAIM
from pipeline.extract.tagged.words import Tag

_IS_RESULT = pl.col("kind") == "result"
_IS_LONE_RESULT = _IS_RESULT & (pl.col("list_size") == 1)
_IS_MULTIPLE = (pl.col("kind") == "change") & pl.col("unit").is_in(["times", "order_of_magnitude"])

_FOLLOWS_A_CLAIM = pl.col("follows_a_claim")

_SETS_AGAINST = either(
    one_of(r"vs\.? v\.s\. versus against rather_than compared_(?:to|with)_an?"),
    one_of("above below than approaching surpassing exceeding beating outperforming") + " the",
)
_NAME = word(Tag.NAME, Tag.ACRONYM, Tag.SYSTEM)
_LINK = either(bare("of for like such_as including all other"), " D:[^ ]+ on", AND)
_OBJECT = f"{either(MODIFIER, COMPARATIVE, OTHER_CLAIM, _LINK, BRACKETS)}*"
_CREDITED_TO = f"{MODIFIER}*(?: V:[a-z]+ed)?(?: for| by)"
_ACHIEVED = spelt("achieved obtained attained reached reported required needed")

_VERSUS = either(
    bare("vs v.s versus instead_of as_opposed_to in_contrast_to (?:compared|in_comparison)_(?:to|with)"),
    " (?:F:comparable|F:competitive|on N:par) (?:to|with)",
    f"{OTHER_CLAIM}{NO_CLAIM}(?:{COMPARATIVE}{MODIFIER}? than| , against|{CHANGE} over)",
)
_UP_TO_ITS_NUMBER = either(
    rf"{_OBJECT}(?: of| at| with| \((?:{OTHER_CLAIM}{MODIFIER}* with)?)",
    f"{MODIFIER}*",
    f"(?:{OTHER_CLAIM} for{MODIFIER}+{AND})+",
)
_BEATS = either(BEAT, spelt("match(?:es|ing) approaching"))
_IN_BRACKETS = rf" \((?:{OTHER_CLAIM} on{MODIFIER}+{AND})*"
_WITH_ITS_SCORE = either(" at", f" with{METRIC} of", " G:scoring", "(?: ,)? which [^ ]+(?: at)?")
_EQUALS_OR_BEATS = either(_BEATS, spelt("match comparable competitive par superior"))
_HAVING = bare("that which with on to are is V:us[a-z]+ V:requir[a-z]+ V:consum[a-z]+")
_THAT_HAS = f"(?:{_NAME}|{word(Tag.PARTICIPLE)}){_HAVING}*"
_MORE_RESOURCES = either(
    " R:(?:larger|bigger) ",
    f"(?: R:more)?{MODIFIER}*{spelt('data parameters compute tokens size')} ",
    " M:[^ ]*memory ",
)
_THAT_ACHIEVES = f"(?: ,)?(?: which| that){VERB}{MODIFIER}*(?: of)?"
_ANOTHER = either(word(Tag.NAME, Tag.ACRONYM) + f"{MODIFIER}*", f"{word(Tag.NOUN)}+ Y:[a-z]+s")
_OURS_CONTRASTED = either(
    before(f"{OTHER_CLAIM}[^◆]* (?:while|whereas|where){_ANOTHER}(?: [^ ,]+){{0,2}}"),
    f"(?:^|[,:;]| that) while[^,]*{HERE}[^,]* ,{OURS} ",
    after(f"[^,]*(?: ,)? (?:while|whereas|but){OURS} "),
)

COMPARISON_RULES = [
    Rule(
        "subject.credited_to_us",
        _IS_LONE_RESULT & (has(after(f"{_CREDITED_TO}{OURS}")) | has(before(rf"{OURS} \("))),
        "own",
        finds=["Older tools reach 50% recall, compared to ⟦71%⟧ for our parser."],
        ignores=["Experts reach ⟦71%⟧ on our benchmark."],
    ),
    Rule(
        "subject.after_versus",
        _FOLLOWS_A_CLAIM & ends("before", f"[ (]{_SETS_AGAINST} [~≈]?"),
        "other",
        finds=["Our parser has higher recall (71% vs. ⟦50%⟧).", "It has 71% recall, far above the ⟦50%⟧ of Tessel."],
        ignores=["Our parser has higher recall (⟦71%⟧ vs. 50%)."],
    ),
    Rule(
        "subject.compared_with",
        has(before(_VERSUS + _UP_TO_ITS_NUMBER), _IS_RESULT) & ~ends("before", "with (?:only|just|merely) "),
        "other",
        finds=["Our parser reaches 71% recall, compared to only ⟦50%⟧."],
        ignores=["Compared to older tools, our parser reaches ⟦71%⟧ recall."],
    ),
    Rule(
        "subject.starting_point",
        _IS_LONE_RESULT & has(before(f"{CHANGE}{NO_CLAIM} from")) & has(after(f"{NO_CLAIM} to ")),
        "other",
        finds=["Our filter cuts the error rate from ⟦40%⟧ to almost nothing."],
        ignores=["Our filter improves recall, reaching ⟦40%⟧."],
    ),
    Rule(
        "subject.achieved_by_another",
        _FOLLOWS_A_CLAIM & _IS_RESULT & has(after(f"{MODIFIER}*{_ACHIEVED} by ")),
        "other",
        finds=["Our parser reaches 71% recall, which dwarfs the ⟦50%⟧ achieved by Tessel."],
        ignores=["The ⟦71%⟧ recall achieved by Tessel is a record."],
    ),
    Rule(
        "subject.beaten",
        has(before(rf"{_BEATS}{_OBJECT}(?:{MODIFIER}(?:{_IN_BRACKETS}| of)|{_NAME})"), _IS_LONE_RESULT),
        "other",
        finds=["Our parser reaches 71% recall, surpassing Tessel (⟦50%⟧)."],
        ignores=["Our parser surpasses Tessel with ⟦71%⟧ recall."],
    ),
    Rule(
        "subject.beaten_after_our_score",
        _FOLLOWS_A_CLAIM & has(before(f"{OTHER_CLAIM}{NO_CLAIM}{_BEATS}{_OBJECT}{_NAME}{_WITH_ITS_SCORE}"), _IS_RESULT),
        "other",
        finds=["Our parser reaches 71% recall, beating the best baseline at ⟦50%⟧."],
        ignores=["Our parser beats the best baseline with a recall of ⟦71%⟧."],
    ),
    Rule(
        "subject.credited_to_others",
        _IS_RESULT
        & (
            has(after(f"{_CREDITED_TO}{RIVAL} "))
            | has(before(rf"(?:{YARDSTICK}| E:previous| E:prior){MODIFIER}*(?: of| \(| :)?"))
        )
        & ~has(before(f" (?:with|by){YARDSTICK}{MODIFIER}*(?: \\()?")),
        "other",
        finds=["Our parser nears the human score of ⟦88%⟧.", "We measure a recall of ⟦50%⟧ for existing methods."],
        ignores=["Our parser sets a state-of-the-art score of ⟦88%⟧."],
    ),
    Rule(
        "subject.rival_that_achieves",
        _IS_RESULT & has(before(_THAT_ACHIEVES)) & has(before(RIVAL + ASIDES + _THAT_ACHIEVES)),
        "other",
        finds=["Our parser improves on previous methods, which reach only ⟦50%⟧ recall."],
        ignores=["We propose a parser that reaches ⟦71%⟧ recall."],
    ),
    Rule(
        "subject.contrasted_with_us",
        _IS_RESULT & pl.col("actor").is_null() & holds("sentence", "[Ww]hile |where| but ") & has(_OURS_CONTRASTED),
        "other",
        finds=["While plain sampling reaches ⟦50%⟧ recall, our parser reaches 71%."],
        ignores=["While plain sampling reaches 50% recall, our parser reaches ⟦71%⟧."],
    ),
    Rule(
        "subject.rival_is_larger",
        _IS_MULTIPLE & has(after(_MORE_RESOURCES)) & has(before(f"{_EQUALS_OR_BEATS}(?:{NO_CLAIM}{_THAT_HAS})?")),
        "other",
        finds=["Our parser matches models ⟦10×⟧ larger.", "It beats a baseline trained on ⟦10×⟧ more data."],
        ignores=["It beats its rivals and handles ⟦10×⟧ larger graphs."],
    ),
]
