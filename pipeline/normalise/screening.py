"""Tells an abstract from what only stands in an abstract's place, and a whole one from a damaged one."""

import polars as pl

from pipeline.normalise.text.repair import EDGE, any_of

_abstract, _title = pl.col("abstract"), pl.col("title")

_MISSING = "(?:available|provided|found|given|present|supplied|included|submitted|required|applicable)"
_PLACEHOLDER = "|".join(
    [
        rf"(?:there is )?(?:no|without|missing) (?:an |english )?(?:abstract|summary|description)(?: text)?(?: is| was)?(?: {_MISSING})?(?: yet| for this [a-z]+)?",
        rf"(?:(?:an |the )?(?:abstract|summary)(?: is| was)? )?(?:not (?:yet )?{_MISSING}|unavailable|missing|to follow|pending|coming soon)(?: for this [a-z]+)?",
        r"this [a-z]+ (?:has no|does not have an) abstract",
        r"abstract|summary|n/?a|nan|none|null|nil|empty|unknown|undefined|tb[adc]|todo|to be (?:added|announced)|placeholder|x{3,}",
        r"(?:(?:your )?abstract (?:goes )?here|(?:insert|enter) (?:your )?abstract(?: here)?)",
        r"see (?:the )?(?:full[ -]text|pdf|paper|article)|international audience|withdrawn|retracted|summary form only given",
    ]
)

_VOLUME = "(?:proceedings|volume|book|special issue|issue)"
_EVENT = "(?:conference|workshop|symposium|congress|meeting|proceedings)"
_FRONT_MATTER_OPENING = "|".join(
    [
        rf"(?:the|these|this) (?:[a-z-]+ )?{_VOLUME} (?:contains?|includes?|comprises?|collects?|presents?) (?:the |a total of )?(?:[0-9]+ |selected |accepted |refereed )+(?:[a-z-]+ )?(?:papers|articles|contributions)",
        r"this [a-z0-9 ,-]*(?:book|volumes?|set)[a-z0-9 ,-]* (?:constitutes?|contains?) the [a-z -]*proceedings",
        r"(?:preface|foreword) (?:to|of|for) (?:the |this )",
        r"the following topics (?:are|were) dealt with",
        rf"(?:welcome to|(?:it is|it's) (?:our|my|a) (?:great )?pleasure to welcome you to|on behalf of) the [^.]*{_EVENT}",
        r"(?:summary form only given\. )?(?:presents|provides|lists) (?:an? |the )?(?:short |brief )?(?:table of contents|(?:front |back )?cover (?:page|of|for)|title page|schedule of [^.]*(?:sessions|events)|listing of|(?:introductory )?welcome message|abstracts? (?:and|for) [^.]*(?:keynote|presentations|each of))",
    ]
)
_FRONT_MATTER_TITLE = (
    r"(?:^|(?:[:–—]| -) )(?:preface|foreword|front ?matter|back ?matter|table of contents|(?:author|subject) index"
    r"|title page|copyright (?:page|notice)|(?:program(?:me)?|organi[sz]ing) committees?|editorial board)\]?$"
    r"|^(?:welcome )?message from the .*(?:chairs?|editors?)$"
)

_INSTITUTION = any_of("Universit Laborator Institut Department Dept")
_ADDRESS = rf"{_INSTITUTION}.*(?:{EDGE}[A-Z]{{2}},? [0-9]{{5}}|@[a-z.]+)$"
_is_short = _abstract.str.len_bytes() < 250
_short = pl.when(_is_short).then(_abstract)


def _matches(text: pl.Expr, pattern: str) -> pl.Expr:
    return text.str.contains(
        f"(?i-u:{pattern})".replace("[^.]", "(?u:[^.])").replace(".*", "(?u:.*)").replace("[:–—]", "(?u:[:–—])")
    )


# (reason, detail, condition): the first that holds rejects the record.
REJECTIONS = [
    (
        "no_abstract",
        "the abstract is missing or empty",
        pl.col("abstract_raw").str.contains(r"\S").fill_null(False).not_(),
    ),
    ("placeholder", "the abstract holds no words", ~_abstract.str.contains(r"[\p{L}0-9]").fill_null(False)),
    (
        "placeholder",
        "the abstract only says that there is none",
        _matches(_short, rf"^[\[(<]?(?:{_PLACEHOLDER})[.!\])>]*$|^lorem ipsum"),
    ),
    (
        "placeholder",
        "the abstract is only an author's address",
        _short.str.contains(_ADDRESS) & ~_short.str.contains(" [a-z]+ [a-z]+ "),
    ),
    ("front_matter", "the text describes a volume or an event", _matches(_abstract, f"^(?:{_FRONT_MATTER_OPENING})")),
    ("front_matter", "the title is that of a volume's front matter", _matches(_title, _FRONT_MATTER_TITLE)),
]

# Lost glyphs, mojibake that could not be undone, and the ¿ that IEEE's records have for a lost μ or quote.
IS_GARBLED = _abstract.str.contains(r"[\ufffd\ue000-\uf8ff]|â€|Ã[\u00a1-\u00bf]") | (
    _abstract.str.contains("¿", literal=True) & ~_abstract.str.contains("?", literal=True)
)

_UNFINISHED = any_of("a an the of to in on for with by as and or that which is are we both than from")
IS_TRUNCATED = _abstract.str.contains(
    rf"(?:[A-Za-z] ?\[?\.\.\.\]?|[a-z],| {_UNFINISHED}|\(ABSTRACT TRUNCATED[A-Z0-9 ]*\))$"
)
