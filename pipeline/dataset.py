"""Small descriptions of a finished dataset, handed from the build to publishing."""

from pydantic import BaseModel, ConfigDict

from pipeline.provenance import Provenance


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class StoredFile(Frozen):
    """A Parquet file in the cache. `address` goes through `storage.locate`."""

    address: str
    sha256: str
    rows: int


class InputFile(Frozen):
    name: str
    sha256: str
    size: int
    format: str | None = None
    records: int = 0
    # Why the file was skipped, if it was.
    problem: str | None = None
    ignored_columns: tuple[str, ...] = ()
    # The fields that `--column` named and that the file has a column for.
    matched_fields: tuple[str, ...] = ()
    provenance: Provenance | None = None


class CheckResult(Frozen):
    stage: str
    name: str
    checked: int
    failed: int
    blocking: bool = True
    problems: tuple[str, ...] = ()
    samples: tuple[dict[str, str], ...] = ()

    @property
    def passed(self) -> bool:
        return self.failed == 0


class Dataset(Frozen):
    """The five tables as final Parquet files, and what they were made from."""

    tables: dict[str, StoredFile]
    inputs: tuple[InputFile, ...]
    # The options that shape rows (`--column`, `--venue`, `--year`), where given.
    options: dict[str, str] = {}
    code_version: str
    # A digest of everything that turns records into rows: the code and the vocabularies.
    rules_version: str
    is_sample: bool = False
