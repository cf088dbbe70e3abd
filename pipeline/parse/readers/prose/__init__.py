"""Plain text and Markdown: lines are classified, grouped into paragraphs, and those into entries."""

from collections.abc import Iterator

from pipeline.parse.batch import Batch, FormatError, in_batches
from pipeline.parse.readers.prose.entries import assemble
from pipeline.parse.readers.prose.exports import find_export
from pipeline.parse.readers.prose.lines import Kind, classify
from pipeline.parse.readers.prose.listing import to_records
from pipeline.parse.readers.prose.wrapping import unwrap
from pipeline.parse.source import Source


def read(source: Source) -> Iterator[Batch]:
    text = source.text()
    if export := find_export(source.head):
        return in_batches(export.name, export.read(text))
    lines = unwrap(classify(text))
    records = to_records(assemble(lines))
    if not any("abstract" in record.fields for record in records):
        raise FormatError("it is text with no abstract in it.")
    is_markdown = source.suffix in (".md", ".markdown") or any(line.kind is Kind.HEADING for line in lines)
    return in_batches("markdown" if is_markdown else "text", records)
