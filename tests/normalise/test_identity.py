import hashlib

from tests.normalise.records import normalised, read_each


def ids(*rows):
    return normalised(rows)["paper_id"].to_list()


def test_global_ids_in_urls():
    expected = {
        "https://openreview.net/forum?id=-aB_1&noteId=x": "openreview:-aB_1",
        "https://openreview.net/pdf?id=aB1": "openreview:aB1",
        "http://arxiv.org/abs/2401.00001v3": "arxiv:2401.00001",
        "https://arxiv.org/pdf/math.GT/0309136v1.pdf": "arxiv:math/0309136",
        "https://doi.org/10.48550/arXiv.2401.00001": "arxiv:2401.00001",
        "https://doi.org/10.1000%2FAB.1": "doi:10.1000/ab.1",
        "https://example.org/doi/full/10.1000/ab.1?tab=2": "doi:10.1000/ab.1",
        "https://example.org/doi/10.1000/ab.1/full": "doi:10.1000/ab.1",
        "https://example.org/doi/10.1000/ab.1.full.pdf#page=2": "doi:10.1000/ab.1",
        "https://doi.org/10.1000/ab.1/#sec1": "doi:10.1000/ab.1",
        "https://doi.org/10.1000/ab.3.0.CO;2-#": "doi:10.1000/ab.3.0.co;2-#",
        "https://doi.org/10.1000/978-3-030-00001-1_7": "doi:10.1000/978-3-030-00001-1_7",
    }
    assert read_each("url", expected, "paper_id") == expected


def test_a_service_id_goes_before_a_doi():
    assert ids({"global_id": "arxiv:2401.00001v2", "doi": "10.1000/x"}, {"doi": " DOI: 10.1000/X."}) == [
        "arxiv:2401.00001",
        "doi:10.1000/x",
    ]


def test_what_is_no_global_id_is_not_taken_for_one():
    found = ids({"url": "https://openreview.net/group?id=ICLR.cc"}, {"doi": "n/a"}, {"source_id": "2024.13001"})
    assert {paper_id[:4] for paper_id in found} == {"sha:"}


def test_a_local_id_is_an_arxiv_id_only_if_it_says_so():
    local = ["2001.0001", "1203.10001", "pubmed/1234567", "hep-th/9901001", "arXiv:pubmed/1234567"]
    assert set(ids(*({"source_id": own, "doi": "10.1000/x"} for own in local))) == {"doi:10.1000/x"}
    assert ids({"source_id": "arXiv:hep-th/9901001v2"}) == ["arxiv:hep-th/9901001"]


def test_an_id_that_many_papers_share_is_not_used():
    shared = [
        {"url": "https://openreview.net/forum?id=None"},
        {"global_id": "openreview:undefined"},
        {"doi": "10.1145/nnnnnnn.nnnnnnn"},
        {"doi": "10.1000/978-3-030-00001-1"},
    ]
    assert set(ids(*shared)) == set(ids({}))
    assert ids(shared[0] | {"doi": "10.1000/x"}) == ["doi:10.1000/x"]
    assert normalised(shared)["url"][-1] == "https://doi.org/10.1000/978-3-030-00001-1"


def test_a_global_id_gives_the_url_where_there_is_none():
    assert normalised([{"doi": "10.1000/x"}, {}])["url"].to_list() == ["https://doi.org/10.1000/x", None]


def test_the_recipe_of_content_ids_never_changes():
    digest = hashlib.sha256(b"7\nA $k$ title\nUp 5\\% now.").hexdigest()
    assert ids({"source_id": "7", "title": "A $k$ title", "abstract_raw": " Up 5\\%\r\n now.\n"}) == [
        f"sha:{digest[:20]}"
    ]


def test_content_ids_ignore_what_an_export_or_a_flag_changes():
    assert (
        len(
            set(
                ids({}, {"source_file": "b.jsonl", "source": "jsonl"}, {"venue": "ICLR", "year": "2026", "rating": "8"})
            )
        )
        == 1
    )


def test_content_ids_ignore_unicode_form_and_the_kind_of_space():
    assert len(set(ids({"title": "Caf\u00e9 socks"}, {"title": "Cafe\u0301\u00a0socks"}))) == 1


def test_content_ids_keep_different_papers_apart():
    rows = [{}, {"source_id": "1"}, {"title": "1"}, {"source_id": "2"}, {"source_id": "1", "abstract_raw": "Other."}]
    assert len(set(ids(*rows))) == len(rows)
