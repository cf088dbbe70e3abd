"""Cuts abstracts into sentences, and keeps those worth reading."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts

ABBREVIATION = one_of(
    r"e\.g i\.e eg ie vs v\.s cf al approx appr avg resp w\.r\.t incl ca Figs? Eqs? Refs? Sec Tab Nos? Vol Dr Inc U\.S"
)
STOP, STOP_CHARS = "[.?!] ", 2


def sentences_with(papers: pl.DataFrame, pattern: str) -> pl.DataFrame:
    """The sentences that match `pattern`, as `doc`, `sentence_start` and `sentence`, in order."""
    piece, length = pl.col("piece"), pl.col("length")

    opens_abstract = pl.col("row").ne_missing(pl.col("row").shift())
    runs_on = starts("piece", "[a-z]+[ ,]") | ends("piece", EDGE + ABBREVIATION).shift()
    start = length.cum_sum() - length
    spans = (
        papers.select(piece=pl.col("abstract").str.split(STOP, literal=False))
        .with_row_index("row")
        .explode("piece")
        .with_columns(length=piece.str.len_chars().cast(pl.Int64) + STOP_CHARS, is_wanted=piece.str.contains(pattern))
        .with_columns(
            start=start - pl.when(opens_abstract).then(start).forward_fill(),
            number=(opens_abstract | ~runs_on).cum_sum(),
        )
        .group_by("number", maintain_order=True)
        .agg(pl.first("row", "start"), length.sum(), pl.col("is_wanted").any())
        .filter("is_wanted")
    )
    return papers.select("doc", "abstract")[spans["row"]].select(
        "doc",
        sentence_start=spans["start"].cast(pl.Int32),
        sentence=pl.col("abstract").str.slice(spans["start"], spans["length"]).str.strip_suffix(" "),
    )
