"""How a file as a whole is laid out. The same line means different things in different layouts."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from pipeline.parse.readers.prose import cues
from pipeline.parse.readers.prose.lines import Kind, Line


@dataclass(frozen=True)
class Habits:
    # A line end parts two abstracts, not only a blank line.
    is_one_a_line: bool
    # Titles follow the abstract above them with no blank line.
    has_tight_titles: bool
    has_full_abstracts: bool
    # From this length on, a paragraph could be one of this file's abstracts by itself.
    whole_length: float
    # The lines whose list marker starts an entry. Other markers belong to lists inside abstracts.
    list_starts: set[int]

    @classmethod
    def of(cls, lines: list[Line]) -> "Habits":
        titles = [line for line in lines if line.kind is Kind.TEXT and cues.is_title(line.text)]
        title_numbers = {line.number for line in titles}
        prose = [line for line in lines if line.kind is Kind.TEXT and line.number not in title_numbers]
        lengths = [len(line.text) for line in prose if line.has_gap] or [0]
        long_lengths = [len(line.text) for line in prose if len(line.text) > cues.ABSTRACT_SIZED / 2] or [0]
        tight_titles = sum(not line.has_gap for line in titles)
        return cls(
            is_one_a_line=_is_one_a_line(lines, prose),
            has_tight_titles=tight_titles >= max(len(lines) / 6, sum(line.has_gap for line in lines) / 2 - 1),
            has_full_abstracts=median(long_lengths) >= cues.ABSTRACT_SIZED,
            whole_length=0.7 * median(lengths),
            list_starts=_list_starts(lines, title_numbers),
        )


def _is_one_a_line(lines: list[Line], prose: list[Line]) -> bool:
    """Abstracts hold line ends too. Where blank lines part some, a line end parts only many or whole-looking ones."""
    numbers = {line.number for line in prose}
    breaks = [
        line
        for above, line in pairwise(lines)
        if {above.number, line.number} <= numbers and not cues.continues(above.text, line.text)
    ]
    tight = [line for line in breaks if not line.has_gap]
    if not tight:
        return False
    content = [line for line in lines if cues.venue_heading(line.text) is None]
    if len(tight) == len(breaks) and len(content) <= len(prose) + 1:
        return True
    blocks = sum(line.has_gap for line in content)
    return len(tight) >= (blocks if median(len(line.text) for line in tight) >= cues.ABSTRACT_SIZED else 5 * blocks)


def _list_starts(lines: list[Line], titles: set[int]) -> set[int]:
    content = [
        line
        for line in lines
        if line.marker or line.name == "abstract" or (line.kind is Kind.TEXT and line.number not in titles)
    ]
    marked = [line for line in content if line.marker and not (line.kind is Kind.LABEL and line.is_bullet)]
    if not marked:
        return set()
    opens_file = marked[0] is content[0]
    first = marked[0] if opens_file else next((line for line in marked if not line.is_bullet), marked[0])
    listed = [line for line in marked if _shape(line) == _shape(first)]
    paragraphs = sum(line.has_gap or line.name == "abstract" or line.number - 1 in titles for line in content)
    if not (opens_file or first.name.startswith("#") or len(listed) >= paragraphs / 2):
        return set()
    if len({line.count for line in listed}) == 1:
        return {line.number for line in listed}
    is_heading = {line.number: line.kind is Kind.HEADING or line.number in titles for line in lines if not line.marker}
    return _in_sequence(listed, {line.number for above, line in pairwise(lines) if is_heading.get(above.number)})


def _in_sequence(listed: list[Line], below_headings: set[int]) -> set[int]:
    """A count that starts again from 1, with no heading above it, is a list inside an abstract."""
    starts, outer, inner = set(), 0, 0
    for line in listed:
        restarts = line.count == 1 and outer > 0 and line.number not in below_headings
        goes_on = inner > 0 and line.count == inner + 1 and not (line.count == outer + 1 and line.has_gap)
        if (restarts or goes_on) and line.kind is Kind.TEXT:
            inner = line.count
        else:
            starts.add(line.number)
            outer, inner = line.count, 0
    return starts


def _shape(line: Line) -> tuple[str, bool]:
    return re.sub(r"\d+", "0", line.marker), line.is_bullet and line.raw.startswith(("  ", "\t"))
