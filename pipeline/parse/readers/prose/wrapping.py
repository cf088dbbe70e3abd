"""Undoes hard wrapping."""

import re
from itertools import pairwise
from statistics import median

from pipeline.parse.readers.prose import cues
from pipeline.parse.readers.prose.lines import Kind, Line

_WIDEST_WRAP = 200
_TITLE_LINES = 3


def unwrap(lines: list[Line]) -> list[Line]:
    """Joins each run of lines that is one paragraph. The line ends stay, for the normaliser to mend hyphens at."""
    width = _wrap_width(lines)
    runs = _runs(lines, width, expects_titles=False)
    if width and _mostly_open_with_titles(runs):
        runs = _runs(lines, width, expects_titles=True)
    for first, *rest in runs:
        first.text = "\n".join([first.text, *(f"{line.marker} {line.text}".lstrip() for line in rest)]).lstrip("\n")
    return [run[0] for run in runs]


def _wrap_width(lines: list[Line]) -> int | None:
    pairs = [(above, line) for above, line in pairwise(lines) if line.kind is Kind.TEXT and not line.has_gap]
    broken = sorted(len(above.raw) for above, line in pairs if _is_mid_sentence(above, line))
    if not broken or len(broken) < len(pairs) / 4 or median(broken) > _WIDEST_WRAP:
        return None
    return broken[int(len(broken) * 0.95)]


def _runs(lines: list[Line], width: int | None, *, expects_titles: bool) -> list[list[Line]]:
    runs: list[list[Line]] = []
    for line in lines:
        if runs and _wraps(runs[-1], line, width, expects_titles=expects_titles):
            runs[-1].append(line)
        else:
            runs.append([line])
    return runs


def _mostly_open_with_titles(runs: list[list[Line]]) -> bool:
    openings = [run for run in runs if run[0].has_gap]
    return sum(run[0].kind is Kind.TEXT and cues.is_title(_text(run)) for run in openings) > len(openings) * 0.6


def _wraps(run: list[Line], line: Line, width: int | None, *, expects_titles: bool) -> bool:
    first, above = run[0], run[-1]
    is_next_item = line.marker and first.marker and line.count == first.count + 1
    if line.kind is not Kind.TEXT or line.has_gap or first.kind in (Kind.HEADING, Kind.RULE) or is_next_item:
        return False
    if (not above.text and not line.marker) or _is_mid_sentence(above, line):
        return True
    if width is None or len(above.raw) > 2 * _WIDEST_WRAP:
        return False
    # Had the next word fitted on the line above, the writer broke the line on purpose.
    fullness = (len(above.raw) + 1 + len(line.raw.split()[0])) / width
    if cues.ends_sentence(above.text):
        is_indented = line.raw[0].isspace() and not above.raw[0].isspace()
        return fullness > 0.97 and not line.marker and not is_indented
    if cues.ends_open(above.text):
        return True
    if len(run) <= _TITLE_LINES and first.name != "abstract" and _is_title_so_far(run, expects_titles=expects_titles):
        is_more_title = cues.is_title_case(line.text, min_words=0) or len(line.raw) < 0.7 * width
        return fullness > 0.97 and is_more_title and not cues.is_authors(line.text, may_be_one=False)
    return fullness > (0.9 if len(run) < _TITLE_LINES else 0.6)


def _is_title_so_far(run: list[Line], *, expects_titles: bool) -> bool:
    """Without capitals, a title looks like any first line, so it counts only in a file of titled entries."""
    text = _text(run)
    is_expected = expects_titles and run[0].has_gap and cues.is_title(text)
    return is_expected or (cues.is_title_case(text) and not cues.narrates(text))


def _is_mid_sentence(above: Line, line: Line) -> bool:
    return not line.marker and bool(re.match(r"[a-z]+\b", line.text)) and not cues.ends_sentence(above.text)


def _text(run: list[Line]) -> str:
    return " ".join(line.text for line in run)
