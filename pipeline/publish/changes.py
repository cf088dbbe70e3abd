"""Which papers and claims differ between two releases, and whether the input, the text or the rules did it.

Cells are compared by their hashes, so no table's text is ever held whole.
"""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pipeline.publish.manifest import Changes, Manifest, Tally
from pipeline.publish.parquet import read_in_batches

CHANGES_FILE = "changes.jsonl"
KEYS = {"papers": "paper_id", "claims": "claim_id"}
CAUSES = {
    "input": "the input gained or lost the record, or changed a field other than its abstract",
    "text": "the source revised the abstract",
    "rules": "the text is the same, and the rules or vocabularies read it differently",
}

# Kept as they are, beside the hashes.
_LABELS = {"papers": ["source_file"], "claims": ["paper_id", "rule"]}
# A renamed file, or a new fetch of the same records, changes no paper.
_NOT_COMPARED = ["source_file"]
_READ_FROM_TEXT = ["abstract", "n_words", "n_claims", "code_status", "sota", "flags"]
_COPIED_FROM_PAPER = ["venue", "year"]
_CHANGE = (
    pl.when(pl.col("old").is_null())
    .then(pl.lit("added"))
    .when(pl.col("new").is_null())
    .then(pl.lit("removed"))
    .when(pl.col("differing") > 0)
    .then(pl.lit("changed"))
)


@dataclass(frozen=True)
class Snapshot:
    """A release's manifest, with local files of its papers and claims."""

    manifest: Manifest
    tables: dict[str, Path]


@dataclass(frozen=True)
class Difference:
    summary: Changes
    # One row per differing paper or claim: table, id, paper_id, change, cause, columns.
    rows: pl.DataFrame


def compare(old: Snapshot, new: Snapshot) -> Difference:
    rules_changed = old.manifest.rules_version != new.manifest.rules_version
    papers = _differing_rows("papers", old, new).with_columns(
        paper_id="id", cause=_paper_cause(rules_changed, _unchanged_inputs(old.manifest, new.manifest))
    )
    claims = (
        _differing_rows("claims", old, new)
        .join(
            papers.select("paper_id", paper_change="change", paper_cause="cause"),
            on="paper_id",
            how="left",
            maintain_order="left",
        )
        .with_columns(cause=_claim_cause(rules_changed))
    )
    rows = pl.concat(
        frame.select(pl.lit(table).alias("table"), "id", "paper_id", "change", "cause", "columns")
        for table, frame in (("papers", papers), ("claims", claims))
    )
    summary = Changes(
        since=old.manifest.version,
        rules_changed=rules_changed,
        tallies=_tallies(rows),
        columns=_changed_columns("papers", papers) | _changed_columns("claims", claims),
        claims_added_by_rule=_by_rule(claims, "added"),
        claims_removed_by_rule=_by_rule(claims, "removed"),
    )
    return Difference(summary, rows)


def count_values(values: pl.Series) -> dict[str, int]:
    """Count each value, the commonest first."""
    counts = values.drop_nulls().rename("value").value_counts().sort("count", "value", descending=[True, False])
    return dict(counts.iter_rows())


def _differing_rows(table: str, old: Snapshot, new: Snapshot) -> pl.DataFrame:
    columns = _compared_columns(table, old, new)
    before, after = _cell_hashes(table, old, columns), _cell_hashes(table, new, columns)
    pairs = _row_numbers(after, "new").join(_row_numbers(before, "old"), on="id", how="full", coalesce=True)
    # A bit per column, set where the cell differs. Going a column at a time saves a joined copy of both tables.
    differing = pl.zeros(pairs.height, pl.UInt64, eager=True)
    for bit, name in enumerate(columns):
        differs = after[f"#{name}"].gather(pairs["new"]) != before[f"#{name}"].gather(pairs["old"])
        differing += differs.fill_null(False).cast(pl.UInt64) * (1 << bit)
    rows = pairs.with_columns(differing=differing).with_columns(change=_CHANGE).drop_nulls("change").sort("id")
    labels = {
        name: pl.coalesce(after[name].gather(rows["new"]), before[name].gather(rows["old"])) for name in _LABELS[table]
    }
    return rows.select("id", "change", columns=_column_names(rows["differing"], columns), **labels)


def _compared_columns(table: str, old: Snapshot, new: Snapshot) -> list[str]:
    """A column that only one release has is a change of schema, not of a row."""
    before, after = (pl.scan_parquet(release.tables[table], glob=False).collect_schema() for release in (old, new))
    return [name for name in after if name in before and name not in (KEYS[table], *_NOT_COMPARED)]


def _cell_hashes(table: str, release: Snapshot, columns: list[str]) -> pl.DataFrame:
    hashes = pl.col(columns).hash().cast(pl.UInt32, wrap_numerical=True).name.prefix("#")
    batches = read_in_batches(release.tables[table], list({KEYS[table], *_LABELS[table], *columns}))
    return pl.concat(rows.select(pl.col(KEYS[table]).alias("id"), *_LABELS[table], hashes) for rows in batches)


def _row_numbers(rows: pl.DataFrame, name: str) -> pl.DataFrame:
    return rows.select("id").with_row_index(name)


def _column_names(differing: pl.Series, columns: list[str]) -> pl.Series:
    patterns = differing.unique().sort()
    names = [[name for bit, name in enumerate(columns) if pattern >> bit & 1] for pattern in patterns]
    return pl.Series(names, dtype=pl.List(pl.String)).gather(patterns.search_sorted(differing))


def _unchanged_inputs(old: Manifest, new: Manifest) -> list[str]:
    if old.options != new.options:
        return []
    checksums = {file.name: file.sha256 for file in old.inputs}
    return [file.name for file in new.inputs if checksums.get(file.name) == file.sha256]


def _changed_only(columns: list[str]) -> pl.Expr:
    return (pl.col("change") == "changed") & pl.col("columns").list.eval(pl.element().is_in(columns)).list.all()


def _paper_cause(rules_changed: bool, unchanged_inputs: list[str]) -> pl.Expr:
    not_the_input = pl.col("source_file").is_in(unchanged_inputs) | _changed_only(_READ_FROM_TEXT)
    return (
        pl.when(pl.lit(rules_changed) & not_the_input)
        .then(pl.lit("rules"))
        .when(pl.col("columns").list.contains("abstract_raw"))
        .then(pl.lit("text"))
        .otherwise(pl.lit("input"))
    )


def _claim_cause(rules_changed: bool) -> pl.Expr:
    follows_its_paper = (
        (pl.col("paper_change") != "changed") | (pl.col("paper_cause") == "text") | _changed_only(_COPIED_FROM_PAPER)
    )
    own_cause = pl.lit("rules" if rules_changed else "input")
    return pl.coalesce(pl.when(follows_its_paper).then("paper_cause"), own_cause)


def _tallies(rows: pl.DataFrame) -> tuple[Tally, ...]:
    counts = rows.group_by("table", "change", "cause").len("rows")
    ordered = counts.sort("table", "change", "cause", descending=[True, False, False])
    return tuple(Tally(**tally) for tally in ordered.iter_rows(named=True))


def _changed_columns(table: str, rows: pl.DataFrame) -> dict[str, int]:
    return {f"{table}.{name}": count for name, count in count_values(rows["columns"].explode()).items()}


def _by_rule(claims: pl.DataFrame, change: str) -> dict[str, int]:
    return count_values(claims.filter(change=change, cause="rules")["rule"])
