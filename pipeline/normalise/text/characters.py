"""Damaged and decorative characters: mojibake, ligatures, superscripts, odd spaces and hyphens."""

import re
import unicodedata

from pipeline.normalise.text.repair import GAP, Repair, composed, each, is_not_ascii, rewrite, swap

# A UTF-8 lead byte and a continuation byte, read as Latin-1 or Windows-1252; or a stray Windows-1252 byte.
_MISREAD_BYTES = r"[ÂÃÄÅÎÏâï][\u0080-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|[\u0080-\u009f]"

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
_SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"
_FRACTIONS = "¼-¾⅐-⅞"
_LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆ"
# Full-width and mathematical letters. NFKC on everything would turn 10² into 102 and 1½ into 11/2.
_STYLED = r"\u2160-\u217f\uff01-\uff5e\U0001d400-\U0001d7ff"


def _decode_again(text: str) -> str:
    import ftfy

    return ftfy.fix_encoding(text)


def _plain_forms(text: str) -> str:
    plain = re.sub(f"[{_STYLED}{_FRACTIONS}]+", lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return plain.replace("⁄", "/")


_PLAIN = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in _LIGATURES},
    **dict.fromkeys("‘’‚‛ʼ", "'"),
    **dict.fromkeys("“”„‟", '"'),
    **dict.fromkeys("‐‑﹣", "-"),
    **dict.fromkeys("∼˜", "~"),
    **dict.fromkeys("⨯✕✖⨉", "×"),
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2061\ufe0f\ufeff", ""),
    # Narrow spaces stay apart from plain ones until thousands have been read.
    **dict.fromkeys("\u00a0\u202f\u2006\u2007\u2008\u200a", "\u2009"),
    **dict.fromkeys("\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2028\u2029\u205f\u3000", " "),
    **dict.fromkeys("™®", GAP),
    **dict.fromkeys(["\u00ad ", "\u00ad"], ""),
    **dict(zip("‒―⁄∕⋅∙∶⩽⩾≦≧µϵϕ∆◦", "–—//··:≤≥≤≥μεφΔ°", strict=True)),
    "…": "...",
    "℃": "°C",
}

MOJIBAKE = Repair(is_not_ascii, [Repair(_MISREAD_BYTES, [each(_decode_again)])])

CHARACTERS = Repair(
    is_not_ascii,
    [
        swap(_PLAIN),
        Repair(
            rf"[{_SUPERSCRIPTS}{_SUBSCRIPTS}{_FRACTIONS}{_STYLED}\u0300-\u036f\u2126\u212a\u212b]",
            [
                rewrite(f"([{_SUPERSCRIPTS}{_SUBSCRIPTS}])([0-9])", f"$1{GAP}$2"),
                rewrite(f"[{_SUPERSCRIPTS}]+", "^$0"),
                rewrite(f"[{_SUBSCRIPTS}]+", "_$0"),
                rewrite(f"[{_FRACTIONS}]", f"{GAP}$0{GAP}"),
                swap(dict(zip(_SUPERSCRIPTS + _SUBSCRIPTS, "0123456789+-n0123456789", strict=True))),
                Repair(f"[{_STYLED}{_FRACTIONS}]", [each(_plain_forms)]),
                composed,
            ],
        ),
    ],
)
