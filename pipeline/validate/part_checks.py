"""Checks on the stages that work part by part. Each part is checked once, and its finding kept."""

from collections.abc import Callable
from functools import partial

import dataframely as dy
import polars as pl

from pipeline.build.cache import Cache
from pipeline.build.state import Build, Part
from pipeline.schema.stages import EXTRACTED, NormalisedRecords, ParsedRecords
from pipeline.threads import map_batches
from pipeline.validate.findings import Finding, conforms, same_counts, slices_back


def parsed_schema(build: Build, cache: Cache) -> Finding:
    return _frames_conform(build, cache, {"parsed": ParsedRecords})


def normalised_schema(build: Build, cache: Cache) -> Finding:
    return _frames_conform(build, cache, {"normalised": NormalisedRecords})


def extracted_schema(build: Build, cache: Cache) -> Finding:
    return _frames_conform(build, cache, EXTRACTED)


def readable_files(build: Build, cache: Cache) -> Finding:
    failing = pl.DataFrame({"file": list(build.unreadable), "cause": list(build.unreadable.values())})
    return Finding.of(len(build.inputs), failing, "could not be read, and is a reject")


def parsed_records_add_up(build: Build, cache: Cache) -> Finding:
    def make() -> Finding:
        names = [pl.DataFrame(schema={"source_file": pl.String})]
        for part in build.parts:
            rows = cache.read(part.frames["parsed"], "source_file")
            names.append(rows.filter(pl.col("source_file").is_in(list(part.source_files))))
        return same_counts(records_read(build), pl.concat(names), "has other rows than records read")

    parts = [(part.source_files, part.frames["parsed"]) for part in build.parts]
    return cache.remember("checks", ["records_add_up", build.inputs, parts], Finding, make)


def records_read(build: Build) -> pl.DataFrame:
    counts = [(file.name, file.records) for file in build.inputs]
    return pl.DataFrame(counts, schema={"source_file": pl.String, "records_read": pl.UInt32}, orient="row")


def no_record_lost(build: Build, cache: Cache) -> Finding:
    def check(part: Part) -> Finding:
        before, after = (cache.read(part.frames[name], "source_file", "position") for name in ("parsed", "normalised"))
        lost, made_up = (
            before.join(after, on=before.columns, how="anti"),
            after.join(before, on=before.columns, how="anti"),
        )
        return Finding.of(
            before.height, pl.concat([lost, made_up]), "is not in both the parsed and the normalised records"
        )

    return _each_part(build, cache, "no_record_lost", ("parsed", "normalised"), check)


def extracted_spans(build: Build, cache: Cache) -> Finding:
    def check(part: Part) -> Finding:
        papers = cache.read(part.frames["normalised"], "abstract").with_row_index("doc")
        claims = cache.read(part.frames["claims"], *_SPAN_COLUMNS, "sentence_start", "sentence")
        return slices_back(claims, papers, "doc", [("span_start", "text"), ("sentence_start", "sentence")])

    return _each_part(build, cache, "spans", ("normalised", "claims"), check)


_SPAN_COLUMNS = ("doc", "paper_id", "span_start", "span_end", "text")


def _frames_conform(build: Build, cache: Cache, schemas: dict[str, type[dy.Schema]]) -> Finding:
    def check(part: Part) -> Finding:
        return Finding.total(conforms(cache.read(part.frames[name]), schema) for name, schema in schemas.items())

    return _each_part(build, cache, "schema", tuple(schemas), check)


def _each_part(
    build: Build, cache: Cache, name: str, reads: tuple[str, ...], check: Callable[[Part], Finding]
) -> Finding:
    def remembered(part: Part) -> Finding:
        inputs = [name, {frame: part.frames[frame] for frame in reads}]
        return cache.remember("checks", inputs, Finding, partial(check, part))

    return Finding.total(map_batches("Checking", remembered, build.parts))
