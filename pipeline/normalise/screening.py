"""Tells an abstract from what only stands in an abstract's place, and a whole one from a damaged one."""

from typing import NamedTuple

import polars as pl

from pipeline.normalise.text.repair import EDGE, any_of

_GIVEN = any_of("available provided found given present supplied included submitted required applicable")
_FOR_THIS = "(?: yet| for this [a-z]+)?"
_PLACEHOLDERS = [
    rf"(?:there is )?(?:no|without|missing) (?:an |english )?(?:abstract|summary|description)(?: is)?(?: {_GIVEN})?",
    rf"(?:(?:an |the )?(?:abstract|summary)(?: is| was)? )?(?:not (?:yet )?{_GIVEN}|unavailable|missing|to follow)",
    r"this [a-z]+ (?:has no|does not have an) abstract",
    r"(?:insert |enter )?(?:your )?abstract(?: text)?(?: goes)?(?: here)?",
    r"n/?a|#n/a|nan|none|null|nil|empty|unknown|undefined|tb[adc]|todo|placeholder|x{3,}|lorem ipsum.*",
    r"(?:abstract )?(?:to be (?:added|announced)|coming soon|pending|withdrawn|retracted)",
    r"see (?:the )?(?:full[ -]text|pdf|paper|article)|international audience|summary(?: form only given)?",
]

_VOLUME = "(?:proceedings|volume|book|special issue|issue)"
_EVENT = any_of("conference workshop symposium congress meeting proceedings")
_FRONT_MATTER_OPENINGS = [
    rf"(?:the|these|this) (?:[a-z-]+ )?{_VOLUME} (?:contain|include|comprise|collect|present)s? (?:the |a total of )?"
    r"(?:[0-9,]+ |selected |accepted |refereed )+(?:[a-z-]+ )?(?:papers|articles|contributions)",
    r"th(?:is|e) [a-z0-9 ,-]*(?:book|volumes?|set)[a-z0-9 ,-]* (?:constitute|contain)s? the [a-z -]*proceedings",
    r"(?:preface|foreword) (?:to|of|for) (?:the|this) ",
    r"the following topics (?:are|were) dealt with",
    rf"(?:welcome to|it is (?:our|my|a) (?:great )?pleasure to welcome you to|on behalf of) the [^.]*{_EVENT}",
    r"(?:presents|provides|lists) (?:an? |the )?(?:short |brief )?(?:table of contents|(?:front |back )?cover |"
    r"title page|schedule of|listing of|(?:introductory )?welcome message|abstracts? (?:and author|for each))",
]
_FRONT_MATTER_TITLES = [
    r"(?:^\[?|(?:[:–—]| -) )(?:preface|foreword|front ?matter|back ?matter|table of contents|(?:author|subject) index"
    r"|title page|copyright (?:page|notice)|(?:program(?:me)?|organi[sz]ing) committees?|editorial board)\]?$",
    r"^(?:welcome )?message from the .*(?:chairs?|editors?)$",
]
_ADDRESS = rf"(?:Universit|Laborator|Institut|Department|Dept).*(?:{EDGE}[A-Z]{{2}},? [0-9]{{5}}|@[a-z.]+)$"
_UNFINISHED = any_of("a an the of to in for with by as and or that which is are we both than from")

_abstract = pl.col("abstract")
_opening = _abstract.str.head(160).str.to_lowercase()
# Blanking the other texts spares a pattern from reading them.
_if_short = pl.when(_abstract.str.len_bytes() < 250).then(_abstract).otherwise(pl.lit(""))
_if_not_ascii = pl.when(_abstract.str.len_bytes() > _abstract.str.len_chars()).then(_abstract).otherwise(pl.lit(""))


class Rejection(NamedTuple):
    reason: str
    detail: str
    when: pl.Expr


# The first that holds rejects the record.
REJECTIONS = [
    Rejection(
        "no_abstract", "the abstract is missing or empty", ~pl.col("abstract_raw").str.contains(r"\S").fill_null(False)
    ),
    Rejection(
        "placeholder", "the abstract holds no words of its own", ~_abstract.str.contains(r"[\p{L}0-9]").fill_null(False)
    ),
    Rejection(
        "placeholder",
        "the text only stands in for an abstract",
        _if_short.str.to_lowercase().str.contains(rf"^[\[(<]?(?:{'|'.join(_PLACEHOLDERS)}){_FOR_THIS}[.!\])>]*$"),
    ),
    Rejection(
        "placeholder",
        "the text is only an author's address",
        _if_short.str.contains(_ADDRESS) & ~_if_short.str.contains(" [a-z]+ [a-z]+ "),
    ),
    Rejection(
        "front_matter",
        "the text describes a volume or an event",
        _opening.str.contains(f"^(?:{'|'.join(_FRONT_MATTER_OPENINGS)})"),
    ),
    Rejection(
        "front_matter",
        "the title is that of a volume's front matter",
        pl.col("title").str.to_lowercase().str.contains("|".join(_FRONT_MATTER_TITLES)),
    ),
]

# Lost glyphs, mojibake that could not be undone, and the ¿ that IEEE's records have for a lost μ or quote.
IS_GARBLED = _if_not_ascii.str.contains(r"[\ufffd\ue000-\uf8ff]|â[€\x22]|Ã[\u00a1-\u00bf]|¿[^?]*$")

IS_TRUNCATED = _abstract.str.contains(
    rf"(?:[A-Za-z] ?\[?\.\.\.\]?|[a-z],| {_UNFINISHED}|\(ABSTRACT TRUNCATED[A-Z0-9 ]*\))$"
)
