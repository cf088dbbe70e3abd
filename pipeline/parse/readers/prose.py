from collections.abc import Iterator

from pipeline.parse.batch import Batch, Record, in_batches
from pipeline.parse.source import Source


def read(source: Source) -> Iterator[Batch]:
    heading, *paragraphs = [text.strip() for text in source.text().split("\n\n") if text.strip()]
    return in_batches("text", (Record({"abstract": text, "venue": heading}) for text in paragraphs))
