"""The fields of one XML record, for each kind of feed and export."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from pipeline.parse.batch import FormatError, Record, Reject

_OAI_ARXIV = "oai:arxiv.org:"
# Dropping these would turn 10<sup>3</sup> into 103.
_KEPT_TAGS = {"sup": "sup", "sub": "sub", "inf": "sub"}
_STYLE_FACES = {"superscript": "sup", "subscript": "sub"}
_BLOCK_TAGS = {"p", "para", "sec", "title", "div", "br", "li"}


def atom_entry(entry: Element) -> Record:
    link, abstract = _first(entry, "id") or "", _first(entry, "summary", "content")
    if "/api/errors" in link:
        raise FormatError("it is arXiv's error message.", f"It says: {(abstract or '').strip()[:200]}")
    categories = _attributes(entry, "primary_category", "term") + _attributes(entry, "category", "term")
    fields = {
        "title": _first(entry, "title"),
        "abstract": abstract,
        "authors": _all(entry, "author/name") or _first(entry, "creator"),
        "year": _first(entry, "published"),
        "updated_at": _first(entry, "updated"),
        "area": categories,
        "doi": _first(entry, "doi"),
    }
    if arxiv_id := re.search(r"(?i)arxiv\.org(?:/abs/|:)(\S+)", link):
        return Record(fields | _arxiv_fields(arxiv_id[1]))
    return Record(fields | {"id": link, "url": _attributes(entry, "link", "href")})


def oai_record(record: Element) -> Record:
    identifier = (_first(record, "header/identifier") or "").strip()
    fields: dict[str, Any] = {"id": identifier, "updated_at": _first(record, "header/datestamp")}
    paper = record.find("metadata/*")
    if paper is not None:
        fields |= _dublin_core(paper) if paper.tag == "dc" else _arxiv_metadata(paper)
    if identifier.lower().startswith(_OAI_ARXIV):
        fields |= _arxiv_fields(identifier[len(_OAI_ARXIV) :])
    if paper is None or "deleted" in _attributes(record, "header", "status"):
        return Record(fields, reject=Reject("deleted", "The archive marks the record as deleted."))
    return Record(fields)


def pubmed_article(article: Element) -> Record:
    sections = [
        f"{label}: {_text(section)}"
        if (label := section.get("Label", "UNLABELLED")) != "UNLABELLED"
        else _text(section)
        for section in article.iterfind(".//Abstract/AbstractText")
    ]
    pmid = _first(article, "*/PMID")
    return Record(
        {
            "id": pmid,
            "url": pmid and f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/",
            "title": _first(article, ".//ArticleTitle", ".//BookTitle"),
            "abstract": " ".join(sections),
            "authors": [_name(author, "ForeName", "LastName", "CollectiveName") for author in article.iter("Author")],
            "keywords": _all(article, ".//Keyword"),
            "venue": _first(article, ".//Journal/Title"),
            "year": _first(article, ".//PubDate/Year", ".//PubDate/MedlineDate"),
            "doi": _first(article, "*/ArticleIdList/ArticleId[@IdType='doi']", ".//ELocationID[@EIdType='doi']"),
        }
    )


def endnote_record(record: Element) -> Record:
    return Record(
        {
            "id": _first(record, "rec-number"),
            "title": _first(record, "titles/title"),
            "abstract": _first(record, "abstract"),
            "authors": _all(record, "contributors/authors/author"),
            "keywords": _all(record, "keywords/keyword"),
            "venue": _first(record, "titles/secondary-title", "periodical/full-title"),
            "year": _first(record, "dates/year"),
            "url": _first(record, "urls/related-urls/url", "urls/web-urls/url"),
            "doi": _first(record, "electronic-resource-num"),
        }
    )


def any_record(record: Element) -> Record:
    """Attributes and children are the columns. Children that repeat, or that hold only other elements, are lists."""
    values: dict[str, list[str]] = {name: [value] for name, value in record.attrib.items()}
    for child in record:
        is_list = len(child) > 0 and child.tag.lower() in ("authors", "keywords")
        for item in child if is_list else [child]:
            is_name = item.tag.lower() == "author" and len(item) > 0
            text = _name(item, "name", "first", "given", "last", "family") if is_name else _text(item)
            values.setdefault(child.tag, []).append(text)
    return Record({name: texts[0] if len(texts) == 1 else texts for name, texts in values.items()})


def _arxiv_fields(arxiv_id: str) -> dict[str, Any]:
    bare = re.sub(r"v\d+$", "", arxiv_id)
    return {"id": arxiv_id, "arxiv_id": bare, "url": f"https://arxiv.org/abs/{bare}", "venue": "arXiv"}


def _arxiv_metadata(paper: Element) -> dict[str, Any]:
    """The `arXiv` and `arXivRaw` prefixes."""
    authors = [_name(author, "forenames", "keyname", "suffix") for author in paper.iterfind("authors/author")]
    year = re.search(r"\d{4}", _first(paper, "created", "version/date") or "")
    return {
        "title": _first(paper, "title"),
        "abstract": _first(paper, "abstract"),
        "authors": authors or _first(paper, "authors"),
        "year": year and year[0],
        "area": (_first(paper, "categories") or "").split(),
        "doi": _first(paper, "doi"),
    }


def _dublin_core(paper: Element) -> dict[str, Any]:
    identifiers = [identifier.strip() for identifier in _all(paper, "identifier")]
    descriptions = [text for text in _all(paper, "description") if not text.startswith("Comment:")]
    return {
        "title": _first(paper, "title"),
        "abstract": max(descriptions, key=len, default=None),
        "authors": _all(paper, "creator"),
        "year": min(_all(paper, "date"), default=None),
        "area": _all(paper, "subject"),
        "url": [identifier for identifier in identifiers if identifier.startswith("http")],
        "doi": [identifier for identifier in identifiers if re.match(r"doi:|10\.\d+/|\S+doi\.org/", identifier)],
    }


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        kept = _KEPT_TAGS.get(child.tag) or _STYLE_FACES.get(child.get("face", ""))
        inner = _text(child)
        parts += [f"<{kept}>{inner}</{kept}>" if kept else inner, "\n" * (child.tag in _BLOCK_TAGS), child.tail or ""]
    return "".join(parts)


def _all(element: Element, path: str) -> list[str]:
    return [text for found in element.iterfind(path) if (text := _text(found)).strip()]


def _first(element: Element, *paths: str) -> str | None:
    return next((text for path in paths for text in _all(element, path)), None)


def _attributes(element: Element, path: str, name: str) -> list[str]:
    return [value for found in element.iterfind(path) if (value := found.get(name))]


def _name(person: Element, *parts: str) -> str:
    return " ".join(text.strip() for part in parts if (text := _first(person, part)))
