"""A model's canonical name, and the size that its name gives."""

import polars as pl

from pipeline.extract.patterns import EDGE

_SCALES = {"M": 1e6, "B": 1e9, "T": 1e12}
_AFTER_A_FIGURE = "(?: ?[%×]|[.,][0-9]| (?:times|points|percent))"
_PIECE = r"[0-9][0-9.]*(?:x[0-9]+)?[bmo]" + EDGE + r"|[a-z][0-9][0-9.]*(?:b" + EDGE + r")?|[0-9][0-9.]*|[a-z]+|\++"


def model_name(family: pl.Expr, rest: pl.Expr) -> pl.Expr:
    """`LLaMA3.1 8b instruct` and `Llama-3.1-8B-Instruct` both give the latter."""
    piece = pl.element()
    cased = (
        pl.when(piece.str.contains("^(?:[0-9.]+o|v[0-9.]+)$"))
        .then(piece)
        .when(piece.str.contains("^(?:[a-z]{4,}|pro|max)$"))
        .then(piece.str.to_titlecase())
        .otherwise(piece.str.to_uppercase().str.replace("([0-9])X", "${1}x"))
    )
    pieces = rest.str.to_lowercase().str.extract_all(_PIECE).list.eval(cased)
    return family + "-" + pieces.list.join("-")


def trim_models(words: pl.DataFrame) -> pl.DataFrame:
    """Give back a figure that was taken for a version: "beats BERT 3.5%", "is 2 times faster than ResNet 4 times"."""
    text = pl.col("text")
    is_figure = text.str.contains(" [0-9.]{1,3}$") & pl.col("after").str.contains(f"^{_AFTER_A_FIGURE}")
    trimmed = pl.when(is_figure).then(text.str.replace(" [0-9.]+$", "")).otherwise(text)
    lost = (text.str.len_bytes() - trimmed.str.len_bytes()).cast(pl.Int32)
    return words.with_columns(text=trimmed, span_end=pl.col("span_end") - lost)


def parameters(text: pl.Expr) -> pl.Expr:
    """The first size in a name: 30B-A3B is 30 billion, and 8x7B is 56 billion, as named."""
    size = text.str.extract_groups(rf"[- ](?:([0-9]+)x)?([0-9]+(?:\.[0-9]+)?)([BMTbm]){EDGE}").struct
    experts, number = size[0].cast(pl.Float64).fill_null(1), size[1].cast(pl.Float64)
    count = (experts * number * size[2].str.to_uppercase().replace_strict(_SCALES, default=None)).round()
    return pl.when((count > 0) & count.is_finite()).then(count)
