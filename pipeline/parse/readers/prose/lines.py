"""Tells what each line is, and takes off the marks that say so."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from pipeline.parse import limits
from pipeline.parse.aliases import ALIASES, LOOSE_ABSTRACT, simplify
from pipeline.parse.batch import FormatError
from pipeline.parse.readers.prose import cues


class Kind(Enum):
    TEXT = auto()
    HEADING = auto()
    LABEL = auto()
    RULE = auto()


@dataclass(slots=True)
class Line:
    kind: Kind
    text: str
    number: int
    # The line as written, and whether a blank line stands above it.
    raw: str
    has_gap: bool
    # A list marker such as "3." or "-".
    marker: str = ""
    # A label's name, or a heading's style: "#", "##", … or "**".
    name: str = ""
    link: str | None = None

    @property
    def count(self) -> int:
        """The number in the marker, or 0."""
        return int(re.sub(r"\D", "", self.marker) or 0)


BOLD = "**"

_FIELD_OF = {alias: field for field, aliases in ALIASES.items() for alias in aliases if len(alias) > 2 or alias == "id"}
_FIELD_OF |= {"subjects": "area", "publishedin": "venue", "paper": "paper"}
_OTHER_LABELS = re.compile(
    r"tldr|pdf|comments?|notes?|affiliations?|institutions?|publisher|source|documenttype|is[sb]n|references"
    r"|exportdate|correspondenceaddress|citations?|citedby|journalref|language|volume|pages|email|bibtex"
)
_QUOTE_MARK = re.compile(r"^\s*>(?:\s|$)")
_RULE = re.compile(r"([-=*_~#—])(?: ?\1){2,}|</details>|<hr ?/?>")
_HEADING = re.compile(
    r"(#{1,6})(?: +|(?=[A-Z]))(.*)|<[hH]([1-6])[^<>]*>(.*)</[hH]\3>|(?:<details[^<>]*> *)?<summary>(.*)</summary>"
)
_FRAMED = re.compile(r"([-=*]{3,}) *(\w.*?) *\1")
_MARKER = re.compile(
    r"(\d{1,5}\\?[.)]|\[\d{1,5}\]|\(\d{1,5}\)|(?:Paper|Abstract|Entry) #?\d{1,5}[.:]?|#\d{1,5}[.:]?|[-*+•])(?:\s+|$)"
)
_LABEL = re.compile(
    r"(?P<bold>\*\*|__|\*|<b>|<strong>)?(?P<name>[^\W\d][\w ;()/-]{0,30}?) *(?P<end>(?:[:：.—]|\*\*|__|\*|</b>|</strong>| [-–] |$){1,3})"
)
_EMPHASISED = re.compile(r"(\*\*|__|\*|_)((?:(?!\1).)+)\1|<(b|strong)>([^<]+)</\3>")
_LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(([^()\s]*)[^()]*\)")
_LEADING_TITLE = re.compile(
    r"(?:\*\*(?P<title>[^*]{10,250})\*\*|(?P<linked>\[[^\[\]]{10,250}\]\([^()\s]*\)))(?P<rest>.*)"
)
_DECORATION = re.compile(
    r"(?:</?(?:a|br|center|details|div|img|p|picture|source|span|summary|blockquote|ul|li)\b[^<>]*>|<!--.*?-->"
    r"|\[?!\[[^\[\]]*\]\([^()]*\)(?:\]\([^()]*\))?|\[+[\w ]{1,12}\]+\([^()]*\)\]?|\[[^\[\]]*\]\(#[^()]*\)|[\s|/·])++"
)
_CODE_BLOCK = re.compile(r"(?ms)^ *```(?:bib\w*|(?:ba)?sh|shell|python|latex|tex|\n\s*@).*?^ *```|^<!--.*?(?:-->|\Z)")


def classify(text: str) -> list[Line]:
    if text.count("\n") > limits.TEXT_LINES:
        raise FormatError(f"it has over {limits.TEXT_LINES:,} lines, the limit for plain text. Split it.")
    text = _CODE_BLOCK.sub(lambda block: "\n" * block[0].count("\n"), text)
    label = re.search(r"(?im)^[^\w\n]{0,12}(abstract)[*_ ]*(?:[:*—.]|$)", text)
    abstract_label = label[1] if label else ""
    lines: list[Line] = []
    has_gap = True
    for number, raw in enumerate(text.split("\n"), 1):
        content = _QUOTE_MARK.sub("", raw).strip()
        previous = None if has_gap else lines[-1]
        if not content or _is_decoration(content, previous):
            has_gap = True
            continue
        line = Line(Kind.TEXT, content, number, raw.rstrip(), has_gap)
        if _RULE.fullmatch(content):
            if (
                previous
                and content[0] in "-="
                and previous.kind is Kind.TEXT
                and previous.has_gap
                and cues.is_title(previous.text)
            ):
                previous.kind, previous.name = Kind.HEADING, "#" if content[0] == "=" else "##"
                has_gap = True
                continue
            line.kind = Kind.RULE
            lines.append(line)
        else:
            lines += _read_marks(line, previous, abstract_label)
        has_gap = line.kind is Kind.RULE or not lines
    return lines


def _is_decoration(text: str, previous: Line | None) -> bool:
    """Images, badges, bare HTML tags, code fences and a table of contents."""
    if _RULE.fullmatch(text) or (
        previous and previous.kind is Kind.TEXT and previous.text[-1:].islower() and text[0] == "["
    ):
        return False
    return text.startswith("```") or bool(
        _DECORATION.fullmatch(_MARKER.sub("", text, count=1) if _MARKER.match(text) else text)
    )


def _read_marks(line: Line, previous: Line | None, abstract_label: str) -> list[Line]:
    if heading := _HEADING.fullmatch(line.text):
        line.kind, line.name = Kind.HEADING, heading[1] or "#" * int(heading[3] or 6)
        line.text = (heading[2] or heading[4] or heading[5] or "").rstrip("# ")
    elif len(line.text) < 200 and (framed := _FRAMED.fullmatch(line.text)):
        line.kind, line.name, line.text = Kind.HEADING, "#", framed[2]
    _take_marker(line)

    is_mid_sentence = previous is not None and previous.kind is Kind.TEXT and not cues.ends_sentence(previous.text)
    if not (is_mid_sentence and line.text[:1].islower()) and _take_label(line, abstract_label):
        return [line]
    if line.kind is Kind.HEADING:
        _unwrap_title(line)
        if line.text.lower() in ("details", "more", "") and not line.marker:
            return []
        if cues.is_section(line.text) and len(line.text.split()) <= 3 and ":" not in line.text[:-1]:
            line.kind, line.text = Kind.TEXT, line.text.rstrip(":") + ":"
        return [line]
    return [line] if is_mid_sentence and not line.marker else _split_title(line)


def _take_marker(line: Line) -> None:
    if marker := _MARKER.match(line.text):
        line.marker, line.text = marker[1], line.text[marker.end() :]


def _take_label(line: Line, abstract_label: str) -> bool:
    """`abstract_label` is how the file writes that label, if it does."""
    label = _LABEL.match(line.text)
    if not label or cues.is_section(line.text):
        return False
    name, value = simplify(label["name"]), line.text[label.end() :].strip()
    field = _FIELD_OF.get(name) or ("abstract" if name in LOOSE_ABSTRACT and not abstract_label else None)
    has_colon = ":" in label["end"] or "：" in label["end"]
    if name == "abstracts" or not (has_colon or field == "abstract" or (line.kind is Kind.HEADING and not value)):
        return False
    # An unknown name is a label if it is set like the file's own "Abstract".
    is_bold_item = bool(abstract_label and label["bold"]) and len(line.marker) == 1 and len(name) < 15
    is_capitals = abstract_label.isupper() and label["name"].isupper() and " " in label["name"]
    if not (field or _OTHER_LABELS.fullmatch(name) or is_bold_item or is_capitals):
        return False
    if field == "paper":
        field = "url" if "://" in value else "title"
    line.kind, line.name, line.text = Kind.LABEL, field or f"label {label['name']}", value
    if field == "title":
        _unwrap_title(line)
    return True


def _split_title(line: Line) -> list[Line]:
    """A line that is all bold or all a link is a title. So is one that opens a list item, before a colon or dash."""
    leading = _LEADING_TITLE.fullmatch(line.text)
    if not leading:
        if len(line.text) < 2000 and (emphasised := _EMPHASISED.fullmatch(line.text)):
            if emphasised[3] or len(emphasised[1]) == 2:
                line.kind, line.name = Kind.HEADING, BOLD
            line.text = emphasised[2] or emphasised[4]
        return [line]
    title, rest = leading["title"] or leading["linked"], leading["rest"].strip()
    is_alone = not rest or bool(_DECORATION.fullmatch(rest))
    is_set_off = line.marker and (rest.startswith((":", "-", "–", "—", ".", "(", "<br")) or title.endswith((":", ".")))
    if cues.is_section(title) or (cues.narrates(title) and title.endswith(".")) or not (is_alone or is_set_off):
        return [line]
    line.kind, line.name, line.text = Kind.HEADING, BOLD, title.rstrip(":")
    _take_marker(line)
    _unwrap_title(line)
    if is_alone:
        return [line]
    below = Line(Kind.TEXT, re.sub(r"^(?:[-:–—. ]|<br ?/?>)+", "", rest), line.number, rest, has_gap=False)
    _take_label(below, "Abstract")
    return [line, below]


def _unwrap_title(line: Line) -> None:
    text = line.text[:2000]
    if link := _LINK.match(text.lstrip("*")):
        text, line.link = link[1], link[2] if "://" in link[2] else None
    text = re.sub(r"\s*\[+[\w ]{1,12}\]+\([^()]*\)\]?", "", text)
    emphasised = _EMPHASISED.fullmatch(text)
    line.text = (emphasised[2] or emphasised[4] if emphasised else text).strip()
