from datetime import UTC, datetime

import polars as pl

from pipeline.normalise import normalise_records, repeat_keys, resolve_repeats
from pipeline.parse import ReadOptions, parse_file
from tests.normalise.records import normalised

PAPER = {"global_id": "arxiv:2401.00001"}
DELETED = PAPER | {"abstract_raw": None, "reject_reason": "deleted", "reject_detail": "gone"}
CHAPTER = {"doi": "10.1000/book", "title": "Socks"}
OTHER_CHAPTER = CHAPTER | {"title": "Shoes", "abstract_raw": "We sort shoes by size, and then by the lace."}
STOCK = "Large language models have shown remarkable abilities across a wide range of tasks. "
OPENING = STOCK + "Yet they cannot pair socks, because no corpus describes the inside of a drawer. "


def version(number):
    return {"url": f"https://arxiv.org/abs/2401.00001v{number}"}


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


def test_a_placeholder_withdraws_only_what_is_surely_older():
    notice = PAPER | {"abstract_raw": "Withdrawn."}
    first, second = {"updated_at": "2024-01-01"}, {"updated_at": "2024-02-01"}
    assert reasons(PAPER | first, notice | second) == ["deleted", None]
    assert reasons(PAPER, notice, retrieved_days=[1, 2]) == ["deleted", None]
    assert reasons(version(1), version(2) | notice) == ["deleted", None]
    for paper, other in [(second, first), (first, first), ({}, second), ({}, {})]:
        assert reasons(PAPER | paper, notice | other) == [None, None]
    assert reasons(CHAPTER | first, OTHER_CHAPTER | second | {"abstract_raw": "TBD"}) == [None, None]


def test_a_higher_arxiv_version_is_newer_whatever_its_length_or_date():
    rewritten = {"title": "New", "abstract_raw": "Short."}
    assert reasons(version(9) | {"title": "Old", "updated_at": "2025-01-01"}, version(10) | rewritten) == [
        "repeat",
        None,
    ]
    assert reasons(version(2) | {"updated_at": "2024-01-01"}, PAPER | {"updated_at": "2025-01-01"}) == ["repeat", None]


def test_a_version_counts_in_a_column_of_arxiv_ids(tmp_path):
    path = tmp_path / "papers.csv"
    path.write_text("id,arxiv id,abstract\n1,2401.00001v1,We sort all socks.\n2,2401.00001v2,We sort.\n")
    assert resolve(read(path))["reject_reason"].to_list() == ["repeat", None]


def test_a_contradiction_is_named_and_never_averaged():
    rejected = {"venue": "ICLR 2025", "status": "Reject", "rating": "3"}
    oral = {"status": "Oral", "rating": "8"}
    cases = [
        ("venue or year", rejected, oral | {"venue": "ICML 2025"}),
        ("venue or year", rejected, oral | {"venue": "ICLR 2026"}),
        ("decision", PAPER | rejected, PAPER | rejected | oral),
        ("title and abstract", CHAPTER, OTHER_CHAPTER | {"updated_at": "2025-01-01"}),
        ("title and abstract", PAPER | CHAPTER, PAPER | OTHER_CHAPTER),
    ]
    for difference, *rows in cases:
        resolved = resolve(normalised(rows))
        assert resolved["reject_reason"].to_list() == ["conflict", None]
        assert resolved["reject_detail"][0].endswith(f"record 2, with another {difference}")
        assert resolved["mean_rating"].count() == 0


def test_a_copy_or_a_revision_is_no_conflict():
    assert reasons({"venue": "ICLR 2025"}, {"venue": "ICLR 2025", "source_file": "twice.csv"}) == [None, "repeat"]
    assert reasons({}, {"venue": "ICLR 2025"}) == ["repeat", None]
    assert reasons(CHAPTER, OTHER_CHAPTER | {"title": "SOCKS."}) == ["repeat", None]
    assert reasons(PAPER | CHAPTER, PAPER | OTHER_CHAPTER, retrieved_days=[1, 2]) == ["repeat", None]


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
