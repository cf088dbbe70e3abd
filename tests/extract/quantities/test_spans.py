import polars as pl

from pipeline.extract.patterns import cut_at
from pipeline.extract.spans import find_spans


def test_spans_count_characters_from_the_start_of_their_own_text():
    texts = pl.DataFrame({"doc": [0, 1, 2, 3], "line": ["1 é 22", "none", None, "𝛼≈333"]})
    found = find_spans(texts, "line", "[0-9]+").select("doc", "text", "span_start", "span_end")
    assert found.rows() == [(0, "1", 0, 1), (0, "22", 4, 6), (3, "333", 2, 5)]


def test_a_text_is_cut_at_its_first_match_whatever_its_alphabet():
    texts = pl.DataFrame({"line": ["naïve ≈ 𝛼; b; c", ";", "whole", None]})
    assert texts.select(cut_at("line", ";")).to_series().to_list() == ["naïve ≈ 𝛼", "", "whole", None]
