"""The words that mark a change, by the way that it goes. Each is a pattern for a whole lower-case word."""

from pipeline.extract.patterns import either, one_of

UP_NOUN = one_of("""
    improvements? gains? increases? boosts? speed[_-]?ups? accelerations? enhancements? uplifts? lifts? growth rises? jumps?
    surges? advantages? leads? margins? increments? advancements? leaps? outperformance promotion
""")
DOWN_NOUN = one_of("""
    reductions? decreases? drops? savings? declines? degradations? cuts? compression slow[_-]?downs? deterioration
    decrements? sacrifice shrinkage
""")
UP_COMPARATIVE = one_of("""
    higher better faster more greater larger longer stronger bigger quicker deeper wider denser richer broader tighter
    superior above ahead extra improved increased
""")
DOWN_COMPARATIVE = one_of(
    "lower less fewer smaller cheaper slower worse shorter lighter weaker sparser below behind reduced decreased"
)
UP_VERB = one_of("""
    improv(?:e|es|ed|ing) out-?perform[a-z]* surpass[a-z]* exceed[a-z]* beat(?:s|ing)? boost[a-z]* increas(?:e|es|ed|ing)
    rais(?:e|es|ed|ing) enhanc(?:e|es|ed|ing) accelerat(?:e|es|ed|ing) speed(?:s|ing)?_up sped_up lift(?:s|ed|ing)?
    gain(?:s|ed|ing)? ris(?:e|es|ing) rose grow(?:s|ing)? grew elevat(?:e|es|ed|ing) advanc(?:es|ing) extend(?:s|ing)?
    expand(?:s|ing)? outpac[a-z]+ outscor[a-z]+ amplif(?:y|ies|ying)
""")
DOWN_VERB = one_of("""
    reduc(?:e|es|ed|ing) decreas(?:e|es|ed|ing) lower(?:s|ed|ing) cut(?:s|ting)? sav(?:e|es|ed|ing) drop(?:s|ped|ping)?
    degrad(?:e|es|ed|ing) declin(?:e|es|ed|ing) shrink(?:s|ing)? slash[a-z]* compress(?:es|ed|ing)? lag(?:s|ging)?
    underperform[a-z]* trail(?:s|ing)? fall(?:s|ing)? fell shorten[a-z]* narrow(?:s|ed|ing) sacrific(?:e|es|ed|ing)
    los(?:e|es|ing) slow(?:s|ed|ing) diminish[a-z]* worsen[a-z]* mitigat(?:es|ing) suppress[a-z]*
""")

CHANGE_NOUN = either(UP_NOUN, DOWN_NOUN)
COMPARATIVE = either(UP_COMPARATIVE, DOWN_COMPARATIVE)
CHANGE_VERB = either(UP_VERB, DOWN_VERB)
UP = either(UP_NOUN, UP_COMPARATIVE, UP_VERB)
DOWN = either(DOWN_NOUN, DOWN_COMPARATIVE, DOWN_VERB)
