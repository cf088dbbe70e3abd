"""OpenReview notes, from either version of the API."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from pipeline.parse.batch import Record, Reject
from pipeline.parse.values import as_text

_STATES = {
    "Desk_Rejected_Submission": "Desk rejected",
    "Desk_Rejected": "Desk rejected",
    "Rejected_Submission": "Rejected",
    "Rejected": "Rejected",
    "Withdrawn_Submission": "Withdrawn",
    "Withdrawn": "Withdrawn",
}
# Records copied from elsewhere: their ids name the importer, not the venue.
_IMPORTED = re.compile(r"(?i)dblp\.org|openreview\.net")
_YEAR = re.compile(r"(?:19|20)\d\d")
_TIER = re.compile(r"(?i)\b(?:oral|spotlight|poster|notable|talk)")
_UNDECIDED = re.compile(r"(?i)submi(?:tted|ssion)|under review")
_OWN_FIELDS = ("title", "abstract", "authors", "keywords")
_AREA_FIELDS = (
    "primary_area",
    "Please_choose_the_closest_area_that_your_submission_falls_into",
    "research_area",
)
_READ_FIELDS = {*_AREA_FIELDS, "venue", "venueid", "decision"}


def api_version(note: Mapping[str, Any]) -> int | None:
    """None for anything that is not a note."""
    # A deleted note may have lost its content.
    content = note.get("content") or ({} if "ddate" in note or "content" in note else None)
    if not isinstance(content, dict) or "id" not in note:
        return None
    if "invitations" in note or any(isinstance(value, dict) and "value" in value for value in content.values()):
        return 2
    return 1 if "invitation" in note or "forum" in note else None


def read_note(record: Record) -> Record:
    note = record.fields
    content = _content(note)
    label = as_text(content.get("venue"))
    venue_id = as_text(content.get("venueid")) or _invitation(note).partition("/-/")[0]
    venue, year = _venue_and_year(venue_id, label if label != content.get("title") else None)
    replies = _replies(note)
    url = f"https://openreview.net/forum?id={note['id']}" if note["id"] else None
    fields = {
        # Under a prefix, the venue's own form fields are listed as ignored and match no alias by chance.
        **{f"content.{name}": value for name, value in content.items() if name not in {*_OWN_FIELDS, *_READ_FIELDS}},
        **{name: content.get(name) for name in _OWN_FIELDS},
        "id": note["id"],
        "openreview_id": url,
        "url": url,
        "venue": venue,
        "year": year or _year_of(note.get("pdate")),
        "status": _status(note, venue_id, label, replies),
        "area": next(filter(None, map(content.get, _AREA_FIELDS)), None),
        "rating": _ratings(replies),
        "updated_at": note.get("tmdate"),
    }
    reject = Reject("deleted", "OpenReview marks the note as deleted.") if note.get("ddate") else None
    return Record(fields, record.line, reject)


def _content(note: Mapping[str, Any]) -> dict[str, Any]:
    content = note.get("content")
    items = content.items() if isinstance(content, dict) else ()
    return {name: value.get("value") if isinstance(value, dict) else value for name, value in items}


def _invitation(note: Mapping[str, Any]) -> str:
    listed = note.get("invitations")
    return as_text(listed[0] if isinstance(listed, list) and listed else note.get("invitation")) or ""


def _replies(note: Mapping[str, Any]) -> list[dict[str, Any]]:
    details = note.get("details")
    details = details if isinstance(details, dict) else {}
    replies = details.get("directReplies") or details.get("replies") or note.get("notes")
    listed = replies if isinstance(replies, list) else []
    return [reply for reply in listed if isinstance(reply, dict) and not reply.get("ddate")]


def _venue_and_year(venue_id: str, label: str | None) -> tuple[str | None, str | None]:
    """`ICLR.cc/2024/Conference` is ICLR, and `ICLR.cc/2024/Workshop/AGI` is not."""
    parts = [part for part in venue_id.split("/") if part and part not in _STATES and part != "Submission"]
    year = next((part for part in parts if _YEAR.fullmatch(part)), None)
    if not parts or _IMPORTED.match(venue_id):
        return label, year
    split = parts.index(year) if year else 1
    host, *series = parts[:split] or [""]
    name = series or [host.partition(".")[0]]
    track = parts[split + 1 :]
    is_workshop = any("workshop" in part.lower() for part in track)
    return " ".join(name + track if is_workshop else name).replace("_", " ") or label, year


def _status(note: Mapping[str, Any], venue_id: str, label: str | None, replies: list[dict[str, Any]]) -> str | None:
    for name in (venue_id, _invitation(note)):
        if state := _STATES.get(name.rpartition("/")[2]):
            return state
    if _IMPORTED.match(venue_id):
        return None
    if label and _TIER.search(label):
        return label
    for content in (_content(note), *map(_content, replies)):
        if decision := as_text(content.get("decision")):
            return decision
    for reply in replies:
        if _invitation(reply).endswith("Meta_Review") and api_version(note) == 1:
            return as_text(_content(reply).get("recommendation"))
    # Version 2 gives the venue's own id to accepted papers alone.
    is_accepted = api_version(note) == 2 and "venueid" in _content(note) and venue_id == note.get("domain", venue_id)
    return "Accepted" if is_accepted and not _UNDECIDED.search(f"{venue_id} {label}") else None


def _ratings(replies: list[dict[str, Any]]) -> list[str]:
    reviews = (
        _content(reply) for reply in replies if _invitation(reply).lower().endswith(("official_review", "/review"))
    )
    scores = (as_text(review.get("rating", review.get("recommendation"))) for review in reviews)
    return [number[0] for score in scores if (number := re.match(r"\d+(?:\.\d+)?", score or ""))]


def _year_of(milliseconds: Any) -> int | None:
    if not isinstance(milliseconds, int) or abs(milliseconds) > 10**13:
        return None
    return (datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=milliseconds)).year
