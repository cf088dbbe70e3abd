"""Joins the two numbers of a range or a move into one claim."""

import polars as pl

from pipeline.extract.patterns import blank_unless, ends, holds, starts, words
from pipeline.extract.quantities.context import GAP, TEXT
from pipeline.extract.quantities.numbers import as_float
from pipeline.extract.quantities.pair_rules import IS_FROM_TO, PAIR_RULES
from pipeline.extract.quantities.units import SCALES
from pipeline.extract.rules import decide

_SIZES = {unit: size for scale in SCALES for unit, size in scale.items()}
_DIMENSIONS = {unit: number for number, scale in enumerate(SCALES) for unit in scale}

_unit, _gap, _magnitude, _conversion = pl.col("unit"), pl.col("gap"), pl.col("magnitude"), pl.col("conversion")
_number = pl.col("number")
# A pair is marked on the row of its second number.
_closes, _opens = pl.col("pair"), pl.col("pair").shift(-1)

# Where one of two numbers has no unit it takes the other's, but not in "500 steps to 2 s" or "7B to 300 MB".
_is_scaled = _magnitude > 0
_counts = pl.col("noun").is_not_null() & ~starts("after", " (?:and|[–−~-]) ")
_first_is_amount = _unit.is_not_null() & (_counts.shift() | (_is_scaled.shift() & ~_is_scaled))
_second_is_amount = _unit.shift().is_not_null() & (_counts | (_is_scaled & ~_is_scaled.shift()))
# Nor in "from 45% to 0.62" or "from 0.45 to 62%".
_second_is_fraction = (_unit.shift() == "percent") & (_number.shift() > 1) & _number.is_between(0, 1, "none")
_first_is_fraction = (_unit == "percent") & (_number > 30) & starts("mantissa", r"0\.[2-9][0-9]").shift()
_shares_unit = ~(_first_is_amount | _second_is_amount | _first_is_fraction | _second_is_fraction).fill_null(False)
# The 1K of "from 90% at 1K tokens to 40% at 32K".
_is_inside_a_move = (
    pl.when(starts("after", rf"[^ ]* {words(2)}to {words(1)}[0-9.]+(?:%|\.[0-9])"))
    .then(ends("before", rf"from [0-9.]+(?:%|\.[0-9]+) {words(1)}(?:at|with|for|on|under) {words(2)}"))
    .otherwise(False)
)


def join_pairs(numbers: pl.DataFrame) -> pl.DataFrame:
    """One row per claim, with `value`, `value_high`, `value_from` and `uncertainty`.

    Numbers in brackets, or in a condition inside a move, are set aside (`is_aside`), so that they don't part the pair
    or list around them.
    """
    closes_a_move = ends("before", r"\((?:up |down )?from ~?") & ~starts("after", "[^)]* to |[–-]")
    numbers = numbers.with_columns(is_aside=(ends("before", r"\([^()]*") & ~closes_a_move) | _is_inside_a_move)
    numbers = _add_gap(numbers.sort("sentence_id", "is_aside", "span_start"))
    pairs = decide(_beside_previous(numbers), "pair", PAIR_RULES).select("pair", "pair_rule")
    return _merge(_add_values(_one_pair_each(numbers.hstack(pairs))))


def _add_gap(numbers: pl.DataFrame) -> pl.DataFrame:
    """Add `gap` where the number above could be in this one's unit, and `conversion`, the factor that puts it there."""
    size, dimension = pl.col("size"), pl.col("dimension")
    rescaled = pl.when(dimension == dimension.shift()).then(size.shift() / size)
    conversion = pl.when((_unit == _unit.shift()).fill_null(_shares_unit)).then(1.0).otherwise(rescaled)
    # The minus of "10%-20%" is a dash.
    is_dash = _gap.is_in(["", " "]) & (pl.col("sign") == "-")
    return (
        numbers.with_columns(
            size=_unit.replace_strict(_SIZES, default=None), dimension=_unit.replace_strict(_DIMENSIONS, default=None)
        )
        .with_columns(conversion=conversion, gap=GAP)
        .drop("size", "dimension")
        .with_columns(
            gap=pl.when(is_dash).then(pl.lit("-")).otherwise(_gap), sign=pl.when(is_dash).then(None).otherwise("sign")
        )
        .with_columns(pl.when(_conversion.is_not_null()).then(_gap))
    )


def _beside_previous(numbers: pl.DataFrame) -> pl.DataFrame:
    """Give each number what the rules need to know of the one before it."""
    is_decimal = holds("mantissa", r"\.")
    return numbers.with_columns(
        opening=blank_unless(_gap.shift(-1).is_not_null(), "before").shift().str.to_lowercase(),
        are_alike=(_unit == _unit.shift()).fill_null(is_decimal & is_decimal.shift()),
        first_number=_number.shift() * _conversion,
        first_magnitude=_magnitude.shift(),
        first_is_negative=pl.col("sign").shift().eq_missing("-"),
    ).with_columns(is_from_to=IS_FROM_TO)


def _one_pair_each(numbers: pl.DataFrame) -> pl.DataFrame:
    """A number belongs to one pair at most: dashes bind tightest, then the earlier pair wins."""
    is_dashed = pl.col("pair_rule").eq_missing("pair.dash")
    numbers = numbers.with_columns(pl.when(is_dashed | ~is_dashed.shift(-1, fill_value=False)).then(_closes))
    return numbers.with_columns(pl.when(_closes.shift().is_null()).then(_closes))


def _add_values(numbers: pl.DataFrame) -> pl.DataFrame:
    """Sign and scale each number. The first of "1-3B" takes the second's scale; that of "500-2K" doesn't."""
    mantissa = pl.col("mantissa").cast(pl.Float64)
    shrinks_in_scale = (_opens != "range") & (mantissa < 10 * mantissa.shift(-1)) & (_magnitude.shift(-1) >= 6)
    is_unscaled = (_magnitude == 0) & (pl.col("exponent") == 0)
    borrows = _opens.is_not_null() & is_unscaled & ((mantissa < mantissa.shift(-1)) | shrinks_in_scale)
    scale, size = pl.col("magnitude", "exponent"), as_float("mantissa")
    return numbers.with_columns(pl.when(borrows).then(scale.shift(-1)).otherwise(scale)).with_columns(
        number=pl.when((pl.col("sign") == "-") & (size > 0)).then(-size).otherwise(size),
        uncertainty=as_float("spread"),
    )


def _merge(numbers: pl.DataFrame) -> pl.DataFrame:
    """Fold the second number of each pair into the row of the first, in the second's unit."""
    factor = pl.when(_opens.is_not_null()).then(_conversion.shift(-1))
    first = pl.when(factor != 1).then((_number * factor).round_sig_figs(12)).otherwise("number")
    second = _number.shift(-1)
    is_range, is_move, is_move_back = (_opens == pair for pair in ("range", "move", "move_back"))

    def of_last(column: str) -> pl.Expr:
        return pl.when(_opens.is_null()).then(column).otherwise(pl.col(column).shift(-1))

    return (
        numbers.with_columns(
            *(of_last(column) for column in ("span_end", "after", "noun", "pair_rule")),
            value=pl.when(is_range).then(pl.min_horizontal(first, second)).when(is_move).then(second).otherwise(first),
            value_high=pl.when(is_range).then(pl.max_horizontal(first, second)),
            value_from=pl.when(is_move).then(first).when(is_move_back).then(second),
            uncertainty=pl.when(is_move_back).then("uncertainty").otherwise(of_last("uncertainty")),
            unit=pl.coalesce(of_last("unit"), "unit"),
        )
        .filter(_closes.is_null() & pl.col("value").is_not_null())
        .with_columns(text=TEXT)
        .drop("pair", "conversion", "number", "spread")
    )
