"""Score the extraction rules on labelled abstracts."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from pipeline.evaluate.compare import FoundClaim, compare
from pipeline.evaluate.evaluation import Disagreement, Evaluation, summarise
from pipeline.evaluate.labels import LabelledAbstract, read_labels
from pipeline.extract.claims import extract_claims
from pipeline.normalise import clean_text
from pipeline.vocabulary import Vocabulary

__all__ = ["Disagreement", "Evaluation", "evaluate_labels"]


def evaluate_labels(path: Path, vocabulary: Vocabulary) -> Evaluation:
    abstracts = read_labels(path)
    found = _find_claims(abstracts, vocabulary)
    return summarise(abstracts, {each.id: compare(each.claims, found[doc]) for doc, each in enumerate(abstracts)})


def _find_claims(abstracts: Sequence[LabelledAbstract], vocabulary: Vocabulary) -> dict[int, list[FoundClaim]]:
    """Each abstract's claims in text order, by the abstract's index."""
    papers = pl.DataFrame({"abstract": clean_text(pl.Series([each.abstract for each in abstracts]))})
    claims = extract_claims(papers.with_row_index("doc"), vocabulary)
    found = defaultdict(list)
    for row in claims.sort("doc", "span_start").select("doc", *FoundClaim.model_fields).iter_rows(named=True):
        found[row["doc"]].append(FoundClaim.model_validate(row))
    return found
