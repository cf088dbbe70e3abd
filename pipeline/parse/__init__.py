"""Input files to `ParsedRecords`: a reader per format yields records, and one shared step maps their fields."""

from pipeline.parse.files import ParsedChunk, parse_file
from pipeline.parse.options import ReadOptions

__all__ = ["ParsedChunk", "ReadOptions", "parse_file"]
