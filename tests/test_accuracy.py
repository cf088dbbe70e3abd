"""Scores on held-out labels. These tests show scores only: whoever reads the errors spoils the estimate."""

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.accuracy import RECORD
from tests.support import run

RECORDED = json.loads(RECORD.read_text(encoding="utf-8"))["scores"]
MEASEVAL_FLOOR = 0.90


def reference_scores(scorer, labels, out):
    run(labels, out=out)
    return json.loads(subprocess.check_output([sys.executable, scorer, labels, out / "latest"]))


@pytest.fixture(scope="module")
def measured(shared, tmp_path_factory):
    return reference_scores(shared / "tools/score.py", shared / "labels/check.jsonl", tmp_path_factory.mktemp("check"))


@pytest.mark.parametrize("name", RECORDED)
def test_no_score_is_below_its_floor(measured, name):
    assert measured[name] >= RECORDED[name]["floor"]


def test_the_scores_that_releases_quote_are_current(measured):
    recorded = {name: entry["score"] for name, entry in RECORDED.items()}
    assert recorded == {name: measured[name] for name in RECORDED}, "record them as docs/accuracy.md says"


def test_the_docs_give_the_recorded_scores():
    page = (Path(__file__).parents[1] / "docs/accuracy.md").read_text(encoding="utf-8")
    for name, entry in RECORDED.items():
        (row,) = re.findall(rf"(?m)^\| `{name}` .*", page)
        assert "| {score:.3f} | {low:.3f}–{high:.3f} | {floor:.2f} |".format(**entry) in row


def test_spans_in_general_science(shared, tmp_path):
    def is_held_out(line):
        return int(hashlib.sha256(json.loads(line)["id"].encode()).hexdigest(), 16) % 3 == 0

    with (shared / "labels/measeval-train.jsonl").open("rb") as lines:
        (tmp_path / "third.jsonl").write_bytes(b"".join(filter(is_held_out, lines)))
    scores = reference_scores(shared / "tools/score_spans.py", tmp_path / "third.jsonl", tmp_path / "out")
    assert scores["span_f1"] >= MEASEVAL_FLOOR
