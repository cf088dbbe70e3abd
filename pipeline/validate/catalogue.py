"""Every check, by the stage that it follows."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from pipeline.build.cache import Cache
from pipeline.build.state import Build
from pipeline.dataset import CheckResult
from pipeline.schema import FOREIGN_KEYS, TABLES
from pipeline.threads import BATCHES_AT_ONCE
from pipeline.validate import part_checks as parts
from pipeline.validate import table_checks as tables
from pipeline.validate.findings import Finding
from pipeline.validate.table_checks import TableCheck, on_table

_SCHEMA = "Columns and types are as declared, and every value obeys its column's rules."


@dataclass(frozen=True)
class Check:
    stage: str
    name: str
    description: str
    find: Callable[[Build, Cache], Finding]
    blocking: bool = True


def _on_tables(names: Iterable[str], check: TableCheck, description: str) -> list[Check]:
    return [Check(table, check.__name__, description, on_table(table, check)) for table in names]


CHECKS = [
    Check("parsed_records", "schema", _SCHEMA, parts.parsed_schema),
    Check("parsed_records", "records_add_up", "Each record read is one row.", parts.parsed_records_add_up),
    Check("parsed_records", "readable_files", "Every file could be read.", parts.readable_files, blocking=False),
    Check("normalised_records", "schema", _SCHEMA, parts.normalised_schema),
    Check("normalised_records", "records_add_up", "Each parsed record is still one row.", parts.no_record_lost),
    Check("extracted_records", "schema", _SCHEMA, parts.extracted_schema),
    Check("extracted_records", "spans", "Each claim and sentence slices back to its text.", parts.extracted_spans),
    *_on_tables(TABLES, tables.schema, _SCHEMA),
    *_on_tables(TABLES, tables.unique_keys, "No two rows share a key."),
    *_on_tables(dict(FOREIGN_KEYS), tables.foreign_keys, "Every paper referred to is in `papers`."),
    *_on_tables(tables.TABLES_WITH_SPANS, tables.spans, "Each span slices back to its text."),
    *_on_tables(["claims"], tables.claim_counts, "Each paper has as many claims as its `n_claims`."),
    *_on_tables(["papers"], tables.records_add_up, "For each file, records read = papers + rejects."),
]


def run_checks(checks: Iterable[Check], build: Build, cache: Cache) -> list[CheckResult]:
    with ThreadPoolExecutor(BATCHES_AT_ONCE) as pool:
        return list(pool.map(lambda check: _result(check, check.find(build, cache)), checks))


def check_all(build: Build, cache: Cache) -> list[CheckResult]:
    return run_checks(CHECKS, build, cache)


def _result(check: Check, finding: Finding) -> CheckResult:
    return CheckResult(
        stage=check.stage,
        name=check.name,
        checked=finding.checked,
        failed=finding.failed,
        blocking=check.blocking,
        problems=tuple(f"{count} × {problem}" for problem, count in finding.problems.items()),
        samples=finding.samples,
    )
