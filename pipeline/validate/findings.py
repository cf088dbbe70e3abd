"""Tests on frames. Each returns how many rows it saw, how many failed, and a few of those."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

import dataframely as dy
import polars as pl

from pipeline.dataset import Frozen
from pipeline.schema.columns import dtypes

SAMPLES = 5
SAMPLE_CHARS = 200


class Finding(Frozen):
    checked: int = 0
    failed: int = 0
    problems: dict[str, int] = {}
    samples: tuple[dict[str, str], ...] = ()

    @classmethod
    def of(cls, checked: int, failing: pl.DataFrame, problem: str) -> Self:
        problems = {problem: failing.height} if failing.height else {}
        return cls(checked=checked, failed=failing.height, problems=problems, samples=_samples(failing))

    @classmethod
    def total(cls, findings: Iterable[Self]) -> Self:
        every = list(findings)
        return cls(
            checked=sum(finding.checked for finding in every),
            failed=sum(finding.failed for finding in every),
            problems=dict(sum((Counter(finding.problems) for finding in every), Counter())),
            samples=tuple(sample for finding in every for sample in finding.samples)[:SAMPLES],
        )


def conforms(frame: pl.DataFrame, schema: type[dy.Schema]) -> Finding:
    """The declared columns and types, and every rule on their values."""
    declared = dtypes(schema)
    names = sorted({*declared, *frame.columns})
    if wrong := [name for name in names if frame.schema.get(name) != declared.get(name)]:
        problems = {f"{name} is {frame.schema.get(name)}, declared {declared.get(name)}": 1 for name in wrong}
        return Finding(checked=frame.height, failed=max(frame.height, 1), problems=problems)
    failure = schema.filter(frame).failure
    problems = {f"breaks the rule {rule}": count for rule, count in failure.counts().items()}
    return Finding(checked=frame.height, failed=len(failure), problems=problems, samples=_samples(failure.invalid()))


def unique(keys: pl.DataFrame) -> Finding:
    repeated = keys.clear() if keys.n_unique() == keys.height else keys.filter(keys.is_duplicated())
    return Finding.of(keys.height, repeated, f"repeats its {' and '.join(keys.columns)}")


def refers_to(references: pl.Series, paper_ids: pl.Series) -> Finding:
    given = references.drop_nulls()
    return Finding.of(len(given), given.filter(~given.is_in(paper_ids.implode())).to_frame(), "names no paper")


def slices_back(rows: pl.DataFrame, papers: pl.DataFrame, key: str, spans: Sequence[tuple[str, str]]) -> Finding:
    """For each (start, text) pair of columns, the paper's abstract holds that text from that character on."""
    joined = rows.join(papers.select(key, "abstract"), on=key, maintain_order="left")
    holds = (pl.col("abstract").str.slice(start, pl.col(text).str.len_chars()) == pl.col(text) for start, text in spans)
    ends_there = pl.col("span_end") - pl.col("span_start") == pl.col("text").str.len_chars()
    failing = joined.filter(~pl.all_horizontal(*holds, ends_there).fill_null(False))
    return Finding.of(joined.height, failing.drop("abstract"), "has a span that is not its text")


def same_counts(expected: pl.DataFrame, rows: pl.DataFrame, problem: str) -> Finding:
    """`expected` is a key and a count; `rows` must hold each key that often, and no other key."""
    key, count = expected.columns
    found = expected.join(rows.group_by(key).len("found"), on=key, how="full", coalesce=True)
    failing = found.filter(pl.col(count).fill_null(0) != pl.col("found").fill_null(0)).sort(key)
    return Finding.of(expected.height, failing, problem)


def _samples(failing: pl.DataFrame) -> tuple[dict[str, str], ...]:
    rows = failing.head(SAMPLES).to_dicts()
    return tuple({name: str(value)[:SAMPLE_CHARS] for name, value in row.items() if value is not None} for row in rows)
