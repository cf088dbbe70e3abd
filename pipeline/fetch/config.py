"""What to fetch, and when. Every command loads this module, so it imports no client."""

import re
from datetime import UTC, date, datetime, timedelta
from itertools import islice, pairwise
from typing import Annotated, Literal

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, HttpUrl, field_validator


def _ticks(cron: str) -> list[datetime]:
    """A sample of a schedule's ticks, from a fixed Monday; none if it can't be read."""
    try:
        return list(islice(CronSim(cron, datetime(2024, 1, 1, tzinfo=UTC)), 500))
    except CronSimError:
        return []


def _check_cron(cron: str) -> str:
    if len(cron.split()) != 5 or len(_ticks(cron)) < 2:
        raise ValueError(f"{cron!r} is not a cron time of five fields, such as '0 5 * * *'")
    return cron


CronTime = Annotated[str, AfterValidator(_check_cron)]


class _Source(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    base_url: HttpUrl | None = None
    # In UTC, and after arXiv's announcement at about 22:30 US Eastern.
    cron: CronTime = "0 5 * * *"

    @field_validator("base_url")
    @classmethod
    def _holds_no_secret(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query or url.fragment):
            raise ValueError("the address is recorded in releases, so it may hold no user, password or query")
        return url

    @property
    def longest_gap(self) -> timedelta:
        """The longest time between two ticks of the schedule, such as a weekend."""
        return max(later - earlier for earlier, later in pairwise(_ticks(self.cron)))


class OpenReviewSource(_Source):
    service: Literal["openreview"] = "openreview"
    venue: str
    papers: Literal["accepted", "all"] = "accepted"

    @field_validator("venue")
    @classmethod
    def _is_a_venue_id(cls, venue: str) -> str:
        if not re.fullmatch(r"\w[^\s:?]*", venue):
            raise ValueError(f"{venue!r} is not a venue id, such as ICLR.cc/2026/Conference")
        return venue.rstrip("/")

    @property
    def name(self) -> str:
        return _identifier(f"{self.service} {self.venue}")


class ArxivSource(_Source):
    service: Literal["arxiv"] = "arxiv"
    set: str
    since: date | None = None

    @field_validator("set")
    @classmethod
    def _is_a_set(cls, spec: str) -> str:
        # A category such as cs.AI might match nothing, and pass for a quiet day for ever.
        if not re.fullmatch(r"[\w-]+(:[\w-]+)*", spec):
            raise ValueError(f"{spec!r} is not an arXiv set, such as cs, or cs:cs:AI for the category cs.AI")
        return spec

    @property
    def name(self) -> str:
        return _identifier(f"{self.service} {self.set}")


SourceConfig = Annotated[OpenReviewSource | ArxivSource, Field(discriminator="service")]


def _identifier(text: str) -> str:
    """A name that is safe for a folder and for a Dagster asset."""
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")
