"""The wording around a word that hints at what it names."""

import polars as pl

from pipeline.extract.names.scan import SIZE
from pipeline.extract.names.words import ADJECTIVES, COLLECTION, GENERIC, HARDWARE, NUMBER_WORD, SOURCES
from pipeline.extract.patterns import EDGE, either, ends, one_of, starts, words

_TEXT, _BEFORE, _AFTER = pl.col("text"), pl.col("before"), pl.col("after")

SCORE = r"[0-9](?: ?%|×|\.[0-9]+|[- ]points?| ?pp)"
CALLED = one_of("called named dubbed termed coined namely")
FOR_EXAMPLE = one_of(r"such_as including like namely notably i\.e\.,? e\.g\.,? viz\.")
IS_A = r"(?:\)?(?:,|:| is| ?[-–—]+) ?| \([^()]*\), )(?:an?|the first|the largest) "
HOLDS_DATA = " " + one_of("comprises contains consists_of includes spans covers features") + f" {words(1)}[0-9][0-9,.]+"
KIND_OF_WORK = " " + one_of("methods models approaches algorithms systems techniques research problem") + EDGE
PERFORMS = " " + one_of("achieves attains outperforms improves obtains reaches surpasses delivers yields reduces") + " "
RIVALS = EDGE + one_of("(?:outperform|surpass|beat)[a-z]* than compared_(?:to|with) against") + " "

# What may stand between a preposition and a name: "the widely used", "the hardest split of", "12".
_PART_OF = one_of("splits? (?:sub)?sets? tasks versions? tracks? domains") + " of (?:the )?"
_DETERMINER = f"(?:both |all )?(?:the |our |a (?:sub)?set of )?(?:{NUMBER_WORD} )?"
DESCRIPTION = f"{_DETERMINER}{ADJECTIVES}(?:(?:test |val[a-z]* )?{_PART_OF})?"
ON = f"{EDGE}[Oo]n {DESCRIPTION}"
# "Coral by 2.1%", "Coral (71.2%)", "Coral: +2.1", "Coral accuracy from 61.0".
_TO_FIGURE = r"(?: (?:[a-z]+ ){0,2}(?:by|from) (?:up to )?|[:,]? | ?\()[-+~↑]?[0-9]*"

# Cheap tests that some word of a list passes wherever a rule finds a name, so that the rules need see few words.
HAS_SHAPE = _TEXT.str.contains("(?i-u:bench|eval)|.QA|Arena|Gym|.(?:Set|Data|Test|Corpus|Suite|DB)|[0-9][BbKk]")
_CUE_BEFORE = either(
    ON,
    rf"{SCORE}\)? (?:[!-~]+ ){{0,4}}\(?",
    rf"(?:\. (?:in|across)|(?:xperiments|tasks) (?:in|across|from)) {DESCRIPTION}",
    f"{CALLED}(?: as)? ",
    rf"{COLLECTION}s?[,:]?[ (—–-]+(?:of |(?:most )?{FOR_EXAMPLE}:? )?(?:the )?",
)
_CUE_AFTER = either(
    IS_A, HOLDS_DATA, ", on which ", _TO_FIGURE + SCORE, rf"[!-~]* (?:[!-~]+ ){{0,3}}(?:{COLLECTION}|environment)"
)
_IS_SPELT_OUT = pl.when(_AFTER == " (").then(ends("before", " (?:introduce|present|propose) ")).otherwise(False)
HAS_CUE = ends("before", _CUE_BEFORE) | starts("after", _CUE_AFTER) | _IS_SPELT_OUT

# Signs that a word names a task, an idea or a system, wherever else it looks like a benchmark.
RAISES_DOUBT = (
    (_BEFORE.str.ends_with(" (") & _AFTER.str.starts_with(")"))
    | starts("after", either(KIND_OF_WORK, PERFORMS))
    | ends("before", RIVALS)
)

# A word's place beside a figure: the "for" of "2.1% for Coral", or the " by " of "Coral by 2.1%".
SLOTS = {
    "before": r"(?:[0-9%×]|^)\)? (?:[a-z]+ ){0,3}((?:on|in|for|over) |\()(?:the )?$",
    "after": rf"^( by | from |[:,]? | ?\()[-+~↑]?[0-9]*{SCORE}",
}

IS_NO_NAME = (
    _TEXT.is_in(GENERIC)
    | (_TEXT.is_in(SOURCES) & ~(ends("before", " the ") & starts("after", f" (?:dataset|benchmark){EDGE}")))
    | _TEXT.str.contains(f"^(?:.{{1,2}}$|[0-9.x]+[A-Za-z]{{1,2}}$|{SIZE}-[0-9]|[0-9]+-?D[oO]F|{HARDWARE})")
    | _TEXT.str.contains("^(?:W[0-9]+A[0-9]|(?:MX|NV)?(?:FP|INT|BF)[0-9]+$)")  # number formats
    | _TEXT.str.contains(r"[@/]|www\.|[A-Z]s$| [CGT]PU$| (?:V|Video)?QA$")
    | _TEXT.str.contains(
        "^(?:English|Chinese|German)-|^Hugging |^(?:Task|Track|Subtask|Problem|Level|Phase|Stage|Type|Test)[- ]"
    )
    | _BEFORE.str.ends_with("-")
    | starts("after", "-[a-z]| et al")
)
