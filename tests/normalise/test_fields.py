from datetime import UTC, datetime

import pytest

from tests.normalise.records import normalised, read_each


def test_venues():
    expected = {
        "ICLR 2026 Oral": ("ICLR", 2026, "accepted", "oral"),
        "NeurIPS 2024 (Spotlight)": ("NeurIPS", 2024, "accepted", "spotlight"),
        "ICML 2025 spotlightposter": ("ICML", 2025, "accepted", "spotlight"),
        "ICLR 2023 notable top 5%": ("ICLR", 2023, "accepted", "oral"),
        "ICLR 2026 Papers": ("ICLR", 2026, None, None),
        "EMNLP 2023 Findings": ("EMNLP", 2023, "accepted", None),
        "NeurIPS 2023 Datasets and Benchmarks Poster": ("NeurIPS Datasets and Benchmarks", 2023, "accepted", "poster"),
        "Submitted to ICLR 2024": ("ICLR", 2024, None, None),
        "ICLR 2024 Conference Withdrawn Submission": ("ICLR", 2024, "withdrawn", None),
        "ICLR 2024 Conference Desk Rejected Submission": ("ICLR", 2024, "rejected", None),
        "Accepted by TMLR": ("TMLR", None, "accepted", None),
        "ICLR.cc/2026/Conference": ("ICLR", 2026, None, None),
        "ICLR.cc/2026/Conference/Rejected_Submission": ("ICLR", 2026, "rejected", None),
        "ICLR.cc/2024/Workshop/Socks": ("ICLR Workshop Socks", 2024, None, None),
        "example.org/COLM/2025/Conference": ("COLM", 2025, None, None),
        "CVPR2023": ("CVPR", 2023, None, None),
        "ACL'23": ("ACL", 2023, None, None),
        "AAAI-2021": ("AAAI", 2021, None, None),
        "2021 Symposium on Socks (SOS 2021)": ("Symposium on Socks (SOS)", 2021, None, None),
        "2020 Web Conference": ("Web Conference", 2020, None, None),
        "Journal of Oral Biology": ("Journal of Oral Biology", None, None, None),
        "Recommender Systems 2024 Oral": ("Recommender Systems", 2024, "accepted", "oral"),
        "Medicina Oral": ("Medicina Oral", None, None, None),
        "Socks &amp; Society": ("Socks & Society", None, None, None),
        "N/A": (None, None, None, None),
    }
    assert read_each("venue", expected, "venue", "year", "decision", "tier") == expected


def test_statuses():
    expected = {
        "Accept (Oral)": ("accepted", "oral", []),
        "Decision:###Accept (Poster)": ("accepted", "poster", []),
        "Accept: notable-top-25%": ("accepted", "spotlight", []),
        "Accept (Oral/Poster)": ("accepted", None, []),
        "Long": ("accepted", None, []),
        "System Demonstrations": ("accepted", None, []),
        "Reject": ("rejected", None, []),
        "not accepted": ("rejected", None, []),
        "Accepted submission (non-archival poster)": ("accepted", "poster", []),
        "Withdrawn while under review": ("withdrawn", None, []),
        "Withdraw": ("withdrawn", None, []),
        "Active": (None, None, []),
        "Invite to Workshop Track": (None, None, []),
        "Submitted to Main Conference": (None, None, []),
        "Moral victory": (None, None, ["unreadable_status"]),
    }
    assert read_each("status", expected, "decision", "tier", "flags") == expected


def test_an_outcome_that_is_denied_or_still_open_is_no_decision():
    statuses = [
        "Not yet accepted",
        "Not accepted yet",
        "Non-accepted",
        "Not published",
        "Not rejected",
        "Hasn't been accepted",
        "Acceptance pending",
        "Poster submission (under review)",
        "Oral submission",
        "Long (under review)",
        "Weak accept",
        "Oral?",
    ]
    venues = ["Submitted to ICLR 2025 Oral", "ICLR 2025 Poster (under review)", "Under review at ACL 2025 Findings"]
    rows = [{"status": status, "venue": "ACL 2025 Long"} for status in statuses] + [{"venue": name} for name in venues]
    assert normalised(rows).select("decision", "tier").rows() == [(None, None)] * len(rows)


def test_status_and_venue_together():
    rows = normalised(
        [
            {"venue": "ICLR 2026 Oral", "status": "accepted", "year": "2025-09-01"},
            {"venue": "Submitted to ICLR 2024", "status": "Reject"},
            {"venue": "ICLR 2026 Poster", "status": "Withdrawn"},
            {"venue": "ICLR 2026"},
        ]
    )
    assert rows.select("year", "decision", "tier", "status_raw").rows() == [
        (2026, "accepted", "oral", "ICLR 2026 Oral"),
        (2024, "rejected", None, "Reject"),
        (2026, "withdrawn", None, "Withdrawn"),
        (2026, None, None, None),
    ]


def test_years():
    years = ["2021", "2021.0", "2021-03-04", "4/3/2021", "04.03.2021", "Mar 2021", "20210304", "1614816000000"]
    assert read_each("year", years, "year") == dict.fromkeys(years, 2021)


def test_times():
    times = [
        "2024-03-05T10:00:00Z",
        "2024-03-05T12:00:00+02:00",
        "2024-03-05 10:00:00.000000+00:00",
        "2024-03-05 10:00",
        "Tue, 5 Mar 2024 10:00:00 GMT",
        "1709632800000",
        "1709632800",
        "45356.4166667",
    ]
    assert read_each("updated_at", times, "updated_at") == dict.fromkeys(times, datetime(2024, 3, 5, 10, tzinfo=UTC))


def test_a_day_past_the_twelfth_settles_the_order_of_a_date():
    dates = ["15/03/2024", "3/15/2024", "15.03.2024 00:00"]
    assert read_each("updated_at", dates, "updated_at") == dict.fromkeys(dates, datetime(2024, 3, 15, tzinfo=UTC))


def test_ratings():
    expected = {
        "4.5": 4.5,
        "6;8;4": 6,
        "[6, 8]": 7,
        "['3', '6']": 4.5,
        "3,5,7": 5,
        "7/10": 7,
        "6,25": 6.25,
        "6.25E+00": 6.25,
        "６.５": 6.5,
        "6.5±1.2": 6.5,
        "Rating:###8: Top 50% of papers, clear accept": 8,
        "8: accept; 5: borderline": 6.5,
        "['8: accept, good', '5: borderline', '2: reject']": 5,
    }
    assert read_each("rating", expected, "rating") == expected


@pytest.mark.parametrize(
    ("field", "flag", "values"),
    [
        ("year", "unreadable_year", ["soon", "21", "99999", "9999"]),
        ("updated_at", "unreadable_date", ["03/04/2024", "2024-13-45", "yesterday"]),
        ("rating", "unreadable_rating", ["4,5", "8,10", "good", "inf", "5-7"]),
        ("url", "unreadable_url", ["javascript:alert(1)", "paper.pdf"]),
    ],
)
def test_an_unreadable_field_is_null_and_flagged_but_an_empty_one_only_null(field, flag, values):
    expected = dict.fromkeys(values, (None, [flag])) | {empty: (None, []) for empty in (" ", "NaN", None)}
    assert read_each(field, expected, field, "flags") == expected


def test_authors():
    expected = {
        "Ada Byron, Tom Lee and Mia Wu": ["Ada Byron", "Tom Lee", "Mia Wu"],
        "Ada Byron, Tom Lee, and Mia Wu": ["Ada Byron", "Tom Lee", "Mia Wu"],
        "Byron, Ada and van der Lee, Tom and others": ["Byron, Ada", "van der Lee, Tom"],
        "Byron, Ada; Lee, Tom;": ["Byron, Ada", "Lee, Tom"],
        "Byron, A., Lee, T. K., & Wu, M.": ["Byron, A.", "Lee, T. K.", "Wu, M."],
        "Byron A., Lee T.K.": ["Byron A.", "Lee T.K."],
        "Byron, Ada (5719); Lee, Tom (123)": ["Byron, Ada", "Lee, Tom"],
        "Byron, Ada": ["Byron, Ada"],
        "Ada Byron\nTom Lee": ["Ada Byron", "Tom Lee"],
        "Ada Byron (Leeds, UK), Tom\n  Lee, Jr.": ["Ada Byron", "Tom Lee Jr."],
        "['Ada Byron', \"Tom O'Lee\"]": ["Ada Byron", "Tom O'Lee"],
        r"Ren\'e Roy, Zo&euml; Wu": ["René Roy", "Zoë Wu"],
        "": [],
    }
    assert read_each("authors_text", expected, "authors") == expected


def test_keywords():
    expected = {
        "socks, mending (darning, patching),": ["socks", "mending (darning, patching)"],
        "socks, torn; $k$-means": ["socks, torn", "k-means"],
        "Keywords:###socks": ["socks"],
    }
    assert read_each("keywords_text", expected, "keywords") == expected


def test_given_lists_are_cleaned_but_not_split():
    row = normalised([{"authors": [" Byron, Ada ", None, ""], "authors_text": "Someone Else"}])
    assert row["authors"].to_list() == [["Byron, Ada"]]


def test_titles_lose_markup_but_no_words():
    expected = {"{Fast} $k$-NN\n search": "Fast k-NN search", "Abstract: A Genre": "Abstract: A Genre", " ": None}
    assert read_each("title", expected, "title") == expected
