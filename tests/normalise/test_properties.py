from random import Random

import polars as pl
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pipeline.normalise import clean_text
from tests.extract.examples import as_papers, claims_of
from tests.normalise.records import normalised

COMMANDS = [r"\frac", r"\href", r"\textbf", r"\%", r"\,", r"\'", "**", "--", "<sup>", "</sup>", "&#x1f;", "(cid:1)"]
FRAGMENTS = [
    *COMMANDS,
    "Abstract:",
    "https://",
    "â\x80",
    "000",
    *'$\\{}^_*`<>"©½²Ã1,;.a \n\t\x00\x01\u2009\u0301\u2028',
]
TEXT_FIELDS = [
    "source_id",
    "doi",
    "url",
    "updated_at",
    "title",
    "abstract_raw",
    "authors_text",
    "venue",
    "year",
    "status",
    "rating",
]

MARKUP = [
    "$N$",
    r"\(N\)",
    r"\textbf{N}",
    r"$\mathbf{N}$",
    r"{\em N}",
    r"\textcolor{red}{N}",
    r"\unknown{N}",
    "**N**",
    "*N*",
    "`N`",
    "<b>N</b>",
    '<span class="x1">N</span>',
    "&lt;i&gt;N&lt;/i&gt;",
]
numbers = st.integers(2, 10**7).map("{:,}".format) | st.integers(1, 10**5).map(lambda n: f"{n / 100:.2f}")


def much_nonsense(count):
    """One large seeded batch, which costs about as much as a single example."""
    random = Random(0)
    return ["".join(random.choices(FRAGMENTS, k=random.randrange(25))) for _ in range(count)]


@settings(max_examples=8)
@given(st.lists(st.text(), min_size=20, max_size=20))
@example(much_nonsense(5_000))
def test_any_text_comes_out_as_one_tidy_line(texts):
    cleaned = clean_text(pl.Series(texts))
    assert cleaned.filter(cleaned.str.contains(r"[\x00-\x1f\u2028]|  |^ | $")).to_list() == []


def test_any_fields_give_a_valid_row_that_depends_on_no_other():
    rows = [dict.fromkeys(TEXT_FIELDS, text) | {"keywords": [text]} for text in much_nonsense(1_000)]
    together = normalised(rows).drop("position")
    assert normalised(rows[::-7]).drop("position").equals(together[::-7])


@settings(max_examples=5)
@given(st.lists(numbers, min_size=5, max_size=5))
def test_markup_round_a_number_never_changes_its_value(written):
    cases = [(number, markup) for number in written for markup in MARKUP]
    texts = [f"We collect a corpus, and it is {markup.replace('N', number)}% larger." for number, markup in cases]
    claims = claims_of(as_papers(clean_text(pl.Series(texts))))
    assert claims["value"].to_list() == [float(number.replace(",", "")) for number, _ in cases]


@settings(max_examples=5)
@given(st.lists(st.tuples(st.text(), st.text()), min_size=10, max_size=10), st.permutations(range(10)))
def test_reordering_rows_or_renaming_the_file_changes_no_id(contents, order):
    rows = [{"title": title, "abstract_raw": abstract} for title, abstract in contents]
    moved = normalised(rows[index] | {"source_file": "renamed.csv"} for index in order)
    assert moved["paper_id"].equals(normalised(rows)["paper_id"].gather(order))


def test_huge_and_deeply_nested_texts_finish():
    texts = ["{" * 20_000 + "7" + "}" * 20_000, "$1 " * 15_000, r"\frac{" * 8_000, "*a " * 15_000, "<b " * 15_000]
    assert clean_text(pl.Series(texts))[0].strip("{}") == "7"
