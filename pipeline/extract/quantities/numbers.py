"""Finds everything that is written like a number, and takes it apart."""

import polars as pl

from pipeline.extract.patterns import either
from pipeline.extract.quantities.context import add_context
from pipeline.extract.quantities.sentences import sentences_with
from pipeline.extract.quantities.spelling import MAY_HOLD_NUMBER, MULTIPLES, NUMBER, NUMBER_WORD, PARTS, WORD_VALUES
from pipeline.extract.quantities.units import MAGNITUDE_LETTERS, MAGNITUDE_WORDS, PREFIX_UNITS, SYMBOLS, WORKER
from pipeline.extract.spans import find_spans

LONGEST_NUMBER = 80
# Leaves room for a shared magnitude or a change of unit before a float overflows.
LARGEST_NUMBER = 1e250

_text, _digits, _words = pl.col("text"), pl.col("digits"), pl.col("words")
_is_raised = pl.col("power").str.starts_with("^").fill_null(False)
_power = pl.col("power").str.replace("−", "-").str.extract(r"(-?[0-9]+)\)?$").cast(pl.Int16, strict=False)


def find_numbers(papers: pl.DataFrame) -> pl.DataFrame:
    """One row per number in digits or words, claim or not, with its parts and the text around it."""
    sentences = sentences_with(papers, MAY_HOLD_NUMBER).with_row_index("sentence_id")
    found = (
        find_spans(sentences, "sentence", NUMBER)
        .filter(pl.col("span_end") - pl.col("span_start") <= LONGEST_NUMBER)
        .with_columns(pl.col("span_start", "span_end") + pl.col("sentence_start"))
    )
    return add_context(found).join(_take_apart(found.select(_text.unique())), on="text", maintain_order="left")


def as_float(digits: str) -> pl.Expr:
    """Scale a column of digits by way of its text, so that 2.6k is exactly 2600. Null where that makes no number."""
    power = pl.col("exponent") + pl.col("magnitude")
    scaled = (
        pl.when(power == 0).then(digits).otherwise(pl.format("{}e{}", digits, power)).cast(pl.Float64, strict=False)
    )
    return pl.when(scaled < LARGEST_NUMBER).then(scaled)


def _take_apart(texts: pl.DataFrame) -> pl.DataFrame:
    """Read each text as `mantissa` × 10^(`exponent` + `magnitude`), with its `sign`, `unit` and `spread` (±)."""
    written_unit = pl.col("suffix").str.strip_chars(" -[]").str.replace(f"^{WORKER}", "")
    return (
        texts.with_columns(parts=_text.str.extract_groups(PARTS))
        .unnest("parts")
        .with_columns(_words.str.to_lowercase(), _digits.str.replace_all(",", "", literal=True))
        .select(
            "text",
            "suffix",
            sign=pl.col("sign").replace("−", "-"),
            mantissa=pl.coalesce(_mantissa_of_digits(), _mantissa_of_words()),
            exponent=_exponent(),
            magnitude=_magnitude(),
            unit=pl.coalesce(
                written_unit.replace(SYMBOLS),
                pl.col("prefix").replace(PREFIX_UNITS),
                pl.when(_words.str.contains(either(*MULTIPLES))).then(pl.lit("times")),
            ),
            spread=pl.coalesce("spread", "late_spread"),
            is_word=_words.is_not_null(),
        )
    )


def _mantissa_of_digits() -> pl.Expr:
    raised = _digits.cast(pl.Float64, strict=False).pow(_power)
    whole = pl.when(raised % 1 == 0).then(raised.cast(pl.Int64, strict=False).cast(pl.String))
    return pl.when(~_is_raised).then(_digits).when(_digits == "10").then(pl.lit("1")).otherwise(whole)


def _mantissa_of_words() -> pl.Expr:
    def total(words: pl.Expr) -> pl.Expr:
        values = pl.element().replace_strict(WORD_VALUES, return_dtype=pl.Int64)
        return words.str.extract_all(NUMBER_WORD).list.eval(values).list.sum()

    multiplier = total(_words.str.replace(" hundred.*", "")).clip(1)
    hundreds = 100 * multiplier + total(_words.str.extract("hundred(.*)"))
    whole = pl.coalesce(hundreds, pl.when(_words.str.contains("dozen")).then(12 * multiplier), multiplier)
    return pl.when(_words.str.starts_with("half")).then((whole / 2).cast(pl.String)).otherwise(whole.cast(pl.String))


def _exponent() -> pl.Expr:
    is_in_mantissa = _is_raised & (_digits != "10")
    return pl.when(pl.col("power").is_null() | is_in_mantissa).then(0).otherwise(_power).cast(pl.Int32)


def _magnitude() -> pl.Expr:
    """The power of ten of "k" or of "hundred thousand"; 0 where there is none."""
    magnitude = pl.col("magnitude")
    in_words = (magnitude.str.count_matches(f"(?i-u){word}") * power for word, power in MAGNITUDE_WORDS.items())
    return (
        magnitude.str.strip_chars()
        .replace_strict(MAGNITUDE_LETTERS, default=pl.sum_horizontal(in_words))
        .cast(pl.Int32)
    )
