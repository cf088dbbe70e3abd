"""What an abstract that links no code says of it: that it is in a supplement, or is or will be released."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts, words
from pipeline.extract.rules import Rule, decide
from pipeline.extract.signals.cues import find_cues

_CUE = rf"{EDGE}(?:[Cc]ode(?:s|-?bases?)?|[Ii]mplementations?|[Ss]oftware|[Ss]cripts|[Oo]pen[ -]?[Ss]ourc(?:ed?|ing)){EDGE}"
_SIGN = "availab|releas|ublic|ource|upplement|ppendix|provided|online|share|publish|attached|accept|[Gg]it[Hh]ub"

_RELEASED = one_of(
    "available released? public open.?sourced? published shared accessible online provided uploaded open"
)
_RELEASE = one_of("releas(?:e|es|ed|ing) open.?sourc(?:e|ed|ing) publish(?:ing)? shar(?:e|ing)")
_SUPPLEMENT = one_of("supplement(?:ary|al|s)? suppl appendix attached attachment")
_THINGS = (
    r"(?:(?:,| and| &|/| as well as| along with| together with| with| for| of| to| used| in|-level) ?[^.;:]{0,90}?)?"
)

# "Code" is also what models write, what sparse coding learns, and what bilinguals switch.
_is_other_code = starts(
    "after",
    "[ -]"
    + one_of(
        "generat switch mix complet summar search review translat understand reason snippet edit repair synthes execut interpret llm model task benchmark engineer develop"
    ),
) | ends(
    "before",
    one_of("latent sparse binary hash correcting neural population discrete generated qr bar genetic existing their")
    + " ",
)
_is_open_source = starts("text", "[Oo]pen")
_names_code = ~_is_open_source & ~_is_other_code
_ARTEFACT = one_of(
    "librar(?:y|ies) tool(?:kit|box)?s? packages? frameworks? platform simulator system pipeline suite implementation code(?:s|base)? software"
)

CODE_RULES = [
    Rule(
        "code.in_supplement",
        _names_code & starts("after", rf"[^;]{{0,110}} (?:(?:in|as|with|see) {words(3)}{_SUPPLEMENT}|attached){EDGE}"),
        "supplement",
        finds=["Our ⟦code⟧ is included in the supplementary material.", "We provide the ⟦code⟧ in the appendix."],
        ignores=["Our ⟦code⟧ supplements earlier tools."],
    ),
    Rule(
        "code.supplement_holds",
        _names_code & ends("before", rf"{_SUPPLEMENT} {words(2)}(?:for|contains?|includes?|provides?) {words(4)}"),
        "supplement",
        finds=["See the supplementary material for ⟦code⟧."],
        ignores=["We supplement the tests with ⟦code⟧."],
    ),
    Rule(
        "code.is_released",
        _names_code
        & starts(
            "after",
            rf"[0-9]?{_THINGS},? (?:is|are|will|has been|have been|can be|to be|shall be) (?:(?:be|also|all|made|now|soon|[a-z]+ly|and) )*{_RELEASED}{EDGE}|[0-9]? (?:[a-z]+ly )?(?:available|released|coming soon)",
        ),
        "promised",
        finds=["⟦Code⟧ and models will be released.", "Our ⟦implementation⟧ is publicly available."],
        ignores=["The ⟦code⟧ is not available.", "The latent ⟦codes⟧ are shared between tasks."],
    ),
    Rule(
        "code.we_release",
        _names_code
        & (
            ends(
                "before",
                rf"{EDGE}(?:we|and|by|will|to) (?:(?:will|also|have|plan to|[a-z]+ly) )*{_RELEASE} [^;:]{{0,70}}",
            )
            | (
                ends("before", rf"{EDGE}mak(?:e|ing) [^;:]{{0,70}}")
                & starts("after", rf"{_THINGS} (?:[a-z]+ly )?{_RELEASED}{EDGE}")
            )
            | (ends("before", rf"we (?:also |will )?provide [^;:]{{0,40}}") & starts("text", "[Cc]ode"))
        ),
        "promised",
        finds=["We will release our data and ⟦code⟧.", "We make the ⟦code⟧ publicly available."],
        ignores=["We release a benchmark for ⟦code⟧ generation.", "We provide a parallel ⟦implementation⟧."],
    ),
    Rule(
        "code.open_source",
        _is_open_source
        & (
            (
                ends("before", rf"{EDGE}(?:(?:we|will) (?:(?:also|have|[a-z]+ly) )*)")
                & ~starts("after", rf" {words(3)}(?:data|model|weights|corpus|checkpoint)")
            )
            | ends(
                "before",
                rf"(?:our|the|this) {words(3)}{_ARTEFACT},? (?:which )?(?:is|are|will be|has been) {words(3)}|(?:releas|availab|provid|publish)[a-z]* {words(4)}(?:as|in) (?:an )?",
            )
            | (
                ends(
                    "before",
                    rf"(?:we|paper|work) (?:also )?(?:present|introduce|release|provide|develop|propose|describe|contribute)[sd]? (?:[^ ]+, |[^ ]+: )?(?:an?|the first) (?:[a-z-]+,? ){{0,3}}",
                )
                & starts("after", rf",? (?:[^ ]+ ){{0,3}}{_ARTEFACT}{EDGE}")
            )
        ),
        "promised",
        finds=[
            "We ⟦open-source⟧ the whole stack.",
            "We present Darn, an ⟦open-source⟧ library for mending.",
            "The planner is released as ⟦open source⟧.",
        ],
        ignores=[
            "We test eight ⟦open-source⟧ models.",
            "We ⟦open-source⟧ our dataset.",
            "We build on an ⟦open-source⟧ library.",
        ],
    ),
]


def read_code_cues(papers: pl.DataFrame) -> pl.DataFrame:
    cues = find_cues(papers, _CUE).filter(pl.concat_str("before", "text", "after").str.contains(f"{_SIGN}|provide"))
    return decide(cues, "code_status", CODE_RULES)
