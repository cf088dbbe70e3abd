"""The stages that need one part at a time, and so can be cached and spread over machines."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import polars as pl

from pipeline.build.cache import Cache, Frames
from pipeline.build.state import Build, Part
from pipeline.extract.tables import extract_tables
from pipeline.normalise import normalise_records, repeat_keys
from pipeline.threads import map_batches
from pipeline.vocabulary import Vocabulary


@dataclass(frozen=True)
class PartStage:
    """Reads one frame of each part, and adds the frames that `work` makes of it."""

    name: str
    reads: str
    columns: tuple[str, ...]
    work: Callable[[pl.DataFrame], Mapping[str, pl.DataFrame]]
    # A digest of whatever shapes the result besides the code and the frame.
    depends_on: str = ""

    def pending(self, build: Build, cache: Cache) -> list[Build]:
        """The work still to do, as builds of one part each."""
        bare = build.model_copy(update={"sources": (), "inputs": ()})
        waiting = (part for part in build.parts if not cache.has_note(self.name, self._inputs(part)))
        return [bare.model_copy(update={"parts": (part,)}) for part in waiting]

    def run(self, build: Build, cache: Cache) -> Build:
        parts = map_batches(self.name.capitalize(), partial(self._run_part, cache=cache), build.parts)
        return build.model_copy(update={"parts": tuple(parts)})

    def _run_part(self, part: Part, cache: Cache) -> Part:
        def make() -> Frames:
            made = self.work(cache.read(part.frames[self.reads], *self.columns))
            return Frames(frames={name: cache.store(frame) for name, frame in made.items()})

        added = cache.remember(self.name, self._inputs(part), Frames, make)
        return Part(source_files=part.source_files, frames=part.frames | added.frames)

    def _inputs(self, part: Part) -> object:
        return [part.frames[self.reads], self.depends_on]


def _normalise(parsed: pl.DataFrame) -> dict[str, pl.DataFrame]:
    normalised = normalise_records(parsed)
    return {"normalised": normalised, "keys": repeat_keys(normalised)}


NORMALISING = PartStage("normalising", reads="parsed", columns=(), work=_normalise)


def extracting(vocabulary: Vocabulary) -> PartStage:
    def extract(records: pl.DataFrame) -> dict[str, pl.DataFrame]:
        return extract_tables(records.with_row_index("doc").filter(pl.col("reject_reason").is_null()), vocabulary)

    columns = ("paper_id", "venue", "year", "abstract", "reject_reason")
    return PartStage("extracting", reads="normalised", columns=columns, work=extract, depends_on=vocabulary.digest)
