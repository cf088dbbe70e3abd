"""The project folder, and its one optional settings file."""

import os
import tomllib
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pipeline.errors import PaperclaimsError
from pipeline.fetch.config import CronTime, SourceConfig
from pipeline.storage import Location, locate

SETTINGS_FILE = "paperclaims.toml"
# From the environment and not the settings file, since the address may hold a password.
BROKER_VARIABLE = "PAPERCLAIMS_BROKER"


class Settings(BaseModel):
    """How the project's own dataset is built, whether by the command, the UI or a schedule."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    out: str = "data/published"
    cron: CronTime = "0 6 * * *"
    keep: int | None = Field(default=None, ge=1)
    vocabulary: str | None = None
    columns: dict[str, str] = {}
    venue: str | None = None
    year: int | None = None
    encoding: str | None = None
    sources: tuple[SourceConfig, ...] = ()

    def for_a_run(self) -> dict[str, Any]:
        """The values of `RunSettings`."""
        vocabulary = self.vocabulary and _from_home(self.vocabulary)
        folders = {"raw": str(raw_folder()), "out": _from_home(self.out), "vocabulary": vocabulary}
        return self.model_dump(exclude={"cron", "sources"}) | folders


def spreads_work() -> bool:
    return bool(os.environ.get(BROKER_VARIABLE))


def home() -> Path:
    return Path(os.environ.get("PAPERCLAIMS_HOME") or ".").expanduser().absolute()


def raw_folder() -> Path:
    return home() / "data" / "raw"


def _from_home(address: str) -> str:
    """Settings name their folders from the project folder, whichever folder a process starts in."""
    return address if "://" in address else str(home() / Path(address).expanduser())


def published_folder(given: str | None) -> Location:
    """The output folder that a command was given, or else the project's own."""
    return locate(_from_home(load_settings().out) if given is None else given)


def load_settings() -> Settings:
    path = home() / SETTINGS_FILE
    try:
        return Settings.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except FileNotFoundError:
        return Settings()
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors())
        raise PaperclaimsError(f"{path}: {'; '.join(problems)}") from error
    except (OSError, ValueError) as error:
        raise PaperclaimsError(f"{path}: {error}") from error
