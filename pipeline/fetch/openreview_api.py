"""One OpenReview host: logging in, and paging through its notes."""

import os
from collections.abc import Callable, Iterator
from http import HTTPStatus
from json import loads
from typing import Any

from pydantic import BaseModel, Field
from requests import PreparedRequest

from pipeline.fetch.client import Client, Parsed, RefusedError, Report
from pipeline.fetch.errors import FetchError, TemporaryFetchError

USERNAME_VARIABLE = "OPENREVIEW_USERNAME"
PASSWORD_VARIABLE = "OPENREVIEW_PASSWORD"
_VARIABLES = f"the environment variables {USERNAME_VARIABLE} and {PASSWORD_VARIABLE}"
_DENIED = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
_PAGE_SIZE = 1000
_COUNT_CAP = 10_000

Note = dict[str, Any]


class AccessError(FetchError):
    """OpenReview wants a login, or won't take the one that it was given."""


class Group(BaseModel):
    domain: str | None = None
    content: dict[str, Any] | None = None


class _Groups(BaseModel):
    groups: list[Group] = []


class _Login(BaseModel):
    token: str | None = Field(default=None, pattern=r"^[!-~]*$")
    mfa_pending: Any = Field(default=None, alias="mfaPending")


class _ReplyShape(BaseModel):
    invitation: str = ""
    content: dict[str, Any] | None = None


class _DetailsShape(BaseModel):
    replies: list[_ReplyShape] | None = Field(default=None, alias="directReplies")


class _NoteShape(BaseModel):
    """The parts of a note that fetching relies on. The note itself is saved as it came."""

    id: str
    content: dict[str, Any] = {}
    details: _DetailsShape | None = None


class _PageShape(BaseModel):
    notes: list[_NoteShape]
    count: int | None = None


class Host:
    def __init__(self, url: str, report: Report) -> None:
        self.url = url.rstrip("/")
        self._report = report
        self._client = Client(report)
        self._credentials = _credentials()
        self._token: str | None = None

    def group(self, venue: str) -> Group | None:
        """The venue's settings, if this host shows them."""
        try:
            groups = self._get("groups", {"id": venue}, _Groups.model_validate_json).groups
        except RefusedError:
            return None
        return groups[0] if groups else None

    def pages(self, query: dict[str, str], first_page: dict[str, str] | None = None) -> Iterator[list[Note]]:
        """Yield each note that matches, once, a page at a time. `first_page` adds to the first query."""
        query = query | {"sort": "id", "limit": str(_PAGE_SIZE)}
        notes, count = self._get("notes", query | (first_page or {}), _parse_page)
        promised = count if count and count < _COUNT_CAP else 0
        seen: set[str] = set()
        while notes:
            fresh = {note["id"]: note for note in notes if note["id"] not in seen}
            if not fresh:
                raise FetchError(f"{self.url} sent the same page twice, so the listing can't be completed")
            seen.update(fresh)
            self._report(f"Listed {len(seen):,}{f' of {promised:,}' if promised else ''} notes")
            yield list(fresh.values())
            notes, _ = self._get("notes", query | {"after": notes[-1]["id"]}, _parse_page)
        if len(seen) < promised:
            raise TemporaryFetchError(f"{self.url} counted {promised:,} notes, but its listing ended at {len(seen):,}")

    def _get(self, route: str, query: dict[str, str], parse: Callable[[bytes], Parsed]) -> Parsed:
        if self._credentials and self._token is None:
            self._log_in()
        may_renew = bool(self._credentials)
        while True:
            try:
                return self._client.request("GET", f"{self.url}/{route}", parse, params=query, auth=self._authorise)
            except RefusedError as refusal:
                is_challenge = refusal.details.get("name") == "ChallengeRequiredError"
                if not (is_challenge or (refusal.status in _DENIED and route == "notes")):
                    raise
                if not may_renew:
                    raise AccessError(self._how_to_get_access(refusal)) from None
            # An expired token is refused just like a missing one.
            may_renew = False
            self._log_in()

    def _authorise(self, request: PreparedRequest) -> PreparedRequest:
        if self._token:
            request.headers["Authorization"] = f"Bearer {self._token}"
        return request

    def _log_in(self) -> None:
        try:
            login = self._client.request(
                "POST", f"{self.url}/login", _Login.model_validate_json, json=self._credentials
            )
        except RefusedError as refusal:
            # The server's own message may quote the credentials.
            raise AccessError(f"Logging in failed: {refusal}. Check {_VARIABLES}.") from None
        if login.mfa_pending:
            raise AccessError(
                "This OpenReview account uses multi-factor authentication, which a job can't answer. "
                f"Set {_VARIABLES} to an account without it."
            )
        if not login.token:
            raise AccessError(f"Logging in failed: {self.url} sent no token. Check {_VARIABLES}.")
        self._token = login.token

    def _how_to_get_access(self, refusal: RefusedError) -> str:
        if self._credentials:
            return f"{refusal}, even after a new login. Check that the account in {_VARIABLES} may read this venue."
        return f"{refusal}. OpenReview sends guests a browser challenge: set {_VARIABLES} to your account's login."


def _credentials() -> dict[str, str]:
    username, password = os.environ.get(USERNAME_VARIABLE, ""), os.environ.get(PASSWORD_VARIABLE, "")
    if bool(username) != bool(password):
        raise AccessError(f"Set both of {_VARIABLES}; only one is set.")
    return {"id": username, "password": password} if username else {}


def _parse_page(body: bytes) -> tuple[list[Note], int | None]:
    page = loads(body)
    count = _PageShape.model_validate(page).count
    return page["notes"], count
