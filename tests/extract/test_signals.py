import polars as pl

from pipeline.extract.signals import find_links, paper_signals
from pipeline.extract.signals.code import CODE_RULES, read_code_cues
from pipeline.extract.signals.links import KIND_RULES, read_links
from pipeline.extract.signals.sota import SOTA_RULES, read_sota_cues
from tests.extract.examples import as_papers, example_test, rows_by_text

test_link_rules = example_test(KIND_RULES, "kind_rule", read_links)
test_code_rules = example_test(CODE_RULES, "code_status_rule", read_code_cues)
test_sota_rules = example_test(SOTA_RULES, "sota_rule", read_sota_cues)


def signals(papers):
    return paper_signals(papers, find_links(papers))


def found(texts, extract, column):
    return {text: [row[column] for row in rows] for text, rows in rows_by_text(texts, extract).items()}


def test_addresses_lose_the_punctuation_round_them():
    expected = {
        "Née à https://example.org/a.": ["https://example.org/a"],
        '(see "https://example.org/a_(b)?c=1&d=%20"), then': ["https://example.org/a_(b)?c=1&d=%20"],
        "code (https://example.org/~a), data [http://example.org/b]": [
            "https://example.org/~a",
            "http://example.org/b",
        ],
        "At www.example.org, github.com/example/a or example.github.io.": [
            "https://www.example.org",
            "https://github.com/example/a",
            "https://example.github.io",
        ],
        "https://example.org/a and again https://example.org/a.": ["https://example.org/a"],
        "https://example.org/ahttps://example.org/a": ["https://example.org/a"],
        "https://example.org/go?to=https://example.com": ["https://example.org/go?to=https://example.com"],
        "We mine GitHub and Amazon.com over https:// links.": [],
    }
    assert found(expected, find_links, "url") == expected


def test_the_host_is_in_lower_case_without_a_port():
    assert find_links(as_papers(["https://Example.ORG:8080/A"]))["host"].to_list() == ["example.org"]


def test_anonymous_links():
    expected = {
        "https://anonymous.4open.science/r/socks": [True],
        "https://socks-anon.example.org": [True],
        "See our anonymized repository: https://example.org": [True],
        "https://example.org/canonical": [False],
    }
    assert found(expected, find_links, "is_anonymous") == expected


def test_a_paper_takes_the_strongest_thing_that_it_says():
    expected = {
        "Code will be released at https://example.org.": ("linked", "none"),
        "Code is in the supplement. The code will be released.": ("supplement", "none"),
        "Videos: https://example.org. Code will be released.": ("promised", "none"),
        "SOTA models are slow. We beat the SOTA.": ("none", "claimed"),
        "SOTA models are slow. We beat chance.": ("none", "mentioned"),
        "We study the MINNESOTA state of the artery.": ("none", "none"),
    }
    assert signals(as_papers(expected)).drop("doc").rows() == list(expected.values())


def test_rows_keep_their_order_and_their_doc():
    papers = as_papers(["We beat the SOTA.", "Socks.", "Code is public."]).with_columns(
        doc=pl.Series([9, 2, 5], dtype=pl.UInt32)
    )
    assert signals(papers).rows() == [(9, "none", "claimed"), (2, "none", "none"), (5, "promised", "none")]


def test_no_papers():
    assert signals(as_papers([])).is_empty()
