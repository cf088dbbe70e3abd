"""Groups paragraphs into entries: a title, labelled fields and an abstract, any of which may be missing."""

import re
from dataclasses import dataclass, field
from statistics import median

from pipeline.parse.readers.prose import cues
from pipeline.parse.readers.prose.lines import Kind, Line
from pipeline.parse.readers.prose.paragraphs import is_one_a_line

PLAIN = "plain"

_URL = re.compile(r"https?://[^\s<>()\[\]]+")
_CITATIONS = (
    re.compile(r'(?P<authors>[^"“]{1,2000}), ["“](?P<title>[^"”]{5,300}),["”] (?:in )?(?P<venue>[^,]+).*?'
               r"\b(?P<year>(?:19|20)\d\d), (?:pp\. [^,]+, )?doi: (?P<doi>\S+)\."),
    re.compile(r"\((?P<year>(?:19|20)\d\d)\) (?P<venue>[^,]+).{0,200}"),
)  # fmt: skip
# Below this, a file's paragraphs are too short for their length to tell a part from a whole.
_TYPICAL_ABSTRACT = 500


@dataclass(slots=True)
class Entry:
    line: int
    fields: dict[str, str] = field(default_factory=dict)
    paragraphs: list[str] = field(default_factory=list)
    # How the title is set: a heading's style, or PLAIN.
    style: str = ""
    is_listed: bool = False
    is_labelled: bool = False
    is_doubtful: bool = False
    # A rule or a field below the abstract ends it.
    is_closed: bool = False
    # Nothing but a paragraph break parts it from the entry above.
    is_adjacent: bool = False

    @property
    def is_titled(self) -> bool:
        return "title" in self.fields and cues.venue_heading(self.fields["title"]) is None

    def extend(self, text: str, *, has_gap: bool) -> None:
        self.paragraphs.append(("\n\n" if has_gap else "\n") + text if self.paragraphs else text)


def assemble(lines: list[Line]) -> list[Entry]:
    return _Assembler(lines).run()


class _Assembler:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._entries = [Entry(1)]
        self._is_one_a_line = is_one_a_line(lines)
        self._list_starts = _list_starts(lines)
        lengths = [len(line.text) for line in lines if line.kind is Kind.TEXT and len(line.text) > 250]
        self._has_full_abstracts = bool(lengths) and median(lengths) >= _TYPICAL_ABSTRACT
        tight_titles = sum(line.kind is Kind.TEXT and not line.has_gap and cues.is_title(line.text) for line in lines)
        self._has_tight_titles = (
            tight_titles > sum(line.has_gap for line in lines) / 2 - 1 and tight_titles >= len(lines) / 6
        )
        self._is_quoting = False

    @property
    def _entry(self) -> Entry:
        return self._entries[-1]

    def run(self) -> list[Entry]:
        for index, line in enumerate(self._lines):
            if line.number in self._list_starts and line.marker and not self._is_bullet_below_title(line):
                self._start(line).is_listed = True
            elif line.marker and line.kind is Kind.TEXT and self._entry.paragraphs:
                self._add_list_item(line)
                continue
            if line.kind is Kind.RULE:
                self._entry.is_closed = True
            elif line.kind is Kind.HEADING:
                self._add_heading(line)
            elif line.kind is Kind.LABEL:
                self._add_label(line)
            elif line.text:
                self._add_text(line, self._lines[index + 1 : index + 2])
        return [entry for entry in self._entries if entry.fields or entry.paragraphs or entry.is_labelled]

    def _start(self, line: Line) -> Entry:
        self._entries.append(Entry(line.number))
        self._is_quoting = False
        return self._entry

    def _is_bullet_below_title(self, line: Line) -> bool:
        is_waiting = "title" in self._entry.fields and not self._entry.paragraphs
        return is_waiting and len(line.marker) == 1 and line.kind is Kind.TEXT and not cues.is_title(line.text)

    def _add_list_item(self, line: Line) -> None:
        if not self._entry.is_closed and line.text:
            self._entry.extend(f"{line.marker} {line.text}", has_gap=line.has_gap)

    def _add_heading(self, line: Line) -> None:
        entry = self._entry
        is_below_title = "title" in entry.fields and not entry.paragraphs and entry.style.startswith("#")
        if not (is_below_title and not line.name.startswith("#") and self._add_detail(line)):
            self._set_title(line, line.name)

    def _set_title(self, line: Line, style: str) -> None:
        entry = self._entry
        if entry.paragraphs or entry.is_labelled or entry.is_closed or "title" in entry.fields:
            entry = self._start(line)
        if not entry.fields and not entry.is_listed:
            entry.line = line.number
        entry.fields |= {"title": line.text} | ({"url": line.link} if line.link else {})
        entry.style = style

    def _add_label(self, line: Line) -> None:
        entry = self._entry
        if line.name == "title":
            self._set_title(line, "label")
        elif line.name == "abstract":
            self._add_abstract(line)
        else:
            if line.name in entry.fields and line.has_gap and entry.paragraphs:
                entry = self._start(line)
            link = _URL.search(line.text) if line.name == "url" else None
            entry.fields.setdefault(line.name, link[0] if link else line.text)
            entry.is_closed = bool(entry.paragraphs)

    def _add_abstract(self, line: Line) -> None:
        entry = self._entry
        # Text between a title and the label is a citation or somebody's summary.
        is_preamble = "title" in entry.fields or entry.is_listed or not line.has_gap
        if entry.is_labelled or (entry.paragraphs and not is_preamble):
            entry = self._start(line)
        entry.paragraphs = [line.text] if line.text else []
        entry.is_labelled, entry.is_closed, self._is_quoting = True, False, False

    def _add_text(self, line: Line, following: list[Line]) -> None:
        entry = self._entry
        if not entry.paragraphs and entry.is_labelled:
            entry.extend(line.text, has_gap=line.has_gap)
        elif not entry.paragraphs and self._add_detail(line):
            return
        elif self._opens_entry(line, following):
            if entry.paragraphs and (_is_byline(line.text) or _read_citation(line.text)):
                self._start(line)
                self._add_detail(line)
            else:
                self._set_title(line, PLAIN)
        elif not entry.paragraphs or (self._is_quoting and entry.style and not _is_quote(line)):
            entry = self._start(line) if entry.is_closed else entry
            entry.line = entry.line if entry.fields or entry.is_listed else line.number
            entry.paragraphs, self._is_quoting = [line.text], _is_quote(line)
        else:
            self._add_paragraph(line)

    def _opens_entry(self, line: Line, following: list[Line]) -> bool:
        entry = self._entry
        if cues.venue_heading(line.text) is not None or (_read_citation(line.text) and _is_above_label(following)):
            return True
        if entry.paragraphs and not entry.is_closed:
            previous = entry.paragraphs[-1]
            if cues.continues(previous, line.text) and not cues.is_title_case(line.text):
                return False
            if not line.has_gap and not self._has_tight_titles:
                return False
        elif entry.is_titled and not entry.paragraphs and (_is_quote(line) or not line.has_gap):
            return False
        if _is_above_label(following) and len(line.text) < 250 and (not entry.paragraphs or line.has_gap):
            is_tight = not following[0].has_gap
            return (is_tight and (bool(entry.paragraphs) or not entry.is_titled)) or cues.is_title(line.text)
        return cues.is_title(line.text) and bool(following)

    def _add_detail(self, line: Line) -> bool:
        """Takes a line between the title and the abstract, if it is not a title of its own."""
        fields, text = self._entry.fields, line.text
        is_titled = self._entry.is_titled
        if is_titled and (facts := cues.venue_heading(text)):
            fields |= facts
        elif citation := _read_citation(text):
            if "title" in citation and "title" in fields:
                fields = self._start(line).fields
            fields |= citation
        elif is_titled and cues.is_authors(text, may_be_one=not line.has_gap and len(text.split()) < 8):
            fields.setdefault("authors", text)
        elif not fields and _is_byline(text):
            fields["authors"] = text
        elif fields and _URL.fullmatch(text):
            fields.setdefault("url", text)
        else:
            is_aside = (
                is_titled and not line.has_gap and len(text) < 100 and cues.is_title(text) and self._entry.style != "#"
            )
            return bool(fields) and (is_aside or not re.search(r"[^\W\d]", text))
        return True

    def _add_paragraph(self, line: Line) -> None:
        entry, text = self._entry, line.text
        above = "".join(entry.paragraphs[-50:])
        if entry.is_closed and cues.is_afterword(text):
            entry.extend(text, has_gap=True)
        elif not entry.is_closed and (cues.continues(above, text) or not (line.has_gap or self._is_one_a_line)):
            entry.extend(text, has_gap=line.has_gap)
            entry.is_doubtful |= self._are_both_whole(above, text) and not (entry.is_labelled or entry.style)
        elif not entry.is_closed and self._completes(above, text):
            entry.extend(text, has_gap=line.has_gap)
            entry.is_doubtful = True
        elif not entry.is_closed or line.has_gap or len(text) > 250:
            new = self._start(line)
            new.paragraphs, new.is_adjacent = [text], not entry.is_closed

    def _are_both_whole(self, above: str, text: str) -> bool:
        return min(len(above), len(text)) > 750 and cues.narrates(above) and not cues.is_section(text)

    def _completes(self, above: str, text: str) -> bool:
        """Whether the text above only sets the scene, and this paragraph says what the authors did."""
        is_scene = 150 < len(above) < 900 and not cues.narrates(above)
        return self._has_full_abstracts and is_scene and cues.narrates(text[:60]) and not self._is_one_a_line


def _is_byline(text: str) -> bool:
    """Authors even where no title stands above them."""
    return cues.has_initials(text) and cues.is_authors(text, may_be_one=False)


def _is_quote(line: Line) -> bool:
    return line.raw.lstrip().startswith(">")


def _is_above_label(following: list[Line]) -> bool:
    return any(line.kind is Kind.LABEL and line.name in ("abstract", "authors") for line in following)


def _read_citation(text: str) -> dict[str, str] | None:
    """IEEE Xplore and Scopus put a citation line above each abstract in their text exports."""
    matches = (citation.fullmatch(text) for citation in _CITATIONS if len(text) < 3000)
    return next((match.groupdict() for match in matches if match), None)


def _list_starts(lines: list[Line]) -> set[int]:
    """The lines whose marker starts an entry, as opposed to an item of a list inside an abstract."""
    content = [
        line
        for line in lines
        if line.marker or line.name == "abstract" or (line.kind is Kind.TEXT and not cues.is_title(line.text))
    ]
    marked = [line for line in content if line.marker and (line.kind is not Kind.LABEL or len(line.marker) > 1)]
    if not marked:
        return set()
    first = next((line for line in marked if len(line.marker) > 1), marked[0])
    if marked[0] is content[0] and marked[0].kind is not Kind.HEADING:
        first = marked[0]
    listed = [line for line in marked if _shape(line) == _shape(first)]
    if first is not content[0] and first.kind is Kind.TEXT and len(listed) < sum(line.has_gap for line in content) / 2:
        return set()
    numbers = [line.count for line in listed]
    if len(set(numbers)) == 1:
        return {line.number for line in listed}

    headings = {
        below.number
        for line, below in zip(lines, lines[1:], strict=False)
        if not line.marker and (line.kind is Kind.HEADING or cues.is_title(line.text))
    }
    starts, last, inner = set(), 0, 0
    for line, number in zip(listed, numbers, strict=True):
        is_inner = (number == 1 and last > 0 and line.number not in headings) or (
            inner and number == inner + 1 and not (number == last + 1 and line.has_gap)
        )
        if is_inner and line.kind is Kind.TEXT:
            inner = number
        else:
            starts.add(line.number)
            last, inner = number, 0
    return starts


def _shape(line: Line) -> tuple[str, bool]:
    indent = len(line.raw) - len(line.raw.lstrip())
    return re.sub(r"\d+", "0", line.marker), indent > 1 and len(line.marker) == 1
