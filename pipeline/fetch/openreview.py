"""A venue's papers from OpenReview.

Every fetch lists the whole venue, and its snapshot replaces the last: only a full listing shows that a paper has gone.
"""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from pipeline.fetch.client import Report
from pipeline.fetch.config import OpenReviewSource
from pipeline.fetch.errors import FetchError
from pipeline.fetch.openreview_api import Group, Host, Note
from pipeline.fetch.snapshots import CC0, CC0_URL, Digests, Fetched, Store, digest_of
from pipeline.provenance import Provenance

V2_URL = "https://api2.openreview.net"
V1_URL = "https://api.openreview.net"

# A v1 venue uses one of these for its submissions.
_V1_SUBMISSIONS = ("Blind_Submission", "submission", "Submission")
_V1_DROPPED_OUT = ("Withdrawn_Submission", "Desk_Rejected_Submission")
_V1_DECISION = re.compile(r"(decision|acceptance|meta_review)$", re.IGNORECASE)


def fetch_openreview(source: OpenReviewSource, store: Store, report: Report) -> Fetched:
    v2 = Host(str(source.base_url or V2_URL), report)
    v1 = v2 if source.base_url else Host(V1_URL, report)
    group = v2.group(source.venue)
    listings = [(v2, _v2_pages(v2, source, group)), (v1, _v1_pages(v1, source))]
    if group and not group.domain:
        listings.reverse()
    # A venue's notes are on one host, and the other lists none.
    for host, pages in listings:
        if listed := _save(pages, store, report):
            return _replace_snapshot(store, listed, _provenance(source, host))
    if source.papers == "all":
        raise FetchError(f"OpenReview lists no public submissions for {source.venue}. Check the id, case included.")
    raise FetchError(
        f"OpenReview lists no accepted papers for {source.venue}. Check the id, case included; "
        'before decisions are out, ask for all submissions (--papers all, or papers = "all").'
    )


def _v2_pages(host: Host, source: OpenReviewSource, group: Group | None) -> Iterator[list[Note]]:
    if source.papers == "accepted":
        query = {"content.venueid": source.venue}
    else:
        query = {"invitation": f"{source.venue}/-/{_submission_name(group)}"}
    for notes in host.pages(query, first_page={"count": "true"}):
        # On v1 a rejected paper may carry the venue's id too, so its answer to this query can't be used.
        if "invitation" in notes[0] and "invitations" not in notes[0]:
            return
        yield notes


def _submission_name(group: Group | None) -> str:
    match group:
        case Group(content={"submission_name": {"value": str(name)}}):
            return name
    return "Submission"


def _v1_pages(host: Host, source: OpenReviewSource) -> Iterator[list[Note]]:
    def invited(name: str) -> Iterator[list[Note]]:
        return host.pages({"invitation": f"{source.venue}/-/{name}", "details": "directReplies"})

    found = False
    for name in _V1_SUBMISSIONS:
        for notes in invited(name):
            found = True
            yield notes if source.papers == "all" else [note for note in notes if _is_accepted(note)]
        if found:
            break
    if found and source.papers == "all":
        for name in _V1_DROPPED_OUT:
            yield from invited(name)


def _is_accepted(note: Note) -> bool:
    """Read the decision among a v1 note's replies. A review may recommend acceptance too, and doesn't count."""
    for reply in filter(_is_public, _replies(note)):
        content = reply.get("content") or {}
        verdict = str(content.get("decision") or content.get("recommendation"))
        if _V1_DECISION.search(reply.get("invitation", "")) and verdict.lower().startswith("accept"):
            return True
    return False


def _replies(note: Note) -> list[Note]:
    return (note.get("details") or {}).get("directReplies") or []


def _save(pages: Iterator[list[Note]], store: Store, report: Report) -> Digests:
    listed: Digests = {}
    for page in pages:
        # An account sees more than the public does, and what it alone sees must not reach a release.
        public = [_public_part(note) for note in page if _is_public(note)]
        if len(public) < len(page):
            report(f"Left out {len(page) - len(public):,} notes that are not public")
        if notes := [note for note in public if note["id"] not in listed]:
            digests = {note["id"]: digest_of(json.dumps(note, sort_keys=True)) for note in notes}
            store.add_page(json.dumps({"notes": notes}).encode(), ".json", digests)
            listed |= digests
    return listed


def _is_public(note_or_field: Any) -> bool:
    readers = note_or_field.get("readers") if isinstance(note_or_field, dict) else None
    return not isinstance(readers, list) or "everyone" in readers


def _public_part(note: Note) -> Note:
    note = note | {"content": {name: field for name, field in note.get("content", {}).items() if _is_public(field)}}
    if replies := _replies(note):
        note["details"] = note["details"] | {"directReplies": list(filter(_is_public, replies))}
    return note


def _replace_snapshot(store: Store, listed: Digests, provenance: Provenance) -> Fetched:
    # A fetch that was killed just after landing leaves two.
    store.keep_only_newest()
    known = store.known()
    if listed == known:
        return Fetched()
    snapshot = store.land(provenance)
    store.keep_only_newest()
    return Fetched(
        snapshot,
        added=len(listed.keys() - known.keys()),
        changed=sum(listed[paper] != known[paper] for paper in listed.keys() & known.keys()),
        removed=len(known.keys() - listed.keys()),
    )


def _provenance(source: OpenReviewSource, host: Host) -> Provenance:
    return Provenance(
        service="OpenReview",
        query=f"{source.venue}, {'all submissions' if source.papers == 'all' else 'accepted papers'}",
        url=host.url,
        fetched_at=datetime.now(UTC),
        licence=CC0,
        licence_url=CC0_URL,
    )
