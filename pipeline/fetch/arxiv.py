"""A set's new and changed records from arXiv, over OAI-PMH. Each snapshot adds to the earlier ones."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from pipeline.fetch.client import Client, Report
from pipeline.fetch.config import ArxivSource
from pipeline.fetch.errors import FetchError, TemporaryFetchError
from pipeline.fetch.oai import Page
from pipeline.fetch.snapshots import CC0, CC0_URL, Digests, Fetched, Store, read_state
from pipeline.provenance import Provenance

OAI_URL = "https://oaipmh.arxiv.org/oai"
SECONDS_BETWEEN_REQUESTS = 3.0
MAX_RESTARTS = 5

_CURSOR_FILE = ".cursor.json"
_LAST_REQUEST_FILE = ".arxiv.last-request"
# arXiv asks for this wording.
_ACKNOWLEDGEMENT = "Thank you to arXiv for use of its open access interoperability."


class _Cursor(BaseModel):
    """The days that have been harvested. The last is asked for again, since it wasn't over."""

    format_version: Literal[1] = 1
    first_day: date
    last_day: date


def fetch_arxiv(source: ArxivSource, store: Store, report: Report) -> Fetched:
    first_day, start = _plan(source.since, read_state(store.folder / _CURSOR_FILE, _Cursor))
    report(f"Harvesting {source.set} from {'its beginning' if start == date.min else start}")
    url = _endpoint(source)
    client = Client(report, pace=partial(_paced, store.folder.parent / _LAST_REQUEST_FILE))
    known = store.known()
    changes: Counter[str] = Counter()
    response_dates = []
    for page in _harvest(client, url, source.set, start, report):
        response_dates.append(page.response_date)
        changes += _save(page, store, known)
        report(f"Read page {len(response_dates):,}: {changes.total():,} new or changed records so far")
    snapshot = store.land(_provenance(url, f"set {source.set}")) if changes else None
    # The earliest, because a record may change behind a harvest that runs past midnight.
    store.save_state(_CURSOR_FILE, _Cursor(first_day=first_day, last_day=max(start, min(response_dates))))
    return Fetched(snapshot, **changes)


def _plan(since: date | None, cursor: _Cursor | None) -> tuple[date, date]:
    """The first day that will be covered, and the day to harvest from. Only an earlier `since` overrides the cursor."""
    if cursor is None or (since and since < cursor.first_day):
        return since or date.min, since or date.min
    return cursor.first_day, cursor.last_day


def _endpoint(source: ArxivSource) -> str:
    if source.base_url is None:
        return OAI_URL
    return f"{source.base_url}oai" if source.base_url.path == "/" else str(source.base_url)


@contextmanager
def _paced(stamp: Path) -> Iterator[None]:
    """Keep requests apart. The time of the last is a file's, so that the next fetch honours it too."""
    if stamp.exists():
        elapsed = max(0.0, time.time() - stamp.stat().st_mtime)
        time.sleep(max(0.0, SECONDS_BETWEEN_REQUESTS - elapsed))
    try:
        yield
    finally:
        stamp.touch()


def _harvest(client: Client, url: str, set_spec: str, start: date, report: Report) -> Iterator[Page]:
    """Yield every page from `start` on. After an expired token, some records come twice."""
    for _ in range(MAX_RESTARTS + 1):
        datestamps: list[date] = []
        for page in _pages(client, url, set_spec, start):
            if "badResumptionToken" in page.errors:
                break
            datestamps += [record.datestamp for record in page.records]
            yield page
        else:
            return
        # Skipping ahead is safe only where the server lists the oldest first.
        if datestamps and datestamps == sorted(datestamps):
            start = datestamps[-1]
        report("The resumption token expired; asking again for the rest")
    raise TemporaryFetchError(f"{url} refused its own resumption token {MAX_RESTARTS + 1} times")


def _pages(client: Client, url: str, set_spec: str, start: date) -> Iterator[Page]:
    query = {"metadataPrefix": "arXiv", "set": set_spec} | ({} if start == date.min else {"from": str(start)})
    tokens: set[str] = set()
    while True:
        page = client.request("GET", url, Page, params={"verb": "ListRecords"} | query)
        for code, message in page.errors.items():
            if code not in ("noRecordsMatch", "badResumptionToken"):
                raise FetchError(f"{url} refused to list the set {set_spec}: {code}: {message[:200]!r}")
        yield page
        if not page.token:
            return
        if page.token in tokens:
            raise FetchError(f"{url} sent the same resumption token twice, so the harvest would never end")
        tokens.add(page.token)
        query = {"resumptionToken": page.token}


def _save(page: Page, store: Store, known: Digests) -> Counter[str]:
    """Save the page less the records in `known`, add the others to it, and count them by kind of change."""
    changes: Counter[str] = Counter()
    fresh: Digests = {}
    repeats = []
    for record in page.records:
        if known.get(record.id) == record.digest:
            repeats.append(record)
            continue
        changes["removed" if record.is_deleted else "changed" if record.id in known else "added"] += 1
        known[record.id] = fresh[record.id] = record.digest
    if fresh:
        store.add_page(page.without(repeats), ".xml", fresh)
    return changes


def _provenance(url: str, query: str) -> Provenance:
    return Provenance(
        service="arXiv",
        query=query,
        url=url,
        fetched_at=datetime.now(UTC),
        licence=CC0,
        licence_url=CC0_URL,
        acknowledgement=_ACKNOWLEDGEMENT,
    )
