"""What the README and docs/ show really runs."""

import json
import re
from pathlib import Path

import duckdb
import pytest

from assets.settings import load_settings
from tests.support import paperclaims, run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

CORPUS = [
    ("Oral", "Our method Wick improves accuracy by 4%, and is up to 8× faster. It uses 3× less memory."),
    (
        "Poster",
        "Our method Lens gives a relative improvement of 20% in recall, and is 2× faster. Code will be released.",
    ),
    ("Poster", "We train Qwen3-8B on 5,000 images. It reaches 61.5% accuracy on AIME24, a new state of the art."),
    ("Poster", "On AIME 2024, existing state-of-the-art models achieve only 12% accuracy. We ask why."),
    ("Reject", "We study the tides on GSM8K. Code is available at https://anonymous.4open.science/r/example."),
]
ANSWERS = {
    "How many papers": [(2026, 5, 1, 80.0)],
    "Have gains": [(2026, None, 1, 4.0), (2026, "relative", 1, 20.0)],
    "How much larger": [("exact", 1, 2.0), ("up_to", 1, 8.0)],
    "Which benchmarks": [("AIME 2024", 2), ("GSM8K", 1)],
    "What scores": [("AIME 2024", 61.5, "exact", "accuracy", CORPUS[2][1].partition(". ")[2])],
    "How large": [("images", 1, 5000.0, 5000.0), ("parameters", 1, 8e9, 8e9)],
    "Who releases": [("TIDE", "none", 3, 0), ("TIDE", "promised", 1, 0), ("TIDE", "linked", 1, 1)],
    "Who claims": [("TIDE", 5, 20.0, 20.0)],
    "Do orals": [
        ("TIDE", 2026, "accepted", "oral", 1, 3.0, 0.0),
        ("TIDE", 2026, "accepted", "poster", 3, 1.67, 33.3),
        ("TIDE", 2026, "rejected", None, 1, 0.0, 0.0),
    ],
}


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def questions():
    sections = (ROOT / "docs/queries.md").read_text(encoding="utf-8").split("\n## ")
    return [pytest.param(section, query, id=section[:20]) for section in sections for query in blocks(section, "sql")]


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("queries")
    rows = "".join(f"TIDE\t2026\t{status}\t{abstract}\n" for status, abstract in CORPUS)
    (folder / "papers.tsv").write_text(f"venue\tyear\tstatus\tabstract\n{rows}", encoding="utf-8")
    run(folder / "papers.tsv", out=folder / "out")
    return folder / "out/latest"


@pytest.mark.parametrize(("question", "query"), questions())
def test_each_query_answers_its_question(release, monkeypatch, question, query):
    monkeypatch.chdir(release)
    (answer,) = (rows for opening, rows in ANSWERS.items() if question.startswith(opening))
    assert sorted(duckdb.connect().sql(query).fetchall(), key=str) == sorted(answer, key=str)


def test_the_settings_example_loads(tmp_path, monkeypatch):
    (example,) = blocks((ROOT / "docs/running.md").read_text(encoding="utf-8"), "toml")
    (tmp_path / "paperclaims.toml").write_text(example, encoding="utf-8")
    monkeypatch.setenv("PAPERCLAIMS_HOME", str(tmp_path))
    assert load_settings().columns == {"abstract": "Summary"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_sentence_gives_the_readme_row():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    sentence, header, row = re.search(r"(?m)^> (.*)\n\n\| (.*) \|\n.*\n\| (.*) \|$", readme).groups()
    (claim,) = json.loads(paperclaims("extract", sentence, "--json").output)
    assert [str(claim[column]) for column in header.split(" | ")] == row.split(" | ")


def test_the_readme_query_runs_on_the_sample(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PAPERCLAIMS_HOME", raising=False)
    assert paperclaims("run").exit_code == 0
    (query,) = blocks((ROOT / "README.md").read_text(encoding="utf-8"), "python")
    exec(query, {})
    assert "up_to" in capsys.readouterr().out
