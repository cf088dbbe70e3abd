import json
import sys
from pathlib import Path
from typing import Any

import click

from pipeline.errors import PaperclaimsError

_PLACE_COLUMNS = ("text", "span_start", "span_end", "sentence", "sentence_start")


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("text")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list, with every column of each claim.")
@click.option(
    "--vocabulary", type=click.Path(path_type=Path), metavar="DIR", help="A folder that extends the vocabularies."
)
def extract(text: str, as_json: bool, vocabulary: Path | None) -> None:
    """Print the claims of one TEXT, with the rule behind each. A TEXT of - reads standard input."""
    from pipeline.extract.single import claims_of_text
    from pipeline.vocabulary import load_vocabulary

    claims = claims_of_text(_read(text), load_vocabulary(vocabulary)).to_dicts()
    if as_json:
        click.echo(json.dumps(claims, ensure_ascii=False, indent=2))
    else:
        click.echo("\n\n".join(map(_describe, claims)) or "No claims.")


def _read(text: str) -> str:
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig") if text == "-" else text
    except UnicodeDecodeError as error:
        hint = "`paperclaims run` reads other encodings"
        raise PaperclaimsError(f"standard input: byte {error.start} is not UTF-8; {hint}") from error


def _describe(claim: dict[str, Any]) -> str:
    start = claim["span_start"] - claim["sentence_start"]
    before, after = claim["sentence"][:start], claim["sentence"][start + len(claim["text"]) :]
    lines = [f"{_shorten(before[::-1])[::-1]}[{click.style(claim['text'], bold=True)}]{_shorten(after)}"]
    for column, value in claim.items():
        if column not in _PLACE_COLUMNS and value is not None:
            lines.append(f"  {column:<15}{value:.15g}" if isinstance(value, float) else f"  {column:<15}{value}")
    return "\n".join(lines)


def _shorten(context: str, most: int = 50) -> str:
    return context if len(context) <= most else f"{context[:most]}…"
