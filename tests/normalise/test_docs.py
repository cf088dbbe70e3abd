import re
from pathlib import Path

import polars as pl

from pipeline.normalise import clean_text

PAGE = Path(__file__).parents[2] / "docs" / "cleaning.md"


def test_the_table_of_cleaned_text_is_true():
    section = PAGE.read_text(encoding="utf-8").split("\n## ")[1]
    rows = [line.split(" | ") for line in section.splitlines() if line.startswith("| `")]
    given, shown = ([text for row in rows for text in re.findall("`([^`]+)`", row[side])] for side in (0, 1))
    assert given
    assert clean_text(pl.Series(given)).to_list() == shown
