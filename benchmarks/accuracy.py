"""Records the rules' scores on the held-out labels, which every release's card quotes. Floors are kept as they are."""

import json
from pathlib import Path

import click

from pipeline import evaluate
from pipeline.vocabulary import load_vocabulary

RECORD = Path(evaluate.__file__).with_name("accuracy.json")


@click.command()
@click.argument("labels", type=click.Path(exists=True, path_type=Path))
def main(labels: Path) -> None:
    record = json.loads(RECORD.read_text(encoding="utf-8"))
    evaluation = evaluate.evaluate_labels(labels, load_vocabulary())
    record |= {"abstracts": evaluation.abstracts, "claims": int(evaluation.scores["labelled"])}
    for name, entry in record["scores"].items():
        low, high = evaluation.intervals[name]
        entry |= {"score": evaluation.scores[name], "low": low, "high": high}
        click.echo(f"{name}: {entry['score']:.3f} ({low:.3f}–{high:.3f}), floor {entry['floor']}")
    RECORD.write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
