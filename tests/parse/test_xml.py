import pytest

from tests.parse.reading import A, B, abstracts, chunks, read, refusal, stated


def feed(*summaries):
    entries = (
        f"<entry><id>http://arxiv.org/abs/2401.0000{number}v2</id><summary>{summary}</summary></entry>\n"
        for number, summary in enumerate(summaries)
    )
    return f'<?xml version="1.0"?>\n<feed xmlns="http://www.w3.org/2005/Atom">\n{"".join(entries)}</feed>'


def oai(body):
    return (
        f'<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/"><request>http://127.0.0.1/oai</request>{body}</OAI-PMH>'
    )


def listing(metadata, status=""):
    header = (
        f"<header{status}><identifier>oai:arXiv.org:2401.00001</identifier><datestamp>2025-02-03</datestamp></header>"
    )
    return oai(f"<ListRecords><record>{header}{metadata and f'<metadata>{metadata}</metadata>'}</record></ListRecords>")


@pytest.mark.parametrize(
    "metadata",
    [
        f"<arXiv><created>2024-01-02</created><title>One</title><abstract>{A}</abstract><categories>cs.LG cs.AI"
        "</categories><authors><author><keyname>Lee</keyname><forenames>Ann</forenames></author></authors></arXiv>",
        f"<arXivRaw><version><date>Tue, 2 Jan 2024 08:00:00 GMT</date></version><title>One</title><abstract>{A}"
        "</abstract><categories>cs.LG</categories><authors>Ann Lee</authors></arXivRaw>",
        f"<oai_dc:dc><dc:title>One</dc:title><dc:description>{A}</dc:description><dc:description>Comment: {A}"
        "</dc:description><dc:subject>cs.LG</dc:subject><dc:date>2024</dc:date><dc:creator>Ann Lee"
        "</dc:creator></oai_dc:dc>",
    ],
)
def test_each_oai_prefix(metadata):
    assert read(listing(metadata))["source"].item() == "arxiv_oai"
    [record] = stated(listing(metadata))
    assert (record.pop("authors", None) or [record.pop("authors_text")]) == ["Ann Lee"]
    assert record == {
        "source_id": "2401.00001",
        "global_id": "arxiv:2401.00001",
        "url": "https://arxiv.org/abs/2401.00001",
        "updated_at": "2025-02-03",
        "title": "One",
        "abstract_raw": A,
        "venue": "arXiv",
        "year": "2024",
        "area": "cs.LG",
    }


@pytest.mark.parametrize("status", ["", ' status="deleted"'])
def test_a_header_alone_is_a_deletion(status):
    records = read(listing("", status)).select("reject_reason", "global_id", "updated_at")
    assert records.rows() == [("deleted", "arxiv:2401.00001", "2025-02-03")]


def test_a_quiet_day_gives_nothing():
    assert chunks(oai('<error code="noRecordsMatch">None today</error>')) == []
    assert chunks(feed()) == []


def test_a_bad_entry_spoils_no_other():
    records = read(feed(A, "<b>never closed", B))
    assert records["abstract_raw"].to_list() == [A, None, B]
    assert records["reject_detail"][1] == "Line 4: The record is not valid XML: mismatched tag."


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("R&D at p < 0.05&nbsp;or p &lt; 1", "R&D at p < 0.05&nbsp;or p < 1"),
        ("<![CDATA[a </entry> & b]]>", "a </entry> & b"),
        ("a<!-- <entry> --> b", "a b"),
        ("10<sup>3</sup> <i>fast</i> runs", "10<sup>3</sup> fast runs"),
        ("a\x0bb", "a b"),
    ],
)
def test_text_survives_markup_and_slips(written, meant):
    assert abstracts(feed(written)) == [meant]


def test_pubmed():
    content = f"""<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>7</PMID><Article>
    <Journal><JournalIssue><PubDate><Year>2020</Year></PubDate></JournalIssue><Title>Nets</Title></Journal>
    <ArticleTitle>One</ArticleTitle>
    <Abstract><AbstractText Label="AIM">{A}</AbstractText><AbstractText>{B}</AbstractText></Abstract>
    <AuthorList><Author><LastName>Lee</LastName><ForeName>Ann</ForeName></Author></AuthorList>
    </Article></MedlineCitation><PubmedData>
    <ReferenceList><ArticleIdList><ArticleId IdType="doi">10.1/cited</ArticleId></ArticleIdList></ReferenceList>
    <ArticleIdList><ArticleId IdType="doi">10.1/a</ArticleId></ArticleIdList></PubmedData></PubmedArticle>
    </PubmedArticleSet>"""
    records = read(content).select("source_id", "abstract_raw", "authors", "venue", "year", "doi")
    assert records.rows() == [("7", f"AIM: {A} {B}", ["Ann Lee"], "Nets", "2020", "10.1/a")]


def test_endnote():
    content = """<xml><records><record><ref-type>17</ref-type><titles><title><style>One</style></title></titles>
    <abstract><style>Over 10</style><style face="superscript">3</style></abstract></record></records></xml>"""
    assert stated(content) == [{"title": "One", "abstract_raw": "Over 10<sup>3</sup>"}]


def test_any_xml_with_an_abstract_element():
    authors = "<author><first>Ann</first><last>Lee</last></author>"
    content = f'<volume><paper id="1">{authors}<abstract>{A}</abstract></paper><paper id="2"/></volume>'
    assert stated(content) == [{"source_id": "1", "abstract_raw": A, "authors_text": "Ann Lee"}, {"source_id": "2"}]
    rss = f"<rss><channel><description>News</description><item><description>{A}</description></item></channel></rss>"
    assert abstracts(rss) == [A]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (oai('<error code="badArgument">No such set</error>'), "badArgument: No such set"),
        (oai("<Identify/>"), "ListRecords"),
        (feed("No such id").replace("abs/", "api/errors#"), "arXiv's error message. It says: No such id"),
        (feed(A, B)[:-30], "cut off"),
        ("<!DOCTYPE html><html><body>Too many requests</body></html>", "web page"),
        ("<config><size>3</size></config>", "--column abstract=NAME"),
    ],
)
def test_xml_without_papers_is_refused(content, cause):
    assert cause in refusal(content)
