"""Fetch from a loopback server, and read back what landed."""

import json
import re
from xml.etree import ElementTree

from pipeline.fetch.config import ArxivSource, OpenReviewSource
from pipeline.fetch.services import fetch_source
from tests.fetch.servers import VENUE


def fetch_venue(server, raw, report=print, **options):
    return fetch_source(OpenReviewSource(venue=VENUE, base_url=server.url, **options), raw, report)


def fetch_set(server, raw, since="2026-09-01", report=print):
    return fetch_source(ArxivSource(set="cs:cs:AI", since=since, base_url=server.url), raw, report)


def saved_notes(raw):
    return [note for page in sorted(raw.rglob("page-*.json")) for note in json.loads(page.read_bytes())["notes"]]


def saved_numbers(raw):
    """The number of each saved note or record, repeats included."""
    ids = [note["id"] for note in saved_notes(raw)]
    for page in raw.rglob("page-*.xml"):
        ids += [element.text for element in ElementTree.parse(page).findall(".//{*}identifier")]
    return sorted(int(re.search(r"\d+$", paper)[0]) for paper in ids)


def contents(folder):
    """Every file that holds anything, hidden ones too."""
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.stat().st_size}
