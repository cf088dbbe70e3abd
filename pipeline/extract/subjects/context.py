"""Subjects that the wider context shows: who acts in the sentence, its tone, and what the abstract is doing."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, holds, one_of, starts
from pipeline.extract.rules import Rule
from pipeline.extract.subjects.abstracts import Stage
from pipeline.extract.subjects.tone import WORSENS
from pipeline.extract.tagged.phrases import after, before, has

_ACTOR, _STAGE, _UNIT, _KIND = pl.col("actor"), pl.col("stage"), pl.col("unit"), pl.col("kind")
_IS_RESULT, _FALLS = _KIND == "result", pl.col("direction") == "down"
_HAS_PLAIN_UNIT = _UNIT.is_null() | _UNIT.is_in(["percent", "point", "times"])
_IS_NEUTRAL = ~pl.col("boasts")
_NAMES_OUR_METHOD = (
    (_STAGE == Stage.METHOD) & pl.col("before").str.contains(pl.col("own_name"), literal=True)
).fill_null(False)

_ACHIEVES = " V:(?:achiev|attain|obtain|yield|enabl|allow|produc|giv|retain|maintain|preserv|recover)"

_FALLS_SHORT = either(
    f"{one_of('achiev reach scor attain solv complet succeed')}[a-z]* (?:on |in )?(?:only|just|merely) (?:an? )?",
    f" only {one_of('achiev reach scor attain solv')}[a-z]* (?:an? )?",
    " best [^ ]+ of (?:only|just) ",
    "(?:struggl[a-z]*|falls? short|fail[a-z]* to) [^;]*",
)
_SHOWS_DIFFICULTY = either(
    "room for|headroom| (?:is|remains?) (?:[a-z]+ly )?(?:challenging|difficult)",
    "(?:highlight|underscor|reveal|expos)ing (?:[a-z]+ ){0,3}(?:limitation|gap|challeng|difficult|need|weakness)",
)
_OBJECTS = starts("sentence", "However|Yet|Unfortunately|(?:In|By) (?:contrast|comparison)") & ~has(before(" we [^◆]*"))
_SHARE_OPENS_CLAUSE = has(after(" of ")) & has(before("(?: that| where|^)"))
_AGREES_WITH_PEOPLE = "(?:agree|correlat|align)[a-z]* with (?:human|expert)"
_JUDGES_OUR_WORK = either(
    EDGE + one_of("users participants raters our generated_[^b] can_be correctly successfully positively"),
    _AGREES_WITH_PEOPLE,
)
_PRAISES = " can be | able to |promising|remarkabl|impressive|(?:can|to) achieve"
# What a paper on hardware measures is nearly always the thing that it built.
_HARDWARE = one_of("robot actuator prototype gripper haptic tactile sensor")
_FINDS = " [VNS]:" + one_of("find found finding reveals? revealed uncovers? discovers? observe")
_IS_FINDING = (
    _HAS_PLAIN_UNIT
    & ~_NAMES_OUR_METHOD
    & ~holds("before", "(?:users|participants|raters) (?:[a-z]+ly )?(?:rate|prefer)")
    & ~holds("after", _JUDGES_OUR_WORK)
    & ~has(before(f"{_ACHIEVES}[^◆]*"))
    & ~holds("abstract", _HARDWARE)
)
# No one advertises a fall this steep in their own method's score, unless the method is an attack.
_FALLS_STEEPLY = (
    _FALLS
    & _UNIT.is_in(["percent", "point"])
    & ((pl.col("value_from").fill_null(0) - pl.col("value")).abs() >= 10)
    & holds("measure", "performance|accurac|score").fill_null(True)
)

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
        (_ACTOR == "other") & (_IS_RESULT | _IS_NEUTRAL),
        "other",
        finds=["We see that even the best model, GPT-5, reaches ⟦50%⟧ recall.", "We see that most agents reach ⟦9%⟧."],
        ignores=["Models trained with our data reach ⟦71%⟧ recall.", "Unlike prior methods, it reaches ⟦71%⟧ recall."],
    ),
    Rule(
        "subject.result_of_evaluation",
        (_STAGE == Stage.EVALUATION) & _IS_NEUTRAL & _HAS_PLAIN_UNIT & ~holds("sentence", _AGREES_WITH_PEOPLE),
        "other",
        finds=[
            "We introduce a benchmark of riddles. Accuracy is ⟦31%⟧ at best.",
            "We introduce a benchmark of riddles. With typos, accuracy drops by ⟦2%⟧.",
        ],
        ignores=[
            "We introduce a benchmark of riddles. We also propose a solver. Accuracy is ⟦61%⟧.",
            "We introduce a benchmark of riddles. It reduces the cost of testing by ⟦20%⟧.",
        ],
    ),
    Rule(
        "subject.finding_of_study",
        (_STAGE == Stage.STUDY) & _IS_NEUTRAL & _IS_FINDING,
        "other",
        finds=["We study how judges rank essays. Verdicts flip in ⟦35%⟧ of cases."],
        ignores=["We study how judges rank essays. Shuffling improves agreement by ⟦9%⟧."],
    ),
    Rule(
        "subject.finding",
        _IS_NEUTRAL
        & (_IS_RESULT | _FALLS)
        & (holds("tagged_before", f"{_FINDS}(?: |$)") | _SHARE_OPENS_CLAUSE)
        & _IS_FINDING
        & ~holds("sentence", _PRAISES),
        "other",
        finds=[
            "We propose a probe. Our analysis reveals a ⟦23%⟧ flaw rate in the labels.",
            "We propose a filter. Note that ⟦30%⟧ of web pages are spam.",
        ],
        ignores=["We find that pruning improves recall to ⟦71%⟧.", "We find that ⟦80%⟧ of users prefer it."],
    ),
    Rule(
        "subject.steep_fall",
        _IS_NEUTRAL & _FALLS_STEEPLY & ~_NAMES_OUR_METHOD & has(WORSENS) & ~holds("abstract", "[Aa]ttack|[Jj]ailbreak"),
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
        _IS_NEUTRAL & _HAS_PLAIN_UNIT & (holds("after", _SHOWS_DIFFICULTY) | _OBJECTS) & ~_NAMES_OUR_METHOD,
        "other",
        finds=[
            "We see that recall is ⟦31%⟧, so the task remains challenging.",
            "We speed up decoding. However, sampling takes ⟦70%⟧ of the runtime.",
        ],
        ignores=["Recall is ⟦81%⟧ on this challenging task.", "However, with our cache it takes ⟦7%⟧ of the runtime."],
    ),
]
