import textwrap

import pytest

from tests.parse.reading import A, B, C, abstracts, read, refusal, stated

FIRST, SECOND = "Fast Planning with Foo", "Quick graphs for less"
SCENE = "Robots that plan far ahead waste time on moves that never matter, and known remedies need tuning. " * 6
WORK = "We prune such moves with a learned score, and keep the plans that a full search would have found. " * 6


def wrap(text):
    return textwrap.fill(text, 40)


@pytest.mark.parametrize(
    "content",
    [
        f"{A}\n\n{B}\n\n\n{C}",
        f"{A}\n{B}\n{C}\n",
        f"\t{A}\n\t{B}\n\t{C}\n",
        f"{wrap(A)}\n\n{wrap(B)}\n\n{wrap(C)}\n",
        f"{A}\n---\n{B}\n---\n{C}",
        f"1. {A}\n2. {B}\n3. {C}",
        f"{wrap(f'1. {A}')}\n{wrap(f'2. {B}')}\n{wrap(f'3. {C}')}",
        f"[1] {A}\n\n[2] {B}\n\n[4] {C}",
        f"1\t{A}\n2\t{B}\n3\t{C}",
        f"- {A}\n- {B}\n- {C}",
        f"Paper 1\n{A}\n\nPaper 2\n{B}\n\nPaper 3\n{C}",
        f"Abstract 1: {A}\n\nAbstract 2: {B}\n\nAbstract 3: {C}",
        f"Abstract: {A}\nAbstract: {B}\nABSTRACT\n{C}",
        f"My reading list\n\n{A}\n\n{B}\n\n{C}",
        f"Abstracts\n\n{A}\n\n{B}\n\n{C}",
        f"```\n{A}\n\n{B}\n\n{C}\n```",
    ],
)
def test_untitled_layouts(content):
    records = read(content)
    assert [" ".join(text.split()) for text in records["abstract_raw"]] == [A, B, C]
    assert records.select("title", "venue", "flags").unique().rows() == [(None, None, [])]


@pytest.mark.parametrize(
    "entry",
    [
        "{title}\n{abstract}\n\n",
        "{title}\n\n{abstract}\n\n",
        "{title}\n{abstract}\n",
        "{title}\nAnn Lee, Bo Li\n{abstract}\n\n",
        "{title}\n\nA. Lee\n\nAbstract\n\n{abstract}\n\nKeywords: a, b\n\n",
        "{title}\n-----\n{abstract}\n\n",
        "{number}. {title}\n{abstract}\n",
        "Title: {title}\nAuthors: Ann Lee\nAbstract: {abstract}\n",
        "{number}. Title: {title}\n   Abstract: {abstract}\n",
        "Paper {number}: {title}\nAbstract: {abstract}\n\n",
        "---\ntitle: {title}\nabstract: {abstract}\n---\n",
        "## {title}\n\n{abstract}\n\n![figure](a.png)\n\n",
        "## {number}. [{title}](https://example.org)\n*Ann Lee, Bo Li*\n\n> {abstract}\n\n",
        "### {title}\n> My own words on it.\n<details>\n<summary>Details</summary>\n\n- **Abstract** {abstract}\n"
        "- **Slides**: soon\n</details>\n\n",
        "### {title}\n#### Abstract\n{abstract}\n```bibtex\n@misc{{a, year = 2020}}\n```\n",
        "**{title}**\n**Ann Lee, Bo Li**\n{abstract}\n\n",
        "- **{title}**: {abstract}\n",
        "<details>\n<summary><b>{title}</b> - Ann Lee</summary>\n\n**Abstract:** {abstract}\n</details>\n",
        "<details><summary><b>{title}</b>\n<p>Ann Lee, Bo Li</p></summary>\n\n**Abstract:** {abstract}\n</details>\n",
        "### {title}\n[arXiv](https://example.org)\n\n**Summary:** {abstract}\n\n---\n",
        "[{number}] arXiv:2401.0000{number} [pdf]\nTitle: {title}\nSubjects: cs.LG\n{abstract}\n\n",
        "\\\\\narXiv:2401.0000{number}\n\nTitle: {title}\n\\\\\n  {abstract}\n\\\\ ( https://example.org )\n-----\n",
        "{number}. **{title}**\n\n   {abstract}\n\n",
    ],
)
def test_titled_layouts(entry):
    papers = [(FIRST, A), (SECOND, B)]
    entries = (entry.format(number=n, title=title, abstract=text) for n, (title, text) in enumerate(papers, 1))
    records = read("ICLR 2026 Papers\n\n" + "".join(entries))
    assert records.select("title", "abstract_raw", "venue").rows() == [(*paper, "ICLR") for paper in papers]


@pytest.mark.parametrize(
    "title", ["Fast Planning with Foo and Bar in Very Large Worlds", "Fast planning in very large worlds of tasks"]
)
def test_wrapped_titles_above_wrapped_abstracts(title):
    records = read("".join(f"{wrap(name)}\n{wrap(SCENE + WORK)}\n\n" for name in (FIRST, title, SECOND)))
    assert [" ".join(name.split()) for name in records["title"]] == [FIRST, title, SECOND]


def test_headings_give_venue_year_and_status():
    content = (
        f"ICLR 2026 Papers\n\n{A}\n\nOrals\n\n{B}\n\n# CVPR'24 accepted papers\n{C}\n\nPapers from EMNLP 2023:\n{A}"
    )
    assert read(content, venue="Mine", year=2000).select("venue", "year", "status", "title").rows() == [
        ("ICLR", "2026", None, None),
        ("ICLR", "2026", "Oral", None),
        ("CVPR", "2024", "accepted", None),
        ("EMNLP", "2023", None, None),
    ]


def test_a_title_with_a_year_is_no_heading():
    records = read(f"Fast Planning at WMT 2020\n{A}\n\nImageNet 2012 Revisited\n{B}")
    assert (records["title"].count(), records["year"].count()) == (2, 0)


@pytest.mark.parametrize(
    "more",
    [
        "Code is available at https://example.org/foo.",
        "Project page: https://example.org",
        "© 2024 Nets Press. All rights reserved.",
        "To address this, we prune 40% of moves.",
        "Extensive experiments on 3 tasks confirm it.",
        "Results: 4% better.\n\nConclusions: It works.",
        "Our contributions:\n1. a planner;\n2. a benchmark of 30 tasks.",
        "Our contributions:\n- **A fast planner**: it prunes.\n- **A new benchmark**: 30 tasks.",
    ],
)
def test_a_paragraph_that_plainly_continues_is_joined(more):
    assert stated(f"{B}\n\n{A}\n\n{more}\n\n{C}\n\n{B}")[1:3] == [
        {"abstract_raw": f"{A}\n\n{more}"},
        {"abstract_raw": C},
    ]


def test_a_list_inside_a_numbered_entry_starts_no_entry():
    inner = "We do two things:\n1. We plan.\n2. We act."
    assert abstracts(f"1. {inner}\n\n2. {B}\n\n3. {C}") == [inner, B, C]


def test_under_titles_every_paragraph_belongs_to_the_one_above():
    assert abstracts(f"## {FIRST}\n\n{A}\n\n{C}\n\n## {SECOND}\n\n{B}") == [f"{A}\n\n{C}", B]


def test_doubtful_joins_and_splits_are_flagged():
    whole = (SCENE + WORK).strip()
    records = read("\n\n".join([whole, SCENE, WORK, whole, whole, "The gain is 3% on most tasks."]))
    assert records["abstract_raw"].str.count_matches("\n\n").to_list() == [0, 1, 0, 0, 0]
    assert records["flags"].list.contains("doubtful_split").to_list() == [False, True, False, True, True]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (SCENE, "Pruning is a cheap remedy, though it is seldom tried on real robots. " + WORK),
        (SCENE + "We ask why.", WORK * 2),
        (WORK * 2, "As a baseline, we search in full. " + WORK),
        (WORK * 2, "The algorithm keeps a queue of moves. " + WORK),
    ],
    ids=range(4),
)
def test_neighbours_that_may_be_one_abstract_are_flagged(first, second):
    whole = SCENE + WORK
    records = read("\n\n".join(text.strip() for text in [whole, whole, first, second, whole, whole]))
    assert records["flags"].list.contains("doubtful_split").to_list() == [False, False, True, True, False, False]


def test_a_placeholder_or_a_lone_title_is_still_a_record():
    assert abstracts(f"{A}\n\nN/A\n\n{B}") == [A, "N/A", B]
    assert abstracts(f"Title: One\n\nTitle: Two\nAbstract: {A}") == [None, A]


def test_a_lists_own_words_are_not_a_paper():
    content = (
        f"# Awesome ICML 2024 Planning\n\nWhat I read.\n\n## {FIRST}\n\n{A}\n\n## {SECOND}\n\n{B}\n\n"
        f"## License\n\nFree to use.\n"
    )
    records = read(content)
    assert records["reject_reason"].to_list() == ["front_matter", None, None, "front_matter"]
    assert records.select("venue", "year").row(1) == ("ICML", "2024")


def test_labelled_fields():
    content = (
        f"Title: One\nAuthors: Ann Lee\nYear: 2020\nAbstract: {A}\nLink: [page](https://example.org/1)\n"
        f"Email: a@example.org"
    )
    expected = {"title": "One", "authors_text": "Ann Lee", "year": "2020", "url": "https://example.org/1"}
    assert stated(content) == [expected | {"abstract_raw": A}]


def test_a_heading_alone_is_refused():
    assert "no abstract" in refusal("ICLR 2026 Papers\n")


def test_a_link_under_two_titles_identifies_neither():
    entries = [("One", 1), ("Two", 1), ("Three", 3), ("Three", 3)]
    content = "".join(f"## {title}\n{A}\nURL: https://example.org/{page}\n\n" for title, page in entries)
    assert read(content)["url"].is_null().to_list() == [True, True, False, False]


@pytest.mark.parametrize("name", ["a.json", "a.xlsx", "a.parquet", "a.csv.gz", "a.py"])
def test_stray_text_under_another_formats_name_is_no_paper(name):
    assert "plain text" in refusal("This is not what it says.", name)
    assert abstracts(A, name) == [A]


def test_a_folders_readme_is_no_paper():
    assert read("# Data\n\nThese files came from 3 sources.", "README.md")["reject_reason"].item() == "front_matter"
    assert stated(f"## One\nAbstract: {A}", "README.md") == [{"title": "One", "abstract_raw": A}]


def test_notes_below_a_labelled_abstract_are_no_paper():
    entry = "## {}\n**Year:** 2020 | **Cited:** 3\n**Abstract:** {}\n\n#### Why it matters\n\nIt beats 3 rivals.\n\n"
    records = read(entry.format(FIRST, A) + entry.format(SECOND, B))
    records = records.filter(records["reject_reason"].is_null())
    assert records.select("abstract_raw", "year").rows() == [(A, "2020"), (B, "2020")]


@pytest.mark.parametrize(
    "content",
    [
        f"{A}\n\nWe cut memory by 40% and run twice as fast as the best lamp so far.\n\n{C}",
        f"1. {A}\n2. {B}",
        f"# {FIRST}\nAbstract: {A}\n\n# {SECOND}\nAbstract: {B}",
    ],
)
def test_a_terminals_colours_change_nothing(content):
    coloured = "\n".join(line and f"\x1b[1;32m{line}\x1b[0m" for line in content.split("\n"))
    assert stated(coloured) == stated(content)
