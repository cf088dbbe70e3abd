"""Gives `kind` and `name` to the words that the vocabulary lists, and to their editions and variants."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.models import model_name
from pipeline.extract.names.scan import SIZE, YEAR
from pipeline.vocabulary.terms import folded

_TEXT, _STEM, _NAME, _KIND = pl.col("text"), pl.col("stem"), pl.col("name"), pl.col("kind")
_REST = _TEXT.str.strip_prefix(_STEM)
_COLUMNS = ["text", "kind", "name", "context"]


def add_listed(words: pl.DataFrame, papers: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Add `kind` and `name`, null for a word that isn't listed or whose abstract lacks the context that it needs."""
    known = read_listed(words.select(_TEXT.unique()), lexicon).drop("is_variant")
    words = words.join(known, on="text", how="left", maintain_order="left").with_row_index("row")
    needy = words.filter(pl.col("context").is_not_null())
    fits = papers["abstract"][needy["paper"]].str.contains(needy["context"])
    is_misfit = pl.col("row").is_in(needy["row"].filter(~fits).implode())
    return words.with_columns(pl.when(~is_misfit).then(column) for column in (_KIND, _NAME)).drop("row", "context")


def look_up(frame: pl.DataFrame, spelling: pl.Expr, lexicon: Lexicon) -> pl.DataFrame:
    """The rows whose `spelling` is listed and in a fitting case, with that `stem` and its entry's columns."""
    fits_case = (
        pl.when(pl.col("cases").is_not_null())
        .then(pl.col("cases").str.contains(pl.format("|{}|", _STEM), literal=True))
        .otherwise(pl.col("any_case") | (_STEM != _STEM.str.to_lowercase()))
    )
    stems = frame.with_columns(stem=spelling).drop_nulls("stem").with_columns(key=folded(_STEM))
    return stems.join(lexicon.entries, on="key").filter(fits_case)


def read_listed(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """The first reading that fits each distinct text."""
    compounds = texts.filter(_TEXT.str.contains("[-0-9@ ]"))
    readings = [
        look_up(texts, _TEXT, lexicon),
        *(read(compounds, lexicon) for read in (read_cut_offs, _editions, _models)),
    ]
    sure = pl.concat(reading.select(*_COLUMNS, is_variant=False) for reading in readings)
    variants = _variants(compounds, lexicon).select(*_COLUMNS, is_variant=True)
    return pl.concat([sure, variants]).unique("text", keep="first")


def read_cut_offs(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """pass@32 from pass@k, and NDCG@10 from NDCG."""
    texts = texts.filter(_TEXT.str.contains("@", literal=True))
    base, cut_off = _TEXT.str.extract("^([^@]+)"), _TEXT.str.extract("(@[^-]+)").str.to_lowercase()
    found = pl.concat(look_up(texts, stem, lexicon) for stem in (base + "@k", base))
    return found.filter(_KIND == "metric").with_columns(name=_NAME.str.strip_suffix("@k") + cut_off)


def _editions(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """COCO2017 is COCO 2017. Two digits are a year only in a series with a listed edition: AIME'25, not ImageNet-32."""
    short_year = _TEXT.str.extract(f"^(?i-u:{lexicon.series})[- ]?'?([0-9][0-9])$")
    century = pl.when(short_year < "70").then(pl.lit("20")).otherwise(pl.lit("19"))
    year = pl.coalesce(_TEXT.str.extract(f"[^0-9]({YEAR})$"), century + short_year)
    dated = texts.filter(_TEXT.str.contains("[0-9][0-9]$")).with_columns(year=year).drop_nulls("year")
    found = look_up(dated, _TEXT.str.replace("[- ']*[0-9]+$", ""), lexicon)
    return found.filter(_KIND == "benchmark").with_columns(name=pl.format("{} {}", _NAME, "year"))


def _models(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    found = look_up(texts, _TEXT.str.extract(f"^(?i-u:{lexicon.family})", 0), lexicon)
    is_member = (_KIND == "model") & _REST.str.contains("^(?:[- /.]|[vV]?[0-9])")
    return found.filter(is_member).with_columns(name=model_name(_NAME, _REST))


def _variants(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """ImageNet-256 and GSM8K-Plus are benchmarks because ImageNet and GSM8K are."""
    stems = "^([^- ]+)-", "^([A-Za-z]+?)v?[0-9]", "^([^ ]+)-", "-([A-Za-z]+)[0-9]*$"
    texts = texts.filter(~_TEXT.str.contains(f"-{SIZE}(?:-|$)") & ~_TEXT.str.contains("[/:]|-(?:[A-Za-z]*Net|LM|GPT|Agent|Based)$"))
    found = pl.concat(look_up(texts, _TEXT.str.extract(stem), lexicon) for stem in stems)
    return found.filter(_KIND == "benchmark").with_columns(name=folded(_TEXT))
