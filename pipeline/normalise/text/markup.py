"""HTML and JATS, entities, Markdown, and IEEE's old markup."""

import html
import re

from pipeline.normalise.text.repair import GAP, Repair, any_of, each, repeated, rewrite, swap

_ENTITY = r"&(?:[A-Za-z][A-Za-z0-9]{1,15}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});"


def _unescape(text: str) -> str:
    """Only whole entities: `html.unescape` alone would read the "&copy" of a URL's "&copy=1" as ©."""
    return re.sub(_ENTITY, lambda entity: html.unescape(entity[0]), text)


ENTITIES = repeated(_ENTITY, [each(_unescape)], 3)

# Only known tags go: "p<0.05 and n>30" and "the <think> token" are prose.
_INLINE_TAGS = """
    a b i u em strong span font tt code small bold italic underline sc scp monospace ext-link uri named-content
"""
_BLOCK_TAGS = "p br div sec abstract abstracttext title label h[1-6] table thead tbody tr td th ul ol li list list-item"
_MATHS_TAGS = """
    inline-formula formula tex tex-math alternatives math mrow mi mn mo mtext mstyle mspace msup msub semantics
"""
_ATTRIBUTES = r"""(?: +[A-Za-z:-]+ ?= ?(?:"[^"<>]*"|'[^'<>]*'|[^ <>]+))* ?/?"""


def _tag(names: str, slash: str = "/?") -> str:
    return rf"<{slash}(?:[a-z0-9]+:)?(?i-u:{any_of(names)}){_ATTRIBUTES}>"


_LINK_START = r"""<(?:a|(?:jats:)?ext-link) [^<>]*href=["'](http[^"'<>]+)["'][^<>]*>"""
_MATHML_LEAF = rf"(?:{_tag('mrow', '')} ?)?{_tag('mi mn', '')}([^<]*){_tag('mi mn', '/')}(?: ?{_tag('mrow', '/')})? ?"

HTML = Repair(
    r"<[A-Za-z/!][^<>]*>",
    [
        rewrite(r"<((?:https?://|www\.)[^ <>]+)>", "$1"),
        rewrite(rf"<!--.*?-->|<!\[CDATA\[|\]\]>|{_tag('annotation', '')}[^<]*{_tag('annotation', '/')}", ""),
        rewrite(rf"{_tag('title h[1-6]', '')} ?(?i-u:abstract|summary)[.:]? ?{_tag('title h[1-6]', '/')}", ""),
        rewrite(rf"([A-Za-z]) ?{_tag('title h[1-6]', '/')}", "$1: "),
        rewrite(rf"{_LINK_START}(?:https?://|www\.)[^<]*{_tag('a ext-link', '/')}", "$1"),
        rewrite(rf"{_LINK_START}(.*?){_tag('a ext-link', '/')}", "$2 ($1)"),
        rewrite(rf"{_tag('mfrac', '')} ?{_MATHML_LEAF}(.*?){_tag('mfrac', '/')}", r"\frac{$1}{$2}"),
        rewrite(rf"{_tag('msup', '')} ?{_MATHML_LEAF}(.*?){_tag('msup', '/')}", "$1^{$2}"),
        rewrite(rf"{_tag('msub', '')} ?{_MATHML_LEAF}(.*?){_tag('msub', '/')}", "$1_{$2}"),
        rewrite(rf" ?{_tag('sup', '')}([^<]*(?:{_tag(_INLINE_TAGS)}[^<]*)*){_tag('sup', '/')}", "^{$1}"),
        rewrite(rf" ?{_tag('sub inf', '')}([^<]*(?:{_tag(_INLINE_TAGS)}[^<]*)*){_tag('sub inf', '/')}", "_{$1}"),
        rewrite(_tag(_BLOCK_TAGS), " "),
        rewrite(_tag(f"{_INLINE_TAGS} {_MATHS_TAGS}"), ""),
    ],
)

_IEEE_NAMES = {
    "deg": "°",
    "plusmn": "±",
    "infin": "∞",
    "les": "≤",
    "ges": "≥",
    "ap": "≈",
    "isin": "∈",
    "middot": "·",
    "epsi": "ε",
    "epsiv": "ε",
    "rarr": "→",
    "radic": "√",
    "par": "‖",
    "reg": GAP,
    "trade": GAP,
}

# IEEE's other names are LaTeX's, so they are handed on as commands.
IEEE = Repair(
    r"/s(?:pl|up|ub) ",
    [
        swap({f"/spl {name}/": symbol for name, symbol in _IEEE_NAMES.items()} | {"/sup TM/": GAP, "/sup (R)/": GAP}),
        rewrite(r"/spl ([A-Z])(?:scr|opf|fr)/", "$1"),
        rewrite(r"/spl ([A-Za-z]+)/", r"\$1{}"),
        rewrite(r"/sup ([^/]{1,20})/", "^{$1}"),
        rewrite(r"/sub ([^/]{1,20})/", "_{$1}"),
    ],
)

_TARGET = r"\( ?((?:https?://|www\.)(?:[^ ()]|\([^ ()]*\))+) ?\)"
_BEFORE, _AFTER = r"""(^|[ (\["'—–-])""", r"""($|[ )\]"'.,;:!?—–/-])"""

MARKDOWN = Repair(
    r"[*`_]|\]\(",
    [
        rewrite(rf"!?\[(?:https?://|www\.)[^\[\] ]*\] ?{_TARGET}", f"{GAP}$1"),
        rewrite(rf"!?\[([^\[\]]*)\]{_TARGET}", "$1 ($2)"),
        # Between digits, two stars are arithmetic.
        rewrite(r"([0-9])\*\*(-?[0-9]+(?:[ ,.;)]|$))", "$1^$2"),
        rewrite(r"\*{2,3}([^*]+(?:\*[^*]+\*[^*]*)?)\*{2,3}", "$1"),
        repeated(
            rf"{_BEFORE}[*_]",
            [
                rewrite(rf"{_BEFORE}\*([^* ](?:[^*]*[^* ^])?)\*([^0-9*]|$)", "$1$2$3"),
                rewrite(rf"{_BEFORE}__?([^_ ](?:[^_]*[^_ ])?)__?{_AFTER}", "$1$2$3"),
            ],
            2,
        ),
        swap({"``": '"', "''": '"'}),
        rewrite(r"`([^`']+)`", "$1"),
        rewrite("`", "'"),
    ],
)
