"""An input file as bytes or text: unpacked, turned into UTF-8 with one kind of line end, and held to the limits."""

import codecs
import gzip
import re
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path

from pipeline.parse import limits
from pipeline.parse.batch import FormatError
from pipeline.parse.encoding import Transcoder

BLOCK_BYTES = 8 * limits.MIB

_HEAD_BYTES = 256 * 1024
_GZIP = b"\x1f\x8b"
# Text copied from a chat or a README keeps its code fence.
_OPENING_FENCE = re.compile(rb"\A\s*+```[\w-]* *(?=\n)")
_CLOSING_FENCE = re.compile(rb"(?m)^```\s*+\Z")


class Source:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self.path = path
        self._encoding = encoding
        self.is_encoding_doubtful = False
        with path.open("rb") as file:
            self.is_gzipped = file.read(2) == _GZIP
        self._size = self._measure()
        with closing(self.raw_blocks(_HEAD_BYTES)) as blocks:
            self.raw_head = next(blocks, b"")

    @property
    def suffix(self) -> str:
        suffix = Path(self.path.name.lower().removesuffix(".gz")).suffix
        # "arxiv.2024" and "notes v1.2" have none.
        return suffix if suffix[1:2].isalpha() else ""

    @cached_property
    def head(self) -> str:
        """The start of the text, enough to tell its format."""
        is_whole = len(self.raw_head) < _HEAD_BYTES
        head = Transcoder(self.raw_head, self._encoding).to_utf8(self.raw_head, final=is_whole)
        return _OPENING_FENCE.sub(b"", _tidy(head)).decode()

    def raw_blocks(self, size: int | None = None) -> Generator[bytes]:
        with gzip.open(self.path) if self.is_gzipped else self.path.open("rb") as file:
            while block := file.read(size or BLOCK_BYTES):
                yield block

    def line_blocks(self) -> Iterator[bytes]:
        """UTF-8 in pieces that end at a line end. A line over the limit is cut short, which spoils its record."""
        unfinished = b""
        for block in self._utf8_blocks():
            if len(unfinished) >= limits.LINE_BYTES:
                if b"\n" not in block:
                    continue
                block = block[block.index(b"\n") :]
            end = block.rfind(b"\n") + 1
            if end:
                yield unfinished + memoryview(block)[:end]
                unfinished = b""
            unfinished += block[end:]
        if unfinished:
            yield unfinished + b"\n"

    def raw_content(self) -> bytes:
        self._check_size()
        return b"".join(self.raw_blocks())

    def text(self) -> str:
        self._check_size()
        return b"".join(self._utf8_blocks()).decode()

    def _utf8_blocks(self) -> Iterator[bytes]:
        """Each piece ends at the end of a character."""
        transcoder = Transcoder(self.raw_head, self._encoding)
        raw_blocks = self.raw_blocks()
        raw, held, is_first, is_fenced = next(raw_blocks, b""), b"", True, False
        while raw:
            following = next(raw_blocks, b"")
            block = held + transcoder.to_utf8(raw, final=not following)
            self.is_encoding_doubtful = transcoder.is_doubtful
            # A CR may be the first half of a CRLF.
            block, held = (block[:-1], b"\r") if following and block.endswith(b"\r") else (block, b"")
            block = _tidy(block)
            if is_first and (fence := _OPENING_FENCE.match(block)):
                block, is_fenced = block[fence.end() :], True
            yield _CLOSING_FENCE.sub(b"", block) if is_fenced and not following else block
            raw, is_first = following, False

    def _measure(self) -> int:
        """The unpacked size. Unpacking gzip once for nothing finds a bomb or a cut before any costly parsing."""
        size = self.path.stat().st_size
        if not self.is_gzipped:
            return size
        allowed, unpacked = limits.max_expansion(size), 0
        for block in self.raw_blocks():
            unpacked += len(block)
            if unpacked > allowed:
                raise FormatError(
                    f"it unpacks to over {limits.EXPANSION_RATIO} times its size, which is the limit. "
                    "If you trust it, unpack it first."
                )
        return unpacked

    def _check_size(self) -> None:
        if self._size > limits.WHOLE_FILE_BYTES:
            raise FormatError(
                f"it is over {limits.WHOLE_FILE_BYTES // limits.MIB} MiB, the limit for its format. "
                "Split it, or save it as CSV, JSON Lines or Parquet, which have none."
            )


def _tidy(text: bytes) -> bytes:
    """One kind of line end, and no byte-order marks: joined exports have one at each seam."""
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return text.replace(codecs.BOM_UTF8, b"")
