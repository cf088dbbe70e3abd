"""What page layout leaves in a text: line breaks, broken words and links, spaced-out numbers."""

from pipeline.normalise.text.repair import GAP, Repair, any_of, chain, repeated, rewrite, swap

CONTROLS = Repair(
    r"[\x00-\x1f\x7f-\x9f]",
    [rewrite(r"[ \t-\r\x85]*[\t-\r\x85][ \t-\r\x85]*", " "), rewrite(r"[\x00-\x1f\x7f-\x9f]", GAP)],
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

_CONJUNCTIONS = any_of("and or to nor but vs versus as")

BROKEN_WORDS = Repair(
    r"[A-Za-z]- ",
    [rewrite(rf"([A-Za-z])- ({_CONJUNCTIONS}[ /.])", "$1-  $2"), rewrite(r"([a-z])- ([a-z])", "$1$2")],
)

BROKEN_LINKS = Repair(r"https? ?: ?/ ?/ |https? ?: /", [rewrite(r"(https?) ?: ?/ ?/ ?", "$1://")])

DASHES = Repair(
    "--",
    [
        rewrite("-{3,}", "—"),
        rewrite("--", "–"),
        repeated(r"://[^ ]*–[0-9A-Za-z]", [rewrite(r"(://[^ ()]*[0-9A-Za-z/])–([0-9A-Za-z])", "$1--$2")], 3),
    ],
)

_LEAD = r"((?:^|[^0-9A-Za-z.,^_-])[1-9][0-9]{0,2}(?:,[0-9]{3})*)"

THOUSANDS = repeated(
    r"[0-9](?:\u2009[0-9]|,? 0)[0-9]{2}",
    [rewrite(rf"{_LEAD}(?:\u2009([0-9]{{3}})| (0[0-9]{{2}})|, (000))([^0-9]|$)", "$1,$2$3$4$5")],
    4,
)

SPACING = Repair(r"  |\u2009", [rewrite("\u2009%", "%"), rewrite(r"[ \u2009]{2,}|\u2009", " ")])

MARGINS = chain(Repair("^ ", [rewrite("^ +", "")]), Repair(" $", [rewrite(" +$", "")]))
