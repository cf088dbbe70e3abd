"""Digits in a name: GPT-4, 3D, Llama 3 70B."""

import polars as pl

from pipeline.extract.patterns import EDGE, before_word, either, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.nouns import SCORE
from pipeline.extract.quantities.screening.shapes import (
    COUNTS_NOTHING,
    HAS_MAGNITUDE,
    HAS_UNIT,
    IS_BARE,
    IS_PRECISE,
    IS_SMALL,
    LISTED,
)
from pipeline.extract.quantities.units import DEVICE
from pipeline.extract.rules import Rule

_number = pl.col("number")

_NAME = rf"{EDGE}[a-z]*[A-Z][A-Za-z0-9.+&-]*[A-Za-z0-9+]"
# A word that starts with a letter, or mixes letters into its digits as no amount does: "10a" and "2F", not "10k".
_WORD = either(rf"{EDGE}[A-Za-z][A-Za-z0-9.+^]*", "[α-ωℓ]", rf"{EDGE}[0-9]+(?:[acdefDEF]|[A-Za-z]+[0-9]+)")
_JOINED = rf"(?:^|[^0-9.]){_WORD}(?:-[A-Za-z0-9.]+)*"
_START_OF_NAME = either(
    rf"{_JOINED}[-.–−]",  # GPT-, Qwen2.
    r"[A-Z][A-Za-z0-9.]* [0-9.]+-",  # Gemma 3-
    r"[A-Za-z0-9]-\{[^}]*",  # Vicuna-{7B,
    r"[A-Z]- ",  # a name broken at the end of a line
    r"[@#'ℓΣ\\]|@\[?[0-9.:]*",  # pass@, WMT'
    "(?i-u:recall|precision|ndcg|mrr|pass|hits?|map) @ ",
    r"_ ?|\^[({−-]*",  # subscripts and exponents
)
_MODEL = rf"(?:{_NAME}|[a-z]+-[0-9][^ ,]*)(?: [0-9.]+)?"
_OPENER = one_of("""
    A An The All Our These Those Its Their On In At Of For From With Within Without Across Over Under Among Between By
    After Through To Only Just About Around Some Another And But Then Here Overall Given Even Despite When While Since
    Although Unlike Like Against Beyond Almost Top Total Each Every Both [A-Z][a-z]+(?:ing|ly|ed)
""")
_ON_A_NAME = f" {words(2)}(?:on|for) "
_is_another_finding = starts("after", _ON_A_NAME) & ends(
    "before", f" [+−-]?[0-9.]+%?{_ON_A_NAME}{words(3)}[^ ]+(?:,|,? and) "
)

JOINED_NAME_RULES = [
    Rule(
        "not.start_of_name",
        starts("after", r"[A-Za-z_^α-ω]")
        & ~(starts("after", f"[dD]{EDGE}") & (_number > 9))
        & ~(starts("after", "[A-Za-z]") & (IS_PRECISE | ends("text", "×")))
        & ~starts("after", f"x{DEVICE}"),
        False,
        finds=["We build 40 ⟦3⟧D maps.", "It ranks ⟦2⟧nd overall."],
        ignores=["We index ⟦768⟧d vectors.", "It gains ⟦2.25⟧BLEU.", "We train on ⟦8⟧xH100."],
    ),
    Rule(
        "not.dimensions",
        (holds("text", "[x×]$") & starts("after", r" ?[0-9][0-9.]*(?:[^0-9.%BD]|$)"))
        | (ends("before", r"[0-9](?: ?[a-zK°]{0,2} ?[x×] ?|\*)") & ~starts("text", "-"))
        | (starts("text", "[x×]") & ends("before", r"[0-9] ?[a-z°]{0,2} ?"))
        | starts("after", r"\*[0-9]"),
        False,
        finds=["Images are ⟦64×64⟧ crops.", "We use a ⟦3 x 3⟧ kernel."],
        ignores=["It renders ⟦4×⟧ faster.", "It is 4×⟦-8×⟧ faster."],
    ),
    Rule(
        "claim.hedged_by_prefix",
        ends("before", f"{EDGE}(?:[Ss]ub|near|over|to)-") & ~IS_SMALL,
        True,
        finds=["It suits sub-⟦2B⟧ models."],
        ignores=["We solve a 2-to-⟦1⟧ game."],
    ),
    Rule(
        "claim.closes_range",
        HAS_UNIT & ends("before", f" [0-9.]+ {one_of('[mn]?s min h [KMGT]B k?Hz [kcm]?m')}[-–]"),
        True,
        finds=["Clips last 30 s-⟦2 min⟧."],
        ignores=["We test 3 GPT-⟦2s⟧."],
    ),
    Rule(
        "not.end_of_name",
        ends("before", _START_OF_NAME) & ~(IS_PRECISE & ends("before", " [a-z]+[-–]") & starts("after", " ")),
        False,
        finds=[
            "We tune Falcon-⟦7B⟧ on it.",
            "It lifts pass@⟦8⟧ too.",
            "It lifts recall @ ⟦10⟧ too.",
            "We test on WMT'⟦14⟧.",
        ],
        ignores=["It needs 4-⟦8⟧ views.", "Sizes span 1B-⟦8B⟧ parameters."],
    ),
    Rule(
        "not.term",
        ~HAS_UNIT
        & ~IS_PRECISE
        & (
            before_word("after", r"D[oO][Ff] dof d\.o\.f")
            | (starts("after", "-[A-Z]") & ~before_word("after", "NFEs? GPUs? D"))
            | ((_number <= 4) & before_word("after", "[Dd] [Dd]imensional"))
        ),
        False,
        finds=["We track ⟦6⟧-DoF poses.", "The map is ⟦1⟧-Lipschitz.", "We scan ⟦3⟧-dimensional shapes."],
        ignores=["We train a ⟦4⟧-step sampler.", "We index ⟦768⟧-D vectors."],
    ),
    Rule(
        "not.standard",
        equals("text", r"x86|x64|802\.1[15].*"),
        False,
        finds=["We lift ⟦x86⟧ programs.", "Robots talk over ⟦802.11⟧ links."],
        ignores=["It is ⟦x8⟧ faster."],
    ),
]

SPACED_NAME_RULES = [
    Rule(
        "claim.measured",
        HAS_UNIT & ~equals("text", "[0-9]+[sxXA-Z]|[x×] ?[0-9]"),
        True,
        finds=["It runs on Jetson ⟦30 fps⟧."],
        ignores=["It runs on an iPhone ⟦6s⟧."],
    ),
    Rule(
        "claim.named_score",
        ends("before", rf"{EDGE}(?:(?i-u:{SCORE})|OR|HR|RR|CI|pH):? "),
        True,
        finds=["It reaches FID ⟦2.1⟧ at last."],
        ignores=["We ask Gemini ⟦2.5⟧ to judge."],
    ),
    Rule(
        "not.size_in_name",
        HAS_MAGNITUDE & ends("before", rf"[^ ] \(?{_MODEL} ") & ~ends("before", f"[:)] {_OPENER} "),
        False,
        finds=["We tune Llama 3 ⟦70B⟧ on it.", "We test on Flickr ⟦30k⟧."],
        ignores=["We tune a ⟦70B⟧ model."],
    ),
    Rule(
        "not.version",
        ends("before", rf"(?:{_NAME}|[a-z]2[a-z]+|\([A-Z]{{2,4}}\)| [B-HJ-Z])[ /]")
        & ~(IS_PRECISE & ~HAS_MAGNITUDE)
        & ~ends("before", rf"(?:^\(?|[:.)] ){_OPENER} ")
        & ~(ends("before", r"(?:s|\)) ") & ~COUNTS_NOTHING),
        False,
        finds=["We ask Gemini ⟦2.5⟧ to judge.", "Grok ⟦4⟧ leads.", "We tune wav2vec ⟦2.0⟧ on it."],
        ignores=["Across ⟦12⟧ tasks it wins.", "We give LLMs ⟦12⟧ tools."],
    ),
    Rule(
        "not.sibling_of_name",
        IS_BARE
        & COUNTS_NOTHING
        & ends("before", f"{_NAME}[ -]?{LISTED}")
        & ~IS_PRECISE
        & ~ends("before", f"^{_OPENER} {LISTED}")
        & ~starts("after", "[–-]| to ")
        & ~_is_another_finding
        & ~ends("before", " on [^ ]+ to "),
        False,
        finds=["We train on CIFAR-10 and ⟦100⟧."],
        ignores=[
            "We train on CIFAR-10 and ⟦4⟧ other datasets.",
            "It scores 5.9 on WikiText-2 and ⟦7.4⟧ on C4.",
            "It lowers FID on CIFAR-10 to ⟦1.9⟧.",
        ],
    ),
    Rule(
        "not.sibling_size",
        HAS_MAGNITUDE
        & ends("text", "[BM]")
        & ends("before", "[BM][^0-9]+")
        & ends("before", rf"[^ ] \(?{_MODEL}[ -]{LISTED}"),
        False,
        finds=["We tune Falcon-7B and ⟦40B⟧."],
        ignores=["We tune 7B and ⟦40B⟧ models."],
    ),
]
