"""Whether an abstract claims the state of the art, by reaching or beating it, or only mentions it."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts, words
from pipeline.extract.rules import Rule, decide
from pipeline.extract.signals.cues import find_cues

_CUE = rf"[Ss]tates?[ –-]*[Oo]f[ –-]*(?:[Tt]he[ –-]*)?[Aa]rts?{EDGE}(?: \(S[Oo][Tt]A\))?|{EDGE}S[Oo][Tt]As?{EDGE}"

_BEATS = one_of(
    "out.?perform[a-z]* surpass[a-z]* exceed[a-z]* beat(?:s|ing|en)? outpac[a-z]* outstrip[a-z]* outshin[a-z]* outmatch[a-z]* outclass[a-z]* outscor[a-z]* eclips[a-z]* overtak[a-z]*"
)
_REACHES = one_of(
    "achiev[a-z]* attain[a-z]* obtain[a-z]* reach[a-z]* yield[a-z]* deliver[a-z]* establish[a-z]* sets? setting produc[a-z]* demonstrat[a-z]* show[a-z]* exhibit[a-z]* giv(?:e|es|ing) gets? provid[a-z]* offer[a-z]* report[a-z]* maintain[a-z]* lead(?:s|ing)?_to led_to result(?:s|ed|ing)?_in enabl[a-z]* match(?:es|ing)?"
)
_RESULTS = one_of(
    "performances? results? accurac(?:y|ies) scores? quality efficiency rates? levels? robustness bounds? errors? trade.?offs? generali[sz]ation precision fid speed complexity guarantees?"
)
_SYSTEMS = one_of(
    "methods? models? approach(?:es)? baselines? algorithms? techniques? systems? networks? architectures? llms? detectors? solvers? trackers? classifiers? planners? frameworks? competitors? alternatives? counterparts? solutions? works? [a-z]{1,4}(?:lm|nn)s"
)
_GAIN = one_of(
    "better superior[a-z]* improve[a-z]* improving gains? higher lower faster fewer less more advantages? favou?rabl[a-z]* reduc[a-z]* speed.?ups? increas[a-z]* boost[a-z]* smaller greater stronger best margin benefits? enhanc[a-z]* excel[a-z]* decreas[a-z]* savings?"
)
_AGAINST = one_of(
    "than over upon against versus vs compared compar(?:ing|ison|isons) relative_to with_respect_to wrt among"
)
_NEAR = one_of(
    "competitive(?:ly|ness)? comparabl[ey] similar(?:ly)? close near(?:ly)? rival(?:s|ing|ling)? approach(?:es|ing)_the competes?"
)


def _before(pattern: str) -> pl.Expr:
    return pl.col("before").str.contains(f"{EDGE}{pattern}{EDGE}")


_is_ours = pl.concat_str("before", "after").str.contains(
    rf"{EDGE}(?:we|our|ours|proposed|this (?:paper|work)|experiment[a-z]*){EDGE}"
)
_names_systems = starts("after", rf",? {words(3)}{_SYSTEMS}{EDGE}") & ~starts(
    "after", rf" {words(2)}(?:{_RESULTS}|on|in|for|with|among|across|by){EDGE}"
)

SOTA_RULES = [
    Rule(
        "sota.reached_by_others",
        ~_is_ours
        & (
            ends("before", rf"{EDGE}(?:have|has) (?:[a-z]+ly |been shown to |now )?{_REACHES} {words(2)}")
            & (pl.col("span_start") < 400)
            | (pl.col("before").str.len_chars() == pl.col("span_start"))
            & ~_before("this|new|novel|presents?|introduces?")
            | starts("before", "(?:while|although|though|despite|recent(?:ly)?|existing|current|previous|prior)[ ,]")
            & ~pl.col("before").str.contains(r"^(?:while|although|though|despite)[^,]*,")
        ),
        "mentioned",
        finds=[
            "Transformers have achieved ⟦state-of-the-art⟧ results in parsing.",
            "Socks vanish. While large models reach ⟦SOTA⟧ accuracy, they are slow.",
        ],
        ignores=[
            "We have achieved ⟦state-of-the-art⟧ results.",
            "Socks vanish. Despite its size, Darn reaches ⟦SOTA⟧ accuracy.",
        ],
    ),
    Rule(
        "sota.beaten",
        ends("before", rf"{EDGE}{_BEATS}{EDGE}[^;]{{0,110}}")
        & ~ends("before", rf"(?:not|n't|fails? to) {_BEATS} {words(4)}"),
        "claimed",
        finds=["Our planner outperforms several ⟦state-of-the-art⟧ methods."],
        ignores=["Our planner does not beat the ⟦state of the art⟧."],
    ),
    Rule(
        "sota.approached",
        (
            ends("before", rf"{EDGE}{_NEAR}{EDGE}[ -](?:[^ ;]+ ){{0,7}}")
            & ~ends("before", rf"{EDGE}(?:better|superior|higher|improv[a-z]*|faster)[ ,)](?:[^ ;]+ ){{0,9}}")
            & ~ends("before", "(?:and|or|even) ")
        )
        & ~starts("after", rf"[^;]*{EDGE}{_BEATS}"),
        "mentioned",
        finds=["Our planner is competitive with the ⟦state of the art⟧.", "We reach near ⟦SOTA⟧ accuracy."],
        ignores=["Our results are comparable to or better than the ⟦state of the art⟧."],
    ),
    Rule(
        "sota.advanced",
        ends(
            "before",
            rf"{EDGE}(?:new |(?:advanc|improv|push|extend|rais|redefin|boost)[a-z]* (?:(?:[a-z]+ly|on|upon|over|the|current|previous|prior|existing|forward|of|in) )*|on.(?:a.)?par with {words(4)})",
        ),
        "claimed",
        finds=["We set a new ⟦state of the art⟧.", "This improves on the previous ⟦SOTA⟧."],
        ignores=["We review the ⟦state of the art⟧."],
    ),
    Rule(
        "sota.reached",
        (
            ends("before", rf"{EDGE}{_REACHES} (?:(?:the|a|an|[a-z]+ly|current|overall|both|[a-z-]+,? (?:and|or)) )*")
            & ~_names_systems
        )
        | starts("after", rf" {words(2)}{_RESULTS}{EDGE}")
        & ~_names_systems
        & ~ends("before", rf"(?:{_AGAINST}|previous|current|existing|prior) (?:to |with )?(?:the )?")
        | ends(
            "before",
            rf"we (?:present|introduce|propose|develop|build|train) (?:[^ ]+, )?an? |{EDGE}(?:is|are) (?:the )?",
        )
        & ~starts("after", " [a-z]+s "),
        "claimed",
        finds=[
            "We achieve ⟦state-of-the-art⟧ results.",
            "We sort socks with ⟦SOTA⟧ accuracy.",
            "We present Darn, a ⟦state-of-the-art⟧ mender.",
        ],
        ignores=["We show ⟦state-of-the-art⟧ models fail.", "We use a ⟦state-of-the-art⟧ detector."],
    ),
    Rule(
        "sota.gain_over",
        (
            ends("before", rf"{EDGE}(?:{_AGAINST}|superior to)(?: [^ ;]+){{0,8}} ")
            & (_before(_GAIN) | pl.col("after").str.contains(f"{EDGE}(?:{_GAIN}|{_BEATS}){EDGE}"))
        ),
        "claimed",
        finds=[
            "We are 3× faster than the ⟦state of the art⟧.",
            "Compared with ⟦SOTA⟧ methods, ours reduces the error.",
        ],
        ignores=["We compare against ⟦state-of-the-art⟧ methods."],
    ),
]


def read_sota_cues(papers: pl.DataFrame) -> pl.DataFrame:
    return decide(find_cues(papers, _CUE), "sota", SOTA_RULES).with_columns(pl.col("sota").fill_null("mentioned"))
