"""Whether an abstract claims the state of the art, by reaching, matching or beating it, or only mentions it."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, holds, one_of, starts, words
from pipeline.extract.rules import OTHERWISE, Rule, decide
from pipeline.extract.signals.cues import find_cues

_SHORT = f"S[Oo][Tt]As?{EDGE}"
_CUE = rf"[Ss]tates?[ –-]*[Oo]f[ –-]*(?:[Tt]he[ –-]*)?[Aa]rts?{EDGE}(?: \({_SHORT}\))?|{EDGE}{_SHORT}"
# Characters in which an abstract is still giving background.
_BACKGROUND_CHARS = 400

_BEATS = one_of("""
    out.?(?:perform|pac|strip|shin|match|class|scor|play|pass|run)[a-z]* surpass[a-z]* exceed[a-z]* beat(?:s|ing)?
    eclips[a-z]* overtak[a-z]* dominat(?:es|ing) (?:doubl|tripl)(?:es|ing) go(?:es)?_beyond
""")
_REACHES = one_of("""
    (?:achiev|attain|obtain|reach|yield|deliver|establish|produc|demonstrat|show|exhibit|provid|offer|report)(?:e|e?s|ed|ing|n)?
    (?:maintain|enabl|showcas|giv)(?:e|e?s|ed|ing)? sets? setting gets? (?:leads?|leading|led)_to result[a-z]*_in
""")
_RESULTS = one_of("""
    performances? results? accurac(?:y|ies) scores? quality efficiency rates? levels? robustness bounds? errors?
    trade.?offs? generali[sz]ation precision fid speed complexity guarantees?
""")
_SYSTEMS = one_of("""
    methods? models? approach(?:es)? baselines? algorithms? techniques? systems? networks? architectures? detectors?
    solvers? trackers? classifiers? planners? frameworks? competitors? alternatives? solutions? [a-z]{1,4}(?:lm|nn)s
""")
_GAIN = one_of("""
    better superior[a-z]* improv[a-z]* gains? higher lower faster fewer less more advantages? favou?rabl[a-z]* margin
    reduc[a-z]* speed.?ups? increas[a-z]* boost[a-z]* smaller greater stronger best highest lowest benefits?
    enhanc[a-z]* excel[a-z]* decreas[a-z]* savings? shorter
""")
_AGAINST = one_of("than over upon against versus vs compar(?:e[sd]?|ing|isons?) relative_to respect_to wrt among")
_BETTER = one_of("better superior(?:ity)? higher improv[a-z]* faster")
_NEAR = one_of("competitive(?:ly|ness)? comparabl[ey] similar(?:ly)? close near(?:ly)? rival[a-z]* competes?")
_ADVANCES = one_of("advanc improv push extend rais redefin boost") + "[a-z]*"
_FAILS = one_of("not cannot [a-z]+n't fail(?:s|ed)?_to struggles?_to unable_to")


def _before(pattern: str) -> pl.Expr:
    return holds("before", f"{EDGE}{pattern}{EDGE}")


def _after(pattern: str) -> pl.Expr:
    return holds("after", f"{EDGE}{pattern}{EDGE}")


def _follows(pattern: str) -> pl.Expr:
    return ends("before", EDGE + pattern)


_AUTHORS = one_of("we ours? proposed this_(?:paper|work) experiment[a-z]*")
_speaks_of_authors = _before(_AUTHORS) | _after(_AUTHORS)
_is_first_sentence = pl.col("before").str.len_chars() == pl.col("span_start")
_CONCESSION = "(?:while|although|though|despite) "
# "state-of-the-art models" names other work; "state-of-the-art results among models" doesn't.
_names_systems = starts("after", rf",? {words(3)}{_SYSTEMS}{EDGE}") & ~starts(
    "after", rf" {words(2)}(?:{_RESULTS}|on|in|for|with|among|across|by){EDGE}"
)

SOTA_RULES = [
    Rule(
        "sota.background",
        ~_speaks_of_authors
        & (
            (_is_first_sentence & ~_before("(?:this|new|novel|presents?|introduces?)"))
            | (_follows(rf"(?:have|has) {words(3)}{_REACHES} {words(2)}") & (pl.col("span_start") < _BACKGROUND_CHARS))
            | starts("before", rf"(?:recent(?:ly)?|existing|current|previous|prior)[ ,]|{_CONCESSION}[^,]*$")
        ),
        "mentioned",
        finds=[
            "Transformers achieve ⟦state-of-the-art⟧ results in parsing.",
            "Socks vanish. Large models have recently reached ⟦SOTA⟧ accuracy.",
            "Socks vanish. While large models reach ⟦SOTA⟧ accuracy, they are slow.",
        ],
        ignores=[
            "We have achieved ⟦state-of-the-art⟧ results.",
            "Socks vanish. Despite its size, Darn reaches ⟦SOTA⟧ accuracy.",
        ],
    ),
    Rule(
        "sota.not_reached",
        _follows(rf"(?:{_FAILS} (?:yet )?(?:{_BEATS}|{_REACHES}|match)|outperformed by|worse than|behind) {words(3)}"),
        "mentioned",
        finds=["Our planner does not beat the ⟦state of the art⟧.", "We lag behind the ⟦SOTA⟧ results."],
        ignores=["We not only reach ⟦SOTA⟧ accuracy but save time."],
    ),
    Rule(
        "sota.beaten",
        _follows(rf"{_BEATS}{EDGE}[^;]*"),
        "claimed",
        finds=["Our planner outperforms several ⟦state-of-the-art⟧ methods."],
        ignores=["We test ⟦state-of-the-art⟧ methods, which outperform chance."],
    ),
    Rule(
        "sota.matched_or_advanced",
        _follows(rf"(?:new |{_ADVANCES} (?:(?:[a-z]+ly|on|upon|over|the|current|previous|prior|existing|of|in) )*)")
        | _follows(
            rf"(?:(?:on.(?:a.)?par|at least as) {words(6)}|(?:match(?:es|ing)?|equals?) {words(2)}(?:of the )?)"
        ),
        "claimed",
        finds=[
            "We set a new ⟦state of the art⟧.",
            "We improve on the previous ⟦SOTA⟧.",
            "Our planner is on par with the ⟦state of the art⟧.",
        ],
        ignores=["We review the ⟦state of the art⟧."],
    ),
    Rule(
        "sota.better_or_near",
        _follows(rf"{_BETTER} {words(2)}(?:or|and|to) {words(1)}{_NEAR}[^;]*")
        | _follows(rf"{_NEAR},? {words(3)}\(?(?:or|and|to) {words(2)}{_BETTER}[^;]*")
        | _follows(rf"(?:superior(?:ity)?|better than\)|better) {words(3)}(?:to )?(?:the )?(?:current )?"),
        "claimed",
        finds=["Our results are comparable to or better than the ⟦state of the art⟧.", "Ours is superior to ⟦SOTA⟧."],
        ignores=["Our results are comparable to the ⟦state of the art⟧."],
    ),
    Rule(
        "sota.approached",
        _follows(rf"{_NEAR}[ -](?:[^ ;]+ ){{0,7}}") & ~_follows(rf"(?:and|or|even|{_REACHES}) ") & ~_after(_BEATS),
        "mentioned",
        finds=["Our planner is competitive with the ⟦state of the art⟧.", "We reach near ⟦SOTA⟧ accuracy."],
        ignores=["We get competitive or even ⟦state-of-the-art⟧ results."],
    ),
    Rule(
        "sota.reached",
        ~_names_systems
        & (
            _follows(rf"{_REACHES} (?:(?:the|an?|[a-z]+ly|current|overall|both|[a-z-]+,? (?:and|or)|[a-z]+-[a-z]+) )*")
            | (
                starts("after", rf" {words(2)}{_RESULTS}{EDGE}")
                & ~_follows(rf"(?:{_AGAINST}|previous|current|existing|prior) (?:to |with )?(?:the )?")
            )
        ),
        "claimed",
        finds=["We achieve the ⟦state of the art⟧.", "We sort socks with ⟦SOTA⟧ accuracy."],
        ignores=["We show ⟦state-of-the-art⟧ models fail.", "We compare with ⟦SOTA⟧ results."],
    ),
    Rule(
        "sota.own_system",
        _follows(r"(?:we (?:present|introduce|propose|develop|build) (?:[^ ]+, )?|(?:yields?|results? in) )an? ")
        | (_before("(?:our|proposed|resulting)") & _follows("(?:is|are|becomes?) (?:the )?")),
        "claimed",
        finds=["We present Darn, a ⟦state-of-the-art⟧ method.", "Our sorter is ⟦state of the art⟧."],
        ignores=["We use a ⟦state-of-the-art⟧ detector."],
    ),
    Rule(
        "sota.gain_over",
        _follows(rf"{_AGAINST}(?: [^ ;]+){{0,8}} ")
        & (
            _before(_GAIN)
            | _after(f"(?:{_GAIN}|{_BEATS})")
            | _follows(rf"(?:show|demonstrat|validat|verif).* over {words(3)}")
        )
        & ~_before("(?:worse|however)"),
        "claimed",
        finds=[
            "We are 3× faster than the ⟦state of the art⟧.",
            "Compared with ⟦SOTA⟧ methods, ours reduces the error.",
        ],
        ignores=["We compare against ⟦state-of-the-art⟧ methods."],
    ),
    Rule(
        "sota.named",
        OTHERWISE,
        "mentioned",
        finds=["We evaluate nine ⟦state-of-the-art⟧ models."],
        ignores=["We beat nine ⟦state-of-the-art⟧ models."],
    ),
]


def read_sota_cues(papers: pl.DataFrame) -> pl.DataFrame:
    return decide(find_cues(papers, _CUE), "sota", SOTA_RULES)
