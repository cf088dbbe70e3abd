"""Small invented datasets, made without the earlier stages."""

import json
import re
import uuid
from datetime import UTC, datetime
from pathlib import Path

import polars as pl

from pipeline.dataset import CheckResult, Dataset, InputFile, StoredFile
from pipeline.provenance import Provenance
from pipeline.publish import ParquetTableWriter, verify_release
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


def awkward_dataset(cache):
    """Every type, nulls, and text that trips up a careless writer."""
    rows = [
        paper(
            1,
            '😀 "Émile" boils 7% more,\r\nor 8% </script><img src=x onerror=alert(1)> <!-- <script>',
            source_id="-4IA4",
            title="=HYPERLINK(1) <b>bold</b>",
            venue="A|B <i>x</i>",
            authors=["Zoë 李", "O'Neil, P."],
            keywords=["@home"],
            flags=["garbled_text"],
            updated_at=datetime(2026, 1, 2, 3, 4, 5, 678000, UTC),
            url="javascript:alert(1)",
            rating=-0.5,
            decision="accepted",
        ),
        paper(2, duplicate_of="test:0001", url="https://example.org/2", updated_at=datetime(2026, 1, 2, tzinfo=UTC)),
        paper(3, "No numbers here.", title=None, venue=None, year=None),
    ]
    mention = {"paper_id": "test:0002", "span_end": 3, "kind": "benchmark", "name": "<u>Tea</u>", "text": "Our"}
    link = {"paper_id": "test:0002", "url": "https://example.org/tea", "host": "example.org", "kind": "code"}
    return make_dataset(cache, rows, mentions=[mention], links=[link], rejects=[reject(4, excerpt="+1 for tea")])


def latest_version(out):
    """Return the latest version, having made sure that it is whole and that `latest` and `latest.json` agree."""
    pointer = json.loads((out / "latest.json").read_text())
    assert verify_release(out / pointer["path"]) == []
    if isinstance(out, Path):
        assert (out / "latest").resolve() == (out / pointer["path"]).resolve()
    return pointer["version"]


def versions(out):
    return sorted(folder.name for folder in (out / "releases").iterdir())


def fetched(name, licence="CC0-1.0"):
    note = Provenance(
        service="TeaXiv",
        query="kettles",
        url="https://example.org/oai",
        fetched_at=datetime(2026, 1, 2, tzinfo=UTC),
        licence=licence,
        licence_url="https://example.org/licence" if licence else None,
        acknowledgement="Thanks to TeaXiv.",
    )
    return InputFile(name=name, sha256=name, size=1, format="oai", records=2, provenance=note)
