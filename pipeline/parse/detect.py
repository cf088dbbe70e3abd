"""Chooses a reader from a file's content. The extension only settles what the content leaves open."""

import re
from collections.abc import Iterator, Mapping

from pipeline.parse.batch import Batch, FormatError
from pipeline.parse.readers import excel, parquet
from pipeline.parse.source import Source

_UNSUPPORTED = {
    b"%PDF": "a PDF",
    b"{\\rtf": "an RTF document",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"GIF8": "an image",
    b"BZh9": "a bzip2 archive",
    b"\xfd7zXZ": "an xz archive",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x1f\x8b": "gzipped twice",
    b"SQLite format 3": "an SQLite database",
    b"version https://git-lfs": "a Git LFS pointer, not the file that it stands for",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_batches(source: Source, chosen: Mapping[str, str]) -> Iterator[Batch]:
    if source.raw_head.startswith(b"PAR1"):
        return parquet.read(source, chosen)
    if source.raw_head.startswith(excel.SIGNATURES):
        return excel.read(source, chosen)
    _require_text(source)
    return _read_text(source, chosen)


def _read_text(source: Source, chosen: Mapping[str, str]) -> Iterator[Batch]:
    # Imported late, because their patterns take a tenth of a second to compile.
    from pipeline.parse.readers import bibtex, delimited, json_files, layouts, tagged, xml_files

    if json_files.is_json(source):
        return json_files.read(source, chosen)
    if xml_files.is_xml(source):
        return xml_files.read(source, chosen)
    if style := tagged.find_style(source.head):
        return tagged.read(source, style)
    if bibtex.is_bibtex(source):
        return bibtex.read(source)
    if layout := layouts.find_layout(source, chosen):
        return delimited.read(source, layout)
    from pipeline.parse.readers import prose

    return prose.read(source)


def _require_text(source: Source) -> None:
    for signature, kind in _UNSUPPORTED.items():
        if source.raw_head.startswith(signature):
            raise FormatError(f"it is {kind}. Give the abstracts as text, a table, JSON, XML, BibTeX or RIS.")
    if source.raw_head[257:262] == b"ustar":
        raise FormatError("it is a tar archive. Unpack it first.")
    sample = source.head[:8192]
    if len(_CONTROL.findall(sample)) > max(2, len(sample) / 50) or (sample and not sample.strip("\0")):
        raise FormatError("it is a binary file of no known format.")
    if not source.head.strip() and all(map(bytes.isspace, source.line_blocks())):
        raise FormatError("it is empty.")
