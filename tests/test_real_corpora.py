"""The whole command on the real corpora."""

import polars as pl
import pytest

from pipeline.build import parsing
from tests.support import run, table, table_checksums


@pytest.fixture(scope="module")
def iclr(shared, tmp_path_factory):
    out = tmp_path_factory.mktemp("iclr")
    run(shared / "corpus/iclr2026.csv", out=out)
    return out


def test_a_heading_and_bare_abstracts_give_their_papers(shared, tmp_path):
    run(shared / "corpus/iclr2026-first-19.txt", out=tmp_path)
    assert table(tmp_path, "papers").select("venue", "year").rows() == [("ICLR", 2026)] * 19
    assert table(tmp_path, "rejects").is_empty()


def test_every_iclr_paper_is_a_row(iclr):
    papers = table(iclr, "papers")
    assert papers.height == 3602
    assert papers.select("venue", "year", "decision").unique().rows() == [("ICLR", 2026, "accepted")]
    assert papers["paper_id"].str.starts_with("openreview:").all()


def test_real_rows_do_not_depend_on_their_batch(shared, iclr, tmp_path, monkeypatch):
    monkeypatch.setattr(parsing, "PART_ROWS", 777)
    run(shared / "corpus/iclr2026.csv", out=tmp_path)
    assert table_checksums(tmp_path) == table_checksums(iclr)


def test_the_conference_corpus_runs_whole(shared, tmp_path):
    corpus = shared / "corpus/conferences.parquet"
    run(corpus, out=tmp_path)
    papers, rejects = table(tmp_path, "papers"), table(tmp_path, "rejects")
    assert papers.height + rejects.height == pl.scan_parquet(corpus).select(pl.len()).collect().item()
    assert rejects.height < 100
