"""What exports put round an abstract: quotes, a label, a copyright line."""

from pipeline.normalise.text.repair import Repair, rewrite

QUOTES = Repair(r'^"', [rewrite(r'^"(.*[.!?)/] ?)"$|^"([^"]*)"$', "$1$2")])
LABEL = Repair(
    r"^(?i-u:abstract|summary)",
    [rewrite(r"^(?i-u:abstract|summary) ?(?::#*|[.—–]|- ) ?|^A(?:bstract|BSTRACT) ([A-Z][a-z]* [a-z])", "$1")],
)
COPYRIGHT = Repair(
    r"©|Copyright|\([Cc]\) [12]",
    [rewrite(r"(.) (?:Copyright:? ?(?:©|\([Cc]\))?|©|\([Cc]\)) ?(?:19|20)[0-9]{2}.{0,300}$", "$1")],
)
