"""Everything that is extracted from a batch of papers, under the published columns."""

import polars as pl

from pipeline.extract.claims import extract_claims
from pipeline.extract.names import find_mentions
from pipeline.extract.signals import find_links, paper_signals
from pipeline.schema.stages import EXTRACTED
from pipeline.vocabulary import Vocabulary


def extract_tables(papers: pl.DataFrame, vocabulary: Vocabulary) -> dict[str, pl.DataFrame]:
    """From `doc`, `paper_id`, `venue`, `year` and `abstract`, make the frames of `EXTRACTED`."""
    texts = papers.select("doc", "abstract")
    mentions = find_mentions(texts, vocabulary)
    links = find_links(texts)
    claims = _with_claim_ids(_with_paper(extract_claims(texts, vocabulary, mentions), papers))
    n_claims = claims.group_by("doc").agg(n_claims=pl.len().cast(pl.Int32))
    signals = paper_signals(texts, links).join(n_claims, on="doc", how="left", maintain_order="left")
    frames = {
        "claims": claims,
        "mentions": _with_paper(mentions, papers),
        "links": _with_paper(links, papers),
        "signals": signals.with_columns(pl.col("n_claims").fill_null(0)),
    }
    return {name: frame.select(EXTRACTED[name].column_names()) for name, frame in frames.items()}


def _with_paper(rows: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    return rows.join(papers.select("doc", "paper_id", "venue", "year"), on="doc", how="left", maintain_order="left")


def _with_claim_ids(claims: pl.DataFrame) -> pl.DataFrame:
    """`paper#7.5`, `paper#26..45` for a range, `paper#22.6>25.8` for a move, and `#2` after a second occurrence."""

    def written(column: str) -> pl.Expr:
        return pl.col(column).cast(pl.String).str.strip_suffix(".0")

    pieces = (written("value_from") + ">", written("value"), ".." + written("value_high"))
    numbered = claims.with_columns(numbers=pl.concat_str(pieces, ignore_nulls=True))
    occurrence = pl.col("span_start").rank("ordinal").over("doc", "numbers")
    suffix = pl.when(occurrence > 1).then(occurrence)
    return numbered.with_columns(
        claim_id=pl.concat_str("paper_id", "numbers", suffix, separator="#", ignore_nulls=True)
    )
