"""Settles what follows a number where its spelling can't: `K` is a thousand or a kelvin, "points" a unit or a noun."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts, words
from pipeline.extract.quantities.units import MAGNITUDE_LETTERS
from pipeline.extract.rules import Rule, decide

_suffix, _unit, _text = pl.col("suffix"), pl.col("unit"), pl.col("text")
_COUNTED = one_of(
    "param(?:eter)?s? tokens? images? samples? examples? models? pairs? frames? videos? clips? instances? words? "
    "sentences? documents? users? steps? nodes? edges? questions? annotations? points? data"
)

SUFFIX_RULES = [
    Rule(
        "suffix.letter_before_things",
        _unit.is_in(["K", "M", "m"])
        & starts("after", rf"[ -](?:[^ ,]{{5,}} ){{0,2}}{_COUNTED}{EDGE}")
        & (_suffix.str.len_bytes() <= 2),
        "magnitude",
        finds=["We crawl ⟦40 K⟧ street images.", "The encoder has ⟦86m⟧ parameters."],
        ignores=["Films were grown at ⟦300 K⟧ on all samples.", "The error is ⟦3m⟧ on aerial images."],
    ),
    Rule(
        "suffix.temperature_or_field",
        (_text.str.ends_with("K") & ends("before", r"temperatures? (?:of |to |at )?"))
        | (_text.str.ends_with("T") & starts("after", " (?:MRI?|fMRI|scan|magnet|field)")),
        "symbol",
        finds=["We cool it to a temperature of ⟦77K⟧.", "Patients had a ⟦7T⟧ MRI scan."],
        ignores=["We train on ⟦7T⟧ tokens."],
    ),
    Rule(
        "suffix.opens_a_term",
        (_suffix.str.starts_with(" ") & starts("after", "-[A-Za-z]") & ~starts("after", "-(?:long|old|[a-z]+er )"))
        & ~_unit.is_in(["percent", "times"])
        | (_unit == "deg") & starts("after", "[ -]of[ -]freedom")
        | _unit.is_in(["point", "times"]) & starts("after", "[ -](?:clouds?|sets?|series|correspondences|of view)"),
        "word",
        finds=["We test ⟦3⟧ second-order optimisers.", "It aligns ⟦500⟧ point clouds."],
        ignores=["We record ⟦3 hours⟧-long sessions."],
    ),
    Rule(
        "suffix.points_as_things",
        (_unit == "point")
        & _suffix.str.contains("^ point")
        & ((pl.col("magnitude") > 0) | pl.col("mantissa").str.contains("^[0-9]{3}"))
        & ~ends("before", rf"by {words(2)}"),
        "word",
        finds=["Each scan holds ⟦2048⟧ points."],
        ignores=["Accuracy rises ⟦12 points⟧.", "Its Elo rises by ⟦150 points⟧."],
    ),
]


def settle_suffixes(numbers: pl.DataFrame) -> pl.DataFrame:
    """Turn a false unit into a magnitude, a false magnitude into a unit, or give a plain word back to the sentence."""
    reading, letter = pl.col("suffix_reading"), _text.str.tail(1)
    given_back = pl.when(reading == "word").then(_suffix).otherwise(pl.lit(""))
    return decide(numbers, "suffix_reading", SUFFIX_RULES).with_columns(
        text=_text.str.strip_suffix(given_back),
        end=pl.col("end") - given_back.str.len_chars(),
        after=given_back + pl.col("after"),
        unit=pl.when(reading.is_null()).then(_unit).when(reading == "symbol").then(letter),
        magnitude=pl.when(reading == "magnitude")
        .then(letter.replace_strict(MAGNITUDE_LETTERS, default=0, return_dtype=pl.Int32))
        .when(reading == "symbol")
        .then(0)
        .otherwise("magnitude"),
    )
