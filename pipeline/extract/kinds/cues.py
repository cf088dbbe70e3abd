"""The words that mark a change, by the way that it goes, and the short contexts in which rules look for them."""

import polars as pl

from pipeline.extract.patterns import EDGE, cut_at, either, one_of
from pipeline.extract.quantities.hedges import HEDGE
from pipeline.extract.quantities.nouns import FUNCTION_WORD

_UP_NOUN = one_of("""
    improvements? gains? increases? boosts? speed[_-]?ups? accelerations? enhancements? uplifts? growth rises?
    jumps? surges? advantages? lead margins? increments? advancements? leaps? outperformance promotion
""")
_DOWN_NOUN = one_of("""
    reductions? decreases? drops? savings? declines? degradations? slow[_-]?downs? deterioration decrements? sacrifice
    shrinkage (?:performance|accuracy|quality|throughput)_(?:loss(?:es)?|hit|penalty)
""")
_UP_COMPARATIVE = one_of("""
    higher better faster more greater larger longer stronger bigger quicker deeper wider denser richer broader tighter
    superior above ahead extra improved increased safer
""")
_DOWN_COMPARATIVE = one_of("""
    lower less fewer smaller cheaper slower worse shorter lighter weaker sparser below behind reduced decreased
""")
_UP_VERB = one_of("""
    improv(?:e|es|ed|ing) out-?perform[a-z]* surpass[a-z]* exceed[a-z]* beat(?:s|ing)? boost(?:s|ed|ing)?
    increas(?:e|es|ed|ing) rais(?:e|es|ed|ing) enhanc(?:e|es|ed|ing) accelerat(?:e|es|ed|ing) speed(?:s|ing)?_up sped_up
    lift(?:s|ed|ing)? gain(?:s|ed|ing)? ris(?:e|es|ing) rose grow(?:s|ing)? grew elevat(?:e|es|ed|ing) advanc(?:es|ing)
    extend(?:s|ing)? expand(?:s|ing)? outpac[a-z]+ outscor[a-z]+ amplif(?:y|ies|ying)
""")
_DOWN_VERB = one_of("""
    reduc(?:e|es|ed|ing) decreas(?:e|es|ed|ing) lower(?:s|ed|ing) cut(?:s|ting)? sav(?:e|es|ed|ing) drop(?:s|ped|ping)?
    degrad(?:e|es|ed|ing) declin(?:e|es|ed|ing) shrink(?:s|ing)? slash[a-z]* compress(?:es|ed|ing)? lag(?:s|ging)?
    underperform[a-z]* trail(?:s|ing)? fall(?:s|ing)? fell shorten[a-z]* narrow(?:s|ed|ing) sacrific(?:e|es|ed|ing)
    los(?:e|es|ing) slow(?:s|ed|ing) diminish[a-z]* worsen[a-z]* mitigat(?:es|ing) suppress(?:es|ed|ing)? damped down_by
    prun(?:e|es) (?:can|to|and)_lower
""")

CHANGE_NOUN = either(_UP_NOUN, _DOWN_NOUN)
CHANGE_VERB = either(_UP_VERB, _DOWN_VERB)
COMPARATIVE = either(_UP_COMPARATIVE, _DOWN_COMPARATIVE)
# These mark a change only straight after a number: "3× compression", but not "a compression ratio of 0.1".
WEAK_DOWN_NOUN = one_of("compression cuts? loss")
DOWN = either(_DOWN_NOUN, _DOWN_COMPARATIVE, _DOWN_VERB, WEAK_DOWN_NOUN)

_PADDING = one_of("""
    an? the (?:average|mean|maximum|median|total)_of on_(?:an_)?average,? average overall absolute(?:ly)?
    relative(?:ly)? remarkable significant substantial impressive notable additional further (?:ranging|ranges?)_from
    between a_factor(?:_of)? up respectively,?
""")
# In "3% (indoors) and 5% (outdoors) less error", the words that tell come after the last number.
_NEXT_MEMBER = r"(?:,? and|,) (?:an average of|on average|up to) [0-9][^ ]*| \([^()]*\)(?:,? and|,) [0-9][^ ]*"
_ASIDES = rf"^(?:{_NEXT_MEMBER})+|^ on average| ?\([^()]*\)"
_PHRASE_END = either(
    rf" (?:{FUNCTION_WORD}|but|[a-z]+ing (?:a|an|the)) ", r"[,;:.](?: |$)|[)—]| [0-9]| and (?:[^ ]+ ){2}| and an? "
)


def add_cues(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `cue`, which is `lead` less padding such as "an average of", and `head`, the phrase that a number opens."""
    without_asides = pl.col("trail").str.head(100).str.replace_all(_ASIDES, "")
    return claims.with_columns(head=without_asides).with_columns(
        cue=cut_at("lead", rf"(?:{EDGE}{_PADDING} |{HEDGE})+$"),
        head=cut_at("head", _PHRASE_END).str.strip_chars_start(" -"),
    )
