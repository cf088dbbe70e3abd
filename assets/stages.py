"""The assets from source files to extracted records."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import dagster as dg
import dataframely as dy

from assets.metadata import as_table, column_schema, contents
from assets.resources import RunSettings
from assets.settings import spreads_work
from assets.start import start_build
from pipeline.build import parsing
from pipeline.build.part_stages import NORMALISING, extracting
from pipeline.build.state import Build
from pipeline.schema.stages import ExtractedClaims, NormalisedRecords, ParsedRecords

GROUP = "pipeline"
_FILE_COLUMNS = {"name": "The file, as `source_file` names it.", "size": "In bytes.", "sha256": "Of its content."}


def source_files_asset(fetched: Sequence[dg.AssetKey]) -> dg.AssetsDefinition:
    columns = [dg.TableColumn(name, description=description) for name, description in _FILE_COLUMNS.items()]

    @dg.asset(group_name=GROUP, deps=fetched, metadata={"dagster/column_schema": dg.TableSchema(columns)})
    def source_files(context: dg.AssetExecutionContext, settings: RunSettings) -> Build:
        """The input files, each with its checksum. While data/raw/ is empty, the bundled sample."""
        with settings.plain_failures():
            # Read now, so that a mistake in a vocabulary shows before the long stages.
            settings.load_vocabulary()
            build = start_build(settings)
        preview = as_table([source.model_dump(include=set(_FILE_COLUMNS)) for source in build.sources])
        context.add_output_metadata({"dagster/row_count": len(build.sources), "preview": preview})
        return build

    return source_files


@dataclass(frozen=True)
class Stage:
    name: str
    after: str
    description: str
    # The frame of each part that the UI shows, and its columns.
    shows: str
    schema: type[dy.Schema]
    pending: Callable[[Build, RunSettings], list[Build]]
    run: Callable[[Build, RunSettings], Build]
    # Raises where the result, seen whole, is not what the user asked for.
    accept: Callable[[Build, RunSettings], None] = lambda build, settings: None


def stage_asset(stage: Stage) -> dg.AssetsDefinition:
    """Workers, where there are any, only fill the cache. The last step runs the stage, and finds its work done."""

    @dg.op(name=f"{stage.name}_split", out=dg.DynamicOut(Build))
    def split(build: Build, settings: RunSettings) -> Iterator[dg.DynamicOutput[Build]]:
        with settings.plain_failures():
            batches = stage.pending(build, settings) if spreads_work() else []
        for number, batch in enumerate(batches):
            yield dg.DynamicOutput(batch, mapping_key=str(number))

    @dg.op(name=f"{stage.name}_batch")
    def work(batch: Build, settings: RunSettings) -> Build:
        with settings.plain_failures():
            return stage.run(batch, settings)

    @dg.op(name=f"{stage.name}_gather")
    def gather(context: dg.OpExecutionContext, build: Build, done: list[Build], settings: RunSettings) -> Build:
        with settings.plain_failures():
            build = stage.run(build, settings)
            stage.accept(build, settings)
            context.add_output_metadata(contents([part.frames[stage.shows] for part in build.parts], settings.cache()))
        return build

    @dg.graph_asset(
        name=stage.name,
        description=stage.description,
        group_name=GROUP,
        ins={"build": dg.AssetIn(stage.after)},
        metadata=column_schema(stage.schema),
    )
    def asset(build: Build) -> Build:
        gathered: Build = gather(build, split(build).map(work).collect())
        return gathered

    return asset


def _accept_parsed(build: Build, settings: RunSettings) -> None:
    if not settings.skip_bad_files:
        parsing.require_readable(build)
    parsing.require_named_columns(build)


def _extract(build: Build, settings: RunSettings) -> Build:
    vocabulary = settings.load_vocabulary()
    return (
        extracting(vocabulary).run(build, settings.cache()).model_copy(update={"vocabulary_digest": vocabulary.digest})
    )


STAGES = [
    Stage(
        "parsed_records",
        after="source_files",
        description="One row per input record, with its fields under our names and its text as given.",
        shows="parsed",
        schema=ParsedRecords,
        pending=lambda build, settings: parsing.unparsed(build, settings.cache()),
        run=lambda build, settings: parsing.parse(build, settings.cache()),
        accept=_accept_parsed,
    ),
    Stage(
        "normalised_records",
        after="parsed_records",
        description="The same records with markup removed, fields typed, and an id or a reason to reject.",
        shows="normalised",
        schema=NormalisedRecords,
        pending=lambda build, settings: NORMALISING.pending(build, settings.cache()),
        run=lambda build, settings: NORMALISING.run(build, settings.cache()),
    ),
    Stage(
        "extracted_records",
        after="normalised_records",
        description="The claims, mentions and links of every good record. The count and preview are of the claims.",
        shows="claims",
        schema=ExtractedClaims,
        pending=lambda build, settings: extracting(settings.load_vocabulary()).pending(build, settings.cache()),
        run=_extract,
    ),
]
