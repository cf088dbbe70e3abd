"""Names written as a bare number after their sibling: the 2025 of "AIME 2024 and 2025", the 100 of "CIFAR-10/100"."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.listed import read_strictly

_JOINT = "(?:/| and | & )'?"
_NUMBER = "[0-9]{2,4}"


def with_siblings(names: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Add a row for each such number that makes a listed benchmark or an edition of one."""
    text, after, number = pl.col("text"), pl.col("after"), pl.col("number")
    end = pl.col("span_end") + after.str.extract(f"^({_JOINT}{_NUMBER})").str.len_chars().cast(pl.Int32)
    siblings = (
        names.filter(pl.col("kind") == "benchmark")
        .filter(text.str.contains(f"{_NUMBER}$"))
        .with_columns(number=after.str.extract(f"^{_JOINT}({_NUMBER})(?:[ );:]|[,.](?: |$)|$)"))
        .filter((number.str.len_bytes() == text.str.extract("([0-9]+)$").str.len_bytes()) | after.str.starts_with("/") | number.str.ends_with("00"))
        .drop_nulls("number")
        .select("paper", span_start=end - number.str.len_chars().cast(pl.Int32), span_end=end, text=text.str.replace("[0-9]+$", "") + number)
    )
    known = read_strictly(siblings, lexicon)
    siblings = siblings.join(known, on="text").select("paper", "span_start", "span_end", "text", "kind", "name")
    return pl.concat([names.select(siblings.columns), siblings])
