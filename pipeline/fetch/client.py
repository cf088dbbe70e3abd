"""HTTP for an unattended job: every wait is bounded, and a reply counts only once it has parsed."""

import json
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import responses
from importlib.metadata import version
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
import urllib3

from pipeline.fetch.errors import FetchError, TemporaryFetchError

SILENCE_SECONDS = 30.0
REPLY_SECONDS = 600.0
REPLY_BYTES = 256 << 20
# These three bound one request: its faults, the times that it is told to wait, and all its waiting.
MAX_FAULTS = 6
MAX_THROTTLES = 10
MAX_WAIT_SECONDS = 900.0

Parsed = TypeVar("Parsed")
Report = Callable[[str], None]


class RefusedError(FetchError):
    """The server answered with a status that no retry will change."""

    def __init__(self, host: str, status: int, body: bytes) -> None:
        super().__init__(f"{host} refused the request: {_describe(status)}")
        self.status = status
        self.details = _json_object(body)


@dataclass(frozen=True)
class _Setback:
    cause: str
    told_to_wait: float | None = None


class Client:
    def __init__(self, report: Report, pace: Callable[[], AbstractContextManager[None]] = nullcontext) -> None:
        self._report = report
        self._pace = pace

    def request(self, method: str, url: str, parse: Callable[[bytes], Parsed], **options: Any) -> Parsed:
        """Return the parsed reply. `parse` raises ValueError for a damaged one, which is then asked for again."""
        host = urlsplit(url).netloc
        faults = throttles = 0
        waited = 0.0
        while True:
            # A server may need longer for a big page than the first attempt gave it.
            timeout = SILENCE_SECONDS * (2 if faults else 1)
            outcome = self._attempt(method, url, parse, timeout=timeout, **options)
            if not isinstance(outcome, _Setback):
                return outcome
            if outcome.told_to_wait is None:
                wait = 2.0**faults
                faults += 1
            else:
                wait = max(outcome.told_to_wait, 1.0)
                throttles += 1
            if faults == MAX_FAULTS or throttles == MAX_THROTTLES:
                raise TemporaryFetchError(f"{host}: {outcome.cause}; gave up after {faults + throttles} attempts")
            waited += wait
            if waited > MAX_WAIT_SECONDS:
                raise FetchError(
                    f"{host}: {outcome.cause}, with a wait of {wait:,.0f} s; "
                    f"a request waits at most {MAX_WAIT_SECONDS:,.0f} s in all, so try again later"
                )
            self._report(f"{host}: {outcome.cause}; trying again in {wait:.0f} s")
            time.sleep(wait)

    def _attempt(self, method: str, url: str, parse: Callable[[bytes], Parsed], **options: Any) -> Parsed | _Setback:
        headers = {"User-Agent": f"paperclaims/{version('paperclaims')}"}
        try:
            # A redirect could carry a password to a server that the user never named.
            with (
                self._pace(),
                requests.request(method, url, headers=headers, stream=True, allow_redirects=False, **options) as reply,
            ):
                body = _read(reply)
        except (requests.RequestException, urllib3.exceptions.HTTPError, TimeoutError) as error:
            return _Setback(_explain(error))
        status = reply.status_code
        if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            return _Setback(_describe(status), _told_to_wait(reply, body))
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
            return _Setback(_describe(status))
        if status != HTTPStatus.OK:
            raise RefusedError(urlsplit(url).netloc, status, body)
        try:
            return parse(body)
        except (ValueError, RecursionError):
            return _Setback("the reply was cut off, or is not what this service sends")


def _read(reply: requests.Response) -> bytes:
    """Read the body as it arrives: a socket's timeout alone never ends a reply that trickles."""
    deadline = time.monotonic() + REPLY_SECONDS
    body = bytearray()
    while block := reply.raw.read1(1 << 16, decode_content=True):
        body += block
        if len(body) > REPLY_BYTES:
            raise FetchError(f"{urlsplit(reply.url).netloc} sent a reply of over {REPLY_BYTES >> 20} MiB")
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(body)


def _told_to_wait(reply: requests.Response, body: bytes) -> float | None:
    """Seconds to wait: from Retry-After, else OpenReview's `resetTime`, else ratelimit-reset."""
    retry_after = reply.headers.get("Retry-After", "").strip()
    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError):
        return _seconds_until(parsedate_to_datetime(retry_after))
    with suppress(KeyError, TypeError, ValueError):
        return _seconds_until(datetime.fromisoformat(_json_object(body)["details"]["resetTime"]))
    reset = reply.headers.get("ratelimit-reset", "")
    return float(reset) if reset.isdecimal() else None


def _seconds_until(moment: datetime) -> float | None:
    """None for a moment that has passed, as it seems to when the two clocks disagree."""
    seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - time.time()
    return seconds if seconds > 0 else None


def _json_object(body: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(parsed := json.loads(body), dict):
            return parsed
    return {}


def _describe(status: int) -> str:
    return f"HTTP {status} {responses.get(status, '')}".strip()


def _explain(error: Exception) -> str:
    """Name the cause in our own words: the library's may quote a header."""
    if isinstance(error, requests.Timeout | urllib3.exceptions.TimeoutError | TimeoutError):
        return "the reply stalled"
    if isinstance(error, requests.exceptions.SSLError):
        return "no secure connection could be made"
    return "the connection failed or was dropped"
