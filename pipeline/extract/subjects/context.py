"""Subjects that the wider context shows: who acts in the sentence, its tone, and what the abstract is doing."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, holds, one_of, starts
from pipeline.extract.rules import Rule
from pipeline.extract.subjects.abstracts import has_offered_nothing, is_evaluation
from pipeline.extract.subjects.actors import OUR
from pipeline.extract.tagged.phrases import (
    after,
    before,
    has,
    spelt,
)

_ACTOR, _UNIT = pl.col("actor"), pl.col("unit")
_IS_RESULT, _FALLS = pl.col("kind") == "result", pl.col("direction") == "down"
_IS_SHARE_OR_SCORE = _IS_RESULT & (_UNIT.is_null() | (_UNIT == "percent"))
# No one advertises a fall this steep in their own method's score, unless the method is an attack.
_FALLS_STEEPLY = (
    _FALLS
    & (pl.col("kind") == "change")
    & (_UNIT == "percent")
    & (pl.col("value") >= 10)
    & holds("measure", "performance|accurac|score").fill_null(True)
)

_WINNING = either(
    " B:(?:outperform|surpass)",
    " (?:V:achiev[a-z]+|F:new) F:state-of",
    before(" C:(?:improv|boost)(?:e|es|ed|ing)[^◆]*"),
)
_WORSENS = " [CBM]:(?:drop|degrad|deteriorat|declin|fall|gap|underperform|lag|trail)| R:(?:lower|worse)"
_FALLS_SHORT = either(
    f"{one_of('achiev reach scor attain solv complet succeed')}[a-z]* (?:on |in )?(?:only|just|merely) (?:an? )?",
    "(?:struggl[a-z]*|falls? short|fail[a-z]* to) [^;]*",
)
_SHOWS_DIFFICULTY = either(
    "room for|headroom| (?:is|remains?) (?:[a-z]+ly )?(?:challenging|difficult)",
    "(?:highlight|underscor|reveal|expos)ing (?:[a-z]+ ){0,3}(?:limitation|gap|challeng|difficult|need)",
)
_SHARE_OPENS_CLAUSE = f"(?: that| where|^){after(' of ')}"
_JUDGES_OUR_WORK = EDGE + one_of("users participants raters our generated can_be correctly successfully")
_OBSERVES = spelt("find found finding observe reveals? revealed")


def _not_winning(among: pl.Expr) -> pl.Expr:
    return ~has(_WINNING, among)


CONTEXT_RULES = [
    Rule(
        "subject.own_actor",
        _ACTOR == "own",
        "own",
        finds=["Our parser reaches ⟦71%⟧ recall.", "We built Tessel. Existing models fail, but Tessel reaches ⟦71%⟧."],
        ignores=["Our results show that current models reach ⟦50%⟧ recall."],
    ),
    Rule(
        "subject.other_actor",
        (_ACTOR == "other") & (_IS_RESULT | has(_WORSENS, _FALLS)),
        "other",
        finds=["We see that even the best model, GPT-5, reaches ⟦50%⟧ recall.", "We see that most agents reach ⟦9%⟧."],
        ignores=["Models trained with our data reach ⟦71%⟧ recall.", "Unlike prior methods, it reaches ⟦71%⟧ recall."],
    ),
    Rule(
        "subject.result_of_evaluation",
        is_evaluation(among=_not_winning(_IS_SHARE_OR_SCORE)),
        "other",
        finds=["We introduce a benchmark of riddles. Accuracy is ⟦31%⟧ at best."],
        ignores=["We introduce a benchmark of riddles. We also propose a solver. Accuracy is ⟦61%⟧."],
    ),
    Rule(
        "subject.fall_in_evaluation",
        is_evaluation(among=_not_winning(has(_WORSENS, _FALLS))),
        "other",
        finds=["We introduce a benchmark of riddles. With typos, accuracy drops by ⟦20%⟧."],
        ignores=["We introduce a benchmark of riddles. It reduces the cost of testing by ⟦20%⟧."],
    ),
    Rule(
        "subject.steep_fall",
        ~pl.when(_not_winning(has(_WORSENS, _FALLS_STEEPLY))).then("abstract").str.contains("[Aa]ttack"),
        "other",
        finds=["We add typos, and see a ⟦30%⟧ drop in accuracy."],
        ignores=["We prune it, with a ⟦1%⟧ drop in accuracy.", "We prune it, with a ⟦30%⟧ drop in latency."],
    ),
    Rule(
        "subject.falls_short",
        _IS_RESULT & ends("list_before", _FALLS_SHORT),
        "other",
        finds=["We see that Tessel struggles with riddles, reaching ⟦31%⟧ accuracy."],
        ignores=["Tessel needs only ⟦31%⟧ of the data."],
    ),
    Rule(
        "subject.shows_difficulty",
        _not_winning((_IS_RESULT | _FALLS) & holds("after", _SHOWS_DIFFICULTY)),
        "other",
        finds=["We see that recall is ⟦31%⟧, so the task remains challenging."],
        ignores=["Recall is ⟦81%⟧ on this challenging task."],
    ),
    Rule(
        "subject.drawback",
        _not_winning(_IS_RESULT & starts("sentence", "However|Yet|Unfortunately|Surprisingly")) & ~has(OUR),
        "other",
        finds=["We study decoding. However, it takes ⟦70%⟧ of the runtime."],
        ignores=["However, with our cache it takes ⟦7%⟧ of the runtime."],
    ),
    Rule(
        "subject.share_of_population",
        _not_winning(has(_SHARE_OPENS_CLAUSE, _IS_RESULT & (_UNIT == "percent"))) & ~holds("after", _JUDGES_OUR_WORK),
        "other",
        finds=["We propose a filter, and note that ⟦30%⟧ of web pages are spam."],
        ignores=["We propose a filter, and note that ⟦80%⟧ of users prefer it."],
    ),
    Rule(
        "subject.observation",
        has_offered_nothing(among=_not_winning(has(before(f"{_OBSERVES}(?: [^◆]*)?"), _IS_SHARE_OR_SCORE))),
        "other",
        finds=["We observe a ⟦23%⟧ flaw rate in the labels."],
        ignores=["We find that pruning improves recall to ⟦71%⟧."],
    ),
]
