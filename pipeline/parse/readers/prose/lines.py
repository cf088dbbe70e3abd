"""Tells what each line is, and takes off the marks that say so."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from pipeline.normalise.text.layout import TERMINAL_COLOUR
from pipeline.parse import limits
from pipeline.parse.aliases import ALIASES, LOOSE_ABSTRACT, simplify
from pipeline.parse.batch import FormatError
from pipeline.parse.readers.prose import cues

BOLD = "**"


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
    raw: str
    # Whether a blank line stands above it.
    has_gap: bool
    # A list marker, such as "3." or "-".
    marker: str = ""
    # A label's field, or a heading's style: "#", "##" and so on, or BOLD.
    name: str = ""
    link: str | None = None

    @property
    def count(self) -> int:
        return int(re.sub(r"\D", "", self.marker) or 0)

    @property
    def is_bullet(self) -> bool:
        return len(self.marker) == 1 and not self.marker.isdigit()

    @property
    def is_quote(self) -> bool:
        return bool(_QUOTE_MARK.match(self.raw))


_FIELD_OF = {alias: field for field, aliases in ALIASES.items() for alias in aliases if len(alias) > 2}
_FIELD_OF |= {"id": "id", "subjects": "area", "publishedin": "venue", "paper": "paper"}
_OTHER_LABELS = re.compile(
    r"tldr|pdf|comments?|notes?|affiliations?|institutions?|publisher|source|documenttype|is[sb]n|references"
    r"|citations?|citedby|journalref|language|volume|pages|email|bibtex"
)

_QUOTE_MARK = re.compile(r"\A\s*>(?:\s|$)")
_RULE = re.compile(r"([-=*_~#—])(?: ?\1){2,}+|</details>|<hr ?/?>")
_HEADING = re.compile(
    r"(?P<hashes>#{1,6})(?: +|(?=[A-Z]))(.*)|<[hH](?P<level>[1-6])[^<>]*>(.*)</[hH]\d>"
    r"|(?:<details[^<>]*> *)?<summary>(.*?)(?:</summary>|$)|(?P<frame>={3,}+|-{3,}+) *(\w.{0,200}?) *(?P=frame)"
)
_MARKER = re.compile(
    r"\A(\d{1,5}(?:\\?[.)]|(?=\t))|\[\d{1,5}\]|\(\d{1,5}\)|(?:(?:Paper|Abstract|Entry) #?|#)\d{1,5}(?:[.:]|$)|[-*+•])"
    r"(?:\s+|$)"
)
_EMPHASIS = r"\*\*|__|\*|</?b>|</?strong>"
_LABEL = re.compile(
    rf"(?P<bold>{_EMPHASIS})?(?P<name>[^\W\d][\w ;()/-]{{0,30}}?) *(?P<end>(?:[:：.—]|{_EMPHASIS}| [-–] |$){{1,3}})"
)
_EMPHASISED = re.compile(r"(\*\*|__|\*|_)((?:(?!\1).)+)\1|<(b|strong)>([^<]+)</\3>")
_TAGGED_TITLE = re.compile(r"\s*<(?:b|strong)>([^<]{15,})</")
_LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(([^()\s]*)[^()]*\)")
_LEADING_TITLE = re.compile(r"(?:\*\*([^*]{10,250})\*\*|(\[[^\[\]]{10,250}\]\([^()\s]*\)))(.*)")
_TITLE_BREAK = re.compile(r"\A(?:[-:–—. ]|<br ?/?>)+")
# A short link, such as [[pdf]](…).
_BUTTON = r"\[{1,2}[\w ]{1,12}\]{1,2}\([^()]*\)\]?"
_DECORATION = re.compile(
    r"(?:</?(?:a|br|center|details|div|img|p|picture|source|span|summary|blockquote|ul|li)\b[^<>]*>"
    rf"|\[?!\[[^\[\]]*\]\([^()]*\)(?:\]\([^()]*\))?|{_BUTTON}|\[[^\[\]]*\]\([^()#]*#[^()]*\)|[\s|/·])++"
    # What parts the fields in arXiv's daily email.
    r"|\\\\(?: \(.*\))?"
)
_NOT_TEXT = re.compile(
    r"(?ms)^ *```(?:bib\w*|(?:ba)?sh|shell|python|latex|tex|\n *@).{0,20000}?^ *```|^<!--.{0,20000}?-->"
)
_ABSTRACT_LABEL = re.compile(r"(?im)^[^\w\n]{0,12}abstract[*_ ]*(?:[:*—.]|$)")
_LONGEST_HEADING = 2000


def classify(text: str) -> list[Line]:
    if text.count("\n") > limits.TEXT_LINES:
        raise FormatError(f"it has over {limits.TEXT_LINES:,} lines, the limit for plain text. Split it.")
    # Colours would hide the marks that start a line, and the full stop that ends it.
    text = re.sub(TERMINAL_COLOUR, "", text)
    text = _NOT_TEXT.sub(lambda block: "\n" * block[0].count("\n"), text)
    labels_abstracts = bool(_ABSTRACT_LABEL.search(text))
    lines: list[Line] = []
    above: Line | None = None
    for number, raw in enumerate(text.split("\n"), 1):
        content = _QUOTE_MARK.sub("", raw).strip()
        line = Line(Kind.TEXT, content, number, raw.rstrip(), has_gap=above is None)
        if _RULE.fullmatch(content):
            lines += _read_rule(line, above)
            above = None
        elif content and not _is_decoration(content, above) and (parts := _read_marks(line, above, labels_abstracts)):
            lines += parts
            above = parts[-1]
        else:
            above = None
    return lines


def _read_rule(line: Line, above: Line | None) -> list[Line]:
    """Below a title, a rule only underlines it."""
    if above and above.kind is Kind.TEXT and above.has_gap and line.text[0] in "-=" and cues.is_title(above.text):
        above.kind, above.name = Kind.HEADING, "#" if line.text[0] == "=" else "##"
        return []
    if above and above.kind is Kind.LABEL and not above.text:
        return []
    line.kind = Kind.RULE
    return [line]


def _is_decoration(text: str, above: Line | None) -> bool:
    """Images, badges, bare HTML tags, code fences and a table of contents."""
    if text[0] == "[" and above and above.kind is Kind.TEXT and above.text[-1:].islower():
        return False
    return text.startswith("```") or bool(_DECORATION.fullmatch(_MARKER.sub("", text)))


def _read_marks(line: Line, above: Line | None, labels_abstracts: bool) -> list[Line]:
    if len(line.text) < _LONGEST_HEADING and (heading := _HEADING.fullmatch(line.text)):
        depth = 1 if heading["frame"] else int(heading["level"] or 6)
        line.kind, line.name = Kind.HEADING, heading["hashes"] or "#" * depth
        line.text = heading[heading.lastindex or 0].rstrip("# ")
    _take_marker(line)
    is_mid_sentence = above is not None and above.kind is Kind.TEXT and not cues.ends_sentence(above.text)
    if not (is_mid_sentence and line.text[:1].islower()) and _take_label(line, labels_abstracts):
        return [line]
    if line.kind is Kind.TEXT:
        return [line] if is_mid_sentence and not line.marker else _split_title(line)
    _unwrap_title(line)
    if line.text.lower() in ("details", "more", "") and not line.marker:
        return []
    if cues.is_section(line.text) and len(line.text.split()) <= 3 and ":" not in line.text[:-1]:
        line.kind, line.name, line.text = Kind.TEXT, "", line.text.rstrip(":") + ":"
    return [line]


def _take_marker(line: Line) -> None:
    if marker := _MARKER.match(line.text):
        line.marker, line.text = marker[1], line.text[marker.end() :]


def _take_label(line: Line, labels_abstracts: bool) -> bool:
    label = _LABEL.match(line.text)
    if not label or cues.is_section(line.text):
        return False
    name, value = simplify(label["name"]), line.text[label.end() :].strip()
    field = _FIELD_OF.get(name) or ("abstract" if name in LOOSE_ABSTRACT and not labels_abstracts else None)
    has_colon = ":" in label["end"] or "：" in label["end"]
    needs_no_colon = name == "abstract" or (line.kind is Kind.HEADING and not value and name != "abstracts")
    # An unknown name is a label too if it is set like "- **Abstract**: …".
    is_bold_item = labels_abstracts and bool(label["bold"]) and line.is_bullet and len(name) < 15
    if not (has_colon or needs_no_colon) or not (field or _OTHER_LABELS.fullmatch(name) or is_bold_item):
        return False
    if field == "paper":
        field = "url" if "://" in value else "title"
    line.kind, line.name, line.text = Kind.LABEL, field or label["name"], value
    if field == "title":
        _unwrap_title(line)
    return True


def _split_title(line: Line) -> list[Line]:
    """A line that is all bold or all a link is a title. So is such a start of a list item, before a colon or dash."""
    leading = _LEADING_TITLE.fullmatch(line.text)
    if not leading:
        if len(line.text) < _LONGEST_HEADING and (emphasised := _EMPHASISED.fullmatch(line.text)):
            if (emphasised[3] or len(emphasised[1]) == 2) and cues.is_title(emphasised[2] or emphasised[4]):
                line.kind, line.name = Kind.HEADING, BOLD
            if len(line.text) < cues.LONGEST_TITLE:
                _unwrap_title(line)
        return [line]
    title, rest = leading[1] or leading[2], leading[3].strip()
    is_alone = not rest or bool(_DECORATION.fullmatch(rest))
    is_set_off = line.marker and (_TITLE_BREAK.match(rest) or rest.startswith("(") or title.endswith((":", ".")))
    if cues.is_section(title) or (cues.narrates(title) and title.endswith(".")) or not (is_alone or is_set_off):
        return [line]
    line.kind, line.name, line.text = Kind.HEADING, BOLD, title.rstrip(":")
    _take_marker(line)
    _unwrap_title(line)
    if is_alone:
        return [line]
    remainder = Line(Kind.TEXT, _TITLE_BREAK.sub("", rest), line.number, rest, has_gap=False)
    _take_label(remainder, labels_abstracts=True)
    return [line, remainder]


def _unwrap_title(line: Line) -> None:
    text = line.text[:_LONGEST_HEADING]
    if tagged := _TAGGED_TITLE.match(text):
        text = tagged[1]
    if link := _LINK.match(text.lstrip("*")):
        text, line.link = link[1], link[2] if "://" in link[2] else None
    text = re.sub(_BUTTON, "", text).strip()
    emphasised = _EMPHASISED.fullmatch(text)
    line.text = (emphasised[2] or emphasised[4]).strip() if emphasised else text
