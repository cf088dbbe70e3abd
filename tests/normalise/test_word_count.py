import polars as pl

from pipeline.normalise.word_count import count_words


def test_words_are_counted_in_every_slice_and_past_gaps():
    texts = [None, "Größe 5 × 5", "", "one", "a b"] * 1_500
    assert count_words(pl.Series(texts)).to_list() == [0, 4, 0, 1, 2] * 1_500


def test_texts_that_are_all_missing_have_no_words():
    assert count_words(pl.Series([None], dtype=pl.String)).to_list() == [0]
