"""The one way in, for the command and for the scheduled assets."""

from pathlib import Path

from pipeline.fetch.arxiv import fetch_arxiv
from pipeline.fetch.client import Report
from pipeline.fetch.config import ArxivSource, SourceConfig
from pipeline.fetch.errors import FetchError
from pipeline.fetch.openreview import fetch_openreview
from pipeline.fetch.snapshots import Fetched, open_store


def fetch_source(source: SourceConfig, raw: Path, report: Report) -> Fetched:
    """Bring a source's folder under `raw` up to date, telling `report` of progress and waits."""
    try:
        with open_store(raw, source, report) as store:
            if isinstance(source, ArxivSource):
                return fetch_arxiv(source, store, report)
            return fetch_openreview(source, store, report)
    except OSError as error:
        raise FetchError(f"Can't save in {raw}: {error.strerror or error}") from error
