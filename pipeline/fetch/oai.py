"""A page of an OAI-PMH harvest, read just far enough to go on from it and to drop records already held."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from xml.dom.minidom import Element, Text, parseString
from xml.parsers.expat import ExpatError

from pipeline.fetch.snapshots import digest_of


@dataclass(frozen=True)
class Record:
    id: str
    datestamp: date
    is_deleted: bool
    digest: str
    element: Element


class Page:
    """Raises ValueError for anything but a whole answer to ListRecords."""

    def __init__(self, body: bytes) -> None:
        self._body = body
        # Unlike ElementTree, minidom writes namespaces back as they came.
        try:
            self._document = parseString(body)
        except (ExpatError, LookupError) as error:
            raise ValueError("not XML") from error
        [root] = _children(self._document.childNodes, "OAI-PMH")
        self.response_date = _day(root, "responseDate")
        self.errors = {error.getAttribute("code"): _text(error) for error in _children(root.childNodes, "error")}
        self.records: list[Record] = []
        self.token = ""
        if not self.errors:
            [self._listing] = _children(root.childNodes, "ListRecords")
            self.records = [_record(element) for element in _children(self._listing.childNodes, "record")]
            self.token = _field(self._listing, "resumptionToken")

    def without(self, records: list[Record]) -> bytes:
        if not records:
            return self._body
        for record in records:
            self._listing.removeChild(record.element)
        return self._document.toxml("utf-8")


def _record(element: Element) -> Record:
    [header] = _children(element.childNodes, "header")
    [identifier] = _children(header.childNodes, "identifier")
    return Record(
        id=_text(identifier),
        datestamp=_day(header, "datestamp"),
        is_deleted=header.getAttribute("status") == "deleted",
        digest=digest_of(" ".join(element.toxml().split())),
        element=element,
    )


def _children(nodes: Iterable[object], name: str) -> list[Element]:
    return [node for node in nodes if isinstance(node, Element) and node.localName == name]


def _text(element: Element) -> str:
    return "".join(node.data for node in element.childNodes if isinstance(node, Text)).strip()


def _field(parent: Element, name: str) -> str:
    return "".join(_text(child) for child in _children(parent.childNodes, name))


def _day(parent: Element, name: str) -> date:
    return date.fromisoformat(_field(parent, name)[:10])
