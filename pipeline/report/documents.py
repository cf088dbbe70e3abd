"""Rendering the files that describe a release."""

import base64
import hashlib
import json
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import polars as pl
from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from pipeline.publish import spreadsheet
from pipeline.publish.changes import CAUSES
from pipeline.publish.codebook import CODEBOOK
from pipeline.publish.manifest import Manifest
from pipeline.report import about
from pipeline.report.charts import charts_of
from pipeline.report.claim_list import claim_list
from pipeline.report.coverage import coverage_of
from pipeline.report.descriptors import croissant, data_package
from pipeline.schema.codes import FLAGS, REJECT_REASONS
from pipeline.wording import counted

MAX_SOURCES = 25
MAX_SKIPPED = 10
_LABEL_CHARS = 160
# The Hub refuses a card whose licence it doesn't know.
_HUB_LICENCES = {"cc0-1.0", "cc-by-4.0", "cc-by-sa-4.0", "cc-by-nc-4.0", "odc-by", "odbl", "pddl"}
_HUB_SIZES = ["n<1K", "1K<n<10K", "10K<n<100K", "100K<n<1M", "1M<n<10M", "10M<n<100M", "100M<n<1B", "1B<n<10B"]


def render_pages(manifest: Manifest, folder: Path) -> dict[str, str]:
    """Return the text of the card and the report, by file name, for the tables in `folder`."""
    papers, claims, mentions = (
        pl.scan_parquet(folder / f"{table}.parquet", glob=False) for table in ("papers", "claims", "mentions")
    )
    facts = _facts(manifest)
    script = _asset("report.js")
    report = _render(
        "report.html",
        **facts,
        coverage=coverage_of(papers, max_venues=30, max_years=16),
        charts=charts_of(papers, claims, mentions),
        claim_list=claim_list(papers, claims, manifest.row_counts["claims"]),
        style=_asset("report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    card = _render(
        "card.md", **facts, **_hub_tags(manifest), coverage=coverage_of(papers, max_venues=100, max_years=60)
    )
    return {"README.md": card, "report.html": report}


def render_descriptors(manifest: Manifest) -> dict[str, str]:
    return {
        "datapackage.json": json.dumps(data_package(manifest), indent=2) + "\n",
        "croissant.json": json.dumps(croissant(manifest), indent=2) + "\n",
    }


def with_codebook(page: str) -> str:
    """Return a Markdown page with the current codebook in place of all that follows its heading."""
    heading = "\n## Codebook\n\n"
    return page.partition(heading)[0] + heading + _render("codebook.md")


def _facts(manifest: Manifest) -> dict[str, object]:
    sources = about.sources_of(manifest)
    notes = [source.provenance for source in sources if source.provenance]
    return {
        "release": manifest,
        "title": about.title_of(manifest),
        "summary": about.summary_of(manifest),
        "citation": about.citation_of(manifest),
        "accuracy": about.measured_accuracy(),
        "licence": about.shared_licence(manifest),
        "sources": sources[:MAX_SOURCES],
        "more_sources": sources[MAX_SOURCES:],
        "skipped": about.skipped_files(manifest),
        "max_skipped": MAX_SKIPPED,
        "acknowledgements": sorted({note.acknowledgement for note in notes if note.acknowledgement}),
    }


def _hub_tags(manifest: Manifest) -> dict[str, str | None]:
    note = about.shared_licence(manifest)
    licence = str(note.licence).lower().replace(" ", "-") if note else None
    digits = len(str(sum(manifest.row_counts.values())))
    return {"hub_licence": licence if licence in _HUB_LICENCES else None, "hub_size": _HUB_SIZES[max(digits - 3, 0)]}


def _asset(name: str) -> str:
    return (files("pipeline.report") / "templates" / name).read_text(encoding="utf-8")


def _render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("pipeline.report"),
        autoescape=select_autoescape(["html.jinja"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        number="{:,}".format, figures=_figures, share=_share, counted=counted, label=_label, plain=_plain
    )
    environment.globals.update(
        codebook=CODEBOOK,
        flags=FLAGS,
        reject_reasons=REJECT_REASONS,
        causes=CAUSES,
        score_meanings=about.SCORE_MEANINGS,
        spreadsheet=spreadsheet,
    )
    return environment


def _figures(value: float) -> str:
    return f"{round(value, 1):,g}"


def _share(part: int, whole: int) -> str:
    """Round to a whole percentage, but never to none or all where that isn't so."""
    if not whole:
        return "–"
    text = f"{part / whole:.0%}"
    if 0 < part < whole:
        return {"0%": "<1%", "100%": ">99%"}.get(text, text)
    return text


def _label(text: str) -> str:
    return text if len(text) <= _LABEL_CHARS else f"{text[:_LABEL_CHARS]}…"


def _plain(text: str) -> str:
    """Keep a user's text from acting as Markdown or HTML."""
    return re.sub(r"[\\`*_\[\]<>|&~$#!]", r"\\\g<0>", " ".join(text.split()))
