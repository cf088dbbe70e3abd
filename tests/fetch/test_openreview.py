import pytest

from pipeline.fetch.config import OpenReviewSource
from pipeline.fetch.errors import FetchError, TemporaryFetchError
from pipeline.fetch.services import fetch_source
from pipeline.provenance import PROVENANCE_FILE, Provenance
from tests.fetch.fetching import contents, fetch_venue, saved_notes, saved_numbers
from tests.fetch.servers import (
    VENUE,
    OpenReview,
    cut_off,
    dropped,
    fine,
    json_reply,
    stalled,
    status,
    v1_note,
    v2_note,
)

V1_NOTES = [
    v1_note(1, "Accept (Oral)"),
    v1_note(2, "Reject"),
    v1_note(3),
    v1_note(4, "Accept (Poster)", decided_in="Meta_Review", field="recommendation"),
    v1_note(5, invitation="Withdrawn_Submission"),
    v1_note(6, invitation="Desk_Rejected_Submission"),
]


def test_2300_notes_arrive_once_each_through_every_fault(openreview, raw, impatient):
    openreview.notes = [v2_note(number) for number in range(2300)]
    openreview.faults = [
        *[status(429, Retry_After=7), status(503), fine],
        *[dropped, stalled, openreview.expire_tokens],
        *[fine, cut_off],
    ]
    progress = []
    fetched = fetch_venue(openreview, raw, progress.append)
    assert not openreview.faults
    assert saved_notes(raw) == openreview.notes
    assert fetched.added == 2300
    assert len(openreview.asked("/login")) == 2
    assert "Listed 2,000 of 2,300 notes" in progress


def test_a_snapshot_says_where_it_came_from(openreview, raw):
    openreview.notes = [v2_note(1)]
    note = Provenance.model_validate_json((fetch_venue(openreview, raw).snapshot / PROVENANCE_FILE).read_bytes())
    assert (note.service, note.url, note.licence) == ("OpenReview", openreview.url, "CC0-1.0")
    assert VENUE in note.query


@pytest.mark.parametrize(("papers", "expected"), [("accepted", [1]), ("all", [1, 2, 3])])
@pytest.mark.parametrize("has_groups", [True, False])
def test_v2(openreview, raw, papers, expected, has_groups):
    openreview.group = openreview.group if has_groups else None
    openreview.notes = [v2_note(1), v2_note(2, "/Rejected_Submission"), v2_note(3, "/Withdrawn_Submission")]
    fetch_venue(openreview, raw, papers=papers)
    assert saved_numbers(raw) == expected


def test_v2_submissions_go_by_the_name_in_the_group(openreview, raw):
    openreview.group["content"] = {"submission_name": {"value": "Entry"}}
    openreview.notes = [v2_note(1, invitation="Entry")]
    assert fetch_venue(openreview, raw, papers="all").added == 1


@pytest.mark.parametrize(("papers", "expected"), [("accepted", [1, 4]), ("all", [1, 2, 3, 4, 5, 6])])
@pytest.mark.parametrize("group", [{"id": VENUE}, None])
def test_v1(openreview, raw, papers, expected, group):
    openreview.group, openreview.notes = group, V1_NOTES
    fetch_venue(openreview, raw, papers=papers)
    assert saved_numbers(raw) == expected


def test_v1_as_in_2017(openreview, raw):
    openreview.notes = [v1_note(1, "Accept (Poster)", invitation="submission", decided_in="acceptance")]
    assert fetch_venue(openreview, raw).added == 1


def test_each_api_has_its_own_host_and_login(openreview, raw, monkeypatch):
    with OpenReview() as v1:
        v1.notes, openreview.group = V1_NOTES, None
        monkeypatch.setattr("pipeline.fetch.openreview.V1_URL", v1.url, raising=False)
        monkeypatch.setattr("pipeline.fetch.openreview.V2_URL", openreview.url, raising=False)
        fetch_source(OpenReviewSource(venue=VENUE), raw, print)
    assert saved_numbers(raw) == [1, 4]


@pytest.mark.parametrize("count", [None, lambda _: 10_000, lambda _: 1])
def test_the_count_may_be_absent_or_capped(openreview, raw, count):
    openreview.notes, openreview.count = [v2_note(1), v2_note(2)], count
    assert fetch_venue(openreview, raw).added == 2


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ([lambda _: json_reply({"notes": []})], "counted 1,001 notes, but its listing ended at 1,000"),
        ([lambda _: json_reply({"notes": [v2_note(0), v2_note(1)]})], "same page twice"),
        ([lambda _: json_reply({"message": "Down for maintenance"})] * 9, "not what this service sends"),
        ([status(500)] * 9, "HTTP 500"),
    ],
)
def test_a_failure_midway_leaves_everything_as_it_was(openreview, raw, faults, message):
    openreview.notes = [v2_note(1)]
    fetch_venue(openreview, raw)
    before = contents(raw)
    openreview.notes = [v2_note(number) for number in range(1001)]
    openreview.faults = [fine, *faults]
    with pytest.raises(FetchError, match=message):
        fetch_venue(openreview, raw)
    assert contents(raw) == before


def test_an_empty_listing_is_an_error_and_replaces_nothing(openreview, raw):
    openreview.notes = [v2_note(1)]
    fetch_venue(openreview, raw)
    openreview.notes = []
    with pytest.raises(FetchError, match="no accepted papers"):
        fetch_venue(openreview, raw)
    assert saved_numbers(raw) == [1]


def test_an_unchanged_venue_lands_nothing(openreview, raw):
    openreview.notes = [v2_note(1)]
    fetch_venue(openreview, raw)
    before = contents(raw)
    assert fetch_venue(openreview, raw).snapshot is None
    assert contents(raw) == before


def test_a_changed_venue_replaces_its_snapshot(openreview, raw):
    openreview.notes = [v2_note(1), v2_note(2), v2_note(3)]
    fetch_venue(openreview, raw)
    openreview.notes = [v2_note(1), v2_note(2, gain=9), v2_note(4), v2_note(5)]
    fetched = fetch_venue(openreview, raw)
    assert (fetched.added, fetched.changed, fetched.removed) == (2, 1, 1)
    assert saved_notes(raw) == openreview.notes


def test_what_only_the_account_may_see_is_not_saved(openreview, raw):
    anonymous, decided = v2_note(1), v1_note(3, "Accept")
    anonymous["content"]["authors"]["readers"] = [f"{VENUE}/Authors"]
    openreview.notes = [anonymous, v2_note(2) | {"readers": [f"{VENUE}/Reviewers"]}]
    fetch_venue(openreview, raw)
    [note] = saved_notes(raw)
    assert note["content"].keys() == {"title", "abstract", "venue", "venueid"}

    decided["details"]["directReplies"][1]["readers"] = [f"{VENUE}/Program_Chairs"]
    openreview.notes = [decided]
    fetch_venue(openreview, raw, papers="all")
    [note] = saved_notes(raw)
    assert note["details"]["directReplies"] == decided["details"]["directReplies"][:1]


@pytest.fixture
def guest(monkeypatch):
    monkeypatch.delenv("OPENREVIEW_USERNAME")
    monkeypatch.delenv("OPENREVIEW_PASSWORD")


def refusal(openreview, raw):
    with pytest.raises(FetchError, match="OPENREVIEW_USERNAME and OPENREVIEW_PASSWORD") as caught:
        fetch_venue(openreview, raw)
    assert not isinstance(caught.value, TemporaryFetchError)
    assert not contents(raw)
    return str(caught.value)


def test_a_guests_challenge_is_reported_and_never_retried(openreview, raw, guest):
    assert "challenge" in refusal(openreview, raw)
    assert [request.path for request in openreview.requests] == ["/groups", "/notes"]


def test_a_guest_is_served_where_the_server_allows(openreview, raw, guest):
    openreview.notes, openreview.admits_guests = [v2_note(1)], True
    assert fetch_venue(openreview, raw).added == 1


def test_a_wrong_password_is_tried_once_and_not_shown(openreview, raw, monkeypatch):
    monkeypatch.setenv("OPENREVIEW_PASSWORD", "wrong-horse")
    assert "wrong-horse" not in refusal(openreview, raw)
    assert len(openreview.requests) == 1


def test_half_a_login_is_refused_before_any_request(openreview, raw, monkeypatch):
    monkeypatch.delenv("OPENREVIEW_PASSWORD")
    assert "only one is set" in refusal(openreview, raw)
    assert not openreview.requests


def test_a_multi_factor_account_is_explained(openreview, raw):
    openreview.asks_second_factor = True
    assert "multi-factor" in refusal(openreview, raw)


def test_a_token_is_renewed_only_once_for_a_request(openreview, raw):
    openreview.faults = [status(401)] * 9
    assert "even after a new login" in refusal(openreview, raw)
    assert len(openreview.asked("/login")) == 2
