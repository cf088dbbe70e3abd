"""A difference between two releases as text for a terminal, with examples."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq
from typing import Any

import polars as pl

from pipeline.publish.changes import CAUSES, KEYS, Difference, Snapshot
from pipeline.publish.manifest import Changes

_EXAMPLES = 3
_LISTED = 8
_VALUE_CHARS = 60
_LEAD_IN_CHARS = 20
_SIGNS = {"added": "+", "removed": "-", "changed": "~"}

Row = dict[str, Any]


def changelog(old: Snapshot, new: Snapshot, difference: Difference) -> str:
    changes = difference.summary
    rules = "changed" if changes.rules_changed else "are the same"
    heading = f"From {old.manifest.version} to {new.manifest.version}. The rules and vocabularies {rules}."
    if not changes.tallies:
        return f"{heading}\nNo paper or claim differs."
    paragraphs = [[heading]]
    for table in KEYS:
        paragraphs.append([*_counts(table, changes), *_examples(table, old, new, difference.rows)])
    paragraphs.append(list(_breakdowns(changes)))
    paragraphs.append([f"{cause}: {CAUSES[cause]}" for cause in changes.causes])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _counts(table: str, changes: Changes) -> Iterator[str]:
    yield table.capitalize()
    for change in _SIGNS:
        tallies = [tally for tally in changes.tallies if (tally.table, tally.change) == (table, change)]
        causes = ", ".join(f"{tally.cause} {tally.rows:,}" for tally in tallies)
        yield f"  {sum(tally.rows for tally in tallies):>7,} {change:<8}{f' ({causes})' if causes else ''}".rstrip()


def _breakdowns(changes: Changes) -> Iterator[str]:
    headings = {
        "Columns changed": changes.columns,
        "Claims gained, by rule": changes.claims_added_by_rule,
        "Claims lost, by rule": changes.claims_removed_by_rule,
    }
    for heading, counts in headings.items():
        if counts:
            listed = [f"{name} {count:,}" for name, count in sorted(counts.items(), key=lambda item: -item[1])]
            more = f", and {len(listed) - _LISTED} more" if len(listed) > _LISTED else ""
            yield f"{heading}: {', '.join(listed[:_LISTED])}{more}"


def _examples(table: str, old: Snapshot, new: Snapshot, rows: pl.DataFrame) -> Iterator[str]:
    first_few = pl.int_range(pl.len()).over("change") < _EXAMPLES
    examples = rows.filter(table=table).filter(first_few).sort("change", "id")
    before, after = (_rows_by_id(release, table, examples["id"].to_list()) for release in (old, new))
    if examples.height:
        yield "  For example:"
    for key, change, columns in examples.select("id", "change", "columns").iter_rows():
        row = after.get(key) or before[key]
        label = row["text"] if table == "claims" else row["title"] or row["abstract"]
        yield f"  {_SIGNS[change]} {key}  {_shown(label)}"
        for column in columns:
            yield f"      {column}: {_transition(before[key][column], after[key][column])}"


def _rows_by_id(release: Snapshot, table: str, ids: list[str]) -> dict[str, Row]:
    rows = pl.scan_parquet(release.tables[table], glob=False).filter(pl.col(KEYS[table]).is_in(ids)).collect()
    return {row[KEYS[table]]: row for row in rows.iter_rows(named=True)}


def _transition(before: object, after: object) -> str:
    """Show two long texts from just before where they part."""
    if isinstance(before, str) and isinstance(after, str) and max(len(before), len(after)) > _VALUE_CHARS:
        start = sum(takewhile(bool, map(eq, before, after))) - _LEAD_IN_CHARS
        if start > 0:
            before, after = f"…{before[start:]}", f"…{after[start:]}"
    return f"{_shown(before)} → {_shown(after)}"


def _shown(value: object) -> str:
    text = "null" if value is None else str(value)
    text = text if len(text) <= _VALUE_CHARS else f"{text[:_VALUE_CHARS]}…"
    # `repr` also keeps control characters away from the terminal.
    return repr(text) if isinstance(value, str) else text
