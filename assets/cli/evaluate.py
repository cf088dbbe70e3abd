"""`paperclaims evaluate`: score the rules on a label file."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from pipeline.evaluate import Disagreement, Evaluation


@click.command()
@click.argument("labels", type=click.Path(path_type=Path))
@click.option("--errors", is_flag=True, help="List every disagreement, with its sentence.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option(
    "--vocabulary",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A folder of vocabulary files that extend the bundled ones.",
)
def evaluate(labels: Path, errors: bool, as_json: bool, vocabulary: Path | None) -> None:
    """Score the rules on labelled abstracts.

    LABELS is a JSON Lines file: on each line an `id`, an `abstract` and its `claims`.
    """
    from pipeline.evaluate import evaluate_labels
    from pipeline.vocabulary import load_vocabulary

    evaluation = evaluate_labels(labels, load_vocabulary(vocabulary))
    if as_json:
        fields = {name: value for name, value in asdict(evaluation).items() if errors or name != "disagreements"}
        click.echo(json.dumps(fields, indent=2, ensure_ascii=False))
        return
    if errors:
        for disagreement in evaluation.disagreements:
            click.echo(_describe(disagreement))
    click.echo("\n".join(_summary(evaluation)))


def _describe(each: "Disagreement") -> str:
    difference = "" if each.fault in ("missed", "spurious") else f": labelled {each.want!r}, found {each.got!r}"
    rule = f" [{each.rule}]" if each.rule else ""
    return f"{each.id} {each.fault} {each.quote!r}{difference}{rule}\n    {each.sentence}\n"


def _summary(evaluation: "Evaluation") -> Iterator[str]:
    yield f"Abstracts: {evaluation.abstracts:,}. Labelled claims: {evaluation.scores['labelled']:,}.\n"
    for name, (low, high) in evaluation.intervals.items():
        yield f"{name:<17} {evaluation.scores[name]:.3f}  (95% interval {low:.3f} to {high:.3f})"
    if 0 in evaluation.scores.values():
        yield "A score is also 0 where neither the labels nor the rules give anything to count."
    # Counts and settings have no benchmark or subject, and a zero there would read as a failure.
    by_kind = {
        kind: {name: score for name, score in row.items() if name not in ("benchmark_f1", "subject_f1")}
        for kind, row in evaluation.by_kind.items()
    }
    yield from _table("kind", by_kind)
    yield from _table("rule", evaluation.by_rule)


def _table(title: str, rows: Mapping[str, Mapping[str, float]]) -> Iterator[str]:
    if not rows:
        return
    width = max(map(len, [title, *rows]))
    yield "\n" + "  ".join([title.ljust(width), *next(iter(rows.values()))])
    for key, row in rows.items():
        cells = (
            format(value, "," if isinstance(value, int) else ".3f").rjust(len(name)) for name, value in row.items()
        )
        yield "  ".join([key.ljust(width), *cells])
