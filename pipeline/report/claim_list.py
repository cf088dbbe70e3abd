"""The claims that the report carries for searching: all of them, or an even sample that fits."""

from dataclasses import dataclass

import polars as pl

MAX_CLAIMS = 10_000
MAX_BYTES = 8_000_000

_CONTEXT_CHARS = 320
_LABEL_CHARS = 200
_OPENING_CHARS = 80
_AS_THEY_ARE = ["year", "kind", "value", "value_high", "value_from", "uncertainty", "bound", "direction", "subject"]
_LABELS = ["text", "venue", "unit", "measure", "metric", "benchmark", "benchmark_id"]


@dataclass(frozen=True)
class ClaimList:
    count: int
    # A JSON array with no `<` in it, so nothing in it can end a script element.
    json: str


def claim_list(papers: pl.LazyFrame, claims: pl.LazyFrame, total: int) -> ClaimList:
    columns = ["paper_id", *_AS_THEY_ARE, *map(_cut, _LABELS), *_context()]
    chosen = _evenly(claims, MAX_CLAIMS, total).select(columns).collect()
    rows = chosen.join(_headings(papers, chosen["paper_id"]), on="paper_id", how="left", maintain_order="left").select(
        json=pl.struct(pl.all()).struct.json_encode().str.replace_all("<", r"\u003c", literal=True)
    )
    while (size := int(rows["json"].str.len_bytes().sum())) > MAX_BYTES:
        rows = _evenly(rows.lazy(), rows.height * MAX_BYTES // size, rows.height).collect()
    return ClaimList(rows.height, f"[{','.join(rows['json'])}]")


def _headings(papers: pl.LazyFrame, ids: pl.Series) -> pl.DataFrame:
    """Give each paper's link and title. One with no title goes by the start of its abstract."""
    wanted = papers.filter(pl.col("paper_id").is_in(ids.implode()))
    is_link = pl.col("url").str.contains(r"^https?://") & (pl.col("url").str.len_chars() <= _LABEL_CHARS)
    link = pl.when(is_link).then("url")
    headings = wanted.select("paper_id", link, _cut("title")).collect()
    # The abstracts are most of the file, so they are read only where needed.
    if headings["title"].has_nulls():
        title = pl.coalesce(_cut("title"), _head(pl.col("abstract"), _OPENING_CHARS))
        return wanted.select("paper_id", link, title).collect()
    return headings


def _evenly(rows: pl.LazyFrame, wanted: int, total: int) -> pl.LazyFrame:
    if total <= wanted:
        return rows
    return rows.with_row_index().filter(pl.col("index").cast(pl.Int64) * wanted % total < wanted).drop("index")


def _cut(column: str) -> pl.Expr:
    return _head(pl.col(column), _LABEL_CHARS).alias(column)


def _head(text: pl.Expr, limit: int) -> pl.Expr:
    return pl.when(text.str.len_chars() > limit).then(text.str.head(limit) + "…").otherwise(text)


def _context() -> list[pl.Expr]:
    """Cut the sentence here, since JavaScript counts characters another way."""
    before = pl.col("sentence").str.head(pl.col("span_start") - pl.col("sentence_start"))
    after = pl.col("sentence").str.slice(pl.col("span_end") - pl.col("sentence_start"))
    is_long = before.str.len_chars() > _CONTEXT_CHARS
    return [
        pl.when(is_long).then("…" + before.str.tail(_CONTEXT_CHARS)).otherwise(before).alias("before"),
        _head(after, _CONTEXT_CHARS).alias("after"),
    ]
