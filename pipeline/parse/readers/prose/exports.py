"""The plain-text exports of PubMed, Scopus and IEEE Xplore, in which a field is known by its place."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pipeline.parse.batch import Record

Fields = dict[str, str | None]

_YEAR = r"(?P<year>(?:18|19|20)\d\d)"
_PUBMED_CITATION = re.compile(rf"(?:\d+[.:] )?(?P<venue>.{{1,200}}?)\. {_YEAR}\b", re.DOTALL)
_PUBMED_ASIDE = re.compile(
    r"Author information:|Collaborators:|\[Article in|(?:Comment|Erratum|Update|Retraction) (?:in|on|of|for)\b"
    r"|Conflict of interest|Publisher:|Plain Language Summary:|DOI:|PMCID:|PMID:|©|Copyright\b"
)
_SCOPUS_CITATION = re.compile(rf"(?m)^(?P<title>.*)\n\({_YEAR}\) (?P<venue>[^,\n]+)")
_IEEE_CITATION = re.compile(r'(?:(?P<authors>[^"\n]+), )?"(?P<title>.+?)," (?:in )?(?P<venue>[^,\n]+)')


@dataclass(frozen=True)
class TextExport:
    name: str
    signature: str
    # Matches where each entry starts.
    boundary: str
    read_entry: Callable[[str], Fields]

    def read(self, text: str) -> Iterator[Record]:
        line = 1
        for entry in re.split(self.boundary, text):
            if entry.strip() and (fields := self.read_entry(entry.strip())):
                yield Record(fields, line + entry.count("\n", 0, len(entry) - len(entry.lstrip())))
            line += entry.count("\n")


def find_export(head: str) -> TextExport | None:
    return next((export for export in _EXPORTS if re.match(export.signature, head)), None)


def _pubmed(entry: str) -> Fields:
    citation, *paragraphs = re.split(r"\n\s*\n", entry)
    title, authors, *abstract = [text for text in paragraphs if not _PUBMED_ASIDE.match(text)] + ["", ""]
    cited = _PUBMED_CITATION.match(citation)
    return {
        **(cited.groupdict() if cited else {}),
        "id": _after(r"PMID: (?=\d)", entry, r"\d+"),
        "doi": _after("DOI: ", entry),
        "title": title,
        "authors": re.sub(r"\(\d+\)|\(#\)|\.$", "", authors),
        "abstract": "\n\n".join(filter(None, abstract)),
    }


def _scopus(entry: str) -> Fields:
    cited = _SCOPUS_CITATION.search(entry)
    if not cited and "ABSTRACT: " not in entry:
        return {}
    return {
        **(cited.groupdict() if cited else {}),
        "authors": _after("AUTHOR FULL NAMES: ", entry),
        "doi": _after("DOI: ", entry),
        "url": _after("(?=https://www.scopus.com/)", entry),
        "abstract": _after("ABSTRACT: ", entry),
        "keywords": _after("AUTHOR KEYWORDS: ", entry),
    }


def _ieee(entry: str) -> Fields:
    citation = entry.partition("\n")[0]
    cited = _IEEE_CITATION.match(citation)
    years = re.findall(rf" {_YEAR}(?:[,.]|$)", citation.rpartition('," ')[2])
    return {
        **(cited.groupdict() if cited else {}),
        "year": years[-1] if years else None,
        "doi": _after(".*?doi: ", entry, r"\S+(?=\.$)"),
        "abstract": _after("Abstract: ", entry),
        "keywords": _after(r"keywords: \{", entry, r"[^}\n]*"),
        "url": _after("URL: ", entry),
    }


def _after(label: str, entry: str, value: str = ".*") -> str | None:
    match = re.search(rf"(?m)^{label}({value})", entry)
    return match[1] if match else None


_EXPORTS = (
    TextExport(
        "pubmed_text",
        rf"(?s)\s*\d+[.:] [^\n]{{1,100}}?\. {_YEAR}\b.*?\nPMID: \d",
        r"(?<=\n\n)(?=\d+[.:] [^\n]{1,100}?\.\s(?:18|19|20)\d\d\b)|(?<=\n\n\n)(?=\d+[.:] )",
        _pubmed,
    ),
    TextExport(
        "scopus_text",
        r"\s*Scopus\nEXPORT DATE:",
        r"(?<=\n\n)(?=(?:.+\n){1,4}\((?:18|19|20)\d\d\) )",
        _scopus,
    ),
    TextExport("ieee_text", r'\s*+[^"\n]*"(?>[^\n]+?," )[^\n]*doi: 10\.[^\n]+\nAbstract: ', r"(?<=\n\n)", _ieee),
)
