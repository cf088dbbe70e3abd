"""`python -m pipeline.report docs/schema.md` brings that page's codebook in step with the declaration."""

import sys
from pathlib import Path

from pipeline.report.documents import with_codebook

if __name__ == "__main__":
    page = Path(sys.argv[1])
    page.write_text(with_codebook(page.read_text(encoding="utf-8")), encoding="utf-8")
