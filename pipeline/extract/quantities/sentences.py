"""Cuts abstracts into sentences, and keeps those worth reading."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts

ABBREVIATION = one_of(
    r"e\.g i\.e eg ie vs v\.s cf al approx appr avg resp w\.r\.t incl ca Figs? Eqs? Refs? Sec Tab Nos? Vol Dr Inc U\.S"
)
STOP, STOP_CHARS = "[.?!] ", 2


def sentences_with(papers: pl.DataFrame, pattern: str) -> pl.DataFrame:
    """The sentences that match `pattern`, as `doc`, `sentence_start` and `sentence`, in order."""
    piece, row, end, matches = pl.col("piece"), pl.col("row"), pl.col("end"), pl.col("matches")
    runs_on = ends("piece", EDGE + ABBREVIATION) | starts("piece", "[a-z]+[ ,]").shift(-1)
    start = end.shift(fill_value=0)
    spans = (
        papers.select(piece=pl.col("abstract").str.split(STOP, literal=False))
        .with_row_index("row")
        .explode("piece")
        .drop_nulls()
        .select(
            "row",
            end=(piece.str.len_chars().cast(pl.Int64) + STOP_CHARS).cum_sum(),
            matches=piece.str.contains(pattern).cum_sum(),
            ends_sentence=row.ne_missing(row.shift(-1)) | ~runs_on,
        )
        .filter("ends_sentence")
        .select(
            "row",
            start=start - pl.when(row.ne_missing(row.shift())).then(start).forward_fill(),
            length=end - start,
            is_wanted=matches > matches.shift(fill_value=0),
        )
        .filter("is_wanted")
    )
    return papers.select("doc", "abstract")[spans["row"]].select(
        "doc",
        sentence_start=spans["start"].cast(pl.Int32),
        sentence=pl.col("abstract").str.slice(spans["start"], spans["length"]).str.strip_suffix(" "),
    )
