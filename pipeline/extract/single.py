"""The claims of one raw text."""

import polars as pl

from pipeline.extract.claims import extract_claims
from pipeline.normalise import clean_text
from pipeline.schema import Claims
from pipeline.vocabulary import Vocabulary

_FROM_THE_PAPER = ("claim_id", "paper_id", "venue", "year")


def claims_of_text(text: str, vocabulary: Vocabulary) -> pl.DataFrame:
    paper = pl.DataFrame({"abstract": clean_text(pl.Series([text]))}).drop_nulls().with_row_index("doc")
    return extract_claims(paper, vocabulary).select(
        name for name in Claims.column_names() if name not in _FROM_THE_PAPER
    )
