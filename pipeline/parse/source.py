"""An input file as bytes or text, unpacked, decoded and held to the limits."""

import gzip
import re
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from pipeline.parse import limits
from pipeline.parse.batch import FormatError
from pipeline.parse.encoding import Decoder

BLOCK_BYTES = 8 * limits.MIB
HEAD_BYTES = 256 * 1024

_GZIP = b"\x1f\x8b"
# Text copied from a chat or a README keeps its code fence.
_OPENING_FENCE = re.compile(r"\A\s*```[\w-]* *(?=\n)")
_CLOSING_FENCE = re.compile(r"(?m)^``` *\s*\Z")


class Source:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self.path = path
        self._encoding = encoding
        self.is_encoding_doubtful = False
        with path.open("rb") as file:
            self.is_gzipped = file.read(2) == _GZIP
        with closing(self.byte_blocks(HEAD_BYTES)) as blocks:
            self.magic = next(blocks, b"")

    @property
    def suffix(self) -> str:
        suffix = Path(self.path.name.lower().removesuffix(".gz")).suffix
        # "arxiv.2024" and "notes v1.2" have none.
        return suffix if suffix[1:2].isalpha() else ""

    @cached_property
    def head(self) -> str:
        """The start of the text, enough to tell its format."""
        text = Decoder(self.magic, self._encoding).decode(self.magic, final=len(self.magic) < HEAD_BYTES)
        return _OPENING_FENCE.sub("", _tidy(text))

    def byte_blocks(self, size: int | None = None) -> Generator[bytes]:
        allowed, total = limits.max_expansion(self.path.stat().st_size), 0
        with gzip.open(self.path) if self.is_gzipped else self.path.open("rb") as file:
            while block := file.read(size or BLOCK_BYTES):
                total += len(block)
                if self.is_gzipped and total > allowed:
                    raise FormatError(
                        f"it unpacks to over {limits.EXPANSION_RATIO} times its size, which is the limit. "
                        "If you trust it, unpack it first."
                    )
                yield block

    def blocks(self) -> Iterator[str]:
        """The text in pieces that end at a line end. A line over the limit is cut short, which spoils its record."""
        unfinished = ""
        for text in self._texts():
            if len(unfinished) >= limits.LINE_CHARS:
                if "\n" not in text:
                    continue
                text = text[text.index("\n") :]
            end = text.rfind("\n") + 1
            if end:
                yield unfinished + text[:end]
                unfinished = ""
            unfinished += text[end:]
        if unfinished:
            yield unfinished + "\n"

    def content(self) -> bytes:
        self._check_size()
        return b"".join(self.byte_blocks())

    def text(self) -> str:
        self._check_size()
        return "".join(self._texts())

    def _texts(self) -> Iterator[str]:
        decoder = Decoder(self.magic, self._encoding)
        blocks = self.byte_blocks()
        block, held, is_first, is_fenced = next(blocks, b""), "", True, False
        while block:
            following = next(blocks, b"")
            text = held + decoder.decode(block, final=not following)
            self.is_encoding_doubtful = decoder.is_doubtful
            # A CR may be the first half of a CRLF.
            text, held = (text[:-1], "\r") if following and text.endswith("\r") else (text, "")
            text = _tidy(text)
            if is_first and (fence := _OPENING_FENCE.match(text)):
                text, is_fenced = text[fence.end() :], True
            yield _CLOSING_FENCE.sub("", text) if is_fenced and not following else text
            block, is_first = following, False

    def _check_size(self) -> None:
        """For formats that are held whole. Gzip is measured without keeping any of it."""
        sizes = accumulate(map(len, self.byte_blocks())) if self.is_gzipped else [self.path.stat().st_size]
        if any(size > limits.WHOLE_FILE_BYTES for size in sizes):
            raise FormatError(
                f"it is over {limits.WHOLE_FILE_BYTES // limits.MIB} MiB, the limit for its format. "
                "Split it, or save it as CSV, JSON Lines or Parquet, which have none."
            )


def _tidy(text: str) -> str:
    """One kind of line end, and no byte-order marks: joined exports have one at each seam."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "")
