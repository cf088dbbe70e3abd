"""What page layout leaves in a text: line breaks, broken words and links, spaced-out numbers."""

from pipeline.normalise.text.repair import EDGE, GAP, Repair, any_of, repeated, rewrite, swap

TERMINAL_COLOUR = r"\x1b\[[0-9;]*[A-Za-z]"

CONTROLS = Repair(
    r"[\x00-\x1f\x7f-\x9f]",
    [
        rewrite(TERMINAL_COLOUR, ""),
        rewrite(r"[\t-\r\x85]+", " "),
        rewrite(r"[\x00-\x1f\x7f-\x9f]", GAP),
    ],
)

# A PDF font's code for a glyph. Those not known here become U+FFFD, which flags the paper.
_GLYPHS = {173: "", 11: "ff", 12: "fi", 13: "fl", 14: "ffi", 146: "'", 147: '"', 148: '"', 150: "–", 151: "—"}

PDF_GLYPHS = Repair(
    r"\(cid:",
    [
        swap({f"(cid:{code})": text for code, text in _GLYPHS.items()} | {"(cid:173) ": ""}),
        rewrite(r"\(cid:[0-9]+\)", "\ufffd"),
    ],
)

# A word broken at the end of a line loses its hyphen, unless one of its halves usually takes one.
_HEADS = any_of("""
    non self multi semi quasi pseudo cross high higher low lower long short large small fine coarse real well ill
    state end one two three zero few single open closed black human vision data task image model decision spatio
""")
_TAILS = any_of("""
    based of of-the art world level scale dimensional shot free specific aware driven tuning tuned order like grained
    quality view resolution stage loop domain learning training dependent efficient guided optimal known effector making
    language oriented agnostic related invariant theoretic inspired centric sensitive assisted conditioned freedom time
    temporal critical term class layer camera cost robot modal precision frequency built source consuming
""")
# "pre- and post-training", and a hyphen typed for a dash.
_WHOLE_WORDS = any_of(r"and or to nor but vs versus as the a an that which is are can i\.e e\.g")

BROKEN_WORDS = Repair(
    r"[0-9A-Za-z]- ",
    [
        rewrite(rf"(-of|-the|-to|[a-z]-in|{EDGE}end|{EDGE}of)- ((?:the|to)[ -]|art|end)", "$1-$2"),
        rewrite(rf"(.- {_WHOLE_WORDS}[ /.,])|({EDGE}(?i-u:{_HEADS})-) ([a-z])|(-) ({_TAILS}{EDGE})", "$1$2$3$4$5"),
        rewrite(
            rf"(.- {_WHOLE_WORDS}[ /.,])|([a-z])- ([a-z])|([0-9A-Z]-) ([0-9a-z])|([a-z]-) ([0-9A-Z])", "$1$2$3$4$5$6$7"
        ),
    ],
)

SENTENCE_OPENER = any_of(
    "We Our In The This These To However It Here For On A An Code Experiments Existing Recent Finally"
)

# A lost line break: "is unbounded.We show".
GLUED_SENTENCES = Repair(
    r"\.[A-Z][a-z]* [a-z]|\.[A-Z][a-z]+, ", [rewrite(rf"([a-z]{{2}}|[0-9%)])\.({SENTENCE_OPENER},? )", "$1. $2")]
)

# What follows a break is the rest of the address only if no ordinary word looks like it.
_REST_OF_PATH = r"[0-9A-Za-z]+[0-9A-Z_/-]|[0-9A-Za-z]+\.?$"

BROKEN_LINKS = Repair(
    "http",
    [
        rewrite(r"(https?) ?: ?/ ?/ ?", "$1://"),
        rewrite(rf"(://[0-9A-Za-z.-]+) ?\. (com|org|io|net|edu|github\.io){EDGE}", "$1.$2"),
        rewrite(r"(://github\.com/) ([0-9A-Za-z-]+/)", "$1$2"),
        rewrite(rf"(://github\.com/[0-9A-Za-z-]+/|://sites\.google\.com/view/) ({_REST_OF_PATH})", "$1$2"),
        repeated(
            r"://[^ ]*[0-9A-Za-z][_-] ",
            [rewrite(rf"(://[^ ]*[0-9A-Za-z][_-]) ({_REST_OF_PATH}|[0-9A-Za-z]+\.[a-z])", "$1$2")],
            3,
        ),
    ],
)

DASHES = Repair(
    "--",
    [
        rewrite("-{3,}", "—"),
        rewrite("--", "–"),
        repeated(r"://[^ ]*–[0-9A-Za-z]", [rewrite(r"(://[^ ()]*[0-9A-Za-z/])–([0-9A-Za-z])", "$1--$2")], 3),
    ],
)

_LEAD = r"((?:^|[^0-9A-Za-z.,^_-])[1-9][0-9]{0,2}(?:,[0-9]{3})*)"
# After these a number is an amount. After others it may be a label: "in phase 2, 120 patients".
_BEFORE_AN_AMOUNT = any_of("with of on than about over nearly (?:includ|compris|contain|generat|collect)[a-z]+")

# A plain space parts thousands only where two numbers make no sense: "7 000", or "of 59 746 images".
THOUSANDS = repeated(
    r"[0-9](?:\u2009|,? )[0-9]{3}",
    [
        rewrite(rf"{_LEAD} ([0-9]{{3}}) (000)([^0-9]|$)", "$1,$2,$3$4"),
        rewrite(rf"{_LEAD}(?:\u2009([0-9]{{3}})| (0[0-9]{{2}})|, (000))([^0-9]|$)", "$1,$2$3$4$5"),
        rewrite(r"( [a-z]+ [1-9][0-9]{1,2}) ([0-9]{3} [a-z]{5})", "$1,$2"),
        rewrite(rf"((?:^|[^0-9]) {_BEFORE_AN_AMOUNT} [1-9][0-9]{{0,2}}), ([0-9]{{3}} [a-z]{{5}})", "$1,$2"),
    ],
    4,
)

# "by 29. 46%, and" is one number, but "by 2. 46% of users" starts a sentence.
DECIMALS = Repair(
    "%",
    [
        Repair(
            r"[0-9](?:\. | \.)[0-9]+%",
            [rewrite(r"([a-z] +[0-9]{1,2})(?:\. ([0-9]{1,2}%(?:[,.]|$| [^o]| o[^f]))| \.([0-9]+%))", "$1.$2$3")],
        )
    ],
)
# "3,5%" has a decimal comma; "1,3,5%" is a list.
DECIMAL_COMMAS = Repair(",[0-9] ?%", [rewrite(r"((?:^|[ (])[0-9]{1,2}),([0-9] ?%)", "$1.$2")])
PLUS_MINUS = Repair(r"\+/[-−]", [rewrite(r"\+/[-−]", "±")])

DOUBLE_SPACES = Repair("  ", [rewrite("  +", " ")])
THIN_SPACES = Repair("\u2009", [rewrite("\u2009%", "%"), rewrite("[ \u2009]{2,}|\u2009", " ")])
