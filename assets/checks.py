"""The pipeline's checks as Dagster asset checks, in one step per stage."""

from collections.abc import Iterator, Sequence

import dagster as dg

from assets.metadata import as_table
from assets.resources import RunSettings
from pipeline.build.state import Build
from pipeline.dataset import CheckResult
from pipeline.validate import CHECKS, run_checks


def checks_on(assets: Sequence[str], name: str) -> dg.AssetChecksDefinition:
    """One step that checks `assets`, which all hand over the same `Build`."""
    checks = {
        dg.AssetCheckKey(dg.AssetKey(check.stage), check.name): check for check in CHECKS if check.stage in assets
    }
    specs = [
        dg.AssetCheckSpec(check.name, asset=check.stage, description=check.description, blocking=check.blocking)
        for check in checks.values()
    ]

    @dg.multi_asset_check(name=f"check_{name}", specs=specs, ins={"build": dg.AssetIn(assets[0])})
    def check_stage(build: Build, settings: RunSettings) -> Iterator[dg.AssetCheckResult]:
        with settings.plain_failures():
            results = run_checks(checks.values(), build, settings.cache())
        yield from map(as_dagster_result, results)

    return check_stage


def as_dagster_result(result: CheckResult) -> dg.AssetCheckResult:
    samples = {"failing_samples": as_table(result.samples)} if result.samples else {}
    return dg.AssetCheckResult(
        asset_key=result.stage,
        check_name=result.name,
        passed=result.passed,
        severity=dg.AssetCheckSeverity.ERROR if result.blocking else dg.AssetCheckSeverity.WARN,
        description="; ".join(result.problems) or None,
        metadata={"checked": result.checked, "failed": result.failed, **samples},
    )
