"""A project folder whose sources are loopback servers."""

import json

import polars as pl

from tests.fetch.servers import VENUE

ARXIV_JOB = "refresh_arxiv_cs_cs_ai"
OPENREVIEW_JOB = "refresh_openreview_example_org_2026_conference"


def arxiv_table(server, **more):
    return _table(service="arxiv", set="cs:cs:AI", since="2026-09-01", base_url=server.url, **more)


def openreview_table(server):
    return _table(service="openreview", venue=VENUE, base_url=server.url)


def _table(**fields):
    return "[[sources]]\n" + "".join(f"{name} = {json.dumps(value)}\n" for name, value in fields.items())


def releases(home):
    return sorted((home / "data" / "published" / "releases").glob("[!.]*"))


def latest(home, table):
    return pl.read_parquet(home / "data" / "published" / "latest" / f"{table}.parquet")
