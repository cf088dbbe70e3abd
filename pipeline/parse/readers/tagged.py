"""Formats with a tag at the start of each line: RIS, MEDLINE, Web of Science's plain text and EndNote's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pipeline.parse.batch import Batch, Record, in_batches, malformed
from pipeline.parse.source import Source


@dataclass(frozen=True)
class Style:
    name: str
    signature: str
    line: str
    start_tag: str
    end_tag: str | None
    # Tags with an item on each line. Any other tag's lines are one wrapped text.
    list_tags: tuple[str, ...]


_STYLES = (
    Style("ris", r"^ *TY  -", r" *([A-Z][A-Z0-9])  -(.*)", "TY", "ER", ("KW", "UR")),
    # Copied from a web page, RIS loses one of its two spaces.
    Style("ris", r"^TY\s- ", r"([A-Z][A-Z0-9])\s-(?: |$)(.*)", "TY", "ER", ("KW", "UR")),
    Style("medline", r"^PMID- *\d", r"(?=.{4}-)([A-Z]{2,4}) *-(?: |$)(.*)", "PMID", None, ()),
    Style("wos_text", r"^PT [A-Z] *\n+[A-Z][A-Z0-9] ", r"([A-Z][A-Z0-9])(?: |$)(.*)", "PT", "ER", ("AU", "AF")),
    Style("endnote", r"^%0 \w.*\n+%\w ", r"%(\S)(?: |$)(.*)", "0", None, ("K", "U")),
)
_AUTHOR_TAGS = {"AU", "A1", "AF", "FAU", "A"}
_ABSTRACT_TAGS = {"AB", "N2", "X"}
_PREAMBLE_CHARS = 4096

Tags = dict[str, list[str]]


def find_style(head: str) -> Style | None:
    return next((style for style in _STYLES if re.search(style.signature, head[:_PREAMBLE_CHARS], re.MULTILINE)), None)


def read(source: Source, style: Style) -> Iterator[Batch]:
    return in_batches(style.name, _records(source, style))


def _records(source: Source, style: Style) -> Iterator[Record]:
    tagged_line = re.compile(style.line)
    tags: Tags = {}
    tag, first_line = "", 0
    lines = (line for block in source.line_blocks() for line in block.decode().split("\n")[:-1])
    for number, line in enumerate(lines, 1):
        match = tagged_line.match(line)
        if match is None:
            if tags and line.strip():
                _continue(tags[tag], line.strip(), is_list=tag in style.list_tags)
            continue
        tag = match[1]
        if tags and tag in (style.start_tag, style.end_tag):
            yield _record(tags, style, first_line)
            tags = {}
        # Between records stand a file's own tags, but a record may also have lost its first line.
        if tag != style.end_tag and (tags or tag not in ("FN", "VR", "EF")):
            first_line = first_line if tags else number
            tags.setdefault(tag, []).append(match[2].strip())
    if tags:
        is_cut_off = style.end_tag and tag in _ABSTRACT_TAGS and not tags[tag][-1].endswith(".")
        yield (
            malformed("The file ends inside this record.", first_line)
            if is_cut_off
            else _record(tags, style, first_line)
        )


def _continue(values: list[str], text: str, *, is_list: bool) -> None:
    if is_list:
        values.append(text)
    else:
        values[-1] += f" {text}"


def _record(tags: Tags, style: Style, line: int) -> Record:
    # A lone keyword line may hold several keywords, so it stays text for the normaliser to split.
    fields: dict[str, Any] = {
        tag: values if len(values) > 1 or tag in _AUTHOR_TAGS else values[0] for tag, values in tags.items()
    }
    if style.name == "medline":
        identifiers = tags.get("LID", []) + tags.get("AID", [])
        fields["DOI"] = [text.removesuffix(" [doi]") for text in identifiers if text.endswith(" [doi]")]
        fields["LR"] = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", tags.get("LR", [""])[0])
    return Record(fields, line)
