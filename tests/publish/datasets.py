"""Small invented datasets, made without the earlier stages."""

import re
import uuid

import polars as pl

from pipeline.dataset import CheckResult, Dataset, InputFile, StoredFile
from pipeline.publish import ParquetTableWriter
from pipeline.schema import TABLES
from pipeline.schema.columns import dtypes
from pipeline.storage import sha256_of

PASSED = [CheckResult(stage="papers", name="schema", checked=4, failed=0)]
_BLANKS = {pl.String: "x", pl.Int32: 0, pl.Float64: 1.0, pl.Boolean: False, pl.List: []}


def frame(table, rows):
    """Fill what the rows leave out with nulls, or with a blank where the column must have a value."""
    columns = TABLES[table].columns()
    blanks = {name: None if column.nullable else _BLANKS[type(column.dtype)] for name, column in columns.items()}
    return pl.DataFrame([blanks | row for row in rows], schema=dtypes(TABLES[table]))


def paper(number, abstract=None, **fields):
    abstract = abstract or f"Our kettle number {number} boils {number + 10}% more water."
    return {
        "paper_id": f"test:{number:04}",
        "source": "csv",
        "source_file": "papers.csv",
        "title": f"Kettle {number}",
        "venue": "KettleConf",
        "year": 2026,
        "abstract": abstract,
        "abstract_raw": abstract,
        "n_words": len(abstract.split()),
        "n_claims": abstract.count("%"),
        "code_status": "none",
        "sota": "none",
    } | fields


def papers(count):
    return [paper(number) for number in range(count)]


def claims_of(rows, **fields):
    """A claim for each percentage."""
    return [
        {name: row[name] for name in ("paper_id", "venue", "year")}
        | {
            "claim_id": f"{row['paper_id']}:{found[1]}",
            "text": found[0],
            "span_start": found.start(),
            "span_end": found.end(),
            "sentence": row["abstract"],
            "value": float(found[1]),
            "unit": "percent",
            "kind": "change",
            "bound": "exact",
            "direction": "up",
            "subject": "own",
            "is_improvement": True,
            "rule": "change.more",
        }
        | fields
        for row in rows
        for found in re.finditer(r"(\d+)%", row["abstract"])
    ]


def reject(position, reason="no_abstract", **fields):
    return {"source_file": "papers.csv", "position": position, "reason": reason, "detail": "It is empty."} | fields


def make_dataset(cache, rows, *, claims=None, mentions=(), links=(), rejects=(), input_sha="a", **fields):
    tables = {
        "papers": rows,
        "claims": claims_of(rows) if claims is None else claims,
        "mentions": mentions,
        "links": links,
        "rejects": rejects,
    }
    folder = cache / uuid.uuid4().hex
    folder.mkdir(parents=True)
    stored = {}
    for name, table in tables.items():
        path = folder / f"{name}.parquet"
        with ParquetTableWriter(path, name) as writer:
            writer.write(table if isinstance(table, pl.DataFrame) else frame(name, table))
        stored[name] = StoredFile(address=str(path), sha256=sha256_of(path), rows=len(table))
    inputs = (InputFile(name="papers.csv", sha256=input_sha, size=1, format="csv", records=len(rows) + len(rejects)),)
    return Dataset(**{"tables": stored, "inputs": inputs, "code_version": "1.0.0", "rules_version": "r1"} | fields)
