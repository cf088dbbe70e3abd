"""A model's canonical name, and the size that its name gives."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, starts

_SCALES = {"M": 1e6, "B": 1e9, "T": 1e12}
_AFTER_A_FIGURE = "(?: ?[%×]|[.,][0-9]| (?:times|points|percent))"
_PIECE = either(
    rf"[0-9][0-9.]*(?:x[0-9]+)?[bmto]{EDGE}",  # 8x7b, 4o
    rf"[a-z][0-9][0-9.]*(?:[a-z]{EDGE})?",  # r1, v1.5, a3b
    "[0-9][0-9.]*",
    "[a-z]+",
    r"\++",
)


def model_name(text: pl.Expr) -> pl.Expr:
    """One spelling for a name, or for what follows its family: `3.1 8b instruct` gives `3.1-8B-Instruct`."""
    piece = pl.element()
    cased = (
        pl.when(piece.str.contains("^(?:[0-9.]+o|v[0-9.]+)$"))
        .then(piece)
        .when(piece.str.contains("^(?:[a-z]{4,}|pro|max)$"))
        .then(piece.str.to_titlecase())
        .otherwise(piece.str.to_uppercase().str.replace("([0-9])X", "${1}x"))
    )
    return text.str.to_lowercase().str.extract_all(_PIECE).list.eval(cased).list.join("-")


def trim_models(names: pl.DataFrame) -> pl.DataFrame:
    """Give back a figure that was taken for a version: "beats BERT 3.5%", "outruns ResNet 4 times"."""
    lost = (
        pl.when(starts("after", _AFTER_A_FIGURE))
        .then(pl.col("text").str.extract("( [0-9.]+)$").str.len_chars())
        .fill_null(0)
    )
    return names.with_columns(
        name=pl.when(lost > 0).then(pl.col("name").str.replace("-[0-9.]+$", "")).otherwise("name"),
        span_end=pl.col("span_end") - lost.cast(pl.Int32),
    )


def parameters(text: pl.Expr) -> pl.Expr:
    """The first size in a name: 30B-A3B is 30 billion, and 8x7B is 56 billion, as named."""
    size = text.str.extract_groups(rf"[- ](?:([0-9]+)[x×])?([0-9]+(?:\.[0-9]+)?)([BMTbm]){EDGE}").struct
    experts, number = size[0].cast(pl.Float64).fill_null(1), size[1].cast(pl.Float64)
    count = (experts * number * size[2].str.to_uppercase().replace_strict(_SCALES, default=None)).round()
    return pl.when((count > 0) & count.is_finite()).then(count)
