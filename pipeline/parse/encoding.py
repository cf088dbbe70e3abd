"""Decodes a stream of bytes whose encoding nobody has stated."""

import codecs
import re
from functools import cache
from itertools import islice

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_XML_DECLARATION = re.compile(rb"\s*<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]+)")
_NON_ASCII_WORD = re.compile(rb"[!-~]?(?:[\x80-\xff][!-~]{0,8}){1,100}")
_SAMPLE_WORDS = 1_000

_SIGNS = "[‘’“”–—…×±µ°·©®™€£§²³½≤≥≈∼−→℃\xa0α-ω]"
_WIDE_SIGNS = "[、。，．：；（）％～]"


def _latin(letters: str) -> str:
    """Accented letters as they stand in words: beside a plain letter, and never a capital after a small one."""
    small, capital = f"[{letters}]", f"[{letters.replace('ß', '').upper()}]"
    return rf"(?<=[A-Za-z]){small}{{1,2}}|{small}{{1,2}}(?=[a-z])|(?<![a-z]){capital}(?=[A-Za-z])|(?<=[A-Z]){capital}"


def _common(encoding: str, first: int, last: int) -> str:
    """The rows of a two-byte code page that hold its everyday characters."""
    pairs = (bytes([lead, trail]) for lead in range(first, last + 1) for trail in range(0xA1, 0xFF))
    return "".join(pair.decode(encoding, "ignore") for pair in pairs)


@cache
def _expected_text() -> dict[str, str]:
    """What text in each code page looks like. The first wins a tie."""
    western = _latin("àáâãäåæçèéêëìíîïñòóôõöøùúûüßšžœ")
    return {
        "cp1252": western,
        "mac-roman": western,
        "cp1250": _latin("áäąćčďéęěíłĺľńňóôöőřśšşťţúůüűýźżž"),
        "cp1251": r"(?<![^\W\d])(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]{2,})(?![^\W\d])",
        "cp949": f"[{_common('euc-kr', 0xB0, 0xC8)}]",
        "gb18030": f"[{_common('gb2312', 0xB0, 0xD7)}]|{_WIDE_SIGNS}",
        "cp932": f"[ぁ-ヿ{_common('euc-jp', 0xB0, 0xCF)}]|{_WIDE_SIGNS}",
    }


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("paperclaims-cp1252", _as_windows_1252)


class Transcoder:
    """Reads Unicode where the bytes are Unicode. From the first bytes that aren't, reads a code page."""

    def __init__(self, head: bytes, stated: str | None) -> None:
        wide = _wide_encoding(head)
        # None while the bytes are UTF-8 already.
        self._decoder = codecs.getincrementaldecoder(wide)("replace") if wide else None
        self._stated = stated or _declared(head)
        self._unfinished = b""
        self._has_read_utf8 = False
        self.is_doubtful = False

    def to_utf8(self, data: bytes, *, final: bool) -> bytes:
        if self._decoder is None:
            data = self._unfinished + data
            try:
                text, end = codecs.utf_8_decode(data, "strict", final)
            except UnicodeDecodeError:
                self._decoder = self._fallback(data)
            else:
                self._has_read_utf8 |= not text.isascii()
                self._unfinished = data[end:]
                return data[:end]
        return self._decoder.decode(data, final).encode(errors="replace")

    def _fallback(self, data: bytes) -> codecs.IncrementalDecoder:
        if self._stated:
            return codecs.getincrementaldecoder(self._stated)("replace")
        sample = b" ".join(word[0] for word in islice(_NON_ASCII_WORD.finditer(data), _SAMPLE_WORDS))
        if self._has_read_utf8 or _is_mostly_utf8(sample):
            return codecs.getincrementaldecoder("utf-8")("paperclaims-cp1252")
        fits = {name: _fit(sample, name, expected) for name, expected in _expected_text().items()}
        # Windows-1252 is so much the commonest that another code page must fit clearly better.
        best = max(fits, key=lambda name: fits[name] + 0.1 * (name == "cp1252"))
        self.is_doubtful = best != "cp1252" or fits[best] < 0.8
        if best == "cp1252":
            return codecs.getincrementaldecoder("utf-8")("paperclaims-cp1252")
        return codecs.getincrementaldecoder(best)("replace")


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    even, odd = head[0:400:2], head[1:400:2]
    for encoding, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 20:
            return encoding
    return None


def _declared(head: bytes) -> str | None:
    declaration = _XML_DECLARATION.match(head)
    try:
        name = codecs.lookup(declaration[1].decode()).name if declaration else None
    except LookupError:
        return None
    # Text that claims Latin-1 nearly always holds Windows' quotes and dashes too.
    return None if not name or name.startswith(("utf", "ascii")) else {"iso8859-1": "cp1252"}.get(name, name)


def _is_mostly_utf8(sample: bytes) -> bool:
    text = sample.decode(errors="replace")
    broken = text.count("\ufffd")
    return _count_non_ascii(text) - broken >= 2 * broken


def _fit(sample: bytes, encoding: str, expected: str) -> float:
    """The share of the non-ASCII characters that make sense in this code page."""
    text = sample.decode(encoding, "replace")
    unexplained = re.sub(f"{expected}|{_SIGNS}(?![^\\x00-\\x7f])", "", text)
    return 1 - _count_non_ascii(unexplained) / max(_count_non_ascii(text), 1)


def _count_non_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))
