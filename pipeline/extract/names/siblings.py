"""Numbers that belong to a name: "Coral 2.0", the 2025 of "AIME 2024 and 2025", the 100 of "CIFAR-10/100"."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.listed import read_strictly
from pipeline.extract.patterns import starts

_JOINT = "(?:/| and | & )'?"
_NUMBER = "[0-9]{2,4}"
_VERSION = r" [1-3]\.[0-4]"
_AFTER_A_VERSION = r"[,;)]|\.?$|\. | (?:\(|and|dataset|benchmark|show|demonstrate|indicate|with|by|test|dev)"


def with_versions(names: pl.DataFrame) -> pl.DataFrame:
    """Take its version into a benchmark's name and span."""
    has_version = starts("after", f"{_VERSION}(?:{_AFTER_A_VERSION})")
    version = pl.when(has_version).then(pl.col("after").str.head(len(" 2.0"))).otherwise(pl.lit(""))
    return names.with_columns(
        name=pl.col("name") + version, span_end=pl.col("span_end") + version.str.len_chars().cast(pl.Int32)
    )


def with_siblings(names: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Add a row for each such number that makes a listed benchmark or an edition of one."""
    text, after = pl.col("text"), pl.col("after")
    digits = after.str.extract(f"^{_JOINT}({_NUMBER})")
    number, own = digits.cast(pl.Int32), text.str.extract(f"({_NUMBER})$").cast(pl.Int32)
    # Not the 12 of "AIME24 and 12 other sets".
    is_sibling = after.str.starts_with("/") | (number - own).is_between(1, 5) | (number == own * 10)
    end = pl.col("span_end") + after.str.extract(f"^{_JOINT}{_NUMBER}", 0).str.len_chars().cast(pl.Int32)
    siblings = (
        names.filter(starts("after", f"{_JOINT}{_NUMBER}(?:[ );:]|[,.](?: |$)|$)"))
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
