import pytest

from pipeline.fetch.config import ArxivSource
from pipeline.fetch.errors import FetchError
from pipeline.fetch.oai import Page
from pipeline.fetch.services import fetch_source
from pipeline.provenance import PROVENANCE_FILE, Provenance
from tests.fetch.fetching import contents, fetch_set, saved_numbers
from tests.fetch.servers import broken_off, cut_off, dropped, fine, stalled, status

PAPERS = list(range(18))


@pytest.fixture(autouse=True)
def _two_papers_a_day(arxiv):
    for number in PAPERS:
        arxiv.put(number, f"2026-09-{2 + number // 2:02d}")


def starts(arxiv):
    return [request.query.get("from") for request in arxiv.requests if "set" in request.query]


def test_every_record_arrives_once_through_every_fault(arxiv, raw, impatient):
    arxiv.faults = [
        *[status(503, Retry_After=10), fine],
        *[status(429, b"Rate exceeded"), dropped, fine],
        *[arxiv.error("badResumptionToken"), fine],
        *[stalled, cut_off, broken_off],
    ]
    assert fetch_set(arxiv, raw).added == len(PAPERS)
    assert not arxiv.faults
    assert saved_numbers(raw) == PAPERS
    assert starts(arxiv) == ["2026-09-01", "2026-09-01", "2026-09-05"]


def test_an_expired_token_skips_nothing_when_records_are_out_of_order(arxiv, raw):
    arxiv.oldest_first = False
    arxiv.faults = [fine, arxiv.error("badResumptionToken")]
    fetch_set(arxiv, raw)
    assert saved_numbers(raw) == PAPERS


def test_a_page_is_saved_as_it_came_with_its_origin(arxiv, raw):
    snapshot = fetch_set(arxiv, raw).snapshot
    assert (snapshot / "page-00001.xml").read_bytes() == arxiv.answer(arxiv.requests[0]).body
    note = Provenance.model_validate_json((snapshot / PROVENANCE_FILE).read_bytes())
    assert (note.service, note.url, note.licence) == ("arXiv", f"{arxiv.url}/oai", "CC0-1.0")
    # The card has a row for each query, so it must not name the day.
    assert note.query == f"set {arxiv.requests[0].query['set']}"
    assert "arXiv" in note.acknowledgement


def test_a_base_url_may_be_the_whole_endpoint(arxiv, raw):
    assert fetch_source(ArxivSource(set="cs", base_url=f"{arxiv.url}/oai"), raw, print).added == len(PAPERS)


def test_requests_are_three_seconds_apart_across_retries_and_fetches(arxiv, raw, pauses):
    arxiv.faults = [dropped]
    fetch_set(arxiv, raw)
    fetch_set(arxiv, raw)
    assert len(pauses) == len(arxiv.requests) - 1
    assert max(pauses) == pytest.approx(3, abs=0.5)


def test_the_overlap_day_lands_nothing(arxiv, raw):
    fetch_set(arxiv, raw)
    before = contents(raw)
    assert fetch_set(arxiv, raw).snapshot is None
    assert starts(arxiv) == ["2026-09-01", "2026-09-10"]
    assert contents(raw) == before


def test_a_quiet_day_lands_nothing_and_moves_the_cursor(arxiv, raw):
    arxiv.records.clear()
    assert fetch_set(arxiv, raw).snapshot is None
    arxiv.today = "2026-09-12"
    fetch_set(arxiv, raw, since=None)
    fetch_set(arxiv, raw)
    assert starts(arxiv) == ["2026-09-01", "2026-09-10", "2026-09-12"]


def test_only_new_revised_and_deleted_records_land(arxiv, raw):
    fetch_set(arxiv, raw)
    arxiv.today = "2026-09-11"
    arxiv.put(17, "2026-09-10", gain=8)
    arxiv.put(3, "2026-09-11", gain=9)
    arxiv.put(4, "2026-09-11", gain=None)
    arxiv.put(99, "2026-09-11")
    fetched = fetch_set(arxiv, raw)
    assert (fetched.added, fetched.changed, fetched.removed) == (1, 2, 1)
    assert saved_numbers(fetched.snapshot) == [3, 4, 17, 99]


def test_an_earlier_since_fills_in_the_past_once(arxiv, raw):
    fetch_set(arxiv, raw, since="2026-09-08")
    fetch_set(arxiv, raw, since="2026-09-01")
    fetch_set(arxiv, raw, since="2026-09-01")
    assert starts(arxiv) == ["2026-09-08", "2026-09-01", "2026-09-10"]
    assert saved_numbers(raw) == PAPERS


def test_a_later_since_leaves_no_gap(arxiv, raw):
    fetch_set(arxiv, raw)
    arxiv.today = "2026-09-20"
    arxiv.put(99, "2026-09-12")
    assert fetch_set(arxiv, raw, since="2026-09-19").added == 1


def test_a_harvest_that_passes_midnight_goes_on_from_its_first_day(arxiv, raw):
    def midnight(reply):
        arxiv.today = "2026-09-11"
        return reply

    arxiv.faults = [midnight]
    fetch_set(arxiv, raw)
    fetch_set(arxiv, raw)
    assert starts(arxiv)[-1] == "2026-09-10"


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        (lambda arxiv: [status(500)] * 9, "HTTP 500"),
        (lambda arxiv: [status(200, b"<html><body>Maintenance</body></html>")] * 9, "not what this service sends"),
        (lambda arxiv: [arxiv.error("badArgument")], "badArgument: 'The server says no.'"),
        (lambda arxiv: [arxiv.error("badResumptionToken")] * 99, "refused its own resumption token"),
        (lambda arxiv: [lambda _: arxiv.answer(arxiv.requests[-2])], "same resumption token twice"),
    ],
)
def test_a_failure_midway_leaves_no_snapshot_and_keeps_the_cursor(arxiv, raw, faults, message):
    fetch_set(arxiv, raw)
    before = contents(raw)
    arxiv.today = "2026-09-12"
    for number in range(100, 110):
        arxiv.put(number, "2026-09-11")
    arxiv.faults = [fine, *faults(arxiv)]
    with pytest.raises(FetchError, match=message):
        fetch_set(arxiv, raw)
    assert contents(raw) == before
    arxiv.faults = []
    assert fetch_set(arxiv, raw).added == 10


def test_a_real_page_can_be_read_and_thinned(shared):
    page = Page((shared / "formats" / "arxiv_oai_arxivraw_2026.xml").read_bytes())
    thinned = Page(page.without(page.records[:1]))
    assert thinned.records
    assert [record.digest for record in thinned.records] == [record.digest for record in page.records[1:]]
