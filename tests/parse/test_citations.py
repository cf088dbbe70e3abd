import pytest

from tests.parse.reading import A, B, C, abstracts, read, stated

WRAPPED = A.replace(" It ", "\n      It ")
EXPORTS = {
    "ris": f"Provider: Nets\n\nTY  - JOUR\nT1  - One\nAU  - Lee, Ann\nAU  - Li, Bo\nJO  - Nets\nN2  - {WRAPPED}\n"
    f"PY  - 2020\nDO  - 10.1/a\nER  -\n\nTY  - JOUR\nAB  - {B}\nER  - \n",
    "medline": f"\nPMID- 1\nTI  - One\nDP  - 2020\nLID - S1 [pii]\nLID - 10.1/a [doi]\nAB  - {WRAPPED}\n"
    f"FAU - Lee, Ann\n"
    f"AU  - Lee A\nFAU - Li, Bo\nJT  - Nets\n\nPMID- 2\nAB  - {B}\n",
    "wos_text": f"FN Web of Science\nVR 1.0\nPT J\nAF Lee, Ann\n   Li, Bo\nTI One\nSO Nets\nAB {WRAPPED}\nPY 2020\n"
    f"DI 10.1/a\nER\n\nPT J\nAB {B}\nER\n\nEF",
    "endnote": f"%0 Journal Article\n%T One\n%A Lee, Ann\n%A Li, Bo\n%J Nets\n%D 2020\n%R 10.1/a\n%X {WRAPPED}\n\n"
    f"%0 Book\n%X {B}\n",
    "bibtex": f'% Mine\n@string{{n = "Ne"}}\n@Article{{a, TITLE = "{{O}}ne", author = {{Lee, Ann and\n'
    f" Li, Bo and others}},\n"
    f' journal = n # "ts", year = 2020, doi = {{10.1/a}},\n abstract = "{A}"}}\n@misc{{a, abstract = {{{B}}},}}',
}


@pytest.mark.parametrize("name", EXPORTS)
def test_each_citation_format(name):
    records = read(EXPORTS[name]).select("source", "abstract_raw", "title", "authors", "venue", "year", "doi")
    assert records.rows() == [
        (name, A, "One", ["Lee, Ann", "Li, Bo"], "Nets", "2020", "10.1/a"),
        (name, B, None, None, None, None, None),
    ]


def test_a_ris_record_that_lacks_its_first_or_last_line_is_not_lost():
    assert abstracts(f"TY  - JOUR\nAB  - {A}\nTY  - JOUR\nAB  - {B}\nER  - \nAB  - {C}\n") == [A, B, C]


def test_a_ris_file_cut_off_in_an_abstract():
    [_, cut] = stated(f"TY  - JOUR\nAB  - {A}\nER  - \nTY  - JOUR\nAB  - We gain 3")
    assert cut == {"reject_reason": "malformed_record", "reject_detail": "Line 4: The file ends inside this record."}


def test_a_wrapped_ris_line_is_not_taken_for_a_tag():
    assert abstracts("TY  - JOUR\nAB  - We study\nAI - a field.\nAB  - It grows.\nER  - \n") == [
        "We study AI - a field.\nIt grows."
    ]


@pytest.mark.parametrize("bad", ["abstract = {open", "abstract = {shut} early}", "title = {No comma} abstract = {x}}"])
def test_a_bad_bibtex_entry_spoils_no_other(bad):
    records = read(
        f"@misc{{a, abstract = {{{A}}}}}\n@misc{{b, {bad}\n%@misc{{x, year = 1}}\n@misc{{c, abstract = {{{B}}}}}\n"
    )
    assert records["abstract_raw"].to_list() == [A, None, B]
    assert records["reject_detail"][1].startswith("Line 2: ")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("{{Deep {BERT} Nets}}", "Deep BERT Nets"),
        (r"{\emph{Fast} $x^{2}$ na{\"i}ve {GAN}s}", r"\emph{Fast} $x^{2}$ na{\"i}ve GANs"),
    ],
)
def test_only_protective_braces_leave_a_title(written, meant):
    assert read(f"@misc{{a, title = {written}}}")["title"].item() == meant


def test_a_bibtex_eprint_and_a_corporate_author():
    [record] = stated("@misc{a, eprint={2401.00001}, archivePrefix={arXiv}, author={{Nets and Plans Ltd} and Bo Li}}")
    assert (record["global_id"], record["authors"]) == ("arxiv:2401.00001", ["Nets and Plans Ltd", "Bo Li"])


TEXT_EXPORTS = {
    "pubmed_text": f"1. Nets. 2020 Jan;1:3-4.\n\nOne\n\nLee A(1).\n\nAuthor information:\n(1)Univ.\n\n{A}\n\n"
    f"DOI: 10.1/a\n"
    "PMID: 1 [Indexed]\n\nConflict of interest statement: none.\n\n\n2. Nets. 2021;2:1.\n\nTwo\n\nNg C.\n\nPMID: 2\n",
    "scopus_text": "Scopus\nEXPORT DATE: 1 May 2024\n\nLee A.\nAUTHOR FULL NAMES: Lee, Ann (1)\n1\nOne\n"
    "(2020) Nets, 1, pp. 3\n"
    f"DOI: 10.1/a\n\nABSTRACT: {A}\nSOURCE: Scopus\n\nNg C.\nTwo\n(2021) Nets, 2\n\nSOURCE: Scopus\n",
    "ieee_text": f'A. Lee, "One," in Nets, vol. 1, pp. 1990-1999, 2020, doi: 10.1/a.\nAbstract: {A}\n'
    f"keywords: {{a;b}},\n\n"
    'C. Ng, "Two," Nets, Rome, 2021, pp. 1-2.\n',
}


@pytest.mark.parametrize("name", TEXT_EXPORTS)
def test_each_text_export(name):
    assert read(TEXT_EXPORTS[name]).select("source", "title", "abstract_raw", "venue", "year", "doi").rows() == [
        (name, "One", A, "Nets", "2020", "10.1/a"),
        (name, "Two", None, "Nets", "2021", None),
    ]
