"""LaTeX to plain text, by rules. Most abstracts are only partly LaTeX, so a bare % or $ means what it says."""

from pipeline.normalise.text.latex_symbols import ACCENTS, ASIDES, SPACES, STYLES, SWITCHES, SYMBOLS, SYNONYMS
from pipeline.normalise.text.repair import EDGE, GAP, Repair, any_of, chain, composed, repeated, rewrite, swap

# Control characters, which no text holds by now, mark the end of a command's name and stand in for literal signs.
_END, _DOLLAR, _OPEN, _CLOSE = "\x01", "\x02", "\x03", "\x04"
_DEEPEST_NESTING = 6

_GROUP = r"\{([^{}]*)\}"
_ATOM = r"(?:[0-9]+(?:\.[0-9]+)?|[A-Za-zΑ-ωℓ∞]+)"
_SIMPLE_GROUP = rf"\{{[ {GAP}]*(√?{_ATOM})[ {GAP}]*\}}"


def _command(names: str) -> str:
    return rf"\\{any_of(names)}{_END}"


# Escaping for JSON or Markdown doubles a backslash, or reads the \t of \times as a tab.
ESCAPING = Repair(
    r"[\t\x07\x08\x0c\r]|\\[\\n]",
    [
        rewrite(rf"\t(imes|ext[a-z]*|heta|au|ilde){EDGE}", r"\t$1"),
        rewrite(rf"\x07(lpha|pprox){EDGE}", r"\a$1"),
        rewrite(rf"\x08(eta|f|m|ar|oldsymbol){EDGE}", r"\b$1"),
        rewrite(rf"\x0c(rac|ootnote){EDGE}", r"\f$1"),
        rewrite(rf"\r(ho|angle|ight|ightarrow){EDGE}", r"\r$1"),
        rewrite(r"\\{2,}([%$&_#{}]|[a-z]{2})", r"\$1"),
        rewrite(r"(?:\\r)?(?:\\n)+([A-Z ]|$)", " $1"),
    ],
)

# Commands whose backslash, and perhaps first letter, was lost on the way.
_LOST_BACKSLASHES = Repair(
    r"[ $]imes|ext(?:bf|it|tt|sc)\{|ilde\{|emph\{",
    [
        rewrite(r"(\$|[0-9]) ?imes([^a-z])", r"$1\times$2"),
        rewrite(r"(^|[ ($])t?(ext(?:bf|it|tt|sc)|ilde)\{", r"$1\t$2{"),
        rewrite(r"(^| )(?:backslash)?emph\{", r"$1\emph{"),
    ],
)

# A tie is a space, but "~40%" is a hedge and "10~20" a range.
_TIES = Repair(
    "~", [rewrite(r"([A-Za-z.,}$])~([A-Za-z\\(\[$])|([0-9])~([A-Za-z\\])|( [A-Za-z]+\.?)~([0-9])", "$1$3$5 $2$4$6")]
)

# Each accent moves behind its letter, as a combining mark. Before other letters, \^ and \~ are only escaped signs.
_ACCENTS = Repair(
    r"""\\(?:['`"^~=]|[cvHu]\{)""",
    [
        rewrite(r"\\([~^])\{\}", "$1"),
        rewrite(r"""\\(['`"^~=cvHu])\{\\?([A-Za-z])\}""", f"$2{_END}$1"),
        rewrite(r"""\\(['`"=])\\?([A-Za-z])|\\([~^])\\?([AEIOUaeinou])""", f"$2$4{_END}$1$3"),
        swap({f"{_END}{sign}": mark for sign, mark in ACCENTS.items()}),
        composed,
    ],
)

# Some publishers strip the braces: \emphsparse, \sqrtT.
_OFTEN_GLUED = any_of("emph text(?:bf|it|sc|tt) math(?:bb|bf|cal|rm|sf) underline (?:wide)?tilde sqrt url")
_MARK_NAMES = Repair(
    r"\\[A-Za-z]",
    [rewrite(rf"\\({_OFTEN_GLUED})([A-Za-z]+)", r"\${1}{$2}"), rewrite(r"\\\\|(\\[A-Za-z]+)", f"$0{_END}")],
)

# What opens with a digit is maths unless it is the prose between two prices: "$5 to $10", "$5-$10".
_NOT_A_WORD = r"(?:[^$ a-z][^$ ]*|[a-z](?:[^$ a-z][^$ ]*)?)"
_NO_DIGIT_NEXT = r"(?:(?-u:\B)|([A-Za-z]))"
_MATHS = [
    r"([0-9]\$[ .,;)])",  # not maths, but a price to step over: "20$ each"
    r"\$\$([^$]+)\$\$",
    r"\$([^$0-9][^$]*)\$",
    rf"\$([0-9][^$ ]*{_END})\$",
    rf"\$([0-9][^$ ]*(?: +{_NOT_A_WORD})* ?|[0-9][^$]*[\\^][^$]*)\${_NO_DIGIT_NEXT}",
]

_DOLLARS = Repair(
    r"\$",
    [
        rewrite(rf"\\\$([0-9.]+(?: ?\\(?:times{_END}|%))?)\\\$", "$1"),
        rewrite(r"\\\$", _DOLLAR),
        # A price is followed by prose: "$5 per task".
        rewrite(r"(^|[ (~]|US)\$([0-9][0-9.,]*[kKMB]?[.,;)]? [A-Za-z]{2,}[ ,.])", f"${{1}}{_DOLLAR}$2"),
        rewrite(r"([0-9])(\$\$?[0-9])", f"$1{GAP}$2"),
        rewrite("|".join(_MATHS), "$1$2$3$4$5$6"),
    ],
)

_ESCAPES = swap(
    {f"\\{sign}": sign for sign in "%&#_*<>.^~'\"`"}
    | dict.fromkeys(["\\(", "\\)", "\\[", "\\]", "\\!", "\\-", "\\/", "\\@"], "")
    | dict.fromkeys([f"\\\\{_END}", "\\\\", "\\ ", "\\;", "\\:"], " ")
    | {"\\,": "\u2009", "\\|": "‖", "\\{": _OPEN, "\\}": _CLOSE, "{,}": ",", "{.}": ".", "''": '"'}
)

_COMMANDS = chain(
    # Numbers in neighbouring groups stay apart: \range{1}{5} is not 15.
    repeated(
        rf"[0-9]\}}(?:(?:\\[a-z]+{_END})?\{{)?[0-9]",
        [rewrite(rf"([0-9])(\}}(?:(?:\\[a-z]+{_END})?\{{)?[0-9])", f"$1{GAP}$2")],
        2,
    ),
    rewrite(rf" ?{_command(ASIDES)}\*?(?:\[[^\]]*\])*{_GROUP}|\\cite[A-Z][A-Za-z]*{_END}[0-9]*", GAP),
    rewrite(rf"{_command('textcolor colorbox')}(?:\[[^\]]*\])?{_GROUP}|{_command('left right')}\.", ""),
    rewrite(rf"{_command(STYLES)}(?:\*?(\{{)| ?)|{_command(SWITCHES)} ?", "$1"),
    rewrite(rf"{_command('mu upmu textmu micro')} ?(\{{|[msgLlNVAWJ]{EDGE})", "μ$1"),
    swap(
        {f"\\{name}{_END}": symbol for name, symbol in (SYMBOLS | {"url": GAP}).items()}
        | {f"\\{name}{_END}": " " for name in SPACES.split()}
        | {f"\\{name}{_END}": f"\\{usual}{_END}" for name, usual in SYNONYMS.items()}
    ),
)

_FRACTION = _command("frac")
_FRACTIONS = Repair(
    _FRACTION,
    [
        rewrite(rf"({_FRACTION}) ?([0-9]) ?([0-9A-Za-zΑ-ω{{])", "$1{$2}$3"),
        rewrite(rf"({_FRACTION}{_GROUP}) ?([0-9A-Za-zΑ-ω])", "$1{$3}"),
        rewrite(rf"\^(-?{_FRACTION}{_GROUP}{_GROUP})", "^{$1}"),
        rewrite(rf"{_FRACTION} ?{_SIMPLE_GROUP} ?{_SIMPLE_GROUP}", f"{GAP}$1/$2{GAP}"),
        rewrite(rf"{_FRACTION} ?{_SIMPLE_GROUP} ?{_GROUP}", f"{GAP}$1/($2)"),
        rewrite(rf"{_FRACTION} ?{_GROUP} ?{_SIMPLE_GROUP}", f"($1)/$2{GAP}"),
        rewrite(rf"{_FRACTION} ?{_GROUP} ?{_GROUP}", "($1)/($2)"),
    ],
)

_LINKS_UNITS_AND_NOTES = Repair(
    _command("href SI footnote"),
    [
        rewrite(rf"{_command('href')}{_GROUP} ?\{{{GAP}?(?:https?://|www\.)[^{{}}]*\}}", f"{GAP}$1"),
        rewrite(rf"{_command('href')}{_GROUP} ?{_GROUP}", f"{GAP}$2 ($1)"),
        rewrite(rf"{_command('SI')}(?:\[[^\]]*\])?{_GROUP} ?{_GROUP}", "$1\u2009$2"),
        rewrite(rf" ?{_command('footnote')}{_GROUP}", " ($1)"),
    ],
)

_ARGUMENT_START = rf"{_command('frac href SI footnote')} ?(?:\{{[^{{}}]*\}} ?)?\{{|[\^_√}}]\{{"

_INNERMOST_GROUPS = chain(
    _FRACTIONS,
    _LINKS_UNITS_AND_NOTES,
    rewrite(r"([0-9])\^\{(st|nd|rd|th)\}", "$1$2"),
    rewrite(rf"([\^_√]) ?\{{ ?([-−+]?{_ATOM}|[^{{}} ])[ {GAP}]?\}}", f"$1$2{GAP}"),
    rewrite(rf"([\^_√]) ?{_GROUP}", "$1($2)"),
    # Braces round a list are a set: {1,10} is no number.
    rewrite(r"(^|[ (=∈])\{(-?[0-9.]+(?:, ?-?[0-9.]+)*, ?-?(?:[0-9]{1,2}|[0-9]{4,}))\}", f"$1{_OPEN}$2{_CLOSE}"),
    # A group that is an argument waits for its command; any other only loses its braces.
    rewrite(f"({_ARGUMENT_START})|{_GROUP}", "$1$2"),
)

_TO_PLAIN_TEXT = chain(
    _LOST_BACKSLASHES,
    _TIES,
    _ACCENTS,
    _MARK_NAMES,
    _DOLLARS,
    _ESCAPES,
    Repair(_END, [_COMMANDS, _FRACTIONS]),
    repeated(_GROUP, [_INNERMOST_GROUPS], _DEEPEST_NESTING),
    # An unknown command leaves its name, set apart from its neighbours.
    Repair(_END, [rewrite(rf"\\([A-Za-z]+){_END}", f"{GAP}$1{GAP}")]),
    Repair("∘", [rewrite(r"\^ ?∘|([0-9]) ?∘", "$1°")]),
    swap({_DOLLAR: "$", _OPEN: "{", _CLOSE: "}", "{": "", "}": "", _END: "", "^°": "°"}),
)

# Braces alone are markup where they hold no list, as in BibTeX's "{Bayesian} Inference".
LATEX = Repair(r"[\\${]", [Repair(r"[\\$]|[\^_]\{|\{[^{},]*\}|\{,\}", [_TO_PLAIN_TEXT])])
