"""BibTeX and BibLaTeX."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from pipeline.parse.batch import Batch, FormatError, Record, in_batches, malformed
from pipeline.parse.source import Source

_ENTRY = re.compile(r"(?m)^[ \t]*@[A-Za-z]+[ \t]*[{(]")
_FENCE = re.compile(r"(?m)^[ \t>]*```")
# Mathematics and a command's arguments keep their braces.
_KEPT = r"\$[^$]*\$|(?:\\[A-Za-z]+\s*|\\.|[_^])(?:\{(?:[^{}]|\{[^{}]*\})*\})*"
_PROTECTED = re.compile(rf"({_KEPT})|\{{([^{{}}\\$]*)\}}")
_PROTECTED_WORD = re.compile(rf"({_KEPT})|\{{([^\W\d][\w-]*)\}}")
_AUTHOR_BREAK = re.compile(r"\s+and\s+(?![^{]*\})")
_NAMED_TEXTS = {"title", "booktitle", "journal", "journaltitle", "keywords"}


def is_bibtex(source: Source) -> bool:
    """Prose, and a README most of all, may quote an entry."""
    entry = _ENTRY.search(source.head)
    if entry is None or source.suffix in (".bib", ".bibtex"):
        return entry is not None
    above = source.head[: entry.start()]
    return len(re.sub(r"(?m)^\s*%.*", "", above).strip()) < 200 and not _FENCE.search(above)


def read(source: Source) -> Iterator[Batch]:
    import bibtexparser
    from bibtexparser import model

    # Its warnings repeat what the rejects say.
    logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)
    records = []
    for block in bibtexparser.parse_string(source.text(), parse_stack=[]).blocks:
        is_repeat = isinstance(block, model.DuplicateBlockKeyBlock | model.DuplicateFieldKeyBlock)
        records.append(block.ignore_error_block if is_repeat else block)
    strings = {block.key.lower(): block.value for block in records if isinstance(block, model.String)}
    entries = [block for block in records if isinstance(block, model.Entry | model.ParsingFailedBlock)]
    if not entries:
        raise FormatError("it holds no BibTeX entries.")
    yield from in_batches(
        "bibtex",
        (
            _read_entry(block, strings)
            if isinstance(block, model.Entry)
            else malformed("The entry's braces, quotes or commas are wrong.", block.start_line + 1)
            for block in entries
        ),
    )


def _read_entry(entry: Any, strings: dict[str, str]) -> Record:
    fields: dict[str, Any] = {"key": entry.key}
    for field in reversed(entry.fields):
        name, value = field.key.lower(), _unwrap(field.value, strings)
        if name == "author":
            fields[name] = [_unprotect(author) for author in _AUTHOR_BREAK.split(value) if author != "others"]
        elif name == "abstract":
            fields[name] = _PROTECTED_WORD.sub(_without_braces, value)
        elif name != "key":
            fields[name] = _unprotect(value) if name in _NAMED_TEXTS else value
    if str(fields.get("archiveprefix") or fields.get("eprinttype")).lower() == "arxiv":
        fields["arxiv_id"] = fields.pop("eprint", None)
    return Record(fields, entry.start_line + 1)


def _unwrap(value: str, strings: dict[str, str]) -> str:
    """A value is texts in braces or quotes, numbers and names of @strings, joined by #."""
    parts, depth, is_quoted, start = [], 0, False, 0
    for token in re.finditer(r'\\.|[{}"#]', value):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        is_quoted ^= token[0] == '"' and depth == 0
        if token[0] == "#" and depth == 0 and not is_quoted:
            parts.append(value[start : token.start()].strip())
            start = token.end()
    parts.append(value[start:].strip())
    return "".join(
        part[1:-1]
        if part.startswith(("{", '"'))
        else _unwrap(strings[part.lower()], {})
        if part.lower() in strings
        else part
        for part in parts
    )


def _unprotect(text: str) -> str:
    """Drops the braces that only protect capitals. They may be doubled."""
    return _PROTECTED.sub(_without_braces, _PROTECTED.sub(_without_braces, text))


def _without_braces(match: re.Match[str]) -> str:
    return match[1] or match[2]
