"""What to fetch, and when. Every command loads this module, so it imports no client."""

import re
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, HttpUrl


class _Source(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    base_url: HttpUrl | None = None
    # In UTC, and after arXiv's announcement at about 22:30 US Eastern.
    cron: str = "0 5 * * *"


class OpenReviewSource(_Source):
    service: Literal["openreview"] = "openreview"
    venue: str = Field(pattern=r"^\S+$")
    papers: Literal["accepted", "all"] = "accepted"

    @property
    def name(self) -> str:
        return _identifier(f"{self.service} {self.venue}")


class ArxivSource(_Source):
    service: Literal["arxiv"] = "arxiv"
    set: str = Field(pattern=r"^\S+$")
    since: date | None = None

    @property
    def name(self) -> str:
        return _identifier(f"{self.service} {self.set}")


SourceConfig = Annotated[OpenReviewSource | ArxivSource, Field(discriminator="service")]


def _identifier(text: str) -> str:
    """A name that is safe for a folder and for a Dagster asset."""
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")
