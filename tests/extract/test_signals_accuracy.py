"""`code_status` and `sota` against model-labelled samples of the real corpora.

Each sample is 100 papers that the rules were not tuned on: drawn from all papers (`random`), or from those with
the cue words (`cued`). The labels were given before the output was seen. Don't tune on them.
"""

from pathlib import Path

import polars as pl

from pipeline.extract.signals import find_links, paper_signals
from pipeline.normalise import clean_text

LABELS = Path(__file__).parents[1] / "labels" / "signals.model-labelled.csv"
FLOOR = 0.9


def corpora(shared):
    iclr = pl.read_csv(shared / "corpus/iclr2026.csv")
    return pl.concat(
        [
            iclr.select(id=pl.col("openreview_url").str.extract("id=(.*)"), abstract="abstract"),
            pl.read_parquet(shared / "corpus/conferences.parquet", columns=["id", "abstract"]),
        ]
    )


def test_every_sample_is_at_least_nine_tenths_right(shared):
    papers = pl.read_csv(LABELS).join(corpora(shared), on="id").with_row_index("doc")
    papers = papers.with_columns(clean_text(papers["abstract"]))
    found = papers.join(paper_signals(papers, find_links(papers)), on="doc")
    answer = pl.when(pl.col("column") == "sota").then("sota").otherwise("code_status")
    scores = found.group_by("column", "sample").agg(n=pl.len(), accuracy=(answer == pl.col("label")).mean())
    assert scores["n"].to_list() == [100] * 4
    assert scores.filter(pl.col("accuracy") < FLOOR).to_dicts() == []
