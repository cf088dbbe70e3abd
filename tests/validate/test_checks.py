"""Each check passes on sound data, and fails on the damage that it is there for."""

import polars as pl
import pytest

from pipeline.build.state import Part
from pipeline.validate import CHECKS, check_all, run_checks
from tests.support import build_tables, write_papers


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checks")
    return build_tables([write_papers(folder / "papers.csv", [1, 2, 3, 3])], folder / "out")


def first_row(column, value):
    changed = pl.when(pl.row_index() == 0).then(value).otherwise(column)
    return lambda frame: frame.with_columns(changed.cast(frame.schema[column]).alias(column))


def drop_a_row(frame):
    return frame.slice(1)


def repeat_a_row(frame):
    return pl.concat([frame, frame.head(1)])


def shift_spans(frame):
    return frame.with_columns(pl.col("span_start", "span_end") + 1)


NOBODY = pl.lit("nobody")
DAMAGE = [
    ("parsed_records", "schema", "parsed", lambda frame: frame.drop("title")),
    ("parsed_records", "schema", "parsed", repeat_a_row),
    ("parsed_records", "records_add_up", "parsed", drop_a_row),
    ("normalised_records", "schema", "normalised", first_row("abstract", None)),
    ("normalised_records", "schema", "normalised", first_row("year", 20260)),
    ("normalised_records", "records_add_up", "normalised", drop_a_row),
    ("extracted_records", "schema", "claims", first_row("value", float("inf"))),
    ("extracted_records", "schema", "signals", first_row("sota", pl.lit("maybe"))),
    ("extracted_records", "spans", "claims", shift_spans),
    ("extracted_records", "spans", "claims", first_row("sentence_start", 3)),
    ("papers", "schema", "papers", lambda frame: frame.cast({"year": pl.Int64})),
    ("papers", "records_add_up", "papers", drop_a_row),
    ("papers", "records_add_up", "rejects", drop_a_row),
    ("papers", "foreign_keys", "papers", first_row("duplicate_of", NOBODY)),
    ("claims", "schema", "claims", first_row("value_high", -1.0)),
    ("claims", "claim_counts", "claims", drop_a_row),
    ("mentions", "schema", "mentions", first_row("kind", pl.lit("animal"))),
    ("links", "schema", "links", first_row("host", None)),
    ("rejects", "schema", "rejects", first_row("reason", pl.lit("whim"))),
    *((name, "unique_keys", name, repeat_a_row) for name in ("papers", "claims", "mentions", "links", "rejects")),
    *((name, "foreign_keys", name, first_row("paper_id", NOBODY)) for name in ("claims", "mentions", "links")),
    *((name, "spans", name, shift_spans) for name in ("claims", "mentions")),
]


def result_of(stage, name, build, cache):
    (result,) = run_checks([check for check in CHECKS if (check.stage, check.name) == (stage, name)], build, cache)
    return result


def test_sound_data_passes_every_check(sound):
    assert [result for result in check_all(*sound) if not result.passed] == []


@pytest.mark.parametrize(("stage", "name", "frame", "damage"), DAMAGE)
def test_damage_fails_its_check(sound, stage, name, frame, damage):
    build, cache = sound
    (part,) = build.parts
    in_a_part = stage.endswith("_records")
    files = part.frames if in_a_part else build.tables
    damaged = files | {frame: cache.store(damage(cache.read(files[frame])))}
    update = {"parts": (Part(source_files=part.source_files, frames=damaged),)} if in_a_part else {"tables": damaged}

    result = result_of(stage, name, build.model_copy(update=update), cache)
    assert result.blocking
    assert not result.passed
    assert result.problems


def test_a_skipped_file_warns_and_is_named(sound):
    build, cache = sound
    result = result_of(
        "parsed_records", "readable_files", build.model_copy(update={"unreadable": {"x": "empty"}}), cache
    )
    assert (result.passed, result.blocking, result.samples) == (False, False, ({"file": "x", "cause": "empty"},))


def test_every_blocking_check_is_made_to_fail():
    assert {(check.stage, check.name) for check in CHECKS if check.blocking} == {case[:2] for case in DAMAGE}
