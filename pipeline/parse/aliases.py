"""The names that files give to our fields. Case, accents, spaces and punctuation don't count."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

Aliases = Mapping[str, tuple[str, ...]]


@lru_cache(maxsize=4096)
def simplify(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", name)).casefold()


def _aliases(**names: str) -> Aliases:
    return {our_field: tuple(simplify(name) for name in listed.split()) for our_field, listed in names.items()}


# Best first: a record takes each field from the first of these columns that it fills.
ALIASES = _aliases(
    abstract="abstract abstracts abstract_note abstract_text paper_abstract article_abstract abstract_en "
    "abstract_english abstract_raw content.abstract content.abstract.value abstract_inverted_index "
    "dc:description ab 摘要",
    title="title titles paper_title article_title document_title item_title paper_name dc:title content.title "
    "content.title.value display_name ti titel titre titulo 标题 题名",
    id="id paper_id source_id key eid ut_unique_wos_id pmid pubmed_id lens_id publication_id article_id "
    "submission_id corpus_id uid",
    authors="authors_parsed author_full_names authors author author_names author_name author_list authorships "
    "authorships.author.display_name author_string creators creator dc:creator au autoren auteurs autores "
    "作者",
    keywords="keywords keyword author_keywords auth_keywords key_terms manual_tags tags index_keywords "
    "automatic_tags index_terms 关键词",
    venue="venue conference conf source_title publication_title journal journal_title journal_name booktitle "
    "container_title proceedings_title conference_name conference_title publication_venue "
    "prism:publication_name primary_location primary_location.source.display_name host_venue publication",
    year="year publication_year pub_year year_published conference_year py issued publication_date "
    "date_published published published_print published_date published_at pub_date prism:cover_date date "
    "jahr annee",
    status="decision status status_raw final_decision tier presentation_type presentation",
    area="primary_area area primary_category primary_subject_area subject_area research_area primary_topic "
    "category categories topic",
    rating="avg_rating average_rating mean_rating rating_mean rating ratings rating_avg avg_score average_score "
    "review_scores scores rate",
    url="openreview_url forum_url openreview_link openreview url paper_url article_url link paper_link "
    "abs_url arxiv_url html_url site entry_id pdf_url pdf_link",
    doi="doi prism:doi doi_link doi_url",
    updated_at="updated_at updated update_date updated_date date_modified last_modified last_updated modified tmdate",
    arxiv_id="arxiv_id arxiv",
    openreview_id="openreview_id forum_id",
)

# These hold the abstract only in a file with no better column: beside one, they are somebody's own summary.
LOOSE_ABSTRACT = _aliases(abstract="summary summaries description text abs resumen resumo resume zusammenfassung")[
    "abstract"
]


def _tags(listed: str) -> Aliases:
    return _aliases(**dict(part.split(": ") for part in listed.split("; ")))


_WEB_OF_SCIENCE = _tags(
    "abstract: AB; title: TI; id: UT; authors: AF AU; keywords: DE; venue: SO; year: PY EA; area: WC SC; doi: DI"
)

# Formats whose short tags would be misread by the usual aliases: Web of Science's ID holds keywords.
TAGS: Mapping[str, Aliases] = {
    "ris": _tags(
        "abstract: AB N2; title: TI T1 CT; id: ID AN; authors: AU A1; keywords: KW; venue: T2 JF JO BT JA J2; "
        "year: PY Y1 DA; url: UR; doi: DO"
    ),
    "medline": _tags(
        "abstract: AB OAB; title: TI BTI; id: PMID; authors: FAU AU CN; keywords: OT; venue: JT TA; year: DP; "
        "doi: DOI; updated_at: LR"
    ),
    "endnote": _tags("abstract: X; title: T; id: M F; authors: A; keywords: K; venue: J B; year: D; url: U; doi: R"),
    "wos_text": _WEB_OF_SCIENCE,
}


@dataclass(frozen=True)
class Export:
    """A tool's export, told from other tables and JSON by its columns."""

    name: str
    containers: tuple[str, ...]
    signature: str
    aliases: Aliases = field(default_factory=lambda: ALIASES)


_TABLES = ("csv", "tsv")
_JSON = ("json", "jsonl")
EXPORTS = (
    Export("zotero_csv", _TABLES, "key itemtype abstractnote"),
    Export("scopus_csv", _TABLES, "eid sourcetitle"),
    Export("wos_tsv", _TABLES, "pt ti so", _WEB_OF_SCIENCE),
    Export("wos_excel", ("xlsx", "xls"), "pt ti so", _WEB_OF_SCIENCE),
    Export("papercopilot", _JSON, "id status track site"),
    Export(
        "arxiv_snapshot",
        (*_JSON, *_TABLES, "parquet"),
        "id submitter categories updatedate",
        {**ALIASES, "arxiv_id": ("id",)},
    ),
)
