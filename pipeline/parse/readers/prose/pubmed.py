"""PubMed's "Abstract (text)" export: numbered entries of unlabelled paragraphs, each ending in its PMID."""

import re
from collections.abc import Iterator

from pipeline.parse.batch import Record

_CITATION = re.compile(r"\s*(?:\d+[.:] )?(?P<venue>[^\n]{1,200}?)\. (?P<year>(?:18|19|20)\d\d)\b")
_PMID = re.compile(r"(?m)^PMID: (\d+).*")
_DOI = re.compile(r"(?m)^DOI: (\S+)")
_NOT_ABSTRACT = re.compile(
    r"Author information:|Collaborators:|\[Article in|(?:Comment|Erratum|Update|Retraction) (?:in|on|of|for)\b"
    r"|Conflict of interest|Publisher:|Plain Language Summary:|DOI:|PMCID:|PMID:|©|Copyright\b"
)


def is_pubmed_text(head: str) -> bool:
    citation = _CITATION.match(head)
    return bool(citation and len(citation["venue"].split()) < 12 and _PMID.search(head))


def read(text: str) -> Iterator[Record]:
    start, line = 0, 1
    for pmid in _PMID.finditer(text):
        entry = text[start : pmid.start()]
        yield _record(entry, pmid[1], line + entry.count("\n", 0, len(entry) - len(entry.lstrip())))
        line += entry.count("\n")
        start = pmid.end()
    if _CITATION.search(text, start):
        yield _record(text[start:], None, line)


def _record(entry: str, pmid: str | None, line: int) -> Record:
    paragraphs = [text for text in re.split(r"\n\s*\n", entry.strip()) if not _NOT_ABSTRACT.match(text)]
    # A conflict-of-interest statement stands below the PMID of the entry before.
    while paragraphs and not _CITATION.match(paragraphs[0].replace("\n", " ")):
        del paragraphs[0]
    citation = _CITATION.match(paragraphs[0].replace("\n", " ")) if paragraphs else None
    fields = dict(zip(("title", "authors"), paragraphs[1:3], strict=False))
    doi = _DOI.search(entry)
    return Record(
        {
            **(citation.groupdict() if citation else {}),
            "id": pmid,
            "doi": doi and doi[1],
            "title": fields.get("title"),
            "authors": re.sub(r"\(\d+\)|\(#\)|\.$", "", fields.get("authors", "")),
            "abstract": "\n\n".join(paragraphs[3:]),
        },
        line,
    )
