"""Tells number words that count things tested or collected from those that count a paper's own ideas."""

import polars as pl

from pipeline.extract.patterns import EDGE, after_word, before_word, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.screening.multiples import MULTIPLE_RULES
from pipeline.extract.quantities.screening.shapes import COUNTS_NOTHING, HAS_MAGNITUDE, HAS_UNIT, IS_BARE
from pipeline.extract.quantities.spelling import NUMBER_WORD
from pipeline.extract.rules import OTHERWISE, Rule

_number = pl.col("number")

# Things that papers experiment on or collect, however few.
_TESTED = one_of("""
    benchmarks datasets data-sets corpora databases testbeds suites baselines competitors backbones
    participants subjects patients users annotators experts raters volunteers speakers radiologists physicians
    clinicians males females animals hospitals sites cohorts countries cities gpus tpus cpus simulators trials seeds
    runs epochs experiments studies
""")
# Things that papers often experiment on, but also build or theorise about.
_OFTEN_TESTED = one_of("""
    l?[lmv]lms mllms lmms lrms slms plms architectures languages environments games domains tasks applications species
    platforms scenes collections
""")
# A paper's own ideas and parts, however many.
_IDEAS = one_of("""
    challenges limitations issues drawbacks shortcomings weaknesses deficiencies flaws obstacles difficulties gaps
    bottlenecks contributions innovations novelties advances advancements improvements modifications extensions
    enhancements ideas intuitions insights observations findings results conclusions lessons implications consequences
    advantages benefits merits components modules parts stages phases steps branches ingredients elements pillars heads
    pathways principles ways respects folds fronts reasons causes assumptions hypotheses goals desiderata losses terms
    notions subproblems sub-problems requirements theorems bounds worlds extremes sides thirds quarters
    axes aspects facets lenses
""")
# Ideas too, unless there are many or the paper tests on them.
_OFTEN_IDEAS = one_of("""
    strategies techniques mechanisms designs perspectives directions views factors properties features
    characteristics objectives constraints operations procedures processes schemes solutions variants versions forms
    instantiations concepts definitions paradigms lines regimes sub-?tasks streams blocks modes criteria capabilities
    levels variables parameters distributions matrices dimensions
""")
_TESTING = one_of("""
    [Ee]valuat [Ee]xperiment [Ee]mpirical [Tt]est [Bb]enchmark [Vv]alidat [Vv]erif [Oo]utperform [Ss]urpass [Cc]ompar
    [Aa]ssess [Dd]ataset corpus [Rr]esults [Dd]emonstrat effectiveness [Ff]ine-?tun [Ss]tudied collect annotat gains
    [Aa]ppl(?:y|ied) state-of-the-art consistent suite
""")
_PROPOSING = """
    propos(?:e|es|ed|ing) introduc(?:e|es|ing) present(?:s|ing)? develop(?:s|ed|ing)? design(?:s|ed|ing)? devise derive
    obtain address(?:es|ing)? discuss demonstrate along
    identif(?:y|ies|ied) reveals? offers? combin(?:es?|ing) integrat(?:es?|ing)
    based_on (?:focus|rel|buil|draw)[a-z]*_on
"""
_WELL_KNOWN = "state-of-the-art recent popular standard existing well-known widely[_-]used representative real-world"
_RANGE_UNIT = one_of("times orders? years months weeks days hours minutes seconds [mb]illion")

_is_tested_on = after_word("before", "(?:[Oo]n|[Aa]cross|against|span(?:s|ning)?|cover(?:s|ing)?|out_of)(?:_all)?")
_is_proposed = after_word("before", _PROPOSING)

WORD_RULES = [
    *MULTIPLE_RULES,
    Rule(
        "not.hyphenated_word",
        (IS_BARE & starts("after", "-") & ~starts("after", "-to-"))
        | (ends("before", "[a-z]-") & ~ends("before", "-to-")),
        False,
        finds=["It is a ⟦two⟧-stage method with 9 layers."],
        ignores=["It is ⟦ten-fold⟧ faster.", "It is ⟦two-to-three⟧ times faster."],
    ),
    Rule(
        "not.word_in_term",
        holds("text", "-(?:point|bit|pixel|degree)|[Oo]ne (?:point|degree)$")
        | (starts("text", "[Aa] ") & starts("after", "-scale")),
        False,
        finds=["We use ⟦one-bit⟧ feedback.", "It is ⟦a billion⟧-scale index."],
        ignores=["It is a ⟦one-hour⟧ task."],
    ),
    Rule(
        "not.part_of_an_amount",
        HAS_MAGNITUDE & after_word("before", "(?:quarter|third|tenth)s?_of"),
        False,
        finds=["We crawl a quarter of ⟦a million⟧ pages."],
        ignores=["We crawl ⟦half a million⟧ pages."],
    ),
    Rule(
        "not.time_gone_by",
        ends("text", "decades|years") & (after_word("before", "past last") | before_word("after", "ago")),
        False,
        finds=["The field grew over the past ⟦two decades⟧."],
        ignores=["The logs span ⟦two decades⟧."],
    ),
    Rule(
        "claim.word_with_unit",
        HAS_MAGNITUDE
        | (HAS_UNIT & (~holds("text", " points?$") | holds("text", "percentage") | ends("before", f"by {words(2)}"))),
        True,
        finds=["Training takes ⟦one hour⟧.", "We mine ⟦two million⟧ posts."],
        ignores=["We join ⟦two points⟧ by a line."],
    ),
    Rule(
        "claim.word_opens_range",
        starts("after", rf"(?: to | or | and |-to-){NUMBER_WORD} {_RANGE_UNIT}"),
        True,
        finds=["It is ⟦one⟧ to two orders of magnitude faster."],
        ignores=["It maps ⟦one⟧ to two labels."],
    ),
    Rule(
        "claim.word_as_factor",
        ends("before", "factor (?:of )?(?:about |nearly |almost |over )?"),
        True,
        finds=["It cuts memory by a factor of ⟦three⟧."],
        ignores=["We factor the ⟦three⟧ terms."],
    ),
    Rule("not.one", _number == 1, False, finds=["We take ⟦one⟧ of 5 views."], ignores=["It takes ⟦one day⟧."]),
    Rule(
        "claim.word_out_of",
        starts("after", rf" (?:out )?of (?:the )?(?:[0-9]|{NUMBER_WORD}{EDGE})")
        | ends("before", f"(?:[0-9]|{NUMBER_WORD}) (?:out )?of (?:the )?") & ~ends("before", "[Oo]ne of (?:the )?"),
        True,
        finds=["It wins on ⟦five of six⟧."],
        ignores=["It joins ⟦two⟧ of the best ideas."],
    ),
    Rule(
        "not.back_reference",
        after_word("before", "[Tt]hese those")
        | ((_number == 2) & after_word("before", "[Tt]he") & ~equals("noun", _TESTED).fill_null(False)),
        False,
        finds=["We bridge the ⟦two⟧ domains.", "It works in these ⟦three⟧ domains."],
        ignores=["We test on ⟦two⟧ domains.", "We beat the ⟦two⟧ best baselines."],
    ),
    Rule(
        "not.any_pair",
        ((_number == 2) & after_word("before", "between first last latter one_or into (?:better|best)_of"))
        | after_word("before", "any")
        | before_word("after", "or_more"),
        False,
        finds=["It translates between ⟦two⟧ languages.", "It merges ⟦two⟧ or more datasets."],
        ignores=["It translates between ⟦nine⟧ languages."],
    ),
    Rule(
        "claim.things_tested",
        equals("noun", _TESTED)
        | starts("after", f" {words(3)}(?:(?:data|test) sets|benchmark )")
        | (equals("noun", _OFTEN_TESTED) & ~_is_proposed),
        True,
        finds=["We use ⟦four⟧ public benchmarks.", "It helps in ⟦three⟧ languages."],
        ignores=["We propose ⟦two⟧ pre-training tasks."],
    ),
    Rule(
        "not.own_ideas",
        equals("noun", _IDEAS)
        | ((pl.col("noun") == "questions") & (_number < 6))
        | (_is_proposed & (_number < 6))
        | (equals("noun", _OFTEN_IDEAS) & (_number < 5) & ~(_is_tested_on & holds("before", _TESTING))),
        False,
        finds=["We face ⟦four⟧ challenges.", "We propose ⟦three⟧ optimisers."],
        ignores=["We test on ⟦four⟧ subtasks."],
    ),
    Rule(
        "claim.many_things",
        ((_number >= 5) & (~COUNTS_NOTHING | _is_tested_on)) | ((_number >= 7) & starts("after", " [A-Za-z]")),
        True,
        finds=["The robot grasps ⟦twelve⟧ objects."],
        ignores=["The robot has ⟦two⟧ arms."],
    ),
    Rule(
        "claim.tested_on",
        (_is_tested_on & ((_number > 2) | holds("before", f"^(?:On|Across) |{EDGE}{_TESTING}")))
        | (~COUNTS_NOTHING & after_word("before", "only just as_few_as")),
        True,
        finds=["It holds across ⟦three⟧ weather types.", "It needs only ⟦two⟧ photos."],
        ignores=["It acts on ⟦two⟧ inputs."],
    ),
    Rule(
        "claim.known_things",
        (_number > 2) & ~COUNTS_NOTHING & before_word("after", _WELL_KNOWN),
        True,
        finds=["We plug it into ⟦four⟧ popular detectors."],
        ignores=["We plug it into ⟦four⟧ parallel decoders."],
    ),
    Rule(
        "claim.word_in_experiment",
        (~COUNTS_NOTHING | before_word("after", "of_the"))
        & holds("before", EDGE + _TESTING)
        & ((_number > 2) | ends("before", rf"{EDGE}{_TESTING}[a-z]* {words(6)}|and ")),
        True,
        finds=["We evaluate ⟦three⟧ optimisers."],
        ignores=["We alternate ⟦three⟧ optimisers."],
    ),
    Rule("not.plain_word", OTHERWISE, False, finds=["The robot has ⟦two⟧ arms."], ignores=["We test ⟦two⟧ arms."]),
]
