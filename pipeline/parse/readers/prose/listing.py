"""Reads a file's entries as a whole: which titles are section headings, and which text is not a paper's."""

import re
from collections import Counter
from statistics import median

from pipeline.parse.batch import Record, Reject
from pipeline.parse.readers.prose import cues
from pipeline.parse.readers.prose.entries import LABELLED, PLAIN, Entry

_COMMENTARY = re.compile(
    r"(?i)\W*(?:(?:table of )?contents|about|licen[cs]e|contribut(?:ing|ors|e)|acknowledge?ments?|citation|usage)\W*"
)
_NUMBER_ONLY = re.compile(r"(?i)(?:paper|abstract|entry)? *#?\d+\W*")
_ABSTRACT_SIZED = 600


def to_records(entries: list[Entry]) -> list[Record]:
    entries = _merge_paragraphs(_part_headings(entries))
    papers = [entry for entry in entries if entry.paragraphs]
    commentary = _find_commentary(papers)
    is_labelled = sum(entry.is_labelled for entry in papers) > len(papers) / 2
    _doubt_fragments(papers)

    records: list[Record] = []
    context: dict[str, str] = {}
    for entry in entries:
        if _is_heading(entry, is_first=entry is entries[0]) or id(entry) in commentary:
            context = _under_heading(context, entry.fields.get("title", ""))
        if id(entry) in commentary:
            # A list that labels its abstracts has said that this is none. Elsewhere that is our own judgement.
            if not is_labelled:
                records.append(_record(entry, {}, Reject("front_matter", "The text describes the list, not a paper.")))
        elif not _is_heading(entry, is_first=entry is entries[0]):
            records.append(_record(entry, context, None))
    return records


def _part_headings(entries: list[Entry]) -> list[Entry]:
    """Takes a heading off the abstract below it, where it names a venue or a whole run of untitled abstracts."""
    titled = sum("title" in entry.fields for entry in entries if entry.paragraphs)
    untitled = sum("title" not in entry.fields for entry in entries if entry.paragraphs)
    parted = []
    for index, entry in enumerate(entries):
        title = entry.fields.get("title", "")
        if _NUMBER_ONLY.fullmatch(title):
            del entry.fields["title"]
            entry.is_listed = True
        elif title and entry.paragraphs and entry.style != LABELLED and not entry.is_listed:
            heads_a_run = any("title" not in below.fields for below in entries[index + 1 : index + 2])
            is_general = (titled == 1 and index == 0) or (len(title.split()) < 4 and untitled >= titled)
            if cues.venue_heading(title) is not None or (heads_a_run and is_general and len(entry.fields) == 1):
                parted.append(Entry(entry.line, {"title": entry.fields.pop("title")}, style="#"))
                entry.style = ""
        parted.append(entry)
    return parted


def _merge_paragraphs(entries: list[Entry]) -> list[Entry]:
    """Where entries are titled, numbered or labelled, a bare paragraph is part of the one above."""
    marked = sum(_is_marked(entry) for entry in entries if entry.paragraphs)
    bare = sum(not _is_marked(entry) for entry in entries if entry.paragraphs)
    if marked < 2 or bare > 2 * marked:
        return entries
    merged: list[Entry] = []
    for entry in entries:
        if not (entry.is_adjacent and not _is_marked(entry) and _is_marked(merged[-1])):
            merged.append(entry)
            continue
        above, text = merged[-1], "".join(entry.paragraphs)
        above.is_doubtful |= min(sum(map(len, above.paragraphs)), len(text)) > _ABSTRACT_SIZED
        above.extend(text, has_gap=True)
        above.fields = entry.fields | above.fields
    return merged


def _is_marked(entry: Entry) -> bool:
    return entry.is_listed or entry.is_labelled or "title" in entry.fields


def _find_commentary(papers: list[Entry]) -> set[int]:
    """A Markdown list's own introduction and closing words: they are set differently from its papers."""
    found = {id(entry) for entry in papers if _COMMENTARY.fullmatch(entry.fields.get("title", ""))}
    looks = Counter(_look(entry) for entry in papers if id(entry) not in found)
    if not looks:
        return found
    [(usual, count)] = looks.most_common(1)
    style, is_listed, is_labelled = usual
    if count < 2 or not (style.startswith(("#", "*")) or (is_listed and papers[0].style == "#")):
        return found
    for entry in papers:
        if _look(entry) == usual or entry.is_labelled or entry.style == style != "":
            break
        found.add(id(entry))
    if is_labelled and not papers[-1].is_labelled and papers[-1].style != style:
        found.add(id(papers[-1]))
    return found


def _look(entry: Entry) -> tuple[str, bool, bool]:
    return entry.style, entry.is_listed, entry.is_labelled


def _doubt_fragments(papers: list[Entry]) -> None:
    """Flags a bare paragraph that is much shorter than the file's abstracts, and the one that it may belong to."""
    lengths = [sum(map(len, entry.paragraphs)) for entry in papers]
    typical = median(lengths) if lengths else 0
    for index, entry in enumerate(papers):
        speaks_at_once = cues.narrates(entry.paragraphs[0][:60])
        is_short = lengths[index] < typical * (0.45 if speaks_at_once else 0.3)
        if index and typical > _ABSTRACT_SIZED and is_short and entry.is_adjacent and not _is_marked(entry):
            entry.is_doubtful = papers[index - 1].is_doubtful = True


def _is_heading(entry: Entry, *, is_first: bool) -> bool:
    """Whether an entry without an abstract is just a heading, and not a paper that lacks one."""
    if entry.paragraphs or entry.is_labelled:
        return False
    title = entry.fields.get("title")
    if title is None or cues.venue_heading(title) is not None or (is_first and entry.style == PLAIN):
        return True
    if entry.style == LABELLED or "authors" in entry.fields:
        return False
    return entry.style != PLAIN or not (entry.is_listed or len(title.split()) > 3)


def _under_heading(context: dict[str, str], title: str) -> dict[str, str]:
    facts = cues.venue_heading(title) or cues.named_venue(title)
    return facts if "venue" in facts else context | facts


def _record(entry: Entry, context: dict[str, str], reject: Reject | None) -> Record:
    # An entry that names its own venue owes nothing to the heading above it.
    fields = ({} if "venue" in entry.fields else context) | entry.fields
    if entry.paragraphs:
        fields["abstract"] = "".join(entry.paragraphs)
    return Record(fields, entry.line, reject, ("doubtful_split",) if entry.is_doubtful else ())
