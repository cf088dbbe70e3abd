import gzip
import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from pipeline.fetch import client
from pipeline.fetch.errors import FetchError, TemporaryFetchError
from tests.fetch.servers import Reply, broken_off, cut_off, dropped, json_reply, stalled, status, trickling


def get(server):
    return client.Client(print).request("GET", server.url, json.loads)


def in_seconds(seconds):
    return datetime.now(UTC) + timedelta(seconds=seconds)


def rate_limit(reset):
    return lambda _: json_reply({"name": "RateLimitError", "details": {"resetTime": reset}}, 429)


@pytest.mark.parametrize(
    "fault",
    [
        status(429, Retry_After=120),
        status(503, Retry_After=120),
        status(429, ratelimit_reset=120),
        lambda reply: status(503, Retry_After=format_datetime(in_seconds(120)))(reply),
        lambda reply: rate_limit(in_seconds(120).isoformat().replace("+00:00", "Z"))(reply),
    ],
)
def test_it_waits_as_told(server, waits, fault):
    server.faults = [fault]
    assert get(server) == {}
    assert waits == [pytest.approx(120, abs=20)]


@pytest.mark.parametrize(
    "fault",
    [
        status(429, b"Rate exceeded"),
        status(503, Retry_After="soon"),
        status(503, Retry_After=-5),
        rate_limit("2001-01-01T00:00:00Z"),
        rate_limit(None),
        status(502),
        status(200),
        dropped,
        cut_off,
    ],
)
def test_it_backs_off_when_not_told_how_long(server, waits, fault):
    server.faults = [fault] * 3
    assert get(server) == {}
    assert waits == [1, 2, 4]


@pytest.mark.parametrize("delivery", [broken_off, stalled, trickling])
def test_a_reply_that_never_ends_is_asked_for_again(server, monkeypatch, impatient, delivery):
    monkeypatch.setattr(client, "REPLY_SECONDS", 1.0)
    server.faults = [lambda _: delivery(json_reply({"text": "long " * 10_000}))]
    assert get(server) == {}


@pytest.mark.parametrize(("fault", "attempts"), [(dropped, 6), (status(429, Retry_After=0), 10)])
def test_it_gives_up(server, fault, attempts):
    server.faults = [fault] * 99
    with pytest.raises(TemporaryFetchError, match=f"gave up after {attempts} attempts"):
        get(server)
    assert len(server.requests) == attempts


@pytest.mark.parametrize(("told", "waited"), [(86_400, []), (400, [400, 400])])
def test_waiting_is_bounded(server, waits, told, waited):
    server.faults = [status(429, Retry_After=told)] * 9
    with pytest.raises(FetchError, match="try again later"):
        get(server)
    assert waits == waited


@pytest.mark.parametrize("code", [307, 400, 404])
def test_a_refusal_is_not_retried_and_a_redirect_not_followed(server, code):
    server.faults = [status(code, Location=f"{server.url}/elsewhere")]
    with pytest.raises(client.RefusedError, match=f"HTTP {code}"):
        get(server)
    assert len(server.requests) == 1


def test_a_compressed_reply_is_read_up_to_the_size_limit(server, monkeypatch):
    text = "a" * 2**21
    server.faults = [lambda _: Reply(gzip.compress(json.dumps(text).encode()), 200, {"Content-Encoding": "gzip"})] * 2
    assert get(server) == text
    monkeypatch.setattr(client, "REPLY_BYTES", 2**20)
    with pytest.raises(FetchError, match="over 1 MiB"):
        get(server)
