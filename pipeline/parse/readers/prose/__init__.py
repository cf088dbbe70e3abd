"""Plain text and Markdown: lines are classified and unwrapped, then grouped into entries, which become records."""

from collections.abc import Iterator
from statistics import median

from pipeline.parse.batch import Batch, FormatError, in_batches
from pipeline.parse.readers.prose import cues
from pipeline.parse.readers.prose.entries import assemble
from pipeline.parse.readers.prose.exports import find_export
from pipeline.parse.readers.prose.lines import Kind, classify
from pipeline.parse.readers.prose.listing import COMMENTARY, to_records
from pipeline.parse.readers.prose.wrapping import unwrap
from pipeline.parse.source import Source

_MARKDOWN_SUFFIXES = (".md", ".markdown")
_TEXT_SUFFIXES = ("", ".txt", ".text", *_MARKDOWN_SUFFIXES)


def read(source: Source) -> Iterator[Batch]:
    text = source.text()
    if export := find_export(source.head):
        return in_batches(export.name, export.read(text))
    lines = unwrap(classify(text))
    records = to_records(assemble(lines))
    abstracts = [record.fields["abstract"] for record in records if "abstract" in record.fields]
    if not abstracts:
        raise FormatError("it is text with no abstract in it.")

    # Any text at all can be read this way, so a file whose name promises something else must look the part.
    if not any(line.name == "abstract" for line in lines):
        if source.suffix not in _TEXT_SUFFIXES and sum(map(cues.is_prose, abstracts)) <= len(abstracts) / 2:
            raise FormatError(f"it is neither a {source.suffix} file that can be read nor abstracts in plain text.")
        if source.path.name.lower().startswith("readme") and median(map(len, abstracts)) < cues.ABSTRACT_SIZED:
            for record in records:
                record.reject = COMMENTARY
    is_markdown = source.suffix in _MARKDOWN_SUFFIXES or any(line.kind is Kind.HEADING for line in lines)
    return in_batches("markdown" if is_markdown else "text", records)
