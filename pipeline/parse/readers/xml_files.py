"""Cuts XML into records and parses each alone, so that a bad one spoils no other. Entities are never expanded."""

import re
from collections.abc import Callable, Iterator, Mapping
from html import unescape
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pipeline.parse import limits
from pipeline.parse.aliases import simplify
from pipeline.parse.batch import Batch, FormatError, Record, in_batches, malformed
from pipeline.parse.columns import abstract_names
from pipeline.parse.readers import xml_records
from pipeline.parse.source import Source

_UNPARSED = r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)"
_PREFIX = r"(?:[\w.-]+:)?"
_TAG = re.compile(rf"{_UNPARSED}|<(?P<close>/)?{_PREFIX}(?P<name>[^\W\d][\w.-]*+)[^<>]*?(?P<empty>/)?>", re.DOTALL)
_OPENING = re.compile(r"\s*(?:<!--.*?-->\s*)*+<(?:\?xml|!DOCTYPE|(?P<name>[\w:.-]+)[\s>])", re.DOTALL | re.IGNORECASE)
# A Markdown page may open with one of these.
_INLINE_HTML = {"a", "b", "br", "center", "details", "div", "h1", "h2", "h3", "i", "img", "p", "picture", "table"}
_STRAY = re.compile(rf"({_UNPARSED})|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)|<(?=[\s\d=.$\\])", re.DOTALL)
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_OAI_ERROR = re.compile(rf"<{_PREFIX}error\s+code=[\"'](\w+)[\"']\s*/?>([^<]*)")

Reader = Callable[[Element], Record]


def is_xml(source: Source) -> bool:
    opening = _OPENING.match(source.head)
    return opening is not None and (opening["name"] or "").lower() not in _INLINE_HTML


def read(source: Source, chosen: Mapping[str, str]) -> Iterator[Batch]:
    text = source.text()
    root = next((tag for tag in _TAG.finditer(text) if tag["name"]), None)
    if root is None:
        raise FormatError("it is XML with no elements.")
    if root["name"].lower() == "html":
        raise FormatError("it is a web page. Save the abstracts as text, or export them.")
    if "<!ENTITY" in text[: root.start()]:
        raise FormatError("it declares XML entities, which are not expanded.")
    if not root["empty"] and not re.search(rf"</{_PREFIX}{re.escape(root['name'])}\s*>", text[-4096:]):
        raise FormatError("it is cut off.", f"<{root['name']}> is never closed.")
    format_name, record_tag, reader = _choose(root["name"], text, chosen)
    yield from in_batches(format_name, (_read(piece, line, reader) for piece, line in _pieces(text, record_tag)))


def _choose(root: str, text: str, chosen: Mapping[str, str]) -> tuple[str, str, Reader]:
    is_arxiv = "arxiv.org" in text[:8192].lower()
    match root:
        case "feed":
            return "arxiv_atom" if is_arxiv else "atom", "entry", xml_records.atom_entry
        case "OAI-PMH":
            if (error := _OAI_ERROR.search(text[:8192])) and error[1] != "noRecordsMatch":
                raise FormatError(
                    "it is a server's error message.", f"It says: {error[1]}: {unescape(error[2]).strip()[:200]}"
                )
            if not error and not re.search(rf"<{_PREFIX}(?:ListRecords|GetRecord)\b", text[:8192]):
                raise FormatError("it is an OAI-PMH response without records. Ask the server for ListRecords.")
            return "arxiv_oai" if is_arxiv else "oai", "record", xml_records.oai_record
        case "PubmedArticleSet":
            return "pubmed_xml", "Pubmed(?:Book)?Article", xml_records.pubmed_article
        case "xml" if "<ref-type" in text[:8192]:
            return "endnote_xml", "record", xml_records.endnote_record
    if "oai:arXiv.org:" in text[:8192]:
        return "arxiv_oai", "record", xml_records.oai_record
    return "xml", re.escape(_find_record_tag(text, chosen)), xml_records.any_record


def _find_record_tag(text: str, chosen: Mapping[str, str]) -> str:
    """The element that holds the first abstract."""
    sure, loose = abstract_names(chosen)
    open_tags: list[str] = []
    loose_holders: list[str] = []
    for tag in _TAG.finditer(text):
        if tag["close"]:
            del open_tags[-1:]
        elif name := tag["name"]:
            if simplify(name) in sure - {"abstracts"} and open_tags:
                return open_tags[-1]
            if simplify(name) in loose and len(loose_holders) < 2:
                loose_holders += open_tags[-1:]
            if not tag["empty"]:
                open_tags.append(name)
            if len(open_tags) > limits.NESTING:
                raise FormatError(f"it is nested over {limits.NESTING} levels deep, which is the limit.")
    if not loose_holders:
        raise FormatError("it is XML with no abstract element. Name the right one with --column abstract=NAME.")
    # The first description may be the feed's own.
    return loose_holders[-1]


def _pieces(text: str, record_tag: str) -> Iterator[tuple[str, int]]:
    """Each record's text and first line. One that is never closed ends where the next begins."""
    boundary = re.compile(rf"{_UNPARSED}|(?P<tag><(?P<close>/)?{_PREFIX}{record_tag}(?:[\s/][^<>]*)?>)", re.DOTALL)
    start: int | None = None
    line, counted = 1, 0
    for tag in boundary.finditer(text):
        if not tag["tag"]:
            continue
        if start is not None:
            yield text[start : tag.end() if tag["close"] else tag.start()], line
        line, counted = line + text.count("\n", counted, tag.start()), tag.start()
        is_empty = tag[0].endswith("/>")
        if is_empty:
            yield tag[0], line
        start = None if tag["close"] or is_empty else tag.start()
    if start is not None:
        yield text[start:], line


def _read(piece: str, line: int, reader: Reader) -> Record:
    try:
        try:
            element = _parse(piece)
        except expat.ExpatError:
            element = _parse(_escape_strays(piece))
    except expat.ExpatError as error:
        return malformed(f"The record is not valid XML: {expat.ErrorString(error.code)}.", line + error.lineno - 1)
    except RecursionError:
        return malformed(f"The record is nested over {limits.NESTING} levels deep, which is the limit.", line)
    record = reader(element)
    record.line = line
    return record


def _escape_strays(piece: str) -> str:
    """Mends the slips that leave no doubt: a bare & or <, an HTML entity, a control character."""
    return _STRAY.sub(lambda stray: stray[1] or {"&": "&amp;", "<": "&lt;"}[stray[0]], _FORBIDDEN.sub(" ", piece))


def _parse(piece: str) -> Element:
    """Tags lose their prefixes: the namespaces are declared outside the piece."""
    builder, depth = TreeBuilder(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.NESTING:
            raise RecursionError
        builder.start(tag.rpartition(":")[2], attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.rpartition(":")[2])

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.Parse(piece, True)
    return builder.close()
