"""What an abstract says besides its numbers: its links, its code, and the state of the art."""

import polars as pl

from pipeline.extract.signals.code import read_code_cues
from pipeline.extract.signals.links import find_links
from pipeline.extract.signals.sota import read_sota_cues

__all__ = ["find_links", "paper_signals"]


def paper_signals(papers: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """`doc`, `code_status` and `sota` for each paper, in order. A paper takes the strongest thing that it says."""
    linked = links.filter(pl.col("kind") == "code").select("doc", code_status=pl.lit("linked"))
    unlinked = papers.join(linked, on="doc", how="anti", maintain_order="left")
    code = pl.concat([linked, read_code_cues(unlinked).select(linked.columns)])
    return papers.select(
        "doc",
        code_status=_strongest(code, "code_status", ["linked", "supplement", "promised"]),
        sota=_strongest(read_sota_cues(papers), "sota", ["claimed", "mentioned"]),
    )


def _strongest(cues: pl.DataFrame, column: str, values: list[str]) -> pl.Expr:
    docs = {value: cues.filter(pl.col(column) == value)["doc"].implode() for value in values}
    return pl.coalesce(
        *(pl.when(pl.col("doc").is_in(docs[value])).then(pl.lit(value)) for value in values), pl.lit("none")
    )
