import json

import pytest
import yaml

from pipeline.dataset import InputFile
from pipeline.errors import PaperclaimsError
from pipeline.report import about
from tests.publish.datasets import fetched, paper, papers

OWN_FILE = InputFile(name="mine.csv", sha256="b", size=1, format="csv", records=2)


def card_of(folder):
    _, header, body = (folder / "README.md").read_text().split("---\n", 2)
    return yaml.safe_load(header), body


def test_the_header_gives_the_hub_each_table_that_has_rows(released):
    header, _ = card_of(released(papers(600)))
    assert header["configs"] == [
        {"config_name": "papers", "data_files": "papers.parquet"},
        {"config_name": "claims", "data_files": "claims.parquet", "default": True},
    ]
    assert header["size_categories"] == ["1K<n<10K"]


def test_the_card_gives_coverage_citation_and_codebook(released):
    folder = released([paper(1), paper(2, "None.", year=2025), paper(3, year=None), paper(4, venue=None)])
    _, body = card_of(folder)
    assert "| KettleConf | 3 | 67% | 2 | 2025: 1; 2026: 1; no year: 1 |" in body
    assert "| (no venue) | 1 | 100% | 1 | 2026: 1 |" in body
    assert f"@misc{{paperclaims-{folder.name}," in body
    assert "| `tier` | string | yes | How an accepted paper was presented. Values: `oral`" in body
    assert "invented" not in body


def test_users_text_stays_text(released):
    _, body = card_of(released([paper(1, venue="A|B\n<img src=x> [a](b)")]))
    assert r"| A\|B \<img src=x\> \[a\](b) | 1 |" in body


def test_a_licence_that_every_source_gives_is_stated(released):
    folder = released(papers(4), inputs=(fetched("1.xml"), fetched("2.xml")))
    header, body = card_of(folder)
    assert header["license"] == "cc0-1.0"
    assert "| TeaXiv: kettles | 4 | 2026-01-02 | CC0-1.0 |" in body
    assert body.count("Thanks to TeaXiv.") == 1
    assert json.loads((folder / "croissant.json").read_text())["license"] == "https://example.org/licence"


@pytest.mark.parametrize("other", [OWN_FILE, fetched("2.xml", None), fetched("2.xml", "CC-BY-4.0")])
def test_no_licence_is_claimed_unless_every_source_gives_it(released, other):
    folder = released(papers(4), inputs=(fetched("1.xml"), other))
    header, body = card_of(folder)
    assert "license" not in header
    assert "No licence is claimed" in body
    assert not any('"license' in (folder / name).read_text() for name in ("croissant.json", "datapackage.json"))


def test_a_skipped_file_is_a_warning_and_no_source(released):
    skipped = [InputFile(name=f"<{n}>.pdf", sha256="c", size=1, records=1, problem="it is a PDF.") for n in range(12)]
    folder = released(papers(4), inputs=(fetched("1.xml"), *skipped))
    header, body = card_of(folder)
    assert r"> - \<0\>.pdf: it is a PDF." in body
    assert "> - 2 more" in body
    assert ".pdf" not in body.partition("## Sources")[2]
    assert header["license"] == "cc0-1.0"
    report = (folder / "report.html").read_text()
    assert "12 input files could not be read" in report
    assert "&lt;0&gt;.pdf: it is a PDF." in report


def test_a_sample_says_so_everywhere(released):
    folder = released(papers(4), is_sample=True)
    for name in ("README.md", "report.html", "croissant.json", "datapackage.json"):
        assert "The abstracts are invented." in (folder / name).read_text()


def test_no_release_is_made_without_the_measured_accuracy(released, tmp_path, monkeypatch):
    monkeypatch.setattr(about, "ACCURACY_FILE", tmp_path / "accuracy.json")
    with pytest.raises(PaperclaimsError, match=r"accuracy\.json"):
        released(papers(4))
    scores = {"value_f1": {"score": 0.75, "low": 0.7, "high": 0.8, "floor": 0.6}}
    about.ACCURACY_FILE.write_text(json.dumps({"method": "Made up.", "abstracts": 3, "claims": 9, "scores": scores}))
    folder = released(papers(5))
    assert "| Value F1 | 0.750 | 0.700–0.800 |" in card_of(folder)[1]
    assert "9 claims in 3 abstracts" in (folder / "report.html").read_text()


def test_changes_and_drift_reach_the_card_and_the_report(released):
    released(papers(4))
    folder = released([paper(0, "Revised."), *papers(6)[1:]], input_sha="b")
    assert "| `text`: the source revised the abstract | 1 changed | 1 removed |" in card_of(folder)[1]
    assert "<td>2 added</td><td>2 added</td>" in (folder / "report.html").read_text()
    assert all("Papers went from 4 to 6." in (folder / name).read_text() for name in ("README.md", "report.html"))
