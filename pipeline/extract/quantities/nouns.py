"""What a number counts."""

import polars as pl

from pipeline.extract.patterns import EDGE, one_of

# Words that can't stand inside a noun phrase.
FUNCTION_WORD = one_of("""
    of in on at to for from with without by as than that which who whose where when while if is are was were be been
    has have had can could may will would do does we it its they their this these those the a an across over under
    between into through via using per such so then thus respectively versus vs
""")

# Things that papers experiment on or collect, however few.
TESTED = """
    benchmarks datasets data-sets sets corpora databases testbeds suites collections baselines competitors backbones
    llms vlms mllms lvlms lmms lrms slms plms architectures languages environments games domains tasks applications
    participants subjects patients users annotators experts raters volunteers speakers radiologists physicians
    clinicians hospitals sites centers centres cohorts countries cities species gpus tpus cpus robots platforms devices
    simulators experiments studies trials seeds runs epochs scenes sequences
""".split()  # noqa: SIM905

# A paper's own ideas and parts, however many.
IDEAS = """
    challenges limitations issues drawbacks shortcomings weaknesses deficiencies obstacles difficulties gaps bottlenecks
    contributions innovations novelties advances advancements improvements modifications extensions enhancements ideas
    insights observations findings results conclusions lessons implications consequences advantages benefits merits
    components modules parts stages phases steps branches streams blocks ingredients elements pillars heads pathways
    strategies techniques mechanisms designs principles ways aspects perspectives folds fronts directions axes views
    factors reasons causes properties characteristics features assumptions hypotheses goals objectives desiderata
    losses terms constraints operations procedures processes schemes solutions variants versions instantiations forms
    notions concepts definitions paradigms lines regimes subproblems sub-problems subtasks sub-tasks requirements
    questions phenomena theorems bounds worlds extremes sides
""".split()  # noqa: SIM905

_PLURAL = r"[a-z0-9-]*(?:[a-hj-rtv-z]s|[^su]is|pus)|data|corpora|people|children|men|women|mice|criteria|phenomena"
# Adjectives and fields that end like a plural.
_FALSE_PLURAL = one_of("[a-z]+ics sports news series physics commonsense analysis diagnosis synthesis bias atlas")


def counted_noun(after: pl.Expr) -> pl.Expr:
    """The plural noun that ends the phrase at the start of `after`, in lower case; null where there is none."""
    phrase = (
        after.str.head(90)
        .str.to_lowercase()
        .str.replace_all(r" \([^()]*\)", "")
        .str.replace(rf"(?: {FUNCTION_WORD}(?: |$)|[.;:()—]( |$)|[0-9]%| [0-9]+ ).*", "")
        .str.replace_all(rf"{EDGE}{_FALSE_PLURAL} ([a-z])", "_ $1")
    )
    return phrase.str.extract(rf"^(?: [^ ]+){{0,6}}? ({_PLURAL})(?:[ ,.]|$)")
