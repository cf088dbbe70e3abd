import json

import pytest

from tests.parse.reading import A, B, C, abstracts, chunks, read, refusal, stated

ONE, TWO = {"title": "One", "abstract": A}, {"title": "Two", "abstract": B}


def lines(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


@pytest.mark.parametrize(
    "content",
    [
        json.dumps([ONE, TWO]),
        json.dumps([ONE, TWO], indent=2),
        f"[\n{json.dumps(ONE)},\n{json.dumps(TWO)}\n]",
        f"// my papers\n[{json.dumps(ONE)}, {json.dumps(TWO)},]",
        json.dumps(ONE, indent=2) + json.dumps(TWO, indent=2),
        lines(ONE, TWO),
        lines({"data": [ONE]}, {"data": [TWO]}),
        json.dumps({"title": "My list", "description": "Two papers.", "result": {"papers": [ONE, TWO]}}),
        json.dumps({"abstracts": [ONE, TWO]}),
        json.dumps({"oral": [ONE], "poster": [TWO]}),
        json.dumps({"p1": ONE, "p2": TWO}),
        json.dumps({"hits": [{"_source": ONE}, {"_source": TWO}]}),
        json.dumps([ONE | {"references": [{"title": "Three", "abstract": C}]}, TWO]),
        json.dumps({"title": ["One", "Two"], "abstract": [A, B]}),
        json.dumps({"title": {"0": "One", "1": "Two"}, "abstract": {"0": A, "1": B}}),
        json.dumps({"columns": ["title", "abstract"], "data": [["One", A], ["Two", B]]}),
        json.dumps({"description": "Mine", "rows": [{"Title": "One", "Summary": A}, {"Title": "Two", "Summary": B}]}),
    ],
)
def test_papers_are_found_however_they_are_wrapped(content):
    assert read(content).select("title", "abstract_raw").rows() == [("One", A), ("Two", B)]


def test_a_lone_record_and_a_list_of_texts():
    assert abstracts(json.dumps(ONE)) == [A]
    assert abstracts(json.dumps([A, B])) == abstracts(json.dumps({"abstracts": [A, B]})) == [A, B]


def test_a_paper_without_an_abstract_is_still_a_record():
    assert abstracts(json.dumps([{"title": "Bare"}, ONE])) == [None, A]
    assert abstracts(json.dumps({"oral": [{"title": "Bare"}], "poster": [ONE]})) == [None, A]


def test_a_wrapper_gives_its_venue_and_year():
    records = read(json.dumps([{"venue": "ICLR", "year": 2020, "papers": [ONE, TWO | {"year": 2021}]}]))
    assert records.select("venue", "year").rows() == [("ICLR", "2020"), ("ICLR", "2021")]


def test_a_column_may_be_a_path():
    content = json.dumps([{"texts": {"short": B, "long": A}}])
    assert "--column abstract=NAME" in refusal(content)
    assert abstracts(content, columns={"abstract": "texts.long"}) == [A]


@pytest.mark.parametrize("bad", ['{"abstract": "cut', "not json", "[1, 2]", "null", '{"a":' * 500 + "1" + "}" * 500])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_bad_line_is_a_reject_with_its_line(bad, place):
    parts = [json.dumps(ONE), json.dumps(TWO)]
    parts.insert(place, bad)
    records = read("\n".join(parts), "a.jsonl")
    assert records["abstract_raw"].drop_nulls().to_list() == [A, B]
    assert records["reject_detail"][place].startswith(f"Line {place + 1}: ")


def test_values_of_mixed_types():
    content = lines(
        {"id": 1.0, "abstract": [A, B], "authors": "Ann Lee, Bo Li", "rating": [5, 6]},
        {"id": "x", "abstract": "Half \ud83d.", "authors": ["Cy Ng"], "rating": float("nan")},
    )
    assert stated(content) == [
        {"source_id": "1", "abstract_raw": f"{A}\n{B}", "authors_text": "Ann Lee, Bo Li", "rating": "5;6"},
        {"source_id": "x", "abstract_raw": "Half \ufffd.", "authors": ["Cy Ng"]},
    ]


SERVICES = {
    "Semantic Scholar": {
        "data": [
            {
                **ONE,
                "externalIds": {"DOI": "10.1/a", "CorpusId": 5},
                "venue": "",
                "journal": {"name": "Nets"},
                "year": 2020,
                "authors": [{"authorId": "1", "name": "Ann Lee"}],
            }
        ]
    },
    "OpenAlex": {
        "results": [
            {
                "doi": "10.1/a",
                "display_name": "One",
                "publication_year": 2020,
                "primary_location": {"is_oa": True, "source": {"display_name": "Nets"}},
                "authorships": [{"author": {"display_name": "Ann Lee"}}],
                "abstract_inverted_index": {word: [place] for place, word in reversed(list(enumerate(A.split())))},
            }
        ]
    },
    "Crossref": {
        "message": {
            "items": [
                {
                    "DOI": "10.1/a",
                    "title": ["One"],
                    "abstract": A,
                    "container-title": ["Nets"],
                    "issued": {"date-parts": [[2020]]},
                    "author": [{"given": "Ann", "family": "Lee"}],
                }
            ]
        }
    },
    "Zotero": [
        {
            "meta": {"numChildren": 0},
            "data": {
                "title": "One",
                "abstractNote": A,
                "DOI": "10.1/a",
                "publicationTitle": "Nets",
                "date": "2020",
                "creators": [{"firstName": "Ann", "lastName": "Lee"}],
            },
        }
    ],
}


@pytest.mark.parametrize("service", SERVICES)
def test_nested_fields_of_the_usual_services(service):
    assert stated(json.dumps(SERVICES[service])) == [
        {"doi": "10.1/a", "title": "One", "abstract_raw": A, "authors": ["Ann Lee"], "venue": "Nets", "year": "2020"}
    ]


def test_the_arxiv_snapshot():
    paper = ONE | {"submitter": "A", "categories": "cs.LG cs.AI", "update_date": "2021-01-01"}
    paper |= {"authors": "A. Lee (Univ)", "authors_parsed": [["Lee", "A.", "Jr", "Univ"]]}
    records = read(lines(paper | {"id": "0704.0001"}, paper | {"id": "cs/9901001"}))
    assert records.select("global_id", "year", "area", "authors", "authors_text").rows() == [
        ("arxiv:0704.0001", "2007", "cs.LG", ["A. Lee Jr"], None),
        ("arxiv:cs/9901001", "1999", "cs.LG", ["A. Lee Jr"], None),
    ]


def note(version, invitation="Submission", replies=(), **content):
    content = ONE | content
    invitation = f"ICLR.cc/2024/Conference/-/{invitation}"
    shape = {"invitation": invitation, "content": content}
    if version == 2:
        shape = {"invitations": [invitation], "content": {name: {"value": value} for name, value in content.items()}}
    return {"id": "abcDEF123", "tmdate": 1700000000000, "details": {"directReplies": list(replies)}, **shape}


@pytest.mark.parametrize(
    ("paper", "status"),
    [
        (note(2, venueid="ICLR.cc/2024/Conference", venue="ICLR 2024 oral"), "ICLR 2024 oral"),
        (note(2, venueid="ICLR.cc/2024/Conference", venue="ICLR 2024"), "Accepted"),
        (note(2, venueid="ICLR.cc/2024/Conference/Submission", venue="ICLR 2024 Conference Submission"), None),
        (note(2, venueid="ICLR.cc/2024/Conference/Rejected_Submission", venue="Submitted to ICLR 2024"), "Rejected"),
        (note(2, venueid="ICLR.cc/2024/Conference/Withdrawn_Submission"), "Withdrawn"),
        (note(2, venueid="ICLR.cc/2024/Conference/Desk_Rejected_Submission"), "Desk rejected"),
        (note(2, replies=[note(2, "Decision", decision="Accept (poster)")]), "Accept (poster)"),
        (note(1, venueid="ICLR.cc/2024/Conference"), None),
        (note(1, "Withdrawn_Submission"), "Withdrawn"),
        (
            note(1, replies=[note(1, "Official_Review", recommendation="8"), note(1, "Decision", decision="Reject")]),
            "Reject",
        ),
        (note(1, replies=[note(1, "Meta_Review", recommendation="Accept (Oral)")]), "Accept (Oral)"),
    ],
)
def test_an_openreview_note_gives_its_status(paper, status):
    records = read(json.dumps({"notes": [paper]}))
    fields = ["global_id", "venue", "year", "updated_at", "abstract_raw", "status"]
    assert records.select(fields).rows() == [("openreview:abcDEF123", "ICLR", "2024", "1700000000000", A, status)]


def test_openreview_ratings_deletions_and_private_fields():
    reviews = [note(2, "Official_Review", rating=rating) for rating in ("6: fair", 8)]
    deleted = {"id": "gone", "invitations": [], "ddate": 1700000000001}
    [chunk] = chunks(json.dumps({"notes": [note(2, replies=reviews, authorids=["a@example.org"]), deleted]}))
    assert chunk.records.select("rating", "reject_reason").rows() == [("6;8", None), (None, "deleted")]
    assert chunk.records["global_id"].count() == 2
    assert chunk.ignored_columns == ("content.authorids",)


def test_a_workshop_is_not_its_conference():
    paper = note(2, venueid="ICLR.cc/2024/Workshop/Plans")
    assert read(json.dumps([paper]))["venue"].item() == "ICLR Workshop Plans"


def test_an_empty_listing_gives_nothing():
    assert chunks('{"notes": [], "count": 0}') == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[\n{"abstract": "cut', "not valid JSON: Unterminated string starting at line 2"),
        ("[]", "no records"),
        ('{"name": "ChallengeRequiredError", "message": "Solve the challenge"}', "Solve the challenge"),
        ('[{"title": "One", "blurb": "x"}]', "found: title, blurb"),
    ],
)
def test_json_without_papers_is_refused(content, cause):
    assert cause in refusal(content)


def test_an_abstract_in_sections_or_words():
    content = lines({"abstract": {"Aim": A, "Result": B}}, {"abstract": [A.split(), B.split()]})
    assert abstracts(content) == [f"Aim: {A}\nResult: {B}", f"{A}\n{B}"]
