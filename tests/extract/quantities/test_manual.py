"""The examples in docs/rules.md stay true."""

import re
from pathlib import Path

from tests.extract.examples import rows_by_text

MANUAL = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")


def table(heading):
    """The rows of the table whose first column has this heading, as lists of cells."""
    lines = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", MANUAL, re.MULTILINE)[1].splitlines()
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


def test_values():
    examples = table("the abstract says")
    found = rows_by_text(text for text, *_ in examples)
    for text, count, *numbers, unit in examples:
        first = found[text][0]
        assert len(found[text]) == int(count), text
        assert [first["value"], first["value_high"], first["value_from"]] == [float(n) if n else None for n in numbers]
        assert first["unit"] == (unit or None), text


def test_kinds():
    kinds = {text: [kind] for kind, _, text in table("`kind`")}
    assert {text: [row["kind"] for row in rows] for text, rows in rows_by_text(kinds).items()} == kinds


def test_what_is_not_a_claim():
    found = rows_by_text(text for _, text in table("not a claim"))
    assert [row["text"] for rows in found.values() for row in rows] == []
