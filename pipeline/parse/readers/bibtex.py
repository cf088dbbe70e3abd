"""BibTeX and BibLaTeX."""

import logging
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pipeline.parse.batch import Batch, FormatError, Record, in_batches, malformed
from pipeline.parse.source import Source

_ENTRY = re.compile(r"(?m)^[ \t]*@[A-Za-z]+[ \t]*[{(]")
_COMMENT = re.compile(r"(?m)^[ \t]*%.*")
_COMMENTED_ENTRY = re.compile(r"(?m)^[ \t]*%+[ \t]*@.*")
_LONGEST_PREAMBLE = 200

_SYNTAX = re.compile(r'\\.|[{}"#]')
_BRACED = re.compile(r"\{(?:[^{}]++|\{[^{}]*\})*+\}")
# Mathematics and a command's arguments keep their braces.
_KEPT = r"\$[^$]*\$|(?:\\[A-Za-z]+\s*|\\.|[_^])(?:\{(?:[^{}]|\{[^{}]*\})*\})*"
_PROTECTED = re.compile(rf"({_KEPT})|\{{([^{{}}\\$]*)\}}")
_AUTHOR_BREAK = re.compile(r"(?<=\s)and(?=\s)(?![^{}]{0,200}+\})")
_NAMES = {"title", "booktitle", "journal", "journaltitle", "keywords"}
_BAD_SYNTAX = "The entry's braces, quotes or commas are wrong."


def is_bibtex(source: Source) -> bool:
    """Prose, and a README most of all, may quote an entry."""
    entry = _ENTRY.search(source.head)
    if entry is None or source.suffix in (".bib", ".bibtex"):
        return entry is not None
    above = source.head[: entry.start()]
    return len(_COMMENT.sub("", above).strip()) < _LONGEST_PREAMBLE and "```" not in above


def read(source: Source) -> Iterator[Batch]:
    import bibtexparser
    from bibtexparser import model

    # Its warnings repeat what the rejects say.
    logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)
    library = bibtexparser.parse_string(_COMMENTED_ENTRY.sub("", source.text()), parse_stack=[])
    repeats = (model.DuplicateBlockKeyBlock, model.DuplicateFieldKeyBlock)
    blocks = [block.ignore_error_block if isinstance(block, repeats) else block for block in library.blocks]
    strings = {block.key.lower(): block.value.strip('{}"') for block in blocks if isinstance(block, model.String)}
    records = [
        _read_entry(block, strings) if isinstance(block, model.Entry) else malformed(_BAD_SYNTAX, block.start_line + 1)
        for block in blocks
        if isinstance(block, model.Entry | model.ParsingFailedBlock)
    ]
    if not records:
        raise FormatError("it holds no BibTeX entries.")
    return in_batches("bibtex", records)


def _read_entry(entry: Any, strings: Mapping[str, str]) -> Record:
    fields: dict[str, Any] = {"key": entry.key}
    for field in entry.fields:
        name, value = field.key.lower(), _evaluate(field.value, strings)
        if value is None:
            return malformed(_BAD_SYNTAX, entry.start_line + 1)
        fields.setdefault(name, _read_value(name, value))
    if str(fields.get("archiveprefix") or fields.get("eprinttype")).lower() == "arxiv":
        fields["arxiv_id"] = fields.pop("eprint", None)
    return Record(fields, entry.start_line + 1)


def _read_value(name: str, value: str) -> str | list[str]:
    if name == "author":
        return [_unprotect(author) for author in map(str.strip, _AUTHOR_BREAK.split(value)) if author != "others"]
    # Web of Science doubles every value's braces.
    value = value[1:-1] if _BRACED.fullmatch(value) else value
    return _unprotect(value) if name in _NAMES else value


def _evaluate(value: str, strings: Mapping[str, str]) -> str | None:
    """A value is texts in braces or quotes, numbers and names of @strings, joined by #. None if it is not."""
    parts, depth, is_quoted, start = [], 0, False, 0
    for token in _SYNTAX.finditer(value):
        is_outside = depth == 0 and not is_quoted
        if is_outside and token[0] == "#":
            parts.append(value[start : token.start()].strip())
            start = token.end()
        elif is_outside and token[0] in "{}" and (token[0] == "}" or value[start : token.start()].strip()):
            return None
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        is_quoted ^= token[0] == '"' and depth == 0
    parts.append(value[start:].strip())
    if any(part[:1] in ("{", '"') and part[-1] not in '}"' for part in parts):
        return None
    return "".join(part[1:-1] if part[:1] in ("{", '"') else strings.get(part.lower(), part) for part in parts)


def _unprotect(text: str) -> str:
    """Drops the braces that only protect capitals. They may be nested."""
    for _ in range(2):
        text = _PROTECTED.sub(lambda match: match[1] or match[2], text)
    return text
