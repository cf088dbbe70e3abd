from datetime import UTC, datetime

import polars as pl

from pipeline.normalise import normalise_records, repeat_keys, resolve_repeats
from pipeline.parse import ReadOptions, parse_file
from tests.normalise.records import normalised

PAPER = {"global_id": "arxiv:2401.00001"}
DELETED = PAPER | {"abstract_raw": None, "reject_reason": "deleted", "reject_detail": "gone"}
STOCK = "Large language models have shown remarkable abilities across a wide range of tasks. "
OPENING = STOCK + "Yet they cannot pair socks, because no corpus describes the inside of a drawer. "


def resolve(records, retrieved_days=None):
    retrieved = (
        [datetime(2026, 1, day, tzinfo=UTC) for day in retrieved_days] if retrieved_days else [None] * len(records)
    )
    keys = repeat_keys(records).with_columns(retrieved_at=pl.Series(retrieved, dtype=pl.Datetime("us", "UTC")))
    return resolve_repeats(keys)


def reasons(*rows, retrieved_days=None):
    return resolve(normalised(rows), retrieved_days)["reject_reason"].to_list()


def originals(*rows):
    """For each row, the index of the row that it is a duplicate of."""
    records = normalised(rows)
    return [original and records["paper_id"].index_of(original) for original in resolve(records)["duplicate_of"]]


def test_the_newest_is_kept_and_named():
    rows = [PAPER | {"updated_at": "2024-01-01", "title": "Fuller"}, PAPER | {"updated_at": "2024-02-01"}, PAPER]
    repeat = ("repeat", "arxiv:2401.00001 is kept from papers.csv, record 2")
    assert resolve(normalised(rows)).select("reject_reason", "reject_detail").rows() == [repeat, (None, None), repeat]


def test_the_later_fetch_then_the_fuller_record_settles_a_tie():
    assert reasons(PAPER | {"title": "Fuller"}, PAPER, retrieved_days=[1, 2]) == ["repeat", None]
    assert reasons(PAPER, PAPER | {"title": "Fuller"}) == ["repeat", None]


def test_content_and_not_order_settles_what_is_left():
    one, other = PAPER | {"abstract_raw": "Up 5%."}, PAPER | {"abstract_raw": "Up 6%."}
    assert reasons(one, other) == reasons(other, one)[::-1]


def test_a_deletion_withdraws_only_what_is_older():
    old, deleted, new = (row | {"updated_at": f"2024-01-0{day}"} for day, row in enumerate([PAPER, DELETED, PAPER], 1))
    assert reasons(old, deleted) == ["deleted", None]
    assert reasons(old, deleted, new) == ["repeat", None, None]


def test_a_newer_record_without_an_abstract_replaces_nothing():
    assert reasons(PAPER, PAPER | {"updated_at": "2024-01-01", "abstract_raw": None}) == [None, None]


def test_a_row_per_review_gives_the_mean_rating():
    rows = [PAPER | {"rating": rating} for rating in ("8", "8", "5")] + [{"rating": "3"}]
    resolved = resolve(normalised(rows)).filter(pl.col("reject_reason").is_null())
    assert resolved["mean_rating"].to_list() == [7, None]


def test_equal_abstracts_point_at_the_best_identified_one():
    assert originals({}, {"title": "Socks"}, PAPER, {"abstract_raw": "Another."}) == [2, 2, None, None]


def test_a_bare_abstract_that_opens_alike_points_at_the_original_and_not_along_a_chain():
    first, reworded = {"abstract_raw": OPENING + "We fix it."}, {"abstract_raw": OPENING + "This is mended."}
    rows = [PAPER | first, {"title": "Copy"} | first, reworded, reworded | {"source_id": "2"}]
    assert originals(*rows) == [None, 0, 0, 0]


def test_openings_that_prove_nothing_make_no_link():
    one, two, three = ({"abstract_raw": OPENING + ending} for ending in ("One.", "Two.", "Three."))
    assert originals(PAPER | one, {"abstract_raw": STOCK + "We study shoes instead."}) == [None, None]
    assert originals(PAPER | one, {"title": "Sequel"} | two, three) == [None, None, None]
    assert originals(one, two) == [None, None]


def test_no_records():
    assert resolve(normalised([])).is_empty()


def read(*paths):
    chunks = (chunk for path in paths for chunk in parse_file(path, path.name, ReadOptions(), 10_000))
    return normalise_records(pl.concat(chunk.records for chunk in chunks))


def test_ten_of_the_bare_iclr_abstracts_are_found_among_the_accepted_papers(shared):
    resolved = resolve(read(shared / "corpus/iclr2026-first-19.txt", shared / "corpus/iclr2026.csv"))
    assert resolved["duplicate_of"].head(19).str.starts_with("openreview:").sum() == 10
    assert resolved["duplicate_of"].count() == 10


def test_a_real_sheet_of_reviews_gives_each_paper_once(shared):
    assert resolve(read(shared / "formats/iclr2017_reviews.xlsx"))["reject_reason"].null_count() == 29
