from tests.normalise.records import normalised, read_each


def reasons(texts):
    return read_each("abstract_raw", texts, "reject_reason")


def test_missing_abstracts():
    assert set(reasons([None, "", " \n"]).values()) == {"no_abstract"}


def test_placeholders():
    texts = [
        "[No abstract available]",
        "Abstract not available.",
        "No abstract is available for this article.",
        "<p>N/A</p>",
        "Abstract:",
        "TBD",
        "...",
        "© 2020 Example B.V. All rights reserved.",
        "Ada Byron Department of Socks, Example University, Springfield, MA 01101",
    ]
    assert reasons(texts) == dict.fromkeys(texts, "placeholder")


def test_front_matter():
    texts = [
        "The proceedings contain 41 papers. The topics discussed include: socks; shoes.",
        "This book constitutes the refereed proceedings of the 3rd Sock Symposium.",
        "Preface to the Proceedings of the 3rd Sock Symposium.",
        "Presents the table of contents of the proceedings.",
    ]
    assert reasons(texts) == dict.fromkeys(texts, "front_matter")


def test_front_matter_by_title():
    expected = {"Preface": "front_matter", "Sock Symposium: Foreword": "front_matter", "Preface Generation": None}
    assert read_each("title", expected, "reject_reason") == expected


def test_short_and_unusual_abstracts_are_papers():
    texts = [
        "3x faster.",
        "42",
        "我们提出一种方法。",
        "No abstract model explains this.",
        "None of the 40 models passes.",
        "Presents the design of a sock sorter.",
        "The proceedings of parliaments contain 3 million speeches.",
    ]
    assert reasons(texts) == dict.fromkeys(texts)


def test_damage_is_flagged():
    expected = {
        "It is 5 \ufffdm wide.": ["garbled_text"],
        "It is 5 ¿m wide.": ["garbled_text"],
        "¿Funciona? Sí.": [],
        "We show that the": ["truncated_text"],
        "We show that socks…": ["truncated_text"],
        "We show that socks tear": [],
    }
    assert read_each("abstract_raw", expected, "flags") == expected


def test_a_record_that_parsing_rejected_keeps_its_reason_and_id():
    row = {"global_id": "arxiv:2401.00001", "abstract_raw": None, "reject_reason": "deleted", "reject_detail": "gone"}
    assert normalised([row]).select("paper_id", "reject_reason", "reject_detail").row(0) == (
        "arxiv:2401.00001",
        "deleted",
        "gone",
    )


def test_words_are_counted_and_the_raw_text_is_kept():
    raw = "Abstract: **Two**\n words "
    assert normalised([{"abstract_raw": raw}]).select("n_words", "abstract_raw").row(0) == (2, raw)


def test_no_records():
    assert normalised([]).is_empty()
