"""Numbers that point at something: addresses, dates, citations, list markers and labels."""

import polars as pl

from pipeline.extract.patterns import EDGE, after_word, before_word, either, ends, equals, one_of, starts
from pipeline.extract.quantities.screening.shapes import COUNTS_NOTHING, IS_BARE, IS_SMALL, IS_WHOLE, LISTED
from pipeline.extract.rules import Rule

_number = pl.col("number")

_MONTH = """
    Jan(?:uary)? Feb(?:ruary)? March Apr(?:il)? May June July Aug(?:ust)? Sept?(?:ember)? Oct(?:ober)? Nov(?:ember)?
    Dec(?:ember)?
"""
_PART_OF_DOCUMENT = one_of("""
    [Ff]ig(?:ure)? [Tt]able Tab [Ss]ection Sec [Cc]hapter Theorem Lemma Eq(?:uation)? Ref Appendix Column Nos? [Vv]ol pp
""")
_LABEL = one_of("""
    type level stage phase grade class step round layer version task track part case system tier order degree dimension
    day week site sample clone line fraction complex joint code number(?:ed)? norm length month
""")
_ADDRESS = either(r"://|www\.|\.(?:com|org|io|net|edu)/", rf"{EDGE}(?i-u:doi|arxiv|cid|is[bs]n)(?:: ?| 10\.)")
_TAKES_COUNT = "of with over than on and about around nearly to [a-z]+(?:ing|ly|[^e]s|ses|des) [Ww]e_[a-z]+"

_is_year_like = equals("text", "(?:1[89][0-9]{2}|20[0-3][0-9]|2050)b?")

ADDRESS_RULE = Rule(
    "not.address",
    ends("before", f"{_ADDRESS}[^ ]*"),
    False,
    finds=["See https://example.org/runs/⟦25⟧ for logs.", "The proof is in arXiv: ⟦2101.04567⟧."],
    ignores=["See https://example.org for all ⟦25⟧ logs.", "We add acid (⟦30%⟧)."],
)

REFERENCE_RULES = [
    Rule(
        "not.date",
        IS_WHOLE & (ends("before", rf"{EDGE}{one_of(_MONTH)}\.? (?:{LISTED})?") | before_word("after", _MONTH)),
        False,
        finds=["The crawl ended on ⟦12⟧ March.", "It ran on July ⟦3 to 5⟧."],
        ignores=["In March we ran ⟦12⟧ trials."],
    ),
    Rule(
        "not.decade",
        (equals("text", "(?:1[6-9]|20)[0-9]0s") & ~after_word("before", "to of takes"))
        | (equals("text", "[2-9]0s") & ends("before", "(?:the|early|late|mid)[ -]"))
        | (IS_WHOLE & starts("after", "'s")),
        False,
        finds=["The idea dates from the ⟦1980s⟧.", "It began in the early ⟦90s⟧.", "It is from the ⟦70⟧'s."],
        ignores=["A solve takes ⟦90s⟧."],
    ),
    Rule(
        "claim.count_like_year",
        _is_year_like
        & ~COUNTS_NOTHING
        & (after_word("before", _TAKES_COUNT) | ends("before", "~"))
        & ~(_number.is_between(2005, 2030) & after_word("before", "and to on year_of")),
        True,
        finds=["We label ⟦2000⟧ street scenes."],
        ignores=["It won the ⟦2019⟧ parsing contests."],
    ),
    Rule(
        "not.year",
        _is_year_like & ~(starts("after", "-[a-z]") & (_number % 100 == 0)),
        False,
        finds=["It won the ⟦2019⟧ parsing contests.", "We follow Ito et al. (⟦2021b⟧)."],
        ignores=["We solve a ⟦2000⟧-node graph."],
    ),
    Rule(
        "not.citation",
        IS_WHOLE & ends("before", r"\[(?:[0-9]+[,;–-] ?)*") & starts("after", r"(?:[,;–-] ?[0-9]+)*\]"),
        False,
        finds=["As shown before [⟦3, 14⟧], it is hard."],
        ignores=["The set is small [⟦30⟧ images]."],
    ),
    Rule(
        "not.marker_in_brackets",
        equals("text", "[0-9]{1,2}")
        & ends("before", r"\((?:[0-9]{1,2}[,.–-] ?)*")
        & starts("after", r"(?:[,–-] ?[0-9]{1,2})*\)"),
        False,
        finds=["It is (⟦1⟧) fast and small.", "Smoking is a known risk (⟦12,14⟧)."],
        ignores=["It needs few views (at most ⟦4⟧)."],
    ),
    Rule(
        "not.list_marker",
        IS_SMALL
        & (
            (starts("after", r"\.?\)") & ~ends("before", r"\([^()]+"))
            | (starts("after", r"[.:](?: |$|[A-Z])") & ends("before", "^|[:;,.] (?:and )?"))
            | (starts("after", " [A-Z][a-z]+(?: [A-Z]|$)") & (pl.col("before") == ""))
        ),
        False,
        finds=["It is ⟦1⟧) fast and small.", "We have two aims: ⟦1⟧. speed."],
        ignores=["The mean rank falls to ⟦3⟧."],
    ),
    Rule(
        "not.cross_reference",
        ends("before", rf"{EDGE}{_PART_OF_DOCUMENT}s?\.? \(?(?:{LISTED})?"),
        False,
        finds=["Table ⟦4⟧ lists the runs.", "See Figures ⟦2 and 3B⟧."],
        ignores=["The table lists ⟦4⟧ runs."],
    ),
    Rule(
        "not.label",
        IS_WHOLE
        & (
            (ends("before", rf"{EDGE}{_LABEL}s? (?:{LISTED})?") & COUNTS_NOTHING)
            | (after_word("before", "type level stage phase grade rank") & IS_SMALL)
            | (after_word("before", "top") & (COUNTS_NOTHING | (_number == 1)))
        ),
        False,
        finds=["We study type ⟦2⟧ diabetes.", "Blood was drawn at phases ⟦3 and 5⟧."],
        ignores=["We study ⟦2⟧ diabetes cohorts."],
    ),
    Rule(
        "not.named_version",
        IS_BARE & COUNTS_NOTHING & ends("before", f" versions? (?:{LISTED})?") & equals("text", r"[0-9]\.[0-9]"),
        False,
        finds=["We support versions ⟦1.0 and 2.0⟧."],
        ignores=["The small version is ⟦1.5⟧ ahead."],
    ),
    Rule(
        "not.broken_number",
        starts("text", "0[0-9]")
        | starts("after", "[0-9]|[;'][0-9]{3}|[,;] 0[0-9]{2}")
        | (ends("before", "[0-9][;']") & starts("text", "[0-9]{3}")),
        False,
        finds=["Vectors have ⟦4;096⟧ entries.", "We label ⟦12, 000⟧ scenes."],
        ignores=["We label ⟦12, 100⟧ and 400 scenes."],
    ),
    Rule(
        "not.scale_maximum",
        IS_BARE
        & ends("before", r"[0-9]\.[0-9]+(?:/| out of )|\(out of ")
        & equals("text", r"(?:4|5|7|10|100)(?:\.0+)?")
        & COUNTS_NOTHING,
        False,
        finds=["Raters give it 4.2 out of ⟦5⟧."],
        ignores=["It wins 4 out of ⟦5⟧ games."],
    ),
]
