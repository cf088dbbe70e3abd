"""Facts that the card, the report and the descriptors all state: sources, licence, accuracy and how to cite."""

from collections import defaultdict
from dataclasses import dataclass
from importlib.resources import files

from pipeline.dataset import Frozen, InputFile
from pipeline.errors import PaperclaimsError
from pipeline.provenance import Provenance
from pipeline.publish.manifest import Manifest
from pipeline.wording import counted

ACCURACY_FILE = files("pipeline") / "evaluate" / "accuracy.json"

# Each score's name, and when it counts a claim as right.
SCORE_MEANINGS = {
    "value_precision": ("Value precision", "Of the numbers found, the share that are labelled claims."),
    "value_recall": ("Value recall", "Of the labelled claims, the share whose numbers were found."),
    "value_f1": ("Value F1", "The claim's numbers are right."),
    "claim_f1": ("Claim F1", "Its numbers, unit, kind, bound and direction are all right."),
    "measure_accuracy": ("Measure accuracy", "Where the numbers are right, so are the words for what is measured."),
    "benchmark_f1": ("Benchmark F1", "The numbers and the benchmark are right."),
    "subject_f1": ("Subject F1", "The numbers are right, and so is whose result they are."),
}


class Score(Frozen):
    score: float
    low: float
    high: float


class Accuracy(Frozen):
    method: str
    abstracts: int
    claims: int
    scores: dict[str, Score]


@dataclass(frozen=True)
class Source:
    """One query to a service, however many files it filled, or one file of the user's own."""

    name: str
    records: int
    # Of the newest fetch.
    provenance: Provenance | None


def measured_accuracy() -> Accuracy:
    if not ACCURACY_FILE.is_file():
        raise PaperclaimsError(
            f"{ACCURACY_FILE} is missing, and a release must state its accuracy. Reinstall paperclaims."
        )
    return Accuracy.model_validate_json(ACCURACY_FILE.read_bytes())


def title_of(manifest: Manifest) -> str:
    return f"Numeric claims in {'invented sample' if manifest.is_sample else 'research'} abstracts"


def summary_of(manifest: Manifest) -> str:
    claims, papers = counted(manifest.row_counts["claims"], "claim"), counted(manifest.row_counts["papers"], "abstract")
    summary = f"{claims} found in {papers}: each number with its unit, what it measures, and its sentence."
    return f"{summary} The abstracts are invented." if manifest.is_sample else summary


def citation_of(manifest: Manifest) -> str:
    return (
        f"{title_of(manifest)}, release {manifest.version} [data set]. "
        f"Built with paperclaims {manifest.code_version}, {manifest.published_at.year}."
    )


def sources_of(manifest: Manifest) -> list[Source]:
    """Return the sources, the largest first."""
    groups: dict[tuple[str, str | None], list[InputFile]] = defaultdict(list)
    for file in _files_read(manifest):
        note = file.provenance
        groups[(f"{note.service}: {note.query}", note.licence) if note else (file.name, None)].append(file)
    sources = [
        Source(
            name,
            sum(file.records for file in group),
            max(filter(None, (file.provenance for file in group)), key=lambda note: note.fetched_at, default=None),
        )
        for (name, _), group in groups.items()
    ]
    return sorted(sources, key=lambda source: (-source.records, source.name))


def skipped_files(manifest: Manifest) -> list[InputFile]:
    return [file for file in manifest.inputs if file.problem]


def shared_licence(manifest: Manifest) -> Provenance | None:
    """Return a note that gives the licence of the whole release, if every record came under the same one."""
    notes = [file.provenance for file in _files_read(manifest)]
    licences = {note.licence if note else None for note in notes}
    return notes[0] if len(licences) == 1 and None not in licences else None


def _files_read(manifest: Manifest) -> list[InputFile]:
    """A file that was skipped, or that held no records, has no format and is the source of nothing."""
    return [file for file in manifest.inputs if file.format]
