import gzip
import json

import polars as pl
import pytest

from tests.parse.reading import read, refusal

ERROR_FEED = "arxiv_api_error_400.xml"


@pytest.mark.parametrize("disguise", ["as given", "gzipped, with no extension"])
def test_every_real_export_gives_its_expected_records(shared, disguise):
    listed = json.loads((shared / "formats/expected.json").read_text())
    assert {path.name for path in (shared / "formats").iterdir()} == {*listed, "expected.json"}
    del listed[ERROR_FEED]
    for name, expected in listed.items():
        content = (shared / "formats" / name).read_bytes()
        records = read(content, name) if disguise == "as given" else read(gzip.compress(content, 1))
        found = {
            "format": records["source"].unique().item(),
            "records": records.height,
            "with_abstract": records["abstract_raw"].count(),
            "distinct_titles": records["title"].n_unique(),
            "first_title": " ".join(records["title"][0].split()),
        }
        # The listed BibTeX title still has its protective braces.
        expected["first_title"] = expected["first_title"].replace("{", "").replace("}", "")
        assert found == {key: expected[key] for key in found}, name
        assert records["reject_reason"].count() == 0, name


def test_the_arxiv_error_feed_is_refused_with_the_servers_message(shared):
    assert "incorrect id format for abc" in refusal((shared / "formats" / ERROR_FEED).read_bytes())


def test_the_users_text_file_gives_its_abstracts_under_its_heading(shared):
    content = (shared / "corpus/iclr2026-first-19.txt").read_text(encoding="utf-8")
    records = read(content)
    assert records["abstract_raw"].to_list() == [text.strip() for text in content.strip().split("\n\n")[1:]]
    assert records.select("venue", "year", "title", "flags").unique().rows() == [("ICLR", "2026", None, [])]


def test_the_iclr_table_maps_its_columns(shared):
    path = shared / "corpus/iclr2026.csv"
    names = {
        "openreview_url": "url",
        "venue": "venue",
        "title": "title",
        "keywords": "keywords_text",
        "primary_area": "area",
        "avg_rating": "rating",
    }
    given = pl.read_csv(path, infer_schema=False).select(*names).rename(names)
    assert read(path.read_bytes()).select(given.columns).equals(given)


def test_a_label_file_runs_as_input(shared):
    content = (shared / "labels/tune.jsonl").read_bytes()
    labels = [json.loads(line) for line in content.splitlines()]
    expected = [(label["id"], label["abstract"]) for label in labels]
    assert read(content).select("source_id", "abstract_raw").rows() == expected
