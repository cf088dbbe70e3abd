import io

import openpyxl
import polars as pl
import pytest

from pipeline.errors import PaperclaimsError
from pipeline.parse import ReadOptions
from tests.parse.reading import A, B, C, abstracts, chunks, read, refusal, stated

HEADER = "id,title,abstract\n"
ROWS = f'1,One,"{A}"\n2,Two,"{B}"\n'


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def parquet(**columns):
    content = io.BytesIO()
    pl.DataFrame(columns).write_parquet(content)
    return content.getvalue()


@pytest.mark.parametrize("name", ["papers.csv", "papers.txt"])
@pytest.mark.parametrize(
    "content",
    [
        HEADER + ROWS,
        "\ufeff" + (HEADER + ROWS).replace("\n", "\r\n"),
        (HEADER + ROWS).replace("\n", "\r"),
        f"ID ; TITLE ; Abstract \n1;One;{A}\n2;Two;{B}",
        f"Paper ID\tArticle Title\tAbstract Note\t\n1\tOne\t{A}\t\n2\tTwo\t{B}\t\n",
        f'id, title, abstract\n1, One, "{A}"\n2, Two, "{B}"\n',
        f"sep=;\nid;title;abstract\n1;One;{A}\n2;Two;{B}\n",
        "Abstracts,,\nExported on,2024-01-01\n\n" + HEADER + ROWS,
        HEADER + f'\n1,One,"{A}"\n,,\n   \n2.0,Two,"{B}"\n,,\n\n',
        HEADER + f'1,One,"{A}"\n\ufeff{HEADER}2,Two,"{B}"\n',
        f"```csv\n{HEADER}{ROWS}```\n",
        f"|id|title|abstract|\n|---|:--|---|\n|1|One|{A}|\n|2|Two|{B}|\n",
        "id,title,summary\n" + ROWS,
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(content, name):
    assert read(content, name).select("source_id", "title", "abstract_raw").rows() == [("1", "One", A), ("2", "Two", B)]


def test_a_single_column_keeps_its_unquoted_commas():
    assert abstracts(f'abstract\n{A}\n"{C}"\n', "a.csv") == [A, C]


def test_prose_named_csv_is_read_as_prose():
    assert abstracts(f"{A}\n\n{C}\n", "a.csv") == [A, C]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("9,Nine,too,many,cells", "Line 3: The row has 5 cells"),
        ('9,Nine,"never closed', "Line 3: A quote is not closed"),
        ('9,"Nine,never closed', "Line 3: A quote is not closed"),
        ('9,Nine,"two\nlines",surplus', "Line 3: "),
    ],
)
def test_a_bad_row_is_one_reject_and_swallows_no_other(bad, cause):
    records = read(f'{HEADER}1,One,"{A}"\n{bad}\n2,Two,"{B}"\n3,Three,"{C}"\n')
    assert records["abstract_raw"].to_list() == [A, None, B, C]
    assert records["reject_reason"][1] == "malformed_record"
    assert records["reject_detail"][1].startswith(cause)


def test_a_file_cut_off_inside_a_cell_gives_no_partial_abstract():
    records = read(f'{HEADER}{ROWS}3,Three,"We gain 3\nand then 4')
    assert records.select("abstract_raw", "reject_reason").rows() == [(A, None), (B, None), (None, "malformed_record")]


def test_quotes_that_the_writer_left_unescaped_are_kept():
    assert abstracts(f'{HEADER}"1","One","A "fast", small net."\n{ROWS}') == ['A "fast", small net.', A, B]
    assert abstracts(f'title\tabstract\nOne\t"Fast" nets win.\nTwo\t"{B}\n') == ['"Fast" nets win.', f'"{B}']


def test_a_short_row_is_flagged():
    assert read(f'id,abstract,year\n1,"{A}"\n2,"{B}",\n')["flags"].to_list() == [["short_row"], []]


def test_unknown_columns_are_listed_and_reach_no_output():
    [chunk] = chunks(f'abstract,email\n"{A}",ann@example.org\nx,bo@example.org,surplus\n', "a.csv")
    assert chunk.ignored_columns == ("email",)
    assert "example.org" not in str(chunk.records.rows())


def test_a_summary_never_stands_in_for_a_missing_abstract():
    assert abstracts(f"abstract\tsummary\n{A}\t{B}\n\t{C}\n") == [A, None]


@pytest.mark.parametrize(
    ("content", "cause", "column"),
    [
        (f"id\tblurb\n1\t{B}\n", "(found: id, blurb)", "Blurb"),
        (f"id, blurb\n1, {B}\n", "(found: id, blurb)", "blurb"),
        (f"summary\tdescription\n{A}\t{B}\n", "(found: summary, description)", "description"),
        (f"abstract\tabstract\n{A}\t{B}\n", "two abstract columns", "abstract (2)"),
        (f"p1\t{B}\t2024\n", "no header", "2"),
    ],
)
def test_an_ambiguous_table_names_the_flag_that_settles_it(content, cause, column):
    message = refusal(content, "a.csv")
    assert cause in message
    assert "--column" in message
    assert abstracts(content, "a.csv", columns={"abstract": column}) == [B]


def test_a_chosen_column_that_the_file_lacks_is_reported():
    [chunk] = chunks(HEADER + ROWS, columns={"title": "id", "area": "track"})
    assert chunk.unmatched_fields == ("area",)
    assert chunk.records["title"].to_list() == ["1", "2"]
    assert "no column named 'blurb'" in refusal("id,title,summary\n" + ROWS, columns={"abstract": "blurb"})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": {"abstrct": "x"}}, "The fields are abstract, title"),
        ({"columns": {"abstract": ""}}, "abstract=NAME"),
        ({"year": 26}, "--year"),
        ({"encoding": "klingon"}, "--encoding"),
        ({"encoding": "zlib"}, "--encoding"),
    ],
)
def test_a_wrong_option_is_explained(options, message):
    with pytest.raises(PaperclaimsError, match=message):
        ReadOptions(**options)


def test_venue_and_year_only_fill_gaps():
    content = f"abstract\tvenue\tyear\n{A}\tICLR 2026 Oral\t\n{B}\t \t2019\n{C}\tICML\t\n"
    records = read(content, venue="Mine", year=2001)
    assert records.select("venue", "year").rows() == [("ICLR 2026 Oral", None), ("Mine", "2019"), ("ICML", "2001")]


def test_only_a_named_and_whole_service_id_is_global():
    content = f"arxiv_id\tabstract\narXiv:2401.00010v2\t{A}\nhep-th/9901001\t{B}\n2401.0001\t{C}\n"
    assert read(content)["global_id"].to_list() == ["arxiv:2401.00010", "arxiv:hep-th/9901001", None]
    assert read(content.replace("arxiv_id", "id"))["global_id"].count() == 0


def test_web_of_science_tags_are_not_taken_for_aliases():
    content = f"PT\tAF\tTI\tSO\tDE\tID\tAB\tPY\tUT\nJ\tLee, Ann\tOne\tNETS\tplans\tMODELS\t{A}\t2020\tWOS:1\t\n"
    [record] = stated(content)
    assert (record["source_id"], record["keywords_text"], record.get("flags")) == ("WOS:1", "plans", None)


def test_scopus_columns():
    header = "Authors\tAuthor full names\tTitle\tYear\tSource title\tDOI\tLink\tAbstract\tAuthor Keywords\tSource\tEID"
    records = read(
        f"{header}\nLee A.\tLee, Ann\tOne\t2020\tNets\t10.1/a\thttps://x.org/1\t{A}\ta; b\tScopus\t2-s2.0-1\n"
    )
    fields = ["source", "source_id", "authors_text", "venue", "keywords_text"]
    assert records.select(fields).row(0) == ("scopus_csv", "2-s2.0-1", "Lee, Ann", "Nets", "a; b")


def test_a_workbook_gives_every_sheet_of_papers_and_no_other():
    content = workbook(
        notes=[["Column", "Description"], ["abstract", "What the paper says"]],
        first=[["My papers"], [], [None, "ID", "Abstract", "Year"], [None, 7, A, 2024], [], [None, 8, B, 2025.0]],
        empty=[],
        second=[["title", "abstract"], ["Three", f"{C}\r\n{A}"]],
    )
    expected = [("7", A, "2024"), ("8", B, "2025"), (None, f"{C}\n{A}", None)]
    assert read(content).select("source_id", "abstract_raw", "year").rows() == expected


def test_a_workbook_with_no_abstracts_is_refused():
    assert "found: id, blurb" in refusal(workbook(papers=[["id", "blurb"], [1, A]]))
    assert "no rows" in refusal(workbook(papers=[["id", "abstract"]]))
    assert "empty" in refusal(workbook(papers=[]))
    assert "damaged" in refusal(workbook(papers=[["abstract"], [A]])[:-50])


def test_parquet_columns_of_any_type_become_text():
    content = parquet(
        id=[7.0], abstract=[A.encode()], authors=[[{"name": "Ann Lee"}]], keywords=[["a", "b"]], year=[2024], x=[1]
    )
    expected = {"source_id": "7", "abstract_raw": A, "authors": ["Ann Lee"], "keywords": ["a", "b"], "year": "2024"}
    assert stated(content) == [expected]
    assert abstracts(parquet(paper=[{"abstract": A}])) == [A]
    assert "cut-off Parquet" in refusal(content[:-20])


def test_chunks_hold_at_most_the_rows_asked_for():
    assert [chunk.n_read for chunk in chunks(parquet(abstract=[A] * 5), batch_rows=2)] == [2, 2, 1]


def test_two_stray_quotes_enclose_no_rows_of_an_unquoted_export():
    assert abstracts(f'id\tabstract\tyear\n1\t"{A}\t2020\n2\t{B}\t2021\n3\t{C}"\t2022\n') == [f'"{A}', B, f'{C}"']


def test_markdown_tables_under_several_headings():
    table = "|Title|Abstract|\n|--|--|\n|One|{}|\n"
    assert abstracts(f"# Daily\n\n## Plans\n{table.format(A)}\n## Graphs\n{table.format(B)}", "a.md") == [A, B]
