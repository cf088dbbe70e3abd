"""From checked tables to an immutable, self-describing release."""

from pipeline.publish.history import diff, find_release, prune, verify_release
from pipeline.publish.parquet import ParquetTableWriter
from pipeline.publish.release import Published, publish

__all__ = ["ParquetTableWriter", "Published", "diff", "find_release", "prune", "publish", "verify_release"]
