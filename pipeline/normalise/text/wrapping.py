"""What exports put round an abstract: quotes, a label, a copyright line."""

from pipeline.normalise.text.layout import SENTENCE_OPENER
from pipeline.normalise.text.repair import Repair, any_of, rewrite

# Inner quotes are doubled, as in CSV, or come in pairs. '"Fairness" is hard to "define"' is not wrapped.
QUOTES = Repair(
    r'^"(?:(?:[^"]|"")*|[^"]*(?:[ (\[—]"[^"]*"[^"]*)*)"$',
    [lambda texts: texts.str.strip_prefix('"').str.strip_suffix('"'), rewrite('""', '"')],
)

# Some exports keep only the closing quote. After a digit it may mean inches.
STRAY_QUOTE = Repair('"$', [rewrite(r'^([^"]*[^"0-9])"$', "$1")])

_LABELS = [
    r"(?i-u:abstract|summary) ?(?::#*|[.—–]|- ) ?",
    r"Summary form only given\. ",
    "ABSTRACT ",
    # Without punctuation, the word may be part of the prose: "Abstract Meaning Representation is".
    rf"Abstract ({SENTENCE_OPENER} )",
]
LABEL = Repair("^(?i-u:abstract|summary)", [rewrite(f"^(?:{'|'.join(_LABELS)})", "$1")])

_YEAR = "(?:19|20)[0-9]{2}"
# "(c) 2000 images" is an item in a list, so a capital must follow the year.
_NOTICE = "|".join(
    [
        rf"(?:Crown )?(?:[Cc]opyright|COPYRIGHT):? ?(?:©|\([Cc]\)|{_YEAR})",
        rf"© ?(?:{_YEAR}|[A-Z])",
        rf"\([Cc]\) ?(?:{_YEAR},? (?:by )?[A-Z]|The Author)",
        r"\(Psyc(?:Info|INFO) Database Record",
        r"This article is protected by copyright|All [Rr]ights [Rr]eserved|Published by Elsevier",
    ]
)
_CONNECTOR = any_of("by of and the for under exclusive licen[cs]e licensee to part et al on behalf")
_OWNER = rf"[^ .]*(?:,? (?:[A-Z]\.[A-Z]|[A-Z(&©][^ .]*|{_YEAR}|{_CONNECTOR}))*\."

COPYRIGHT = Repair(
    r"©|opyright|COPYRIGHT|\([Cc]\)|ights [Rr]eserved|by Elsevier",
    [
        rewrite(rf"^(?:(?:{_NOTICE}){_OWNER},? ?)+", ""),
        rewrite(rf"""(?:([.!?]["')\]]?) ?(?:{_NOTICE})| © ?{_YEAR},? [A-Z]).{{0,400}}$""", "$1"),
    ],
)
