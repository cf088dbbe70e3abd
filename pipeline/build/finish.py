"""Hands a build over to publishing."""

from pipeline.build.state import Build
from pipeline.build.versions import rules_version
from pipeline.dataset import Dataset


def as_dataset(build: Build, code_version: str) -> Dataset:
    given = build.options.model_dump(exclude_defaults=True)
    columns = {f"column.{field}": name for field, name in given.pop("columns", {}).items()}
    return Dataset(
        tables=build.tables,
        inputs=build.inputs,
        options=dict(sorted({**columns, **{option: str(value) for option, value in given.items()}}.items())),
        code_version=code_version,
        rules_version=rules_version(build.vocabulary_digest),
        is_sample=build.is_sample,
    )
