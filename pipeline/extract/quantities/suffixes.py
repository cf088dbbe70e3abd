"""Settles what follows a number where its spelling can't: `K` is a thousand or a kelvin, "points" a unit or a noun."""

import polars as pl

from pipeline.extract.patterns import EDGE, before_word, ends, equals, one_of, starts, words
from pipeline.extract.quantities.units import DEVICE, MAGNITUDE_LETTERS
from pipeline.extract.rules import Rule, decide

_suffix, _unit, _text = pl.col("suffix"), pl.col("unit"), pl.col("text")
_COUNTED = one_of("""
    param(?:eter)?s? tokens? images? samples? examples? models? pairs? frames? videos? clips? instances? words?
    sentences? documents? users? steps? nodes? edges? questions? annotations? points? data [A-Z]?LL?Ms?
""")

SUFFIX_RULES = [
    Rule(
        "suffix.letter_before_things",
        _suffix.is_in([" K", " M", " m", "K", "M", "m"])
        & starts("after", rf"[ -](?:[^ ,]{{5,}} ){{0,2}}{_COUNTED}{EDGE}"),
        "magnitude",
        finds=["We crawl ⟦40 K⟧ street images.", "The encoder has ⟦86m⟧ parameters."],
        ignores=["Films were grown at ⟦300 K⟧ on all samples.", "The error is ⟦3m⟧ on aerial images."],
    ),
    Rule(
        "suffix.letter_after_size",
        (_suffix == " M") & ends("before", rf"(?:parameters|model size|vocabulary) {words(3)}\(?"),
        "magnitude",
        finds=["The number of parameters is only ⟦2.5 M⟧."],
        ignores=["We add salt at ⟦0.2 M⟧."],
    ),
    Rule(
        "suffix.kelvin",
        _text.str.ends_with("K") & ends("before", rf"temperatures? {words(2)}"),
        "symbol",
        finds=["We cool it to a temperature of ⟦77K⟧."],
        ignores=["We label ⟦77K⟧ temperature logs."],
    ),
    Rule(
        "suffix.tesla",
        _text.str.ends_with("T") & starts("after", rf" {words(1)}(?:f?MR|scan|magnet|field)"),
        "symbol",
        finds=["Patients had a ⟦7T⟧ MRI scan."],
        ignores=["We train on ⟦7T⟧ tokens."],
    ),
    Rule(
        "suffix.opens_compound",
        starts("suffix", " [A-Za-z]")
        & starts("after", "-[A-Za-z]|&[A-Z]|-12 ")
        & ~before_word("after", "long old wide thick [a-z]+er"),
        "word",
        finds=["We test ⟦3⟧ min-max solvers.", "It reaches ⟦88.1⟧ J&F.", "We cover ⟦40⟧ K-12 subjects."],
        ignores=["We record ⟦3 hour⟧-long sessions."],
    ),
    Rule(
        "suffix.letter_in_name",
        (_suffix.is_in(["L", "N", "V", "W"]) & starts("after", "-[A-Z]"))
        | (_suffix.is_in(["x", "X"]) & starts("after", "-[Ll]arge(?:[^r]|$)")),
        "word",
        finds=["We solve ⟦2⟧L-CVRP.", "We tune the ⟦2⟧x-large variant."],
        ignores=["It beats a ⟦2x⟧-larger model."],
    ),
    Rule(
        "suffix.variable",
        _suffix.str.starts_with("-")
        & (equals("suffix", "-[KN]") | (equals("suffix", "-[A-Zlm]") & ~starts("after", " [a-z]"))),
        "word",
        finds=["It holds when p exceeds ⟦1⟧-K."],
        ignores=["We use a ⟦5-V⟧ supply."],
    ),
    Rule(
        "suffix.opens_term",
        _unit.is_in(["deg", "point", "times", "px"])
        & starts("suffix", "[ -][a-z]")
        & before_word("after", "of[_-]freedom clouds? series correspondences of_view masks"),
        "word",
        finds=["It aligns ⟦500⟧ point clouds.", "The arm has ⟦7⟧ degrees of freedom."],
        ignores=["It turns by ⟦7 degrees⟧ of yaw."],
    ),
    Rule(
        "suffix.number_of_devices",
        _suffix.is_in(["×", "x", " ×", " x"])
        & starts("after", f" ?(?:NVIDIA|Nvidia|RTX|{DEVICE})")
        & ~starts("after", " GPU [a-z]"),
        "word",
        finds=["We train on ⟦8⟧×H100 GPUs."],
        ignores=["It needs ⟦8×⟧ GPU memory."],
    ),
    Rule(
        "suffix.points_as_things",
        _suffix.str.starts_with(" point")
        & starts("text", r"[0-9,]{3}|[0-9.]+[kKM^]")
        & ~ends("before", rf"by {words(2)}"),
        "word",
        finds=["Each scan holds ⟦2048⟧ points."],
        ignores=["Accuracy rises ⟦12 points⟧.", "Its Elo rises by ⟦150 points⟧."],
    ),
]


def settle_suffixes(numbers: pl.DataFrame) -> pl.DataFrame:
    """Turn a false unit into a magnitude, a false magnitude into a unit, or give a plain word back to the sentence."""
    reading, letter = pl.col("suffix_reading"), _text.str.tail(1)

    kept = pl.when(reading == "word").then(_text.str.strip_suffix(_suffix)).otherwise(_text)
    return decide(numbers, "suffix_reading", SUFFIX_RULES).with_columns(
        text=kept,
        span_end=pl.col("span_start") + kept.str.len_chars().cast(pl.Int32),
        after=pl.when(reading == "word").then(_suffix + pl.col("after")).otherwise("after"),
        unit=pl.when(reading.is_null()).then(_unit).when(reading == "symbol").then(letter),
        magnitude=pl.when(reading == "magnitude")
        .then(letter.replace_strict(MAGNITUDE_LETTERS, default=0, return_dtype=pl.Int32))
        .when(reading == "symbol")
        .then(0)
        .otherwise("magnitude"),
    )
