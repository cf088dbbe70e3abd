"""How a number is written, in digits or in words."""

from pipeline.extract.patterns import EDGE, either, one_of
from pipeline.extract.quantities.units import MAGNITUDE_WORDS, UNIT, WORKER

_ONES = "two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
MULTIPLES = {"twice": 2, "thrice": 3, "doubl": 2, "tripl": 3, "quadrupl": 4}
WORD_VALUES = {
    **{word: value for value, word in enumerate(f"one {_ONES} {_TEENS}".split(), start=1)},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), start=2)},
    **MULTIPLES,
}
NUMBER_WORD = either(*sorted(WORD_VALUES, key=len, reverse=True))

_NO_EDGE = r"(?-u:\B)"
_MAGNITUDE_WORD = rf"[ -]?(?i-u:{either(*MAGNITUDE_WORDS)})s?{EDGE}"
_MAGNITUDE = either(rf"(?:[kKMBTb]|[mb]n| [Bk]){EDGE}", rf"\+?{_MAGNITUDE_WORD}")
_OR_MORE = rf"\+{_NO_EDGE}"
_DECIMAL = r"[0-9]+(?:\.[0-9]+)?"
_PLUS_MINUS = r"(?: ?|_\(?)(?:±|\+/-|\+-) ?"
_EXPONENT = r"(?:[−+-]?[0-9]+|\([−+-]?[0-9]+\))"
_POWER = either(rf" ?[×x·*] ?10(?:\^{_EXPONENT}|[−-][0-9]{{1,2}})", rf"[eE][−+-]?[0-9]+{EDGE}", rf"\^{_EXPONENT}")
# A sign or symbol counts only where it touches no word: not in "GPT-4" or "8×8".
_PREFIX = either(rf"{_NO_EDGE}[+−-]?[$€£×] ?", rf"{_NO_EDGE}[+−-]", rf"{EDGE}(?:US\$|x)")
# Taking all of "1.2.3" keeps its tail from being read as a number.
_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)*"

_IN_DIGITS = (
    rf"(?:(?:{_PREFIX}|{EDGE}){_DIGITS}|{_NO_EDGE}[+−-]?\.[0-9]+){_POWER}?(?:{_PLUS_MINUS}{_DECIMAL})?"
    rf"{_MAGNITUDE}?(?:{_OR_MORE})?(?:[ -]?{UNIT})?(?:{_PLUS_MINUS}{_DECIMAL}%?)?"
)

_CARDINAL = rf"(?i-u:{one_of(_TENS)}(?:[ -]{one_of(f'one {_ONES}')})?|{one_of(f'{_TEENS} {_ONES}')})"
_LARGE = either(rf" hundred(?: and)? {_CARDINAL}{EDGE}", rf" dozen{EDGE}", rf"(?:{_MAGNITUDE_WORD})+")
_UNIT_WORD = one_of("""
    percent percentage_points? points? times fold orders?[_-]of[_-]magnitudes? (?:milli)?seconds? minutes? hours? days?
    weeks? months? years? decades? bits? bytes? (?:kilo|centi|milli)?met(?:er|re)s? degrees? pixels? dollars?
""")
_UNIT_IN_WORDS = rf"[ -]?(?:{WORKER})?{_UNIT_WORD}{EDGE}"
_IN_WORDS = EDGE + either(
    rf"(?:{_CARDINAL}|[Oo]ne){_LARGE}?(?:{_UNIT_IN_WORDS}|{EDGE})",
    rf"(?:[Hh]alf[ -])?[Aa]{_LARGE}(?:{_UNIT_IN_WORDS})?",
    r"an order[ -]of[ -]magnitude",
    rf"(?:twice|thrice|(?:doubl|tripl|quadrupl)(?:e[sd]?|ing)){EDGE}",
)

NUMBER = either(_IN_DIGITS, _IN_WORDS)

# A cheap first sieve for sentences. It spares us the commonest non-claims: "3D", "two-stage" and a bare "one".
MAY_HOLD_NUMBER = either(
    rf"{EDGE}x?[0-9](?:[^D]|$)",
    rf"{EDGE}{_CARDINAL}(?:[^a-z-]|-?{_UNIT_WORD})",
    rf"{EDGE}(?:[Oo]ne|[Aa]n?)[ -](?:{either(*MAGNITUDE_WORDS)}|dozen|order[ -]of)",
    rf"{EDGE}[Oo]ne{_UNIT_IN_WORDS}",
    EDGE + either(*MULTIPLES),
)

# Takes apart a text that `NUMBER` matched.
PARTS = (
    rf"^(?P<sign>[+−-])?(?P<prefix>US\$|[$€£×x])? ?"
    rf"(?:(?P<digits>[0-9.](?:[0-9.]|,[0-9])*)(?P<power>{_POWER})?"
    rf"|(?P<words>(?i-u:(?:{NUMBER_WORD}|half[ -]a|an?)(?:e[sd]?|ing)?"
    rf"(?:(?: hundred(?: and)?)?[ -]{NUMBER_WORD}| dozen)*)))"
    rf"(?:{_PLUS_MINUS}(?P<spread>{_DECIMAL}))?(?P<magnitude>{_MAGNITUDE}+)?\+?"
    rf"(?P<suffix>[^+±_].*?)??(?:{_PLUS_MINUS}(?P<late_spread>{_DECIMAL})%?)?$"
)
