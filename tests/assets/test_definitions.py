import os
import subprocess
import sys
from pathlib import Path

import dagster as dg
import polars as pl
import pytest

from assets import dataset
from assets.definitions import build_definitions
from assets.job import JOB_NAME
from pipeline.schema import TABLES
from tests.support import table, write_papers

STAGES = ["source_files", "parsed_records", "normalised_records", "extracted_records"]


@pytest.fixture
def defs():
    return build_definitions()


def launch(defs, *assets):
    selection = [dg.AssetKey(asset) for asset in assets] or None
    return defs.resolve_job_def(JOB_NAME).execute_in_process(asset_selection=selection, raise_on_error=False)


def settled(path, seconds):
    os.utime(path, (seconds, seconds))


def test_the_names_that_users_rely_on(defs):
    dg.Definitions.validate_loadable(defs)
    assert {key.to_user_string() for key in defs.resolve_all_asset_keys()} >= {*STAGES, *TABLES, "release"}
    assert defs.resolve_schedule_def("daily_publish").job_name == "publish_dataset"
    assert defs.resolve_sensor_def("raw_files_changed").job_name == "publish_dataset"


def test_assets_show_descriptions_columns_counts_and_previews(defs, home):
    write_papers(home / "data/raw/papers.csv", [1, 2])
    (home / "data/raw/stray.csv").touch()
    result = launch(defs)
    assert result.success

    specs = {spec.key.to_user_string(): spec for spec in defs.resolve_all_asset_specs()}
    counts = {}
    for name in [*STAGES, *TABLES]:
        (event,) = (e for e in result.get_asset_materialization_events() if e.asset_key == dg.AssetKey(name))
        metadata = event.materialization.metadata
        assert specs[name].description
        assert specs[name].metadata["dagster/column_schema"].columns
        assert metadata["preview"].records
        counts[name] = metadata["dagster/row_count"].value
    assert [counts[name] for name in ("source_files", "parsed_records", "papers", "claims")] == [2, 3, 2, 4]

    (warning,) = (check for check in result.get_asset_check_evaluations() if not check.passed)
    assert (warning.check_name, warning.severity) == ("readable_files", dg.AssetCheckSeverity.WARN)
    assert warning.metadata["failing_samples"].records[0].data["file"] == "stray.csv"


def test_the_release_launched_alone_publishes_checked_data(defs, home):
    write_papers(home / "data/raw/papers.csv", [1, 2])
    assert launch(defs, *STAGES, *TABLES).success
    assert launch(defs, "release").success
    assert table(home / "data/published", "papers").height == 2


def test_the_release_launched_alone_refuses_data_that_failed_its_checks(defs, home, monkeypatch):
    assemble = dataset.assemble

    def with_a_repeated_claim(build, cache):
        build = assemble(build, cache)
        claims = cache.read(build.tables["claims"])
        return build.model_copy(update={"tables": build.tables | {"claims": cache.store(pl.concat([claims, claims]))}})

    monkeypatch.setattr(dataset, "assemble", with_a_repeated_claim)
    write_papers(home / "data/raw/papers.csv", [1, 2])
    assert not launch(defs).success

    alone = launch(defs, "release")
    assert "unique_keys" in alone.failure_data_for_node("release").user_failure_data.description
    assert not (home / "data/published/latest.json").exists()


def test_a_stage_launched_before_its_input_says_what_to_do(defs):
    (failure,) = launch(defs, "release").get_step_failure_events()
    assert "run the whole job" in failure.step_failure_data.error.message


def test_the_sensor_runs_on_a_change_and_not_otherwise(defs, home):
    cursor = None

    def runs():
        nonlocal cursor
        tick = defs.resolve_sensor_def("raw_files_changed").evaluate_tick(dg.build_sensor_context(cursor=cursor))
        cursor = tick.cursor
        return len(tick.run_requests)

    assert runs() == 0
    first = write_papers(home / "data/raw/first.csv", [1])
    settled(first, 100)
    assert [runs(), runs()] == [1, 0]
    (home / "data/raw/.DS_Store").touch()
    assert runs() == 0
    second = write_papers(home / "data/raw/second.csv", [2])
    assert runs() == 0, "it may still be arriving"
    settled(second, 200)
    assert [runs(), runs()] == [1, 0]
    second.unlink()
    assert [runs(), runs()] == [1, 0]


def test_the_schedule_skips_an_empty_folder(defs, home):
    def runs():
        return len(defs.resolve_schedule_def("daily_publish").evaluate_tick(dg.build_schedule_context()).run_requests)

    assert runs() == 0
    write_papers(home / "data/raw/papers.csv", [1])
    assert runs() == 1


def test_the_pipeline_never_imports_dagster():
    script = (
        "import importlib, pkgutil, sys, pipeline\n"
        "for module in pkgutil.walk_packages(pipeline.__path__, 'pipeline.'): importlib.import_module(module.name)\n"
        "print([name for name in sys.modules if name.startswith(('dagster', 'assets'))])"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True)
    assert imported == "[]\n"
