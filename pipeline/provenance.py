"""Where fetched files came from. A note in a folder describes the input files beside it."""

from pydantic import AwareDatetime, BaseModel, ConfigDict

PROVENANCE_FILE = "_provenance.json"


class Provenance(BaseModel):
    model_config = ConfigDict(frozen=True)

    format_version: int = 1
    service: str
    query: str
    url: str
    fetched_at: AwareDatetime
    licence: str | None = None
    licence_url: str | None = None
    acknowledgement: str | None = None
