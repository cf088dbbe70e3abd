"""Names written as a bare number after a sibling: the 2025 of "AIME 2024 and 2025", the 100 of "CIFAR-10/100"."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.listed import read_strictly
from pipeline.extract.patterns import starts

_JOINT = "(?:/| and | & )'?"
_NUMBER = "[0-9]{2,4}"


def with_siblings(names: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Add a row for each such number that makes a listed benchmark or an edition of one."""
    text, after = pl.col("text"), pl.col("after")
    digits = after.str.extract(f"^{_JOINT}({_NUMBER})")
    number, own = digits.cast(pl.Int32), text.str.extract(f"({_NUMBER})$").cast(pl.Int32)
    # Not the 12 of "AIME24 and 12 other sets".
    is_sibling = after.str.starts_with("/") | (number - own).is_between(1, 5) | (number == own * 10)
    end = pl.col("span_end") + after.str.extract(f"^{_JOINT}{_NUMBER}", 0).str.len_chars().cast(pl.Int32)
    siblings = (
        names.filter(pl.col("kind") == "benchmark", starts("after", f"{_JOINT}{_NUMBER}(?:[ );:]|[,.](?: |$)|$)"))
        .filter(own.is_not_null() & is_sibling)
        .select(
            "paper",
            span_start=end - digits.str.len_chars().cast(pl.Int32),
            span_end=end,
            text=text.str.replace("[0-9]+$", "") + digits,
        )
    )
    siblings = siblings.join(read_strictly(siblings, lexicon), on="text").drop("context")
    return pl.concat([names.select(siblings.columns), siblings])
