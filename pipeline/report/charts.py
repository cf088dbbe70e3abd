"""The numbers behind the report's charts. The template draws each as bars."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import polars as pl

TOP = 12

_GAIN_EDGES = [1, 2, 5, 10, 20, 50, 100]
_SPEEDUP_EDGES = [1.5, 2, 3, 5, 10, 20, 100]
_ABOUT_SPEED = r"(?i-u)speed|throughput"
_KINDS = {"change": "Changes", "move": "Moves", "result": "Results", "count": "Counts", "setting": "Settings"}
_HEDGES = {"up_to": "up to", "over": "over", "under": "under", "about": "about"}
_CODE = {
    "linked": "Gives a link",
    "promised": "Promises it",
    "supplement": "In a supplement",
    "none": "Says nothing",
}
_SOTA = {"claimed": "Claims it", "mentioned": "Only mentions it", "none": "Says nothing"}


@dataclass(frozen=True)
class Bar:
    label: str
    # One count for each of the chart's series.
    parts: tuple[int, ...]
    # Set where the bar is drawn as a share of this many.
    out_of: int | None = None

    @property
    def count(self) -> int:
        return sum(self.parts)

    @property
    def length(self) -> float:
        return self.count / self.out_of if self.out_of else self.count


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    series: tuple[str, ...] = ()
    # By series, and under "all".
    medians: dict[str, float] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return sum(bar.count for bar in self.bars)

    @property
    def longest(self) -> float:
        return max(bar.length for bar in self.bars)


def charts_of(papers: pl.LazyFrame, claims: pl.LazyFrame, mentions: pl.LazyFrame) -> dict[str, Chart]:
    rises = claims.filter(kind="change", subject="own", direction="up").filter(
        pl.col("is_improvement").ne_missing(False)
    )
    return {
        "gains": _gains(rises),
        "speedups": _speedups(rises),
        "hedging": _hedging(claims),
        "metrics": _metrics(claims),
        "benchmarks": _benchmarks(mentions),
        "code": _shares(papers, "code_status", _CODE),
        "sota": _shares(papers, "sota", _SOTA),
    }


def _gains(rises: pl.LazyFrame) -> Chart:
    gains = rises.filter(pl.col("unit").is_in(["percent", "point"]))
    series = gains.select("value", series=pl.col("basis").fill_null("not stated"))
    return _histogram(series.collect(), ("not stated", "absolute", "relative"), _GAIN_EDGES)


def _speedups(rises: pl.LazyFrame) -> Chart:
    speedups = rises.filter(pl.coalesce("metric", "measure").str.contains(_ABOUT_SPEED), unit="times")
    wording = pl.when(pl.col("bound") == "up_to").then(pl.lit("up to")).otherwise(pl.lit("other wording"))
    return _histogram(speedups.select("value", series=wording).collect(), ("other wording", "up to"), _SPEEDUP_EDGES)


def _histogram(values: pl.DataFrame, series: tuple[str, ...], edges: Sequence[float]) -> Chart:
    labels = [f"<{edges[0]}", *(f"{low}–{high}" for low, high in pairwise(edges)), f"{edges[-1]}+"]
    place = pl.sum_horizontal(pl.col("value") >= edge for edge in edges).alias("place")
    counts = {(place, name): count for place, name, count in values.group_by(place, "series").len().iter_rows()}
    bars = [Bar(label, tuple(counts.get((place, name), 0) for name in series)) for place, label in enumerate(labels)]
    medians = dict(values.group_by("series").agg(pl.median("value")).iter_rows())
    return Chart(bars, series, medians | {"all": values.select(pl.median("value")).item()})


def _hedging(claims: pl.LazyFrame) -> Chart:
    counts = claims.group_by("kind", "bound").len().collect()
    bars = []
    for kind, label in _KINDS.items():
        if by_bound := dict(counts.filter(kind=kind).select("bound", "len").iter_rows()):
            bars.append(Bar(label, tuple(by_bound.get(bound, 0) for bound in _HEDGES), sum(by_bound.values())))
    return Chart(bars, tuple(_HEDGES.values()))


def _metrics(claims: pl.LazyFrame) -> Chart:
    measured = claims.filter(pl.col("kind").is_in(["change", "move", "result"])).drop_nulls("metric")
    return _top(measured.group_by(label="metric").len())


def _benchmarks(mentions: pl.LazyFrame) -> Chart:
    spellings = mentions.filter(kind="benchmark").group_by("name")
    counts = spellings.agg(pl.col("text").mode().min(), len=pl.n_unique("paper_id"))
    # A benchmark that the vocabulary lacks has only a lower-case key for a name, so its usual spelling reads better.
    is_key = pl.col("name") == pl.col("name").str.to_lowercase()
    return _top(counts.select("len", label=pl.when(is_key).then("text").otherwise("name")))


def _top(counts: pl.LazyFrame) -> Chart:
    top = counts.sort("len", "label", descending=[True, False]).head(TOP).select("label", "len").collect()
    return Chart([Bar(label, (count,)) for label, count in top.iter_rows()])


def _shares(papers: pl.LazyFrame, column: str, labels: dict[str, str]) -> Chart:
    counts = dict(papers.group_by(column).len().collect().iter_rows())
    return Chart([Bar(label, (counts.get(value, 0),), sum(counts.values())) for value, label in labels.items()])
