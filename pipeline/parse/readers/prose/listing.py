"""Reads a file's entries as a whole: which titles are section headings, and which text is not a paper's."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median

from pipeline.parse.batch import Record, Reject
from pipeline.parse.readers.prose import cues
from pipeline.parse.readers.prose.entries import LABELLED, PLAIN, Entry

COMMENTARY = Reject("front_matter", "The text describes the list or the folder, not a paper.")

_COMMENTARY_TITLE = re.compile(
    r"(?i)\W*(?:(?:table of )?contents|about|licen[cs]e|contribut(?:ing|ors|e)|acknowledge?ments?|citation|usage)\W*"
)
_NUMBER_ONLY = re.compile(r"(?i)(?:paper|abstract|entry)? *#?\d+\W*")


def to_records(entries: list[Entry]) -> list[Record]:
    entries = _merge_paragraphs(_part_headings(entries))
    papers = [entry for entry in entries if entry.paragraphs]
    commentary = _find_commentary(papers)
    is_labelled = sum(entry.is_labelled for entry in papers) > len(papers) / 2
    _doubt_fragments(papers)
    _drop_shared_links(papers)

    records: list[Record] = []
    context: dict[str, str] = {}
    for entry in entries:
        if entry not in commentary and not _is_heading(entry, is_first=entry is entries[0]):
            records.append(_record(entry, context, None))
            continue
        context = _under_heading(context, entry.fields.get("title", ""))
        # A list that labels its abstracts has said that this is none. Elsewhere that is our own judgement.
        if entry in commentary and not is_labelled:
            records.append(_record(entry, {}, COMMENTARY))
    return records


def _part_headings(entries: list[Entry]) -> list[Entry]:
    """Takes a heading off the abstract below it, where it names a venue or a whole run of untitled abstracts."""
    has_title = Counter("title" in entry.fields for entry in entries if entry.paragraphs)
    parted = []
    for index, entry in enumerate(entries):
        title = entry.fields.get("title", "")
        if _NUMBER_ONLY.fullmatch(title) and cues.venue_heading(title) is None:
            del entry.fields["title"]
            entry.is_listed = True
        elif title and entry.paragraphs and entry.style != LABELLED and not entry.is_listed:
            heads_a_run = any("title" not in below.fields for below in entries[index + 1 : index + 2])
            heads_the_file = has_title[True] == 1 and index == 0
            is_topic = len(title.split()) < 4 and has_title[False] >= has_title[True]
            if not entry.is_titled or (heads_a_run and (heads_the_file or is_topic) and len(entry.fields) == 1):
                parted.append(Entry(entry.line, {"title": entry.fields.pop("title")}, style="#"))
                entry.style = ""
        parted.append(entry)
    return parted


def _merge_paragraphs(entries: list[Entry]) -> list[Entry]:
    """Where entries are titled, numbered or labelled, a bare paragraph is part of the one above."""
    is_marked = Counter(entry.is_marked for entry in entries if entry.paragraphs)
    if is_marked[True] < 2 or is_marked[False] > 2 * is_marked[True]:
        return entries
    merged: list[Entry] = []
    for entry in entries:
        if entry.is_adjacent and not entry.is_marked and merged[-1].is_marked:
            above = merged[-1]
            above.is_doubtful |= min(above.length, entry.length) > cues.ABSTRACT_SIZED
            above.extend("".join(entry.paragraphs), has_gap=True)
            above.fields = entry.fields | above.fields
        else:
            merged.append(entry)
    return merged


def _find_commentary(papers: list[Entry]) -> set[Entry]:
    """A Markdown list's own introduction and closing words: they are set differently from its papers."""
    found = {entry for entry in papers if _COMMENTARY_TITLE.fullmatch(entry.fields.get("title", ""))}
    # Where labelled abstracts stand under headings, text under another kind of heading is notes on them.
    styles = [entry.style for entry in papers if entry.is_labelled and entry.style.startswith("#")]
    if len(styles) > 1:
        found |= {entry for entry in papers if not entry.is_labelled and entry.style not in ("", *styles)}
    looks = Counter((entry.style, entry.is_listed, entry.is_labelled) for entry in papers if entry not in found)
    if max(looks.values(), default=0) < 2:
        return found
    [((style, is_listed, is_labelled), _)] = looks.most_common(1)
    if not (style.startswith(("#", "*")) or (is_listed and papers[0].style == "#")):
        return found
    for entry in papers:
        if entry.is_labelled or entry.is_listed or (style and entry.style == style):
            break
        found.add(entry)
    if is_labelled and not papers[-1].is_labelled and papers[-1].style != style:
        found.add(papers[-1])
    return found


def _doubt_fragments(papers: list[Entry]) -> None:
    """Flags the neighbours that may be two parts of one abstract, in a file whose abstracts are of the usual size."""
    typical = median([entry.length for entry in papers] or [0])
    if typical <= cues.ABSTRACT_SIZED:
        return
    for above, entry in pairwise(papers):
        if entry.is_adjacent and not entry.is_marked and _may_be_one(above, entry, typical):
            entry.is_doubtful = above.is_doubtful = True
    # Among many bare abstracts, a stray title is as likely an abstract's first line.
    titled = [entry for entry in papers if entry.style == PLAIN]
    for entry in titled if len(titled) < len(papers) / 10 else []:
        entry.is_doubtful = True


def _may_be_one(above: Entry, below: Entry, typical: float) -> bool:
    opening = below.paragraphs[0]
    speaks_at_once = cues.narrates(opening[:60])
    # It only sets the scene, or it opens with the scene and the text below opens with the work.
    is_introduction = not any(map(cues.narrates, above.paragraphs)) or (
        speaks_at_once and not cues.narrates(above.paragraphs[0][:60])
    )
    return (
        below.length < typical * (0.45 if speaks_at_once else 0.3)
        or (above.length < typical * 0.65 and is_introduction)
        or (cues.may_continue(opening) and min(above.length, below.length) < typical * 0.75)
    )


def _drop_shared_links(papers: list[Entry]) -> None:
    """A link pasted under two different titles is a slip, and would make one paper a repeat of the other."""
    pairs = {(entry.fields["url"], entry.fields.get("title")) for entry in papers if "url" in entry.fields}
    titles = Counter(url for url, _ in pairs)
    for entry in papers:
        if titles[entry.fields.get("url", "")] > 1:
            del entry.fields["url"]


def _is_heading(entry: Entry, *, is_first: bool) -> bool:
    """Whether an entry without an abstract is just a heading, and not a paper that lacks one."""
    if entry.paragraphs or entry.is_labelled:
        return False
    if not entry.is_titled or (is_first and entry.style == PLAIN and not entry.is_listed):
        return True
    if entry.style == LABELLED or "authors" in entry.fields:
        return False
    return entry.style != PLAIN or not (entry.is_listed or len(entry.fields["title"].split()) > 3)


def _under_heading(context: dict[str, str], title: str) -> dict[str, str]:
    facts = cues.venue_heading(title) or cues.named_venue(title)
    return facts if "venue" in facts else context | facts


def _record(entry: Entry, context: dict[str, str], reject: Reject | None) -> Record:
    # An entry that names its own venue owes nothing to the heading above it.
    fields = ({} if "venue" in entry.fields else context) | entry.fields
    if entry.paragraphs:
        fields["abstract"] = "".join(entry.paragraphs)
    return Record(fields, entry.line, reject, ("doubtful_split",) if entry.is_doubtful else ())
