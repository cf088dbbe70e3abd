"""What an abstract says of its code: that it is at a link, is in a supplement, or is or will be released."""

import polars as pl

from pipeline.extract.patterns import EDGE, after_word, ends, holds, one_of, starts, words
from pipeline.extract.rules import Rule, decide
from pipeline.extract.signals.cues import find_cues

_CUE = one_of("""
    [Cc]ode(?:s|[_-]?bases?)? [Ii]mplementations? [Ss]oftware [Ss]cripts package library toolkit toolbox
    [Oo]pen[_-]?[Ss]ourc(?:ed?|ing)
""")

_RELEASED = one_of("""
    available released? public open.?sourced? published shared accessible online provided uploaded open
    (?:found|hosted)_(?:on|in|at)
""")
_RELEASE = one_of("releas(?:e|es|ed|ing) open.?sourc(?:e|ed|ing) publish(?:ing)? shar(?:e|ing)")
_IS = (
    one_of("is are will would shall has_been have_been can_be to_be")
    + " (?:(?:be|also|all|made|now|soon|[a-z]+ly|and) )*"
)
_SUPPLEMENT = one_of("supplement(?:ary|al|s)? suppl appendix attached attachment")
# The rest of the subject: "code ⟨and models⟩ will be", "code ⟨for our method⟩ is". A digit is a footnote's mark.
_AND_SO_ON = (
    "[0-9]?(?:" + one_of(", / -level _(?:and|&|as_well|along|together|with|for|of|to|used|in|that)") + "[^;:]{0,90})?"
)
_ARTEFACT = one_of("""
    librar(?:y|ies) tool(?:kit|box)?s? packages? frameworks? platform simulator system pipeline suite implementation
    code(?:s|base)? software
""")
_OFFERS = one_of("present introduce release provide develop propose describe contribute") + "[sd]?"

# "Code" is also what models write, what sparse coding learns, and what bilinguals switch.
_CODE_TASK = one_of("""
    generat switch mix complet summar search review translat understand reason snippet edit repair synthes execut
    interpret llm model task benchmark engineer develop
""")
_is_other_code = starts("after", f"[ -]{_CODE_TASK}") | after_word(
    "before", "latent sparse binary hash correcting neural population discrete generated qr bar existing previous their"
)
_says_open_source = starts("text", "[Oo]pen")
_names_code = ~_says_open_source & ~_is_other_code

CODE_RULES = [
    Rule(
        "code.at_link",
        holds("after", "://")
        & _names_code
        & starts("text", "[Cc]ode")
        & starts("after", rf"{_AND_SO_ON},? {_IS}[^;]*://"),
        "linked",
        finds=["Data and ⟦code⟧ are at https://huggingface.co/datasets/example/socks."],
        ignores=["⟦Code⟧ will follow; videos are at https://example.org."],
    ),
    Rule(
        "code.in_supplement",
        (holds("after", _SUPPLEMENT) | holds("before", _SUPPLEMENT))
        & _names_code
        & (
            starts("after", rf"[^;]{{0,110}} (?:(?:in|as|with|see) {words(3)}{_SUPPLEMENT}|attached){EDGE}")
            | ends("before", rf"{_SUPPLEMENT} {words(2)}(?:for|contains?|includes?|provides?) {words(4)}")
        )
        & ~starts("after", " details"),
        "supplement",
        finds=["Our ⟦code⟧ is included in the supplementary material.", "See the appendix for ⟦code⟧."],
        ignores=["We supplement the tests with ⟦code⟧.", "⟦Implementation⟧ details are in the appendix."],
    ),
    Rule(
        "code.is_released",
        _names_code
        & starts(
            "after",
            rf"(?:{_AND_SO_ON},? {_IS}{_RELEASED}[0-9]*|[0-9]? (?:[a-z]+ly )?(?:available|released|coming)){EDGE}",
        ),
        "promised",
        finds=["⟦Code⟧ and models will be released.", "Our ⟦implementation⟧ is publicly available."],
        ignores=["The ⟦code⟧ is not available.", "The latent ⟦codes⟧ are shared between tasks."],
    ),
    Rule(
        "code.we_release",
        holds("before", f"{_RELEASE}|mak(?:e|ing)|made|provide")
        & _names_code
        & (
            ends(
                "before",
                rf"{EDGE}(?:we|and|by|will|to) (?:(?:also|have|are|be|shall|[a-z]+ly) )*{_RELEASE} [^;:]{{0,110}}",
            )
            | (
                ends("before", rf"{EDGE}(?:make|making|have made) [^;:]{{0,70}}")
                & starts("after", rf"{_AND_SO_ON} {_RELEASED}{EDGE}")
            )
            | (ends("before", "we (?:also |will )?provide [^;:]{0,40}") & starts("text", "[Cc]ode"))
        ),
        "promised",
        finds=["We will release our data and ⟦code⟧.", "We make the ⟦code⟧ and data freely available."],
        ignores=["We release a benchmark for ⟦code⟧ generation.", "We provide a parallel ⟦implementation⟧."],
    ),
    Rule(
        "code.we_open_source",
        _says_open_source
        & (
            (
                ends("before", rf"{EDGE}(?:we|will) (?:(?:also|have|[a-z]+ly) )*")
                & ~starts("after", rf" {words(3)}(?:data|model|weights|corpus|checkpoint)")
            )
            | ends("before", rf"(?:our|the|this) {words(3)}{_ARTEFACT},? (?:which )?{_IS}")
            | (after_word("before", "will_be") & ~holds("before", "data|model|weights|corpus|benchmark"))
            | ends("before", rf"(?:releas|availab|provid|publish)[a-z]* {words(4)}(?:as|in|under) {words(3)}")
        ),
        "promised",
        finds=["We ⟦open-source⟧ the whole stack.", "The planner is released as ⟦open source⟧."],
        ignores=["We test eight ⟦open-source⟧ models.", "We ⟦open-source⟧ our dataset."],
    ),
    Rule(
        "code.open_source_tool",
        _says_open_source
        & starts("after", rf",? (?:[^ ]+ ){{0,3}}{_ARTEFACT}{EDGE}")
        & (
            ends("before", rf"{EDGE}{_OFFERS} (?:[^ ]+ ){{0,3}}(?:an?|the first) (?:[a-z-]+,? ){{0,5}}")
            | after_word("before", "our this")
        )
        & ~holds("before", rf"{EDGE}(?:using|on|with) an $"),
        "promised",
        finds=["We present Darn, an ⟦open-source⟧ library for mending.", "Our ⟦open-source⟧ toolkit is small."],
        ignores=["We build on an ⟦open-source⟧ library.", "We develop it with an ⟦open-source⟧ simulator."],
    ),
]


def read_code_cues(papers: pl.DataFrame) -> pl.DataFrame:
    """A row per word for code. Its `code_status` is null where nothing is said of a release."""
    return decide(find_cues(papers, f"{EDGE}{_CUE}{EDGE}"), "code_status", CODE_RULES)
