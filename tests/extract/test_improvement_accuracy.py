"""`is_improvement` on 100 changes and moves drawn at random from each of two corpora, and labelled by a model.

The labels were given before the output was seen. Don't tune on them. An empty label marks a number that is no
change for better or worse, so any verdict on it is wrong; so is no verdict on any other.
"""

from pathlib import Path

import polars as pl
import pytest

from pipeline.normalise import clean_text
from tests.extract.examples import claims_of

LABELS = Path(__file__).parents[1] / "labels"
NUMBERS = ["value", "value_high", "value_from"]
FLOOR = 0.9


def conferences(folder):
    return pl.read_parquet(folder / "conferences.parquet", columns=["id", "abstract"])


def iclr2026(folder):
    rows = pl.read_csv(folder / "iclr2026.csv", infer_schema=False)
    return rows.select("abstract", id=pl.col("openreview_url").str.extract("id=(.+)"))


@pytest.mark.parametrize("read_corpus", [conferences, iclr2026])
def test_is_improvement_is_mostly_right(shared, read_corpus):
    path = LABELS / f"is_improvement.{read_corpus.__name__}.model-labelled.csv"
    labels = pl.read_csv(path, schema_overrides=dict.fromkeys(NUMBERS, pl.Float64))
    corpus = read_corpus(shared / "corpus")
    papers = corpus.join(labels, on="id", how="semi").with_row_index("doc")
    claims = claims_of(papers.select("doc", abstract=clean_text(papers["abstract"])))
    verdicts = (
        claims.join(papers.select("doc", "id"), on="doc", maintain_order="left")
        .group_by("id", *NUMBERS)
        .agg(found=pl.col("is_improvement").drop_nulls().first())
    )
    scored = labels.join(verdicts, on=["id", *NUMBERS], how="left", nulls_equal=True)
    assert scored.height == 100
    assert scored["found"].eq_missing(scored["is_improvement"]).mean() >= FLOOR
