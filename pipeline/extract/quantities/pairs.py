"""Joins the two numbers of a range or a move into one claim."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.context import GAP, TEXT
from pipeline.extract.quantities.hedges import HEDGES
from pipeline.extract.quantities.numbers import as_float
from pipeline.extract.quantities.units import SCALES
from pipeline.extract.rules import Rule, decide

# These rules judge a pair's second number. `opening` is the text before its first, and `gap` the text between them.
_unit, _pair, _magnitude = pl.col("unit"), pl.col("pair"), pl.col("magnitude")

_HEDGED = f"(?:{HEDGES})?"
_FROM = rf"{EDGE}from (?:(?:the|an?|its|their) {words(4)}|[a-z-]+ of |[^ ]+'s )?{_HEDGED}"
_TO = rf"(?:-?[ -]to[ -]| (?:up|down) to )(?:an? (?:[a-z-]+ ){{0,2}})?{_HEDGED}"
_ASIDE = r"(?: [^ ,;]+){0,7}?"
_SHORT_ASIDE = r"(?: [^ ]+)?(?: \(\))?"
_SPANNING = one_of("rang(?:e|es|ed|ing) vary(?:ing)? varie[sd] span(?:s|ning)? anywhere sizes? scales? scaling aged?")
_CHANGING = one_of("""
    improv increas boost rais ris rose lift elevat enhanc grow grew jump climb push advanc bring extend expand gain
    reduc decreas drop lower cut fall fell declin degrad shrink slash plummet collaps compress narrow speed accelerat
""")
_is_from_to = (
    ends("opening", _FROM)
    & equals("gap", _ASIDE + _TO)
    & ~holds("gap", " from ")
    & (pl.col("are_alike") | equals("gap", _SHORT_ASIDE + _TO))
)
_ascends = pl.col("first_number") < pl.col("number")

PAIR_RULES = [
    Rule(
        "pair.arrow",
        equals("gap", r"(?: \(\))?[ ~]?(?:→|-+>|⇒|=>) ?" + _HEDGED),
        "move",
        finds=["Recall moves ⟦61.0 → 66.5⟧."],
        ignores=["Recall is ⟦61.0–66.5⟧."],
    ),
    Rule(
        "pair.dash",
        equals("gap", r" ?(?:[–−~-]|--) ?|—"),
        "range",
        finds=["It saves ⟦20–35%⟧ of the memory.", "It is ⟦2×-3×⟧ faster.", "It takes ⟦1~4⟧ steps."],
        ignores=["It scores ⟦20/35⟧."],
    ),
    Rule(
        "pair.between",
        ends("opening", f"between {_HEDGED}") & equals("gap", rf"(?: [a-z]+| \(\))? (?:and|to) {_HEDGED}"),
        "range",
        finds=["Clips last between ⟦2 and 9 s⟧."],
        ignores=["Clips last ⟦2 and 9 s⟧."],
    ),
    Rule(
        "pair.ranging_from",
        _is_from_to
        & ends("opening", rf"{EDGE}{_SPANNING}(?: in [a-z]+| [a-z]+ly)? \(?{_FROM}")
        & ~ends("opening", rf"{EDGE}{_CHANGING}[a-z]* [^ ]+ {words(8)}(?:size|scale|range) {_FROM}"),
        "range",
        finds=["The gains range from ⟦2% to 9%⟧."],
        ignores=["It cuts the model size from ⟦9 GB to 2 GB⟧."],
    ),
    Rule(
        "pair.gains_from",
        _is_from_to
        & _ascends
        & ends("opening", rf"{EDGE}(?:improvements|gains|speed-?ups|reductions|savings|margins) {_FROM}")
        & ~starts("after", " (?:on|in|for) "),
        "range",
        finds=["It gives relative gains from ⟦12% to 30%⟧ over the baseline."],
        ignores=["It gives a gain from ⟦12% to 30%⟧."],
    ),
    Rule(
        "pair.changed_from",
        _is_from_to
        & ~starts("after", " (?:higher|lower) ")
        & (
            (_unit == "percent")
            | (~_ascends & (_magnitude <= pl.col("first_magnitude")))
            | (holds("opening", EDGE + _CHANGING) & (_magnitude < 9))
        ),
        "move",
        finds=["It lifts recall from ⟦61% to 66%⟧.", "Error falls from ⟦9.1 with the old loss to just 4.2⟧."],
        ignores=["We train models from ⟦1B to 8B⟧."],
    ),
    Rule(
        "pair.to_from",
        (
            ends("opening", f"{EDGE}to {_HEDGED}")
            & equals("gap", rf"(?: [a-z]+)?,? \(?from {_HEDGED}")
            & pl.col("noun").is_null()
        )
        | equals("gap", rf"{_ASIDE},? \(?(?:up|down) from {_HEDGED}"),
        "move_back",
        finds=["It lifts recall to ⟦66% (from 61%⟧).", "Recall is ⟦66%, up from 61%⟧."],
        ignores=["We add it to ⟦500⟧ images from 20 cities."],
    ),
    Rule(
        "pair.gain_then_level",
        ends("opening", f"by {_HEDGED}")
        & (pl.col("gap") == " to ")
        & (_unit == "percent")
        & pl.col("are_alike")
        & pl.col("number").is_between(50, 100, "none")
        & (pl.col("number") > 8 * pl.col("first_number")),
        None,
        finds=["It lifts recall by 4% to ⟦85.3%⟧."],
        ignores=["It lifts recall by ⟦4% to 15%⟧."],
    ),
    Rule(
        "pair.to",
        (equals("gap", _TO) | (_is_from_to & equals("gap", _SHORT_ASIDE + _TO)))
        & (_ascends | pl.col("first_is_negative") | (_magnitude > pl.col("first_magnitude"))),
        "range",
        finds=["It is ⟦2 to 3 times⟧ faster.", "We train models from ⟦1B to 8B⟧."],
        ignores=["We assign ⟦30⟧ raters to 50 groups."],
    ),
]


def join_pairs(numbers: pl.DataFrame) -> pl.DataFrame:
    """One row per claim, with `value`, `value_high`, `value_from` and `uncertainty`.

    Numbers in brackets are set aside (`is_aside`), so that they don't part the pair or list around them.
    """
    closes_a_move = ends("before", r"\((?:up |down )?from ~?") & ~starts("after", "[^)]* to ")
    numbers = numbers.with_columns(is_aside=ends("before", r"\([^()]*") & ~closes_a_move)
    numbers = _beside_previous(numbers.sort("sentence_id", "is_aside", "span_start"))
    return _merge(_add_values(_one_pair_each(decide(numbers, "pair", PAIR_RULES))))


def _beside_previous(numbers: pl.DataFrame) -> pl.DataFrame:
    """Give each number what the rules need to know of the one before it."""
    is_dash = pl.col("gap").is_in(["", " "]) & (pl.col("sign") == "-")
    units_agree = _unit.is_null() | _unit.shift().is_null() | pl.col("conversion").is_not_null()
    is_decimal = holds("mantissa", r"\.")
    return (
        numbers.with_columns(conversion=_conversion())
        .with_columns(gap=pl.when(units_agree).then(GAP))
        .with_columns(
            gap=pl.when(is_dash).then(pl.lit("-")).otherwise("gap"),
            sign=pl.when(is_dash).then(None).otherwise("sign"),
            opening=pl.when(pl.col("gap").is_not_null()).then(pl.col("before").shift()).str.to_lowercase(),
            are_alike=(_unit == _unit.shift()).fill_null(is_decimal & is_decimal.shift()),
            first_number=pl.col("number").shift() * pl.col("conversion").fill_null(1),
            first_magnitude=_magnitude.shift(),
            first_is_negative=pl.col("sign").shift().eq_missing("-"),
        )
    )


def _conversion() -> pl.Expr:
    """What the number above must be multiplied by to be in this row's unit; null where it can't be."""
    sizes = (_unit.replace_strict(scale, default=None, return_dtype=pl.Float64) for scale in SCALES)
    return pl.coalesce(pl.when(_unit == _unit.shift()).then(1.0), *(size.shift() / size for size in sizes))


def _one_pair_each(numbers: pl.DataFrame) -> pl.DataFrame:
    """A number belongs to one pair at most: dashes bind tightest, then the earlier pair wins."""
    is_dashed = pl.col("pair_rule").eq_missing("pair.dash")
    numbers = numbers.with_columns(pl.when(is_dashed | ~is_dashed.shift(-1, fill_value=False)).then(_pair))
    return numbers.with_columns(pl.when(_pair.shift().is_null()).then(_pair))


def _add_values(numbers: pl.DataFrame) -> pl.DataFrame:
    """Sign and scale each number. The first of "1-3B" takes the second's magnitude; that of "500-2K" doesn't."""
    mantissa, next_pair = pl.col("mantissa").cast(pl.Float64), _pair.shift(-1)
    borrows = (_magnitude == 0) & next_pair.is_not_null() & ((mantissa < mantissa.shift(-1)) | (next_pair != "range"))
    size = as_float("mantissa")
    return numbers.with_columns(
        magnitude=pl.when(borrows).then(_magnitude.shift(-1)).otherwise(_magnitude)
    ).with_columns(
        number=pl.when((pl.col("sign") == "-") & (size > 0)).then(-size).otherwise(size),
        uncertainty=as_float("spread"),
    )


def _merge(numbers: pl.DataFrame) -> pl.DataFrame:
    """Fold the second number of each pair into the row of the first."""
    pair, second = _pair.shift(-1), pl.col("number").shift(-1)
    conversion = pl.when(pair.is_not_null()).then(pl.col("conversion").shift(-1))
    first = pl.when(conversion != 1).then((pl.col("number") * conversion).round_sig_figs(12)).otherwise("number")

    def of_last(column: str) -> pl.Expr:
        return pl.when(pair.is_null()).then(column).otherwise(pl.col(column).shift(-1))

    return (
        numbers.with_columns(
            *(of_last(column).alias(column) for column in ("span_end", "after", "noun")),
            value=pl.when(pair == "range")
            .then(pl.min_horizontal(first, second))
            .when(pair == "move")
            .then(second)
            .otherwise(first),
            value_high=pl.when(pair == "range").then(pl.max_horizontal(first, second)),
            value_from=pl.when(pair == "move").then(first).when(pair == "move_back").then(second),
            uncertainty=pl.when(pair == "move_back").then("uncertainty").otherwise(of_last("uncertainty")),
            unit=pl.coalesce(of_last("unit"), "unit"),
            pair_rule=of_last("pair_rule"),
        )
        .filter(_pair.is_null() & pl.col("value").is_not_null())
        .with_columns(text=TEXT)
        .drop(
            "pair",
            "opening",
            "are_alike",
            "conversion",
            "first_number",
            "first_magnitude",
            "first_is_negative",
            "number",
            "spread",
        )
    )
