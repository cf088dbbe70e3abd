"""What a change, a move or a result measures."""

import polars as pl

from pipeline.extract.measures.phrases import *
from pipeline.extract.measures.tagging import HERE, Tag
from pipeline.extract.patterns import either, ends, starts
from pipeline.extract.rules import Rule

_KIND, _UNIT = pl.col("kind"), pl.col("unit")
_IS_CHANGE = _KIND == "change"
_IN = literal("in of on in[_]terms[_]of for")
_CHANGE_NOUN = either(CHANGE, spelt("loss losses gap gaps"))
_LINK = either(literal(r"by of to from at is are was were being : = \( ,"), FILLER) + "*"
_BY = f"{literal('by from to')}?(?: \\()?"
METRICS = f"{METRIC}(?:{BRACKETS}?{AND}{METRIC})*"
THINGS = f"{THING}(?:{AND}{THING})*"
E = dict(finds=[], ignores=[])

OUTCOME_RULES = [
    Rule("measure.speed_after", has(f"{HERE}{MODIFIER}*{SPEED}") & (_KIND != "result"), "speed", **E),
    reads("measure.comparative_after", f"{HERE}{FILLER}*{COMPARATIVE}(?: in)?({either(METRIC, THING)})", when=_IS_CHANGE, **E),
    reads("measure.change_in_metric", f"{HERE}{MODIFIER}*{_CHANGE_NOUN}{_IN}({METRICS})", **E),
    reads("measure.compound_change", f"{HERE}({THING}){_CHANGE_NOUN}", when=_IS_CHANGE, **E),
    reads("measure.metric_after", f"{HERE}(?: \\))?(?: of| in| in_terms_of)?({METRICS})", **E),
    reads("measure.change_in_thing", f"{HERE}{FILLER}*{CHANGE}(?: in| of)({THING})", when=pl.col("direction") == "down", **E),
    Rule("measure.speed_before", has(f"{SPEED}{MODIFIER}*{ASIDES}{_LINK}{HERE}") & (_KIND != "result"), "speed", **E),
    reads("measure.metric_changed_by", f"(?:{CHANGE}|{COMPARATIVE}){_IN}?(?:{MODIFIER}+ of)?({METRICS}){ASIDES}{_BY}{HERE}", **E),
    reads("measure.metric_change_of", f"({METRICS}){ASIDES}{IS}{CHANGE}{ASIDES}{_LINK}{HERE}", **E),
    reads("measure.thing_reduced_by", f"{CHANGE}(?: in| of)?(?:{FILLER}* N:(?:number|amount) of)?({THINGS}){ASIDES}{_BY}{HERE}", when=pl.col("direction") == "down", **E),
    reads("measure.metric_before", f"({METRICS}){BRACKETS}?{_LINK}{HERE}", **E),
    reads("measure.share_of", f"{HERE} of({THING})", when=_KIND == "result", **E),
    reads("measure.thing_after", f"{HERE}({THING})", **E),
    reads("measure.thing_improved_by", f"{CHANGE}(?: in)?({MODIFIER}*{word(Tag.NOUN, Tag.PLURAL)}){ASIDES}{_BY}{HERE}", **E),
    reads("measure.thing_change_of", f"({MODIFIER}*{word(Tag.NOUN, Tag.ACRONYM)}){CHANGE} of{HERE}", **E),
    reads("measure.thing_of", f"({THING})(?: of| =){HERE}", when=_KIND == "result", **E),
    reads("measure.metric_further_before", f"({METRIC}){ASIDES}{IS}{VERB}?{_LINK}{HERE}", **E),
    reads("measure.metric_further_after", f"{HERE}{FILLER}*{CHANGE}?{ASIDES}(?: in| in_terms_of)({METRICS})", **E),
    Rule("measure.duration_is_time", _UNIT.is_in(["ns", "us", "ms", "s", "min", "h", "day", "week", "month"]), "time", **E),
]
