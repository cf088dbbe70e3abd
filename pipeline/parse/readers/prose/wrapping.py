"""Undoes hard wrapping."""

import re
from itertools import pairwise
from statistics import median

from pipeline.parse.readers.prose import cues
from pipeline.parse.readers.prose.lines import Kind, Line

_WIDEST_WRAP = 200


def unwrap(lines: list[Line]) -> list[Line]:
    """Joins each run of lines that is one paragraph. The line ends stay, for the normaliser to mend hyphens at."""
    width = _wrap_width(lines)
    runs: list[list[Line]] = []
    for line in lines:
        if runs and _wraps(runs[-1], line, width):
            runs[-1].append(line)
        else:
            runs.append([line])
    for first, *rest in runs:
        first.text = "\n".join([first.text, *(f"{line.marker} {line.text}".lstrip() for line in rest)]).lstrip("\n")
    return [run[0] for run in runs]


def _wrap_width(lines: list[Line]) -> int | None:
    pairs = [(above, line) for above, line in pairwise(lines) if line.kind is Kind.TEXT and not line.has_gap]
    broken = sorted(
        len(above.raw) for above, line in pairs if line.text[:1].islower() and not cues.ends_sentence(above.text)
    )
    if not broken or len(broken) < len(pairs) / 4 or median(broken) > _WIDEST_WRAP:
        return None
    return broken[int(len(broken) * 0.95)]


def _wraps(run: list[Line], line: Line, width: int | None) -> bool:
    above = run[-1]
    if line.kind is not Kind.TEXT or line.has_gap or run[0].kind in (Kind.HEADING, Kind.RULE):
        return False
    if not above.text and not line.marker:
        return True
    if line.marker and run[0].marker and line.count == run[0].count + 1:
        return False
    if not line.marker and re.match(r"[a-z]+\b", line.text) and not cues.ends_sentence(above.text):
        return True
    if width is None or len(above.raw) > 2 * _WIDEST_WRAP:
        return False
    # Had the next word fitted on the line above, the writer broke the line on purpose.
    needed = len(above.raw) + 1 + len(line.raw.split()[0])
    if cues.ends_sentence(above.text):
        is_indented = line.raw[0].isspace() and not above.raw[0].isspace()
        return needed > width * 0.97 and not line.marker and not is_indented
    so_far = " ".join(part.text for part in run[:3])
    if len(run) <= 3 and run[0].name != "abstract" and cues.is_title_case(so_far) and not cues.narrates(so_far):
        is_more_title = cues.is_title_case(line.text, min_words=0) and not cues.is_authors(line.text, may_be_one=False)
        return cues.ends_open(above.text) or (needed > width * 0.97 and is_more_title)
    return needed > width * (0.9 if len(run) <= 2 else 0.6) or cues.ends_open(above.text)
