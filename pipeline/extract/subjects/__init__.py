"""`subject`: whether a number is about what the paper proposes, or about something else."""

import polars as pl

from pipeline.extract.measures.phrases import (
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
from pipeline.extract.measures.tagging import HERE, OTHER_CLAIM, Tag
from pipeline.extract.patterns import either, ends, holds, one_of, starts
from pipeline.extract.rules import OTHERWISE, Rule, decide
from pipeline.extract.subjects.abstracts import has_offered_nothing, is_background, is_evaluation
from pipeline.extract.subjects.actors import OUR, OURS, RIVAL, YARDSTICK, add_actor

_KIND, _ACTOR = pl.col("kind"), pl.col("actor")
_IS_RESULT = _KIND == "result"
_IS_ALONE = pl.col("list_size") == 1
_IS_MULTIPLE = pl.col("unit").is_in(["times", "order_of_magnitude"])
_IS_SHARE_OR_SCORE = pl.col("unit").is_null() | (pl.col("unit") == "percent")
_FALLS = pl.col("direction") == "down"

_VERSUS = either(
    bare("vs v.s versus instead_of as_opposed_to in_contrast_to (?:compared|in_comparison)_(?:to|with)"),
    " F:(?:comparable|competitive) (?:to|with)",
    f"{OTHER_CLAIM}{NO_CLAIM}(?:{COMPARATIVE}{MODIFIER}? than| , against|{CHANGE} over)",
)
_OBJECT = (
    either(MODIFIER, COMPARATIVE, OTHER_CLAIM, bare("of for on like such_as including all other"), AND, BRACKETS) + "*"
)
_IN_BRACKETS = rf" \((?:{OTHER_CLAIM}{MODIFIER}* with)?"
_CREDITED_TO = f"{MODIFIER}*(?: V:[a-z]+ed)?(?: for| by)"
_WINNING = f" B:(?:outperform|surpass)| (?:V:achiev[a-z]+|F:new) F:state-of| C:(?:improv|boost)(?:e|es|ed|ing) [^◆]*{HERE.strip()}"
_EQUALS_OR_BEATS = either(BEAT, spelt("match(?:es|ing)? comparable competitive par"), " R:superior")
_TO_SIZE = f"{word(Tag.SYSTEM, Tag.NAME, Tag.ACRONYM, Tag.PARTICIPLE)}{bare('that which with on to are is V:us[a-z]+ V:requir[a-z]+')}*"
_MORE_RESOURCES = either(
    " R:(?:larger|bigger) ", f"(?: R:more)?{MODIFIER}*{spelt('data parameters compute tokens size')} "
)
# No one advertises a fall this steep in their own method's score, unless the method is an attack.
_STEEP_PERCENT = 10
_WORSENS = " [CBM]:(?:drop|degrad|deteriorat|declin|fall|gap|underperform|lag|trail)| R:(?:lower|worse)"
_SHOWS_DIFFICULTY = either(
    "room for|headroom|(?:is|remains?) (?:[a-z]+ly )?(?:challenging|difficult)",
    "(?:highlight|underscor|reveal|expos)ing (?:[a-z]+ ){0,3}(?:limitation|gap|challeng|difficult|need)",
)
_OBSERVES = spelt("find found finding observe reveals? revealed")
_ACHIEVES = one_of("achiev reach scor attain solv complet succeed")


def _not_winning(among: pl.Expr) -> pl.Expr:
    return ~has(_WINNING, among)


SUBJECT_RULES = [
    Rule(
        "subject.background",
        is_background(),
        "other",
        finds=["Decoding takes ⟦70%⟧ of the time. We shorten it."],
        ignores=["We shorten decoding by ⟦70%⟧.", "The gripper lifts ⟦70%⟧ of the parts."],
    ),
    Rule(
        "subject.credited_to_us",
        has(either(after(f"{_CREDITED_TO}{OURS}"), before(rf"{OURS} \(")), _IS_RESULT & _IS_ALONE),
        "own",
        finds=["Older tools reach 50% recall, compared to ⟦71%⟧ for our parser."],
        ignores=["Experts reach ⟦71%⟧ on our benchmark."],
    ),
    Rule(
        "subject.after_versus",
        ends("before", r" \(?(?:vs\.?|v\.s\.|versus) [^ ]*") & (pl.col("list_index") > 0),
        "other",
        finds=["Our parser has higher recall (71% vs. ⟦50%⟧)."],
        ignores=["Our parser has higher recall (⟦71%⟧ vs. 50%)."],
    ),
    Rule(
        "subject.compared_with",
        has(
            before(
                rf"{_VERSUS}(?:{_OBJECT}(?:{_IN_BRACKETS}| of| at| with)|{MODIFIER}*|(?:{OTHER_CLAIM} for{MODIFIER}+{AND})+)"
            ),
            _IS_RESULT,
        ),
        "other",
        finds=["Our parser reaches 71% recall, compared to only ⟦50%⟧."],
        ignores=["Compared to older tools, our parser reaches ⟦71%⟧ recall."],
    ),
    Rule(
        "subject.starting_point",
        has(f"{CHANGE}{NO_CLAIM} from{HERE}{NO_CLAIM} to ", _IS_RESULT & _IS_ALONE),
        "other",
        finds=["Our filter cuts the error rate from ⟦40%⟧ to almost nothing."],
        ignores=["Our filter improves recall, reaching ⟦40%⟧."],
    ),
    Rule(
        "subject.achieved_by_another",
        has(
            f"{OTHER_CLAIM}[^◆]*{HERE}{MODIFIER}*{spelt('achieved obtained attained reached reported required needed')} by ",
            _IS_RESULT,
        ),
        "other",
        finds=["Our parser reaches 71% recall, well above the ⟦50%⟧ achieved by Tessel."],
        ignores=["The ⟦71%⟧ recall achieved by Tessel is a record."],
    ),
    Rule(
        "subject.beaten",
        has(
            before(
                rf"(?:{BEAT}| V:matching| S:matches){_OBJECT}(?:{MODIFIER}(?: \(| of)|{word(Tag.NAME, Tag.ACRONYM, Tag.SYSTEM)})"
            ),
            _IS_RESULT & _IS_ALONE,
        ),
        "other",
        finds=["Our parser reaches 71% recall, surpassing Tessel (⟦50%⟧)."],
        ignores=["Our parser surpasses Tessel with ⟦71%⟧ recall."],
    ),
    Rule(
        "subject.credited_to_others",
        has(
            either(
                after(f"{_CREDITED_TO}{RIVAL} "),
                before(rf"(?:{YARDSTICK}|{spelt('previous prior')}){MODIFIER}*(?: of| \()?"),
                before(f"{METRIC} of(?:{MODIFIER}+ and)?{RIVAL} (?:is|are|was|were)"),
            ),
            _IS_RESULT,
        ),
        "other",
        finds=["Our parser nears the human score of ⟦88%⟧.", "We measure a recall of ⟦50%⟧ for existing methods."],
        ignores=["Our parser sets a state-of-the-art score of ⟦88%⟧."],
    ),
    Rule(
        "subject.rival_that_achieves",
        has(before(f"{RIVAL}{ASIDES}(?: ,)?(?: which| that){VERB}{MODIFIER}*(?: of)?"), _IS_RESULT),
        "other",
        finds=["Our parser improves on previous methods, which reach only ⟦50%⟧ recall."],
        ignores=["We propose a parser that reaches ⟦71%⟧ recall."],
    ),
    Rule(
        "subject.contrasted_with_us",
        has(
            either(
                f"(?:^|[,:;]| that) while[^,]*{HERE}[^,]* ,{OURS} ", after(f"[^,]*(?: ,)? (?:while|whereas|but){OURS} ")
            ),
            _IS_RESULT & _ACTOR.is_null(),
        ),
        "other",
        finds=["While plain sampling reaches ⟦50%⟧ recall, our parser reaches 71%."],
        ignores=["While plain sampling reaches 50% recall, our parser reaches ⟦71%⟧."],
    ),
    Rule(
        "subject.rival_is_larger",
        has(f"{_EQUALS_OR_BEATS}(?:{NO_CLAIM}{_TO_SIZE})?{HERE}{_MORE_RESOURCES}", (_KIND == "change") & _IS_MULTIPLE),
        "other",
        finds=["Our parser matches models ⟦10×⟧ larger.", "It beats a baseline trained on ⟦10×⟧ more data."],
        ignores=["It beats its rivals and handles ⟦10×⟧ larger graphs."],
    ),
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
        is_evaluation(among=_not_winning(_IS_RESULT)),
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
        _not_winning(
            has(
                _WORSENS,
                _FALLS & (_KIND == "change") & (pl.col("unit") == "percent") & (pl.col("value") >= _STEEP_PERCENT),
            )
        )
        & pl.col("measure").fill_null("performance").str.contains("performance|accurac|score")
        & ~holds("abstract", "[Aa]ttack"),
        "other",
        finds=["We add typos, and see a ⟦30%⟧ drop in accuracy."],
        ignores=["We prune it, with a ⟦1%⟧ drop in accuracy.", "We prune it, with a ⟦30%⟧ drop in latency."],
    ),
    Rule(
        "subject.falls_short",
        _IS_RESULT
        & ends(
            "list_before",
            f"{_ACHIEVES}[a-z]* (?:on |in )?(?:only|just|merely) (?:an? )?|(?:struggl[a-z]*|falls? short|fail[a-z]* to) [^;]*",
        ),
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
        "subject.observation",
        has_offered_nothing(among=_not_winning(has(before(f"{_OBSERVES} [^◆]*"), _IS_RESULT & _IS_SHARE_OR_SCORE))),
        "other",
        finds=["We find that ⟦12%⟧ of attention heads are idle."],
        ignores=["We find that pruning improves recall to ⟦71%⟧."],
    ),
    Rule(
        "subject.own_unless_marked",
        OTHERWISE,
        "own",
        finds=["Pruning cuts memory by ⟦40%⟧."],
        ignores=["We test ⟦40⟧ models."],
    ),
]


def add_subject(claims: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    """Add `subject` and its rule to changes, moves and results. Needs `tagged`."""
    rows = claims.with_row_index("row")
    outcomes = rows.filter(_KIND.is_in(["change", "move", "result"]))
    outcomes = outcomes.join(papers.select("doc", "abstract"), on="doc", maintain_order="left")
    outcomes = add_actor(outcomes, among=_IS_RESULT | _FALLS)
    decided = decide(outcomes, "subject", SUBJECT_RULES).select("row", "subject", "subject_rule")
    return rows.join(decided, on="row", how="left", maintain_order="left").drop("row")
