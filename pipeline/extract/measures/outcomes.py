"""What a change, a move or a result measures, where the words around it say so. The surest wordings come first."""

import polars as pl

from pipeline.extract.patterns import either, ends, holds, one_of, starts
from pipeline.extract.rules import Rule
from pipeline.extract.tagged.phrases import (
    ADJECTIVES,
    AND,
    ANYTHING,
    ASIDES,
    BRACKETS,
    CHANGE,
    COMMON_THING,
    COMPARATIVE,
    FILLER,
    FILLER_TAGS,
    METRIC,
    MODIFIER,
    PHRASE_END,
    PLURAL,
    SPEED,
    TAGGED,
    THING,
    VERB,
    after,
    bare,
    before,
    capture,
    has,
    reads,
    spelt,
    word,
)
from pipeline.extract.tagged.sentences import OTHER_CLAIM
from pipeline.extract.tagged.words import Tag

_KIND, _UNIT, _TEXT, _LIST_SIZE = pl.col("kind"), pl.col("unit"), pl.col("text"), pl.col("list_size")
_IS_CHANGE, _IS_RESULT = _KIND == "change", _KIND == "result"
_FALLS = pl.col("direction") == "down"
_IS_PLAIN_NUMBER = _UNIT.is_null() | _UNIT.is_in(["percent", "point", "times"])

_IS = bare("is are was were be been being has have had")
_IN = bare("in of on for in_terms_of")
_CHANGE_NOUN = either(CHANGE, spelt("loss losses gaps? differences? hit"))
_BY = either(bare(r"by from to of within between \( V:ranging"), FILLER) + "*"
_OF = (
    either(
        bare(r"by from to of at between : = \( R:better than V:rang[a-z]* S:ranges V:reach[a-z]* V:averag[a-z]*"),
        _IS,
        FILLER,
    )
    + "*"
)
_NUMBER_OF = f"(?:{MODIFIER}*{spelt('number amount level')} of)?"
_NO_METRIC = either(word(*FILLER_TAGS, Tag.NOUN, Tag.GERUND, Tag.PLURAL), " M:performance")
_TO_LIST_END = rf"(?: \))?{ASIDES}(?:{AND}{OTHER_CLAIM}{ASIDES})*(?: ,| respectively)*"
_QUALITY = f"{word(Tag.NOUN, Tag.GERUND, *FILLER_TAGS)}*{word(Tag.NOUN, Tag.ACRONYM)}"
_NO_VERB = "(?: [^BVCQ][^ ]*)*"
_ITEMS = f"{MODIFIER}+{BRACKETS}?(?:{AND}{MODIFIER}+{BRACKETS}?)+"

_TELLING_UNIT = "((?:[A-Z]PU|[AHV][0-9]+)[- ].*|(?i-u:fps)|(?:frames|tokens|images|samples)(?: per |/).*)"
_IMPLIED_BY_UNIT = {
    unit: measure
    for measure, units in {
        "time": "ns us ms s min h day week month",
        "memory": "KB MB GB TB",
        "cost": "USD EUR GBP",
        "speed": "mm/s cm/s m/s km/h",
        "weight": "mg g kg",
        "force": "mN N kN",
        "power": "mW W kW",
        "frequency": "Hz kHz",
        "temperature": "°C",
    }.items()
    for unit in units.split()
}
_IMPLIED_BY_COMPARATIVE = {
    "smaller": "size",
    "larger": "size",
    "bigger": "size",
    "shorter": "length",
    "longer": "length",
    "cheaper": "cost",
    "lighter": "weight",
    "heavier": "weight",
}
_IN_A_PLACE = "^(?: [a-z]+)? in (?:the )?(?:real|simulat|practice|total|general)"
_SIZED = one_of("model dataset corpus network")
_BY_SIZE = " R:(?:larger|bigger|smaller)"
_SIZE_OF = either(
    after(f"{_BY_SIZE}{MODIFIER}* [YN]:{_SIZED}"), f" [YN]:{_SIZED}s?(?: that| which|{_IS})*{after(_BY_SIZE)}"
)


def _items(pattern: str) -> pl.Expr:
    listed = capture(pattern, _LIST_SIZE > 1)
    return listed.str.replace_all(BRACKETS, "").str.replace_all(f"{AND} ", "\n ").str.split("\n")


def _pairs_up(items: pl.Expr) -> pl.Expr:
    """As many items as numbers, a metric among them, and no model or benchmark."""
    lines = items.list.join("\n")
    return (items.list.len() == _LIST_SIZE) & lines.str.contains(" M:") & ~lines.str.contains("(?m) [PY]:[^ ]+$")


_ITEMS_AFTER = _items(after(f"{FILLER}*(?:{CHANGE}|{COMPARATIVE})?{_IN}?({_ITEMS})")).list.head(_LIST_SIZE)
_ITEMS_BEFORE = _items(before(f"({_ITEMS}){_IS}*{CHANGE}?(?:{_BY}|{VERB})")).list.tail(_LIST_SIZE)

OUTCOME_RULES = [
    Rule(
        "measure.respectively_after",
        _pairs_up(_ITEMS_AFTER),
        _ITEMS_AFTER.list.get("list_index"),
        finds=["It gains 2% and ⟦3%⟧ in recall and precision."],
        ignores=["It gains 2% and ⟦3%⟧ on MNIST and CIFAR-10."],
    ),
    Rule(
        "measure.respectively_before",
        _pairs_up(_ITEMS_BEFORE),
        _ITEMS_BEFORE.list.get("list_index"),
        finds=["It improves recall and precision by ⟦2%⟧ and 3%."],
        ignores=["It improves recall and precision by ⟦2%⟧."],
    ),
    Rule(
        "measure.speed_after",
        has(after(f"{MODIFIER}*{SPEED}"), ~_IS_RESULT),
        "speed",
        finds=["It gives a ⟦3×⟧ decoding speedup.", "It is ⟦twice⟧ as fast."],
        ignores=["It is ⟦3×⟧ smaller and faster."],
    ),
    reads(
        "measure.comparative_after",
        after(f"{FILLER}*{COMPARATIVE}(?: in)?{_NUMBER_OF}({THING})"),
        _IS_CHANGE,
        finds=["It needs ⟦40%⟧ fewer rollouts."],
        ignores=["It is ⟦40%⟧ better than chance."],
    ),
    reads(
        "measure.change_in_metric",
        after(f"{_NO_METRIC}*{_CHANGE_NOUN}{_IN}({METRIC}(?: and{METRIC})?){PHRASE_END}"),
        finds=["It gives a ⟦9%⟧ relative gain in recall."],
        ignores=["It gives a ⟦9%⟧ gain on safety benchmarks."],
    ),
    reads(
        "measure.compound_change",
        after(f"({THING}){_CHANGE_NOUN} [^CM]"),
        _IS_CHANGE,
        finds=["It gives a ⟦60%⟧ token reduction."],
        ignores=["It gives a ⟦60%⟧ average improvement."],
    ),
    Rule(
        "measure.how_often",
        starts("trail", " of the times?(?:[^a-z ]| [a-z]{1,4} |$)")
        & ~pl.col("lead").str.contains(r"(?:only|just|in|takes?|us(?:es?|ing)) $"),
        "frequency",
        finds=["Raters prefer it ⟦70%⟧ of the time."],
        ignores=["It trains in only ⟦70%⟧ of the time."],
    ),
    reads(
        "measure.metric_in_run",
        before(f"({METRIC})(?: of)?"),
        has(after(f"{METRIC}(?: of)?{OTHER_CLAIM}")),
        finds=["It reaches a recall of ⟦0.71⟧ precision of 0.64."],
        ignores=["It reaches a performance of ⟦71%⟧ precision."],
    ),
    reads(
        "measure.metric_after",
        after(rf"(?: \)| \(| of| in| in_terms_of|{OTHER_CLAIM})?({METRIC}){PHRASE_END}"),
        finds=["It reaches ⟦81%⟧ top-1 accuracy.", "It wins by ⟦2 points⟧ in BLEU."],
        ignores=["It needs ⟦5%⟧ of the preference data."],
    ),
    reads(
        "measure.rise_or_fall_in_thing",
        after(f"{FILLER}*{CHANGE}(?: in| of){_NUMBER_OF}({THING})"),
        _FALLS | starts("trail", " (?:increase|rise|growth) "),
        finds=["It gives a ⟦30%⟧ drop in the number of collisions."],
        ignores=["It gives a ⟦30%⟧ gain in driving tasks."],
    ),
    Rule(
        "measure.speed_before",
        has(before(f"{SPEED}{MODIFIER}*(?: and{MODIFIER}+)?{ASIDES}{_OF}"), ~_IS_RESULT | (_UNIT == "times")),
        "speed",
        finds=["It accelerates sampling by ⟦4×⟧."],
        ignores=["It accelerates sampling and cuts memory by ⟦4×⟧."],
    ),
    reads(
        "measure.verb_left_out",
        before(f"{CHANGE}{_NO_VERB}{OTHER_CLAIM}{_NO_VERB}{AND}({THING}){ASIDES}(?: \\()?(?: by| from)"),
        ~_IS_RESULT,
        finds=["It cuts memory by 9% and retries by ⟦20%⟧."],
        ignores=["It cuts memory by 9% and beats the teacher by ⟦20%⟧."],
    ),
    reads(
        "measure.metric_changed_by",
        before(f"(?:{CHANGE}|{COMPARATIVE}){_IN}?{_NUMBER_OF}((?:{THING} and)?{METRIC}){ASIDES}{_BY}"),
        ~_IS_RESULT,
        finds=["It raises the recall of small models by up to ⟦6%⟧.", "It cuts latency from ⟦9 ms to 4 ms⟧."],
        ignores=["It raises small models by ⟦6%⟧."],
    ),
    reads(
        "measure.thing_reduced_by",
        before(f"{CHANGE}(?: in| of)?{_NUMBER_OF}({THING}(?: and{THING})?){ASIDES}{_BY}"),
        _FALLS,
        finds=["It reduces unsafe answers by ⟦70%⟧."],
        ignores=["It improves PPO by ⟦70%⟧."],
    ),
    reads(
        "measure.metric_change_of",
        before(f"({METRIC}){ASIDES}{_IS}*{_CHANGE_NOUN}{ASIDES}{_OF}"),
        ~_IS_RESULT,
        finds=["It brings recall gains of ⟦5%⟧.", "Latency on phones is reduced by ⟦5%⟧."],
        ignores=["It brings large gains of ⟦5%⟧."],
    ),
    reads(
        "measure.share_of",
        after(f" of(?: all)?{_NUMBER_OF}({ANYTHING})"),
        _IS_RESULT & (_IS_PLAIN_NUMBER | _UNIT.is_in(["min", "h", "day"])),
        finds=["It solves ⟦64%⟧ of the puzzles."],
        ignores=["It takes 2 ms, against the ⟦9 ms⟧ of its rival."],
    ),
    reads(
        "measure.out_of",
        after(f"(?: of| out_of| /){OTHER_CLAIM}{ADJECTIVES}({PLURAL}) "),
        _IS_RESULT,
        finds=["It wins ⟦7⟧ out of 9 games."],
        ignores=["It wins ⟦7%⟧ of games."],
    ),
    reads(
        "measure.metric_before",
        before(f"({METRIC}){BRACKETS}?{_OF}"),
        finds=["It reaches a word error rate (WER) of ⟦4.1%⟧.", "Its accuracy is ⟦92%⟧."],
        ignores=["It reaches high accuracy within ⟦20 minutes⟧."],
    ),
    Rule(
        "measure.unit_names_it",
        _TEXT.str.contains(_TELLING_UNIT),
        _TEXT.str.extract(_TELLING_UNIT),
        finds=["It trains in only ⟦6 GPU hours⟧.", "It renders at ⟦90 FPS⟧."],
        ignores=["It trains in only ⟦6 hours⟧."],
    ),
    reads(
        "measure.score_name_after",
        after("( P:[A-Z][^ ]*[A-Z][^ ]*)(?: on| and| ,| \\.) "),
        _IS_RESULT & _UNIT.is_null(),
        finds=["It reaches 81% recall and ⟦0.76⟧ ClipIQA on two datasets."],
        ignores=["It reaches a score of ⟦0.76⟧ on ClipSet."],
    ),
    reads(
        "measure.thing_after",
        after(f"{_NUMBER_OF}({THING}){PHRASE_END}"),
        ~starts("list_after", "[a-z]| (?:[a-z]+ )?than "),
        finds=["It yields ⟦88%⟧ valid plans."],
        ignores=["It beats the ⟦25%⟧ random baseline."],
    ),
    reads(
        "measure.thing_improved_by",
        before(f"{CHANGE}(?: in)?{_NUMBER_OF}({COMMON_THING}){ASIDES}{_BY}"),
        ~_IS_RESULT,
        finds=["It improves fluency by ⟦12%⟧."],
        ignores=["It improves Llama-3 by ⟦12%⟧.", "It improves strong baselines by ⟦12%⟧."],
    ),
    reads(
        "measure.thing_falls_by",
        before(f"({THING})(?: per{MODIFIER}+)?{_IS}*{CHANGE}(?: of| by| from)"),
        _FALLS,
        finds=["Calls per episode drop from ⟦40 to 9⟧."],
        ignores=["Pruning improves by ⟦9%⟧."],
    ),
    Rule(
        "measure.correlation_symbol",
        _IS_RESULT
        & ends("before", "[ (](?:r|ρ|τ|rho|tau)(?:_[^ ]+)? ?[=≈]? ?")
        & holds("sentence", "[cC]orrelat|associat"),
        "correlation",
        finds=["It correlates well with experts (r = ⟦0.8⟧)."],
        ignores=["It reaches a score of r = ⟦0.8⟧."],
    ),
    reads(
        "measure.thing_of",
        before(f"({THING})(?: of| =)"),
        _IS_RESULT,
        finds=["It achieves a TTFB of ⟦12 ms⟧."],
        ignores=["It beats the baseline of ⟦12%⟧."],
    ),
    reads(
        "measure.thing_is_greater",
        before(f"({THING})(?: of{MODIFIER}+)?{_IS}"),
        has(after(either(COMPARATIVE, CHANGE))),
        finds=["The reach of the arm is ⟦3×⟧ greater."],
        ignores=["The model is ⟦3×⟧ better."],
    ),
    reads(
        "measure.thing_had",
        before(f" (?:has|have|with)({COMMON_THING})"),
        _IS_CHANGE & has(after(f"{COMPARATIVE} than ")),
        finds=["The enzyme has a half-life ⟦5 times⟧ longer than its parent."],
        ignores=["It competes with models ⟦5 times⟧ larger than itself."],
    ),
    reads(
        "measure.metric_further_before",
        before(f"({METRIC}){ASIDES}{_IS}*(?:{VERB}|{CHANGE})?{_OF}"),
        ~_IS_CHANGE,
        finds=["Accuracy on the hardest split is only ⟦31%⟧."],
        ignores=["Accuracy is high, and it solves ⟦31%⟧."],
    ),
    reads(
        "measure.metric_further_after",
        after(f"{FILLER}*(?:{CHANGE}|{COMPARATIVE})?{_TO_LIST_END}(?: in| on| for)({METRIC}){PHRASE_END}"),
        finds=["It gains ⟦3%⟧ over the best baseline in recall."],
        ignores=["It gains ⟦3%⟧ over the best baseline in safety tasks."],
    ),
    reads(
        "measure.in_terms_of",
        after(f"{FILLER}*(?:{CHANGE}|{COMPARATIVE})?{_TO_LIST_END} in_terms_of({THING})"),
        finds=["It gains ⟦3%⟧ on maps and 4% on charts in terms of legibility."],
        ignores=["It gains ⟦3%⟧ and leads in terms of legibility."],
    ),
    reads(
        "measure.change_in_thing",
        after(f"{FILLER}*{CHANGE}? (?:in|of)({_QUALITY}){PHRASE_END}"),
        _IS_CHANGE & ~ends("before", "within (?:[^ ]+ ){0,2}") & ~holds("trail", _IN_A_PLACE),
        finds=["It gives a ⟦7%⟧ improvement in grounding fluency."],
        ignores=["It gives a ⟦7%⟧ improvement in hard situations."],
    ),
    Rule(
        "measure.size_of_thing",
        has(_SIZE_OF),
        TAGGED.str.extract(_SIZE_OF, group_index=0).str.extract(f":({_SIZED})") + " size",
        finds=["It beats models ⟦10×⟧ larger.", "We build a ⟦10×⟧ larger dataset."],
        ignores=["The gap is ⟦10×⟧ larger."],
    ),
    Rule(
        "measure.implied_by_comparative",
        has(after(f"{spelt(' '.join(_IMPLIED_BY_COMPARATIVE))} ")),
        capture(after(" R:([a-z]+)")).replace(_IMPLIED_BY_COMPARATIVE),
        finds=["It is ⟦10×⟧ cheaper."],
        ignores=["It is ⟦10%⟧ better."],
    ),
    Rule(
        "measure.implied_by_unit",
        _UNIT.is_in(list(_IMPLIED_BY_UNIT)),
        _UNIT.replace(_IMPLIED_BY_UNIT),
        finds=["It answers in only ⟦40 ms⟧."],
        ignores=["It answers ⟦40%⟧ correctly."],
    ),
]
