import time

import pytest

from pipeline.fetch import arxiv as arxiv_module
from pipeline.fetch import openreview as openreview_module
from tests.fetch.servers import PASSWORD, USERNAME, Arxiv, OpenReview, Service


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    """A test that forgets its base URL fails here, and reaches nobody."""
    monkeypatch.delattr(arxiv_module, "OAI_URL")
    monkeypatch.delattr(openreview_module, "V1_URL")
    monkeypatch.delattr(openreview_module, "V2_URL")
    monkeypatch.delenv("PAPERCLAIMS_WEBHOOK_URL", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("OPENREVIEW_USERNAME", USERNAME)
    monkeypatch.setenv("OPENREVIEW_PASSWORD", PASSWORD)


class _Clock:
    """The `time` module, but for sleeps, which are noted and skipped."""

    time, monotonic = time.time, time.monotonic

    def __init__(self):
        self.sleeps = []
        self.sleep = self.sleeps.append


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The waits before each retry."""
    monkeypatch.setattr("pipeline.fetch.client.time", clock := _Clock())
    return clock.sleeps


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The pauses that keep to arXiv's rate."""
    monkeypatch.setattr("pipeline.fetch.arxiv.time", clock := _Clock())
    return clock.sleeps


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("pipeline.fetch.client.SILENCE_SECONDS", 1.0)


@pytest.fixture
def raw(tmp_path):
    return tmp_path / "data" / "raw"


@pytest.fixture
def server():
    with Service() as service:
        yield service


@pytest.fixture
def openreview():
    with OpenReview() as service:
        yield service


@pytest.fixture
def arxiv():
    with Arxiv() as service:
        yield service
