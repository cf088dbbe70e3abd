"""The few lines that end a run."""

from pathlib import Path

from pipeline.build.state import Build
from pipeline.publish import Published
from pipeline.wording import counted

SUMMARY_KEY = "summary"
_MOST_NAMES = 12


def summarise(build: Build, published: Published, out: str) -> str:
    rows = {name: file.rows for name, file in build.tables.items()}
    records = sum(file.records for file in build.inputs)
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in published.rejects_by_reason.items())
    why = f" ({reasons})" if reasons else ""
    ignored = sorted({column for file in build.inputs for column in file.ignored_columns})
    lines = [
        build.is_sample and "data/raw/ is empty, so this is the bundled sample of invented abstracts.",
        f"Read {counted(records, 'record')} from {counted(len(build.inputs), 'file')}: "
        f"{counted(rows['papers'], 'paper')}, {counted(rows['rejects'], 'reject')}{why}.",
        f"Found {counted(rows['claims'], 'claim')}, {counted(rows['mentions'], 'mention')} "
        f"and {counted(rows['links'], 'link')}.",
        ignored and f"Input columns not understood, and not published: {_listed(ignored)}.",
        *(f"Warning: skipped {name}: {cause}" for name, cause in build.unreadable.items()),
        *(f"Warning: {warning}" for warning in published.drift),
        published.changes and f"Since {published.changes.since}: {published.changes}.",
        published.pruned and f"Removed {counted(len(published.pruned), 'old release')}.",
        f"Published release {published.version}."
        if published.is_new
        else f"Nothing changed: release {published.version} is still the latest.",
        f"Tables and report.html: {published.folder if '://' in out else _from_here(Path(out) / 'latest')}",
    ]
    return "\n".join(line for line in lines if isinstance(line, str))


def _listed(names: list[str]) -> str:
    # A header can hold anything, a terminal's control codes included.
    shown = ", ".join(name if name.isprintable() else ascii(name) for name in names[:_MOST_NAMES])
    return shown if len(names) <= _MOST_NAMES else f"{shown} and {len(names) - _MOST_NAMES} more"


def _from_here(folder: Path) -> Path:
    return folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder
