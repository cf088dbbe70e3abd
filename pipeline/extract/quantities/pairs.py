"""Joins the two numbers of a range or a move into one claim."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts, words
from pipeline.extract.quantities.bounds import HEDGES
from pipeline.extract.quantities.context import GAP, TEXT
from pipeline.extract.quantities.numbers import as_float
from pipeline.extract.rules import Rule, decide

_unit, _first_unit = pl.col("unit"), pl.col("first_unit")
_FROM = rf"{EDGE}from (?:the |an? )?(?:[a-z-]+ ){{0,3}}?(?:{HEDGES})?"
_TO = rf"(?:[ -]to[ -]| (?:up|down) to )(?:an? )?(?:{HEDGES})?"
_ASIDE = r"(?: [^ ,;()]+){0,6}?(?: ?\([^()]*\))?"
_SPANNING = one_of("rang(?:e|es|ed|ing) vary(?:ing)? varie[sd] span(?:s|ning)? anywhere sizes? scales? aged?")
_CHANGING = one_of("""
    improv increas boost rais ris rose lift elevat enhanc grow grew jump climb push advanc bring extend expand
    reduc decreas drop lower cut fall fell declin degrad shrink slash plummet collaps compress narrow speed accelerat
    gain shorten
""")
_is_from_to = ends("opening", _FROM) & starts("gap", rf"{_ASIDE}{_TO}$")
_ascends = pl.col("first_number").abs() < pl.col("number").abs()

PAIR_RULES = [
    Rule(
        "pair.arrow",
        starts("gap", r" ?(?:→|-+>|⇒|=>) ?$"),
        "move",
        finds=["Recall moves ⟦61.0 → 66.5⟧."],
        ignores=["Recall is ⟦61.0–66.5⟧."],
    ),
    Rule(
        "pair.dash",
        starts("gap", r"(?: ?(?:[–−~-]|--) ?|—)$") & ~(ends("opening", "from ") & ~_ascends),
        "range",
        finds=["It saves ⟦20–35%⟧ of the memory.", "It is ⟦2×-3×⟧ faster."],
        ignores=["It scores ⟦20/35⟧."],
    ),
    Rule(
        "pair.between",
        ends("opening", rf"between (?:{HEDGES})?") & starts("gap", rf"(?: [a-z]+)? (?:and|to) (?:{HEDGES})?$"),
        "range",
        finds=["Clips last between ⟦2 and 9 s⟧."],
        ignores=["Clips last ⟦2 and 9 s⟧."],
    ),
    Rule(
        "pair.ranging_from",
        _is_from_to
        & ends("opening", rf"{EDGE}{_SPANNING}(?: in [a-z]+| [a-z]+ly)? \(?{_FROM}")
        & ~ends("opening", rf"{EDGE}{_CHANGING}[a-z]* {words(4)}(?:size|scale|range)s? {_FROM}"),
        "range",
        finds=["Gains range from ⟦2% to 9%⟧."],
        ignores=["It cuts the model size from ⟦9 GB to 2 GB⟧."],
    ),
    Rule(
        "pair.changed_from",
        _is_from_to
        & (
            pl.col("opening").str.contains(EDGE + _CHANGING) & ~((pl.col("magnitude") >= 6) & _ascends)
            | ~_ascends
            | (_unit == "percent")
        ),
        "move",
        finds=["It lifts recall from ⟦61% to 66%⟧.", "Error falls from ⟦9.1 with the old loss to just 4.2⟧."],
        ignores=["We train models from ⟦1B to 8B⟧."],
    ),
    Rule(
        "pair.to_from",
        ends("opening", rf"{EDGE}to (?:{HEDGES})?")
        & starts("gap", rf"(?: [a-z]+)?,? \(?(?:up |down )?from (?:{HEDGES})?$")
        | starts("gap", rf"{_ASIDE},? \(?(?:up|down) from (?:{HEDGES})?$"),
        "move_back",
        finds=["It lifts recall to ⟦66% (from 61%⟧)."],
        ignores=["We draw ⟦500⟧ images from 20 cities."],
    ),
    Rule(
        "pair.to",
        (starts("gap", rf"-?{_TO}$") | _is_from_to)
        & (_ascends | pl.col("sign").is_not_null() | (pl.col("magnitude") > 0)),
        "range",
        finds=["It is ⟦2 to 3 times⟧ faster.", "We train models from ⟦1B to 8B⟧."],
        ignores=["We assign ⟦30⟧ raters to 5 groups."],
    ),
]


def join_pairs(numbers: pl.DataFrame) -> pl.DataFrame:
    """One row per claim, with `value`, `value_high`, `value_from` and `uncertainty`."""
    is_dash = (pl.col("gap").is_in(["", " "])) & pl.col("sign").is_in(["-", "−"]).fill_null(False)
    numbers = numbers.with_columns(gap=GAP).with_columns(
        gap=pl.when(is_dash).then(pl.lit("-")).otherwise("gap"),
        sign=pl.when(is_dash).then(None).otherwise("sign"),
        opening=pl.col("before").shift().str.to_lowercase(),
        first_unit=_unit.shift(),
        first_number=pl.col("number").shift(),
    )
    units_agree = _unit.is_null() | _first_unit.is_null() | (_unit == _first_unit)
    numbers = decide(numbers.with_columns(gap=pl.when(units_agree).then("gap")), "pair", PAIR_RULES)
    return _merge(_share_scale(_one_pair_each(numbers)))


def _one_pair_each(numbers: pl.DataFrame) -> pl.DataFrame:
    """A number belongs to one pair at most: dashes bind tightest, then the earlier pair wins."""
    pair, is_tight = pl.col("pair"), pl.col("pair_rule").eq_missing("pair.dash")
    return numbers.with_columns(pl.when(is_tight | ~is_tight.shift(-1, fill_value=False)).then(pair)).with_columns(
        pl.when(pair.shift().is_null()).then(pair)
    )


def _share_scale(numbers: pl.DataFrame) -> pl.DataFrame:
    """Let the first number of "1-3B" take the second's magnitude, and give each its signed value."""
    magnitude, mantissa = pl.col("magnitude"), pl.col("mantissa").cast(pl.Float64)
    is_first = pl.col("pair").shift(-1).is_not_null()
    borrows = is_first & (magnitude == 0) & ((mantissa < mantissa.shift(-1)) | (pl.col("pair").shift(-1) != "range"))
    sign = pl.when(pl.col("sign").is_in(["-", "−"])).then(-1).otherwise(1)
    return numbers.with_columns(
        pl.when(borrows).then(magnitude.shift(-1)).otherwise(magnitude).alias("magnitude")
    ).with_columns(number=sign * as_float("mantissa") + 0.0, uncertainty=as_float("spread"))


def _merge(numbers: pl.DataFrame) -> pl.DataFrame:
    pair, first, second = pl.col("pair").shift(-1), pl.col("number"), pl.col("number").shift(-1)

    def last(column: str) -> pl.Expr:
        return pl.when(pair.is_null()).then(column).otherwise(pl.col(column).shift(-1))

    return (
        numbers.with_columns(
            value=pl.when(pair == "range")
            .then(pl.min_horizontal(first, second))
            .when(pair == "move")
            .then(second)
            .otherwise(first),
            value_high=pl.when(pair == "range").then(pl.max_horizontal(first, second)),
            value_from=pl.when(pair == "move").then(first).when(pair == "move_back").then(second),
            uncertainty=pl.when(pair == "move_back").then("uncertainty").otherwise(last("uncertainty")),
            unit=pl.coalesce(last("unit"), "unit"),
            end=last("end"),
            after=last("after"),
            has_plus=last("has_plus"),
            pair_rule=pl.when(pair.is_not_null()).then(pl.col("pair_rule").shift(-1)),
        )
        .filter(pl.col("pair").is_null() & pl.col("value").is_not_null())
        .with_columns(text=TEXT)
    )
