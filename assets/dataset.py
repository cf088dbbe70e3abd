"""The five tables, and the release that publishes them."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version

import dagster as dg

from assets.checks import as_dagster_result
from assets.metadata import as_table, column_schema, contents
from assets.resources import RunSettings
from assets.stages import GROUP
from assets.summary import SUMMARY_KEY, summarise
from pipeline.build.assemble import assemble
from pipeline.build.finish import as_dataset
from pipeline.build.state import Build
from pipeline.dataset import CheckResult
from pipeline.publish import publish, verify_release
from pipeline.schema import TABLES
from pipeline.storage import locate
from pipeline.validate import check_all


@dg.multi_asset(
    outs={
        name: dg.AssetOut(description=schema.__doc__, metadata=column_schema(schema), kinds={"parquet"})
        for name, schema in TABLES.items()
    },
    ins={"build": dg.AssetIn("extracted_records")},
    group_name=GROUP,
)
def tables(build: Build, settings: RunSettings) -> Iterator[dg.Output[Build]]:
    with settings.plain_failures():
        cache = settings.cache()
        build = assemble(build, cache)
        metadata = {name: contents([file], cache) for name, file in build.tables.items()}
    for name in TABLES:
        yield dg.Output(build, output_name=name, metadata=metadata[name])


@dg.asset(
    ins={"build": dg.AssetIn("papers")},
    deps=[name for name in TABLES if name != "papers"],
    group_name=GROUP,
    kinds={"parquet", "csv"},
    check_specs=[
        dg.AssetCheckSpec("checksums", asset="release", blocking=True, description="Its files match its manifest."),
        dg.AssetCheckSpec("drift", asset="release", description="No count or rate jumped since the release before."),
    ],
)
def release(
    context: dg.AssetExecutionContext, build: Build, settings: RunSettings
) -> Iterator[dg.MaterializeResult[None]]:
    """An immutable, dated folder with the tables as Parquet and CSV, a dataset card and a report."""
    with settings.plain_failures():
        cache = settings.cache()
        try:
            # A blocking check blocks only within its run, and this asset can be launched alone.
            checks = check_all(build, cache)
            dataset = as_dataset(build, version("paperclaims"))
            published = publish(
                dataset, checks, settings.out_folder(), allow_shrink=settings.allow_shrink, keep=settings.keep
            )
        finally:
            cache.end_run(context.run.run_id)
            cache.sweep(keep=build.stored_files())
        damage = verify_release(locate(published.folder))
    yield dg.MaterializeResult(
        metadata={
            "version": published.version,
            "is_new": published.is_new,
            "folder": dg.MetadataValue.path(published.folder),
            "preview": as_table([{"table": name, "rows": file.rows} for name, file in build.tables.items()]),
            SUMMARY_KEY: summarise(build, published, settings.out),
        },
        check_results=[_release_check("checksums", damage, True), _release_check("drift", published.drift, False)],
    )


def _release_check(name: str, problems: Sequence[str], blocking: bool) -> dg.AssetCheckResult:
    result = CheckResult(
        stage="release", name=name, checked=1, failed=len(problems), blocking=blocking, problems=tuple(problems)
    )
    return as_dagster_result(result)
