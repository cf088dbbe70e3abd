"""Groups paragraphs into entries: a title, labelled fields and an abstract, any of which may be missing."""

import re
from dataclasses import dataclass, field

from pipeline.parse.readers.prose import cues
from pipeline.parse.readers.prose.habits import Habits
from pipeline.parse.readers.prose.lines import BOLD, Kind, Line

PLAIN = "plain"
LABELLED = "label"

_URL = re.compile(r"https?://[^\s<>()\[\]]+")
_LINK_FIELDS = ("url", "doi", "arxiv_id", "openreview_id")
_LONGEST_ASIDE = 100
_LONG_PARAGRAPH = 750


@dataclass(slots=True, eq=False)
class Entry:
    line: int
    fields: dict[str, str] = field(default_factory=dict)
    paragraphs: list[str] = field(default_factory=list)
    # How the title is set: a heading's style, PLAIN or LABELLED.
    style: str = ""
    is_listed: bool = False
    is_labelled: bool = False
    is_quoted: bool = False
    is_doubtful: bool = False
    # A rule or a field below the abstract ends it.
    is_closed: bool = False
    # Nothing but a paragraph break parts it from the entry above.
    is_adjacent: bool = False

    @property
    def is_titled(self) -> bool:
        return "title" in self.fields and cues.venue_heading(self.fields["title"]) is None

    @property
    def is_marked(self) -> bool:
        return self.is_listed or self.is_labelled or "title" in self.fields

    @property
    def length(self) -> int:
        return sum(map(len, self.paragraphs))

    @property
    def is_open(self) -> bool:
        return bool(self.paragraphs) and not self.is_closed

    def extend(self, text: str, *, has_gap: bool) -> None:
        self.paragraphs.append(("\n\n" if has_gap else "\n") + text if self.paragraphs else text)


def assemble(lines: list[Line]) -> list[Entry]:
    return _Assembler(Habits.of(lines)).run(lines)


class _Assembler:
    def __init__(self, habits: Habits) -> None:
        self._habits = habits
        self._entries = [Entry(1)]

    @property
    def _entry(self) -> Entry:
        return self._entries[-1]

    def run(self, lines: list[Line]) -> list[Entry]:
        taken_whole = 0
        for line, below in zip(lines, [*lines[1:], None], strict=False):
            if line.number == taken_whole:
                continue
            if self._starts_list_entry(line):
                self._start(line).is_listed = True
            elif line.marker and self._entry.is_open and (line.kind is Kind.TEXT or line.name == BOLD):
                text = f"{line.marker} {line.text}" if line.kind is Kind.TEXT else line.raw.strip()
                self._entry.extend(text, has_gap=line.has_gap)
                taken_whole = line.number
                continue
            self._add(line, below)
        return [entry for entry in self._entries if entry.fields or entry.paragraphs or entry.is_labelled]

    def _start(self, line: Line) -> Entry:
        self._entries.append(Entry(line.number))
        return self._entry

    def _starts_list_entry(self, line: Line) -> bool:
        if not line.marker or line.number not in self._habits.list_starts:
            return False
        awaits_abstract = "title" in self._entry.fields and not self._entry.paragraphs
        return not (awaits_abstract and line.is_bullet and line.kind is Kind.TEXT and not cues.is_title(line.text))

    def _add(self, line: Line, below: Line | None) -> None:
        entry = self._entry
        if line.kind is Kind.RULE:
            entry.is_closed = True
        elif line.kind is Kind.HEADING:
            may_be_detail = line.name == BOLD and entry.is_titled and not entry.paragraphs
            if not (may_be_detail and self._add_detail(line)):
                self._add_title(line, line.name)
        elif line.name == "title":
            self._add_title(line, LABELLED)
        elif line.name == "abstract":
            self._add_abstract(line)
        elif line.kind is Kind.LABEL:
            self._add_field(line)
        elif line.text:
            self._add_text(line, below)

    def _add_title(self, line: Line, style: str) -> None:
        entry = self._entry
        if entry.paragraphs or entry.is_labelled or entry.is_closed or "title" in entry.fields:
            entry = self._start(line)
        elif not entry.fields:
            entry.line = line.number
        entry.fields |= {"title": line.text} | ({"url": line.link} if line.link else {})
        entry.style = style

    def _add_field(self, line: Line) -> None:
        entry = self._entry
        if line.name in entry.fields and line.has_gap and entry.paragraphs:
            entry = self._start(line)
        # A line may go on with more fields, and a link or an id with more words.
        value = line.text.partition(" | ")[0]
        if line.name in _LINK_FIELDS and (link := _URL.search(value) or re.search(r"\S+", value)):
            value = link[0]
        entry.fields.setdefault(line.name, value)
        entry.is_closed = bool(entry.paragraphs)

    def _add_abstract(self, line: Line) -> None:
        entry = self._entry
        # Text between a title and the label is a citation or somebody's summary.
        is_preamble = "title" in entry.fields or entry.is_listed or not line.has_gap
        if entry.is_labelled or (entry.paragraphs and not is_preamble):
            entry = self._start(line)
        entry.paragraphs = [line.text] if line.text else []
        entry.is_labelled, entry.is_closed, entry.is_quoted = True, False, False

    def _add_text(self, line: Line, below: Line | None) -> None:
        entry = self._entry
        if not entry.paragraphs and entry.is_labelled:
            entry.extend(line.text, has_gap=False)
        elif not entry.paragraphs and self._add_detail(line):
            return
        elif self._is_title(line, below):
            self._add_title(line, PLAIN)
        elif entry.paragraphs and not (entry.is_quoted and entry.is_titled and not line.is_quote):
            self._add_paragraph(line)
        else:
            # A quotation below a title is the abstract only until plain text follows it.
            entry = self._start(line) if entry.is_closed else entry
            entry.line = entry.line if entry.fields else line.number
            entry.paragraphs, entry.is_quoted = [line.text], line.is_quote

    def _is_title(self, line: Line, below: Line | None) -> bool:
        entry, text = self._entry, line.text
        if cues.venue_heading(text) is not None:
            return True
        if entry.is_open:
            if cues.continues(entry.paragraphs[-1], text) and not cues.is_title_case(text):
                return False
            if not line.has_gap and not self._habits.has_tight_titles:
                return False
        elif entry.is_titled and not entry.paragraphs and (line.is_quote or not line.has_gap):
            return False
        if below is None or len(text) > cues.LONGEST_TITLE:
            return False
        # By its place alone, a line is a title even if it ends in a full stop.
        is_above_label = below.name in ("abstract", "authors") and (line.has_gap or not entry.paragraphs)
        is_above_longer = below.kind is Kind.TEXT and not below.marker and len(below.text) > 3 * len(text)
        is_list_head = bool(line.marker) and is_above_longer and len(text.split()) <= 12 and not cues.narrates(text)
        has_room = not entry.is_titled or bool(entry.paragraphs)
        return (has_room and not below.has_gap and (is_above_label or is_list_head)) or cues.is_title(text)

    def _add_detail(self, line: Line) -> bool:
        """Takes a line between the title and the abstract, unless it is a title of its own or the abstract."""
        entry, text = self._entry, line.text
        if not entry.is_titled:
            return False
        if facts := cues.venue_heading(text):
            entry.fields |= facts
        elif cues.is_authors(text, may_be_one=not line.has_gap and len(text.split()) < 8):
            entry.fields.setdefault("authors", text)
        elif _URL.fullmatch(text):
            entry.fields.setdefault("url", text)
        else:
            is_aside = not line.has_gap and len(text) < _LONGEST_ASIDE and cues.is_title(text)
            return is_aside and line.kind is Kind.TEXT and entry.style != "#"
        return True

    def _add_paragraph(self, line: Line) -> None:
        entry, text, habits = self._entry, line.text, self._habits
        above = "".join(entry.paragraphs[-50:])
        if cues.is_afterword(text):
            entry.extend(text, has_gap=line.has_gap)
        elif entry.is_open and cues.continues(above, text):
            self._join(line, may_be_two=min(len(above), len(text)) > _LONG_PARAGRAPH)
        elif entry.is_open and not (line.has_gap or habits.is_one_a_line):
            self._join(line, may_be_two=min(len(above), len(text)) > min(habits.whole_length, _LONG_PARAGRAPH))
        elif entry.is_open and habits.has_full_abstracts and not habits.is_one_a_line and cues.completes(above, text):
            entry.extend(text, has_gap=line.has_gap)
            entry.is_doubtful = True
        # What is left is a new abstract, or else the rest of the field above it.
        elif entry.is_open or line.has_gap or len(text) > cues.LONGEST_TITLE:
            new = self._start(line)
            new.paragraphs, new.is_adjacent = [text], entry.is_open

    def _join(self, line: Line, *, may_be_two: bool) -> None:
        entry = self._entry
        if may_be_two and not (entry.is_labelled or entry.is_titled or cues.is_section(line.text)):
            entry.is_doubtful |= any(map(cues.narrates, entry.paragraphs[-50:]))
        entry.extend(line.text, has_gap=line.has_gap)
