"""What a line's own words say about it: a title, a list of authors, a venue, or more of the abstract above."""

import re

# Shorter than this, a paragraph may as well be a part of an abstract as a whole one.
ABSTRACT_SIZED = 500
LONGEST_TITLE = 250

_SECTION_NAMES = (
    r"backgrounds?|introduction|context|motivation|objectives?|aims?|purpose|importance|design|setting|participants"
    r"|patients|interventions?|materials|methods?|methodology|approach|measurements|main \w+|results?|findings"
    r"|discussion|limitations|conclusions?|interpretation|significance|implications|originality|availability"
    r"|contact|funding|trial registration|supplementary information"
)
_SECTION = re.compile(rf"(?i)[*_]*(?:{_SECTION_NAMES})(?:(?: and | & |/)[\w ]{{1,25}})*[*_]*(?::|$)")
_OPENING_SECTION = re.compile(
    r"(?i)[*_]*(?:background|introduction|context|motivation|importance|objective|aim|purpose)"
)
_CLOSING_SECTION = re.compile(r"(?i)\b(?:results|conclusions?)\W*:")

_ENDS_SENTENCE = re.compile(r"[.!?。…][\"'”’)\]}*_$\s]*$")
_ENDS_OPEN = re.compile(r"(?:[:,;]|\w-|\b(?:a|an|the|of|and|or|to|in|at|by|with|for|that|is|are))[*\s]*$")
_ENDS_IN_LINK = re.compile(r"(?:https?://|www\.)\S+\s*$")
_INNER_SENTENCE = re.compile(r"[^\W\dA-Z]{3}[.] +[A-Z\d]")
_NARRATES = re.compile(r"\b(?:[Ww]e [a-z]|our\b|Our [a-z]|[Tt]his (?:paper|work|study|article)\b)")
_MINOR_WORDS = {"with", "from", "into", "over", "under", "using", "through", "without", "between", "across", "based"}
_PLACEHOLDER = re.compile(r"(?i)\W*(?:n/?a|none|null|tb[ad]|(?:no abstract|abstract (?:not|un)|not )[\w ]{0,12})\W*")

_AFTERWORD = re.compile(
    r"(?i)[\W_]*(?:https?:|www\.|©|\(c\) *\d{4}|copyright\b|all rights reserved|warning:|disclaimer:"
    r"|(?:(?:our|the|all|an?|source|anonymous|official|full) )*"
    r"(?:codes?|codebase|implementations?|project|website|homepage|demos?|videos?|data|datasets?|models?|github)\b"
    r"[^.]{0,80}?(?:\b(?:available|released?|found|provided|accessible|open[- ]sourced?|public)\b|https?:|: *\S+$)"
    r"|we (?:will |also |publicly )*(?:release|open[- ]source) (?:our|the|all)\b)"
)
_REFERS_BACK = re.compile(
    r"(?:However|Moreover|Furthermore|Further,|Additionally|In addition,|Besides,|Finally|Lastly|Specifically"
    r"|Concretely|In particular|Notably|Importantly|Crucially|Remarkably|Interestingly|Surprisingly|Overall|Together"
    r"|Taken together|Collectively|Thus|Therefore|Hence|Consequently|As a result|Instead,|In contrast,|Yet\b|But\b"
    r"|Nevertheless|Nonetheless|First,|Second(?:ly)?,|Third,|Next,|Then\b|For (?:example|instance)|Empirically"
    r"|Theoretically|Experimentally|In (?:summary|conclusion|our experiments)"
    r"|These\b|Such\b|It also\b"
    r"|Note that|Turning to|We (?:also|further|then|next|first|additionally|therefore|thus)\b"
    r"|(?:We )?(?:evaluate|validate|test) (?:our|it|this|the proposed)\b|Evaluat(?:ed|ions?) (?:on|across)\b"
    r"|(?:To|We|Based|Building|Motivated|Inspired|Using|With|Leveraging|Guided|Despite)"
    r"(?: [a-z]+){0,2} (?:these|this(?! (?:paper|work|study|article)))\b"
    r"|(?:Our|The proposed) (?:[a-z]+ )?(?:experiments|results|method|approach|findings|analysis|framework|model"
    r"|contributions?|evaluations?|algorithm)\b"
    r"|(?:(?:Through|In|With) )?(?:(?:[Ee]xtensive|[Cc]omprehensive|[Ee]mpirical|[Nn]umerical|Experimental) "
    r"(?:experiments|results|evaluations?)|Experiments|Results) "
    r"(?:on|across|show|demonstrate|confirm|validate|indicate)\b)"
)
# Few abstracts open like this, and many later paragraphs do.
_MAY_REFER_BACK = re.compile(
    r"\(|(?:This|That|It) (?!paper|work|study|article|is (?:well|widely|often))|Our |Here\b"
    r"|The (?:algorithm|method|model|framework|approach|key|main|result(?:s|ing)?) (?!of\b)"
    r"|(?:As an?|On the|In the (?:first|second|last)|[A-Z][a-z]+ing)\b[^.]{0,100}?(?:, |\. )[Ww]e "
)

_NAME = r"(?:[A-ZÀ-Þ][\w'’.-]*[*†\d]*|van|von|de|der|da|di|del|la)"
_PERSON = rf"{_NAME}(?: {_NAME}){{1,3}}"
_AUTHORS = re.compile(rf"(?:[Bb]y )?{_PERSON}(?:(?:[,;] (?:and |& )?| and | & | · ){_PERSON})*(?:,? et al)?\.?")
_INVERTED_AUTHORS = re.compile(rf"(?:{_NAME}(?: {_NAME}){{0,2}}, (?:[A-Z]\.[ -]?)+[,;]? ?(?:and |& )?)+")

_YEAR = r"(?:19|20)\d\d"
_STATUS = r"(?i:orals?|spotlights?|posters?|accepted|rejected|withdrawn)"
_LISTING_WORDS = "papers?|abstracts?|submissions?|presentations?|list|of|from|at|all|the|selected|main|long|short|track"
_FILLER = rf"(?:{_STATUS}|(?i:{_LISTING_WORDS}))"
_WORD = r"(?:[A-Z][\w&/+.-]*|3DV|arXiv|bioRxiv)"
_VENUE_LINE = re.compile(
    rf"(?:{_FILLER}\W+)*+(?:(?P<name>{_WORD}(?: (?:(?:on|of|and|for|in) )?{_WORD}){{0,7}}?)[ ,(-]*)??"
    rf"(?:(?P<year>{_YEAR})|['’](?P<short_year>\d\d))(?:\W+(?:{_FILLER}|Conference))*\W*"
)
_NAMED_VENUE = re.compile(rf"\b([A-Z][a-zA-Z]*[A-Z]|3DV) ?({_YEAR})\b")
_STATUS_LINE = re.compile(rf"(?:{_FILLER}\W*)+(?:\d+\W*)?")
_VENUE_WORDS = re.compile(r"Conference|Symposium|Workshop|Meeting|Journal|Transactions")


def ends_sentence(text: str) -> bool:
    return bool(_ENDS_SENTENCE.search(text[-12:]) or _ENDS_IN_LINK.search(text[-200:]))


def ends_open(text: str) -> bool:
    return bool(_ENDS_OPEN.search(text[-12:]))


def is_prose(text: str) -> bool:
    return len(text.split()) >= 10 and ends_sentence(text)


def narrates(text: str) -> bool:
    """Whether the authors speak of their own work."""
    return bool(_NARRATES.search(text))


def is_section(text: str) -> bool:
    """A part of a structured abstract, such as "Methods: …"."""
    return bool(_SECTION.match(text))


def continues(previous: str, text: str) -> bool:
    """Whether a paragraph plainly belongs to the abstract above it."""
    if is_section(text):
        return not _OPENING_SECTION.match(text) or (is_section(previous) and not _CLOSING_SECTION.search(previous))
    starts_small = bool(re.match(r"[a-z]+[ ,]", text)) and not ends_sentence(previous)
    return starts_small or ends_open(previous) or is_afterword(text) or bool(_REFERS_BACK.match(text))


def completes(previous: str, text: str) -> bool:
    """Whether the text above only sets the scene, and this paragraph says what the authors did."""
    return 150 < len(previous) < 900 and not narrates(previous) and narrates(text[:60])


def may_continue(text: str) -> bool:
    return bool(_MAY_REFER_BACK.match(text))


def is_afterword(text: str) -> bool:
    """A link to code, a copyright line or the like."""
    return len(text) < 400 and bool(_AFTERWORD.match(text))


def is_title_case(text: str, min_words: int = 2) -> bool:
    words = [word for word in re.findall(r"[^\W\d][\w'’-]{3,}", text) if word not in _MINOR_WORDS]
    return len(words) >= min_words and sum(not word.islower() for word in words) >= 0.85 * len(words)


def is_title(text: str) -> bool:
    if len(text) > LONGEST_TITLE or ends_open(text) or is_afterword(text) or is_section(text):
        return False
    if narrates(text) and not is_title_case(text, min_words=4):
        return False
    if _PLACEHOLDER.fullmatch(text) or text.endswith("%"):
        return False
    if text.rstrip("\"'”’)*").endswith((".", "。")):
        return is_title_case(text) and len(text.split()) > 2
    if "://" in text or not re.search(r"(?<![\\{\w])[^\W\d]{2}", text):
        return False
    max_words = 14 if text.endswith("?") else 22
    return is_title_case(text) or (len(text.split()) <= max_words and not _INNER_SENTENCE.search(text))


def is_authors(text: str, *, may_be_one: bool) -> bool:
    """A single name looks just like a short title, so it counts only where the layout expects authors."""
    if len(text) > 2000:
        return False
    text = " ".join(text.split())
    is_plain = "," in text or ";" in text or bool(re.search(r"\b[A-Z]\.|^[Bb]y ", text))
    return bool(_INVERTED_AUTHORS.fullmatch(text) or ((is_plain or may_be_one) and _AUTHORS.fullmatch(text)))


def venue_heading(text: str) -> dict[str, str] | None:
    """What a line such as "ICLR 2026 Oral Papers" or "Posters" says of the entries below it."""
    if len(text) > 150:
        return None
    statuses = re.findall(rf"\b{_STATUS}\b", text)
    facts = {"status": " ".join(status.removesuffix("s") for status in statuses)} if statuses else {}
    if _STATUS_LINE.fullmatch(text):
        return facts
    match = _VENUE_LINE.fullmatch(text)
    if not match:
        return None
    name = match["name"]
    if name and len(name.split()) > 2 and not _VENUE_WORDS.search(name):
        return None
    return facts | {"year": match["year"] or f"20{match['short_year']}"} | ({"venue": name} if name else {})


def named_venue(text: str) -> dict[str, str]:
    """The one venue that a looser heading names, as "Awesome ICLR 2024 Graph Papers" does."""
    found = _NAMED_VENUE.findall(text)
    return {"venue": found[0][0], "year": found[0][1]} if len(found) == 1 else {}
