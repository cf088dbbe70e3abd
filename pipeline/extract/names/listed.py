"""Gives `kind` and `name` to the words that the vocabulary lists, and to their editions and variants."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.models import model_name
from pipeline.extract.names.scan import SIZE, YEAR
from pipeline.vocabulary.terms import folded

_TEXT, _STEM, _NAME, _KIND = pl.col("text"), pl.col("stem"), pl.col("name"), pl.col("kind")
_CONTEXT = pl.col("context")
_REST = _TEXT.str.strip_prefix(_STEM)
_BUILT_ON_A_BENCHMARK = f"-{SIZE}(?:-|$)|-(?:[A-Za-z]*Net|LM|GPT|Agent|Based)$|/"
_VARIANT_STEMS = ["^([^- ]+)(?:-| v[0-9])", "^([A-Za-z]+?)v?[0-9]", "^([^ ]+)-", "-([A-Za-z]+)[0-9]*$"]


def add_listed(words: pl.DataFrame, papers: pl.DataFrame, known: pl.DataFrame) -> pl.DataFrame:
    """Add `kind` and `name`, null for a word that isn't `known` or whose abstract lacks the context that it needs."""
    words = words.join(known, on="text", how="left", maintain_order="left")
    # In order of context, or each pattern is compiled many times.
    rows = words.select(pl.arg_where(_CONTEXT.is_not_null()).sort_by(_CONTEXT.drop_nulls())).to_series()
    fits = words[rows].select(pl.lit(papers["abstract"]).gather("paper").str.contains(_CONTEXT)).to_series()
    is_misfit = pl.int_range(pl.len(), dtype=pl.UInt32).is_in(rows.filter(~fits).implode())
    return words.with_columns(pl.when(~is_misfit).then(column) for column in (_KIND, _NAME)).drop("context")


def read_words(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """The `kind`, `name` and needed `context` of each distinct `text` that is listed or built on a listed name."""
    compounds = texts.filter(_TEXT.str.contains("[-0-9@ ]"))
    readings = (read(compounds, lexicon) for read in (read_cut_offs, _editions, _models, _variants))
    return _first_of(look_up(texts, _TEXT, lexicon), *readings)


def read_strictly(words: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """As `read_words`, but only listed names and their editions."""
    texts = words.select(_TEXT.unique())
    return _first_of(look_up(texts, _TEXT, lexicon), _editions(texts, lexicon))


def look_up(frame: pl.DataFrame, spelling: pl.Expr, lexicon: Lexicon) -> pl.DataFrame:
    """The rows whose `spelling` is listed and in a fitting case, with that `stem` and its entry's columns."""
    fits_case = (
        pl.when(pl.col("cases").is_not_null())
        .then(pl.col("cases").list.contains(_STEM))
        .otherwise(pl.col("any_case") | _STEM.ne(_STEM.str.to_lowercase()))
    )
    stems = frame.with_columns(stem=spelling).drop_nulls("stem").with_columns(key=folded(_STEM))
    return stems.join(lexicon.entries, on="key").filter(fits_case)


def read_cut_offs(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """pass@32 from pass@k, and NDCG@10 from NDCG."""
    texts = texts.filter(_TEXT.str.contains("@", literal=True))
    base, cut_off = _TEXT.str.extract("^([^@]+)"), _TEXT.str.extract("(@[^- ]+)").str.to_lowercase()
    found = pl.concat(look_up(texts, stem, lexicon) for stem in (base + "@k", base))
    return found.filter(_KIND == "metric").with_columns(name=_NAME.str.strip_suffix("@k") + cut_off)


def _first_of(*readings: pl.DataFrame) -> pl.DataFrame:
    found = pl.concat(reading.select("text", "kind", "name", "context") for reading in readings)
    return found.unique("text", keep="first")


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
    is_member = (_KIND == "model") & _REST.str.contains("^(?:[- /.]|[vV]?[0-9])") & ~_REST.str.contains("[Bb]ench|Eval")
    return found.filter(is_member).with_columns(name=_NAME + "-" + model_name(_REST))


def _variants(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """ImageNet-256 and Ref-DAVIS17 are benchmarks because ImageNet and DAVIS are."""
    texts = texts.filter(~_TEXT.str.contains(_BUILT_ON_A_BENCHMARK))
    stems = texts.select(_TEXT, stem=pl.concat_list(map(_TEXT.str.extract, _VARIANT_STEMS))).explode("stem")
    found = look_up(stems, _STEM, lexicon).filter(_KIND == "benchmark")
    return found.sort("context").with_columns(name=folded(_TEXT))
