import json

import pytest
from click.testing import CliRunner

from assets.cli.evaluate import evaluate

GAIN = {"unit": "percent", "kind": "change", "bound": "exact", "direction": "up", "subject": "own"}
ABSTRACTS = [
    {"id": "right", "abstract": r"We improve recall by $4\%$.", "claims": [GAIN | {"value": 4, "measure": "recall"}]},
    {"id": "wrong", "abstract": "We improve recall by 9%.", "claims": [GAIN | {"value": 9, "measure": "precision"}]},
    {"id": "lost", "abstract": "We win by a mile.", "claims": [GAIN | {"value": 1, "quote": "a mile"}]},
    {"id": "extra", "abstract": "We collect 80 maps.", "claims": []},
]


@pytest.fixture
def run(tmp_path):
    path = tmp_path / "labels.jsonl"
    path.write_text("\n".join(map(json.dumps, ABSTRACTS)))
    return lambda *flags: CliRunner().invoke(evaluate, [str(path), *flags], catch_exceptions=False).output


def test_json_holds_scores_break_downs_and_disagreements(run):
    report = json.loads(run("--json", "--errors"))
    assert report["scores"]["value_f1"] == 0.6667
    assert report["scores"]["measure_accuracy"] == 0.5
    assert {kind: row["labelled"] for kind, row in report["by_kind"].items()} == {"change": 3, "count": 0}
    assert sorted(row["found"] for row in report["by_rule"].values()) == [1, 2]
    assert [(each["id"], each["fault"], each["sentence"]) for each in report["disagreements"]] == [
        ("wrong", "measure", "We improve recall by 9%."),
        ("lost", "missed", "We win by a mile."),
        ("extra", "spurious", "We collect 80 maps."),
    ]


def test_disagreements_are_listed_only_on_request(run):
    assert "value_f1          0.667  (95% interval" in run()
    assert "labelled 'precision', found 'recall'" in run("--errors")
    assert "found 'recall'" not in run()
    assert "disagreements" not in json.loads(run("--json"))
