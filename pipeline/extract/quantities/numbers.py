"""Finds everything that is written like a number, and takes it apart."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, one_of
from pipeline.extract.quantities.context import AFTER, BEFORE, SHARES_SENTENCE
from pipeline.extract.quantities.sentences import sentences_with
from pipeline.extract.quantities.units import CURRENCIES, MAGNITUDE_LETTERS, MAGNITUDE_WORDS, SYMBOLS, UNIT, WORKER

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_MULTIPLES = {"twice": 2, "thrice": 3, "doubl": 2, "tripl": 3, "quadrupl": 4}
WORD_VALUES = {
    **{word: value for value, word in enumerate(f"{_ONES} {_TEENS}".split(), start=1)},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), start=2)},
    **_MULTIPLES,
}

_INSIDE = r"(?-u:\B)"
_MAGNITUDE_WORD = rf"[ -]?(?i-u:{either(*MAGNITUDE_WORDS)})s?{EDGE}"
_MAGNITUDE = rf"(?:[kKMBTb]|[mb]n){EDGE}|{_MAGNITUDE_WORD}"
_DECIMAL = r"[0-9]+(?:\.[0-9]+)?"
# Taking all of "1.2.3" keeps its tail from being read as a number.
_DIGITS = rf"{EDGE}(?:[0-9]{{1,3}}(?:,[0-9]{{3}})+{EDGE}|[0-9]+)(?:\.[0-9]+)*|{_INSIDE}\.[0-9]+"
_EXPONENT = r"(?:[−+-]?[0-9]+|\([−+-]?[0-9]+\))"
_POWER = rf" ?[×x·*] ?10(?:\^{_EXPONENT}|[−-][0-9]+)|[eE][−+-]?[0-9]+{EDGE}|\^{_EXPONENT}"
_PLUS_MINUS = r" ?(?:±|\+/-|\+-) ?"
_PREFIX = rf"{_INSIDE}[+−-]?(?:[$€£]|×) ?|{EDGE}(?:US\$|x)|{_INSIDE}[+−-]"

_IN_DIGITS = (
    rf"(?:(?:{_PREFIX})(?:{_DIGITS.removeprefix(EDGE)})|{_DIGITS})(?:{_POWER})?(?:{_PLUS_MINUS}{_DECIMAL})?"
    rf"(?:{_MAGNITUDE})?(?:\+{_INSIDE})?(?:[ -]?{UNIT})?(?:{_PLUS_MINUS}{_DECIMAL}%?)?"
)
_CARDINAL = rf"(?i-u:{one_of(_TENS)}(?:[ -]{one_of(_ONES)})?|{one_of(_TEENS)}|{one_of(_ONES.removeprefix('one'))})"
_WORD_UNIT = one_of(
    "percent percentage_points? points? times fold orders?[_-]of[_-]magnitudes? (?:milli)?seconds? minutes? hours? "
    "days? weeks? months? years? decades? bits? bytes? (?:kilo|centi|milli)?met(?:er|re)s? degrees? pixels? dollars?"
)
_UNIT_IN_WORDS = rf"[ -]?(?:{WORKER})?{_WORD_UNIT}{EDGE}"
_HUNDREDS = rf"(?: hundred(?: and)? {_CARDINAL}{EDGE}| dozen{EDGE})"
_IN_WORDS = EDGE + either(
    rf"{_CARDINAL}(?:{_HUNDREDS}|(?:{_MAGNITUDE_WORD})*)(?:{_UNIT_IN_WORDS}|{EDGE})",
    rf"(?:[Oo]ne|[Aa])(?:{_HUNDREDS}|(?:{_MAGNITUDE_WORD})+)(?:{_UNIT_IN_WORDS})?",
    rf"[Oo]ne(?:{_UNIT_IN_WORDS}|{EDGE})",
    r"an order[ -]of[ -]magnitude",
    rf"(?:twice|thrice|(?:doubl|tripl|quadrupl)(?:e[sd]?|ing)){EDGE}",
)
NUMBER = either(_IN_DIGITS, _IN_WORDS)
# A cheap first sieve. "One" is too common to let through alone.
_MAY_HOLD_NUMBER = either(
    "[0-9]",
    rf"{EDGE}{_CARDINAL}(?: |-?fold|-{_WORD_UNIT})",
    rf"{EDGE}(?:[Oo]ne|[Aa]n?)[ -](?:{either(*MAGNITUDE_WORDS)}|dozen|order[ -]of)|{EDGE}[Oo]ne{_UNIT_IN_WORDS}",
    EDGE + either(*_MULTIPLES),
)

_WORD = either(*sorted(WORD_VALUES, key=len, reverse=True))
_PARTS = (
    rf"^(?P<sign>[+−-])?(?P<prefix>US\$|[$€£×x])? ?"
    rf"(?:(?P<digits>[0-9.](?:[0-9.]|,[0-9])*)(?P<power>{_POWER})?"
    rf"|(?P<words>(?i-u:(?:{_WORD}|an?)(?:e[sd]?|ing)?(?:(?: hundred(?: and)?)?[ -]{_WORD}| dozen)*)))"
    rf"(?:{_PLUS_MINUS}(?P<spread>{_DECIMAL}))?(?P<magnitude>(?:{_MAGNITUDE})+)?(?P<plus>\+{_INSIDE})??"
    rf"(?P<suffix>[^+±].*?)??(?:{_PLUS_MINUS}(?P<late_spread>{_DECIMAL})%?)?$"
)


def find_numbers(papers: pl.DataFrame) -> pl.DataFrame:
    """One row per number in digits or words, claim or not, with its parts and the text around it."""
    text, skipped = pl.col("text"), pl.col("skipped")
    length = text.str.len_chars().cast(pl.Int64)
    stride = length + skipped.str.len_chars()
    reached = stride.cum_sum()
    found = (
        sentences_with(papers, _MAY_HOLD_NUMBER)
        .with_row_index("sentence_id")
        .with_columns(
            text=pl.col("sentence").str.extract_all(NUMBER),
            skipped=pl.col("sentence").str.split(NUMBER, literal=False),
        )
        .with_columns(skipped.list.head(text.list.len()))
        .explode("text", "skipped")
        .with_columns(end=reached - pl.when(~SHARES_SENTENCE).then(reached - stride).forward_fill())
        .with_columns(start=pl.col("end") - length)
        .with_columns(before=BEFORE, after=AFTER)
    )
    return found.join(_take_apart(found.select(text.unique())), on="text", maintain_order="left")


def _take_apart(texts: pl.DataFrame) -> pl.DataFrame:
    """Read each distinct text as `mantissa` × 10^`exponent`, with its `sign`, `unit` and `uncertainty`."""
    written = pl.col("suffix").str.strip_chars(" -").str.replace(f"^{WORKER}", "")
    is_multiple = pl.col("words").str.contains(either(*_MULTIPLES))
    return (
        texts.with_columns(parts=pl.col("text").str.extract_groups(_PARTS))
        .unnest("parts")
        .select(
            "text",
            "sign",
            "suffix",
            mantissa=pl.coalesce(_digits_with_power(), _words_as_digits()),
            exponent=_power_of_ten(),
            magnitude=_magnitude(),
            unit=pl.coalesce(
                pl.col("prefix").replace({**CURRENCIES, "×": "times", "x": "times"}),
                written.replace(SYMBOLS),
                pl.when(is_multiple).then(pl.lit("times")),
            ),
            spread=pl.coalesce("spread", "late_spread"),
            is_word=pl.col("words").is_not_null(),
            has_plus=pl.col("plus").is_not_null(),
        )
    )


def _magnitude() -> pl.Expr:
    """The power of ten of "k" or of "hundred thousand"; 0 where there is none."""
    magnitude = pl.col("magnitude")
    in_words = (magnitude.str.count_matches(f"(?i-u){word}") * power for word, power in MAGNITUDE_WORDS.items())
    return magnitude.replace_strict(MAGNITUDE_LETTERS, default=pl.sum_horizontal(in_words)).cast(pl.Int32)


def _written_power() -> pl.Expr:
    return pl.col("power").str.replace("−", "-").str.extract(r"(-?[0-9]+)\)?$").cast(pl.Int32, strict=False)


def _is_raised() -> pl.Expr:
    return pl.col("power").str.starts_with("^").fill_null(False)


def _digits_with_power() -> pl.Expr:
    digits = pl.col("digits").str.replace_all(",", "", literal=True)
    raised = digits.cast(pl.Float64, strict=False).pow(_written_power())
    whole = pl.when(raised >= 1).then(raised.cast(pl.Int64, strict=False).cast(pl.String))
    return pl.when(~_is_raised()).then(digits).when(digits == "10").then(pl.lit("1")).otherwise(whole)


def _power_of_ten() -> pl.Expr:
    return (
        pl.when(pl.col("power").is_null() | (_is_raised() & (pl.col("digits") != "10")))
        .then(0)
        .otherwise(_written_power())
    )


def _words_as_digits() -> pl.Expr:
    spelled = pl.col("words").str.to_lowercase()

    def total(part: pl.Expr) -> pl.Expr:
        return (
            part.str.extract_all(_WORD)
            .list.eval(pl.element().replace_strict(WORD_VALUES, return_dtype=pl.Int64))
            .list.sum()
        )

    head = total(spelled.str.replace(" hundred.*", "")).clip(1)
    value = (
        pl.when(spelled.str.contains("hundred")).then(100 * head + total(spelled.str.extract("hundred(.*)")))
        .when(spelled.str.contains("dozen")).then(12 * head)
        .otherwise(head)
    )  # fmt: skip
    return pl.when(spelled.is_not_null()).then(value.cast(pl.String))


def as_float(digits: str) -> pl.Expr:
    """Scale a column of digits by way of its text, so that 2.6k is exactly 2600. Null where it is no finite number."""
    scaled = pl.format("{}e{}", digits, pl.col("exponent") + pl.col("magnitude")).cast(pl.Float64, strict=False)
    return pl.when(scaled.is_finite()).then(scaled)
