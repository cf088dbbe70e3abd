"""The numbers behind the report, and its size."""

import json

import polars as pl

from pipeline.dataset import InputFile
from pipeline.report import claim_list as claim_lists
from pipeline.report.charts import charts_of
from pipeline.report.claim_list import claim_list
from pipeline.report.coverage import coverage_of
from tests.publish.datasets import claims_of, frame, paper, papers


def charts(claims=(), rows=(), mentions=()):
    claims = [claims_of([paper(1)], **fields)[0] for fields in claims]
    return charts_of(frame("papers", rows).lazy(), frame("claims", claims).lazy(), frame("mentions", mentions).lazy())


def filled(chart):
    return {bar.label: bar.parts for bar in chart.bars if bar.count}


def test_gains_are_only_a_papers_own_rises_for_the_better():
    gains = [{"value": 0.5}, {"value": 5, "unit": "point", "basis": "absolute"}, {"value": 100, "basis": "relative"}]
    others = [{"subject": "other"}, {"direction": "down"}, {"is_improvement": False}, {"kind": "move"}, {"unit": "ms"}]
    chart = charts(gains + others)["gains"]
    assert filled(chart) == {"<1": (1, 0, 0), "5–10": (0, 1, 0), "100+": (0, 0, 1)}
    assert chart.medians["all"] == 5


def test_speedups_are_only_multiples_of_speed():
    speedups = [{"value": 2, "metric": "speed"}, {"value": 8, "metric": "throughput", "bound": "up_to"}]
    chart = charts([{"unit": "times"} | fields for fields in [*speedups, {"metric": "memory"}, {}]])["speedups"]
    assert filled(chart) == {"2–3": (1, 0), "5–10": (0, 1)}
    assert chart.medians == {"other wording": 2, "up to": 8, "all": 5}


def test_hedging_is_a_share_of_each_kind():
    chart = charts([{"bound": "up_to"}, {}, {}, {"bound": "about"}, {"kind": "count", "bound": "over"}])["hedging"]
    assert [(bar.label, bar.parts, bar.length) for bar in chart.bars] == [
        ("Changes", (1, 0, 0, 1), 0.5),
        ("Counts", (0, 1, 0, 0), 1),
    ]


def test_a_benchmark_counts_once_for_each_paper():
    named = [("a", "benchmark", "Tea"), ("a", "benchmark", "Tea"), ("b", "benchmark", "Tea"), ("a", "model", "Pot")]
    mentions = [dict(zip(("paper_id", "kind", "name"), row, strict=True)) for row in named]
    assert filled(charts(mentions=mentions)["benchmarks"]) == {"Tea": (2,)}


def test_a_benchmark_outside_the_vocabulary_is_shown_as_it_is_usually_spelt():
    mentions = [{"kind": "benchmark", "name": "tea4m", "text": text} for text in ("TEA4M", "Tea-4M", "Tea-4M")]
    assert filled(charts(mentions=mentions)["benchmarks"]) == {"Tea-4M": (1,)}


def test_a_model_size_is_no_result():
    chart = charts([{"metric": "parameters", "kind": "count"}, {"metric": "accuracy"}, {}])["metrics"]
    assert filled(chart) == {"accuracy": (1,)}


def test_a_paper_with_no_title_goes_by_its_opening():
    rows = [paper(1), paper(2, title=None)]
    listed = claim_list(frame("papers", rows).lazy(), frame("claims", claims_of(rows)).lazy(), 2)
    assert [claim["title"] for claim in json.loads(listed.json)] == ["Kettle 1", rows[1]["abstract"]]


def test_coverage_folds_venues_and_years_and_loses_no_paper():
    rows = [paper(number, venue=f"V{number % 40}", year=1950 + number % 70) for number in range(200)]
    coverage = coverage_of(frame("papers", rows).lazy(), max_venues=30, max_years=16)
    assert (len(coverage.venues), len(coverage.years)) == (31, 16)
    assert coverage.years[:2] == ["1950–2004", "2005"]
    assert sum(sum(venue.papers_by_year.values()) for venue in coverage.venues) == 200


def test_a_sample_of_claims_is_spread_evenly(monkeypatch):
    monkeypatch.setattr(claim_lists, "MAX_CLAIMS", 4)
    rows = papers(12)
    listed = claim_list(frame("papers", rows).lazy(), frame("claims", claims_of(rows)).lazy(), 12)
    assert [claim["title"] for claim in json.loads(listed.json)] == [f"Kettle {number}" for number in (0, 3, 6, 9)]


def test_the_report_stays_under_10_mb_and_says_that_it_samples(released):
    noise = "<" * 400
    one = paper(1, f"{noise} 5% {noise}", title=noise)
    number = pl.int_range(pl.len()).cast(pl.String)
    rows, claims = (
        frame(table, row).sample(3_000, with_replacement=True).with_columns(paper_id=number, venue=number + noise)
        for table, row in (("papers", [one]), ("claims", claims_of([one], measure=noise)))
    )
    inputs = tuple(InputFile(name=f"{number}{noise}", sha256="a", size=1, format="csv") for number in range(3_000))
    report = released(rows, claims=claims, inputs=inputs) / "report.html"
    assert 5e6 < report.stat().st_size < 10e6
    assert "of the 3,000 claims" in report.read_text()
