"""What a run reads and writes, and how its steps hand their results on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import dagster as dg
from pydantic import Field, ValidationError

from pipeline.build.cache import Cache
from pipeline.build.state import Build
from pipeline.build.versions import code_digest, digest
from pipeline.errors import PaperclaimsError, explained, is_disk_full
from pipeline.parse import ReadOptions
from pipeline.storage import Location, locate
from pipeline.vocabulary import Vocabulary, load_vocabulary


class RunSettings(dg.ConfigurableResource["RunSettings"]):
    paths: list[str] = Field(default=[], description="Files and folders to read. With none, `raw`.")
    raw: str = Field(
        default="data/raw", description="The project's input folder. While it is empty, the sample is read."
    )
    out: str = Field(description="The folder or s3:// address of the releases.")
    columns: dict[str, str] = Field(default={}, description="The input's column for a field, such as abstract.")
    venue: str | None = Field(default=None, description="The venue, where a file doesn't say.")
    year: int | None = Field(default=None, description="The year, where a file doesn't say.")
    encoding: str | None = Field(default=None, description="The encoding of text files that are not Unicode.")
    vocabulary: str | None = Field(default=None, description="A folder that extends the vocabularies.")
    skip_bad_files: bool = Field(default=True, description="Record an unreadable file as a reject, and go on.")
    allow_shrink: bool = Field(default=False, description="Publish even if many papers were lost.")
    keep: int | None = Field(default=None, description="Remove all but this many releases.")

    def absolute(self) -> Self:
        """The same settings for a worker, which has another working folder."""

        def full(address: str) -> str:
            return str(locate(address).absolute())

        moved = {"paths": [*map(full, self.paths)], "out": full(self.out)}
        return self.model_validate(
            self.model_dump() | moved | {"vocabulary": self.vocabulary and full(self.vocabulary)}
        )

    def out_folder(self) -> Location:
        return locate(self.out).absolute()

    def cache(self) -> Cache:
        return Cache(self.out_folder())

    @contextmanager
    def plain_failures(self) -> Iterator[None]:
        """Fail the step with our own message, which the UI and the command then show as it is."""
        try:
            with explained():
                yield
        except PaperclaimsError as error:
            message = str(error)
            if is_disk_full(error):
                # Or what this run left would fail the next one too.
                self.cache().clear()
                message += f" (publishing to {self.out}; its cache has been emptied, and its releases are untouched)"
            raise dg.Failure(message, allow_retries=False) from None

    def read_options(self) -> ReadOptions:
        return ReadOptions(**self.model_dump(include=set(ReadOptions.model_fields)))

    def load_vocabulary(self) -> Vocabulary:
        return load_vocabulary(Path(self.vocabulary) if self.vocabulary else None)


class Handover(dg.IOManager):
    """Keeps each step's `Build` beside the cache, where a worker on any machine finds it.

    A run reads what its own steps wrote, so two at once can't mix. An asset launched alone reads the last one written.
    """

    def __init__(self, settings: RunSettings) -> None:
        self._settings = settings

    def handle_output(self, context: dg.OutputContext, obj: Build) -> None:
        with self._settings.plain_failures():
            cache, name = self._settings.cache(), _file_name(context)
            content = obj.model_dump_json().encode()
            cache.write(cache.run_folder(context.run_id) / name, content)
            if context.has_asset_key:
                cache.write(cache.root / "last" / name, content)

    def load_input(self, context: dg.InputContext) -> Build:
        assert context.upstream_output
        with self._settings.plain_failures():
            cache, name = self._settings.cache(), _file_name(context.upstream_output)
            own = cache.run_folder(context.step_context.run_id) / name
            return _read_build(own if own.exists() else cache.root / "last" / name)


@dg.io_manager(required_resource_keys={"settings"})
def handover(context: dg.InitResourceContext) -> Handover:
    return Handover(context.resources.settings)


def _file_name(output: dg.OutputContext) -> str:
    if output.has_asset_key:
        return f"{output.asset_key.to_python_identifier()}.json"
    return f"{digest(output.step_key, output.mapping_key or '')}.json"


def _read_build(file: Location) -> Build:
    try:
        build = Build.model_validate_json(file.read_bytes())
    except (FileNotFoundError, ValidationError) as error:
        raise PaperclaimsError("the stage before this one has left no result; run the whole job") from error
    if build.code_digest != code_digest():
        raise PaperclaimsError(
            "the stage before this one ran on other code or libraries; run the whole job, with one version everywhere"
        )
    return build
