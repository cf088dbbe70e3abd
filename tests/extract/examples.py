"""Runs texts with ⟦marked⟧ words through extraction, many in one batch."""

import functools

import polars as pl
import pytest

from pipeline.extract.claims import extract_claims
from pipeline.vocabulary import load_vocabulary

OPEN, CLOSE = "⟦", "⟧"


def as_papers(texts):
    return pl.DataFrame({"abstract": list(texts)}, schema={"abstract": pl.String}).with_row_index("doc")


def claims_of(papers):
    return extract_claims(papers, load_vocabulary())


def rows_by_text(texts, extract=claims_of):
    """Map each text to its rows: those that overlap its ⟦marked⟧ words, or all of them where it has no marks."""
    texts = list(texts)
    found = {text: [] for text in texts}
    texts = list(found)
    for row in extract(as_papers(text.replace(OPEN, "").replace(CLOSE, "") for text in texts)).iter_rows(named=True):
        text = texts[row["doc"]]
        if OPEN not in text or (row["span_start"] < text.index(CLOSE) - 1 and row["span_end"] > text.index(OPEN)):
            found[text].append(row)
    return found


def example_test(rules, rule_column, extract=claims_of):
    """A test of every rule's `finds` and `ignores`: `test_bound_rules = example_test(BOUND_RULES, "bound_rule")`.

    `extract` turns `doc` and `abstract` into rows with `doc`, `span_start`, `span_end` and `rule_column`.
    """

    @functools.cache
    def rows():
        return rows_by_text((text for rule in rules for text in (*rule.finds, *rule.ignores)), extract)

    @pytest.mark.parametrize("rule", rules, ids=lambda rule: rule.name)
    def test(rule):
        def deciders(text):
            return {row[rule_column] for row in rows()[text]}

        assert [other.name for other in rules].count(rule.name) == 1, "two rules share this name"
        assert rule.finds, "a rule needs an example"
        for text in (*rule.finds, *rule.ignores):
            assert OPEN in text, f"nothing is marked in: {text}"
        for text in rule.finds:
            assert deciders(text) == {rule.name}, f"decided by {deciders(text) or 'no rule'}: {text}"
        for text in rule.ignores:
            assert rule.name not in deciders(text), f"should be left alone: {text}"

    return test
