"""What holds whatever the text."""

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from pipeline.extract.quantities.context import LONGEST_SENTENCE
from pipeline.schema import Claims
from tests.extract.examples import as_papers, claims_of

FROM_THE_PAPER = {
    "claim_id": pl.int_range(pl.len()).cast(pl.String),
    "paper_id": pl.lit("paper"),
    "venue": pl.lit(None, pl.String),
    "year": pl.lit(None, pl.Int32),
}
PUBLISHED = [name for name in Claims.column_names() if name not in FROM_THE_PAPER]

NUMBERS = "0 1 2 7 12 85 0.5 .3 99.99 1,200 2021 1e308 9e249 1e-400 10^22 9^99 2^-3 0^-1 1.2.3 two one twice"
SUFFIXES = "% x × k B s ms _GB _TB _million _points _K -fold + _±_0.3 _hundred _orders_of_magnitude"
JOINTS = "- – − + _to_ _and_ ,_ / _→_ _vs._ ( ) ._ ?_ $ ~ < _ _from_ _by_ _between_ _up_to_ _up_from_"
WORDS = "_improves_ _drops_ _faster_ _of_ _accuracy_ _tasks_ _GPT _naïve_ İ 日本 🙂"
PIECES = [piece.replace("_", " ") for piece in f"{NUMBERS} {NUMBERS} {SUFFIXES} {JOINTS} {WORDS}".split()]

number_soup = st.randoms(use_true_random=True).map(
    lambda random: ["".join(random.choices(PIECES, k=random.randint(1, 30))) for _ in range(400)]
)


def assert_sound(texts):
    claims = claims_of(as_papers(texts))
    Claims.validate(claims.select(*PUBLISHED, **FROM_THE_PAPER))
    assert claims.equals(claims.sort("doc", "span_start"))
    for row in claims.iter_rows(named=True):
        text = texts[row["doc"]]
        assert text[row["span_start"] : row["span_end"]] == row["text"]
        assert text.startswith(row["sentence"], row["sentence_start"])
        assert (
            row["sentence_start"] <= row["span_start"] < row["span_end"] <= row["sentence_start"] + len(row["sentence"])
        )
    return claims


@settings(max_examples=3)
@given(number_soup, st.lists(st.text(), max_size=20))
def test_rows_are_valid_and_spans_slice_back(soup, noise):
    assert assert_sound(soup + noise).height > 100


@settings(max_examples=2)
@given(number_soup)
def test_a_row_does_not_depend_on_the_other_texts_of_its_batch(soup):
    papers = as_papers(soup)
    odd = pl.col("doc") % 2 == 1
    apart = pl.concat(claims_of(papers.filter(part).reverse()).select("doc", *PUBLISHED) for part in (odd, ~odd))
    assert_frame_equal(apart.sort("doc", "span_start"), claims_of(papers).select("doc", *PUBLISHED))


def test_no_text_and_no_number_give_no_rows():
    assert assert_sound([]).is_empty()
    assert assert_sound(["", "Nothing to count."]).is_empty()


def test_endless_text_gives_rows_of_bounded_size():
    claims = assert_sound(["9" * 50_000, "1.5," * 500, "é 12% " * 2_000])
    assert claims.filter(doc=0).is_empty()
    assert claims.filter(doc=2).height == 2_000
    assert claims["sentence"].str.len_chars().max() == LONGEST_SENTENCE
