"""Venue, year, decision and tier, from the many ways in which sources run them together.

A corpus has few distinct venues and statuses, so each is read once, in Python.
"""

import re
from typing import NamedTuple

import polars as pl

from pipeline.normalise.text import clean_line


class Outcome(NamedTuple):
    decision: str | None = None
    tier: str | None = None


class Venue(NamedTuple):
    name: str | None
    year: int | None = None
    status: str | None = None


# The first that matches wins. An empty outcome is understood, but is no decision.
_OUTCOMES = {
    r"withdraw\w*": Outcome("withdrawn"),
    r"(?:under|in) (?:review|consideration|submission)|(?:decision )?pending|awaiting|undecided": Outcome(),
    r"(?:desk )?reject\w*|not accepted|declined": Outcome("rejected"),
    r"(?:oral|spotlight|poster) ?(?:/|or) ?(?:oral|spotlight|poster)": Outcome("accepted"),
    r"spotlight(?:s|poster)?|highlight|(?:notable )?top 25%": Outcome("accepted", "spotlight"),
    r"(?:conditional)?orals?|talk|(?:notable )?top 5%": Outcome("accepted", "oral"),
    r"(?:conditional)?posters?": Outcome("accepted", "poster"),
    r"accept(?:ed|s)?|published": Outcome("accepted"),
    r"(?:blind )?submi(?:ssion|tted)|active": Outcome(),
    r"main|long|short|findings|technical|industry|(?:system )?demo(?:nstration)?s?": Outcome("accepted"),
}
_STATUS = "|".join(_OUTCOMES)
# As a status, a workshop is no decision on the main track. In a venue it is part of the name.
_OUTCOMES["workshop"] = Outcome()

# Words that take back the outcome beside them: a denial, a reviewer's advice, a hope, or a tier only applied for.
_HEDGE = r"not|no|never|non|un|\w+n['’]t|weak(?:ly)?|borderline|lean(?:ing)?|likely|maybe|if|recommend(?:ed)?|nominated"
_UNSETTLED = re.compile(
    rf"\b(?!not accepted\b(?! yet))(?:{_HEDGE}) (?:(?:yet|been|be|an?|as|for|to|selected) )*(?:{_STATUS})\b"
    rf"|\b(?:{_STATUS})(?: candidate| ?\?)"
    r"|^(?!.*(?:accept|publish|reject|declin|withdraw)).*\bsubmi(?:ssions?|tted)\b"
)

_YEAR = r"(?:19|20)\d\d"
_VENUE_ID = re.compile(
    rf"(?:\w[\w.-]*\.[a-z]+/(?:conf/|journals/)?(?=\D)|(?=\w+\.[a-z]+/{_YEAR}))(\S*?)/({_YEAR})(?:/(\S*))?"
)
_LEADING_STATUS = re.compile(
    r"(submitted|accepted|rejected|withdrawn|under review|decision pending) (?:to|by|at|for|from) ", re.I
)
_TRAILING_STATUS = re.compile(rf"(?:[ ,:(\[–—-]+(?:{_STATUS}|papers?|conference|track)[)\]]?)+$", re.I)
_YEAR_IN_NAME = re.compile(rf"(?<![\d./:-])(?:({_YEAR})(?![\w-])|(?<=[A-Za-z]) ?'([0-3]\d)\b)|(?<=[A-Z]-)({_YEAR})\b")
_LONGEST_NAME = 400


def read_venues(venues: pl.Series) -> pl.DataFrame:
    """For each venue as given: `name`, `year`, and the venue's own words as `status` where they hold one."""
    given = venues.drop_nulls().unique()
    read = [_read_venue(text) for text in clean_line(given)]
    return _spread(
        venues, given, pl.DataFrame(read, {"name": pl.String, "year": pl.Int32, "status": pl.String}, orient="row")
    )


def read_outcomes(statuses: pl.Series) -> pl.DataFrame:
    """For each status: `decision`, `tier`, and whether it `is_known`."""
    given = statuses.drop_nulls().unique()
    read = [(*(outcome or Outcome()), outcome is not None) for outcome in map(_read_outcome, given)]
    schema = {"decision": pl.String, "tier": pl.String, "is_known": pl.Boolean}
    return _spread(statuses, given, pl.DataFrame(read, pl.Schema(schema), orient="row"))


def _spread(values: pl.Series, distinct: pl.Series, read: pl.DataFrame) -> pl.DataFrame:
    return (
        values.to_frame("given")
        .join(read.with_columns(given=distinct), on="given", how="left", maintain_order="left")
        .drop("given")
    )


def _read_outcome(status: str) -> Outcome | None:
    words = re.sub(r"[_-]", " ", status.lower())
    if _UNSETTLED.search(words):
        return Outcome()
    return next(
        (outcome for pattern, outcome in _OUTCOMES.items() if re.search(rf"\b(?:{pattern})(?!\w)", words)), None
    )


def _read_venue(text: str) -> Venue:
    if len(text) > _LONGEST_NAME:
        return Venue(text)
    if venue_id := _VENUE_ID.fullmatch(text):
        return _read_venue_id(venue_id)
    leading = _LEADING_STATUS.match(text)
    name = text[leading.end() :] if leading else text
    year = _YEAR_IN_NAME.search(name)
    if not year:
        # Only a year tells a tier from the end of a name, as in "Medicina Oral".
        return Venue(name or None, None, text if leading else None)
    tail = _TRAILING_STATUS.search(name, year.end())
    has_status = tail is not None and _read_outcome(tail[0]) is not None
    if tail and (has_status or tail.start() == year.end()):
        name = name[: tail.start()]
    return Venue(_without_year(name) or None, _full_year(year), text if leading or has_status else None)


def _read_venue_id(venue_id: re.Match[str]) -> Venue:
    """`ICLR.cc/2026/Conference/Rejected_Submission`. A bare id is no decision: old venues gave it to every paper."""
    path, year, rest = venue_id.groups("")
    name = re.sub(r"\.[a-z]+$", "", path).split("/")
    tracks = [part for part in rest.split("/") if part.lower() not in ("conference", "track", "-", "")]
    has_status = bool(tracks) and tracks[-1].lower().endswith("submission")
    words = [*name, *(tracks[:-1] if has_status else tracks)]
    return Venue(" ".join(words).replace("_", " ") or None, int(year), venue_id[0] if has_status else None)


def _full_year(year: re.Match[str]) -> int:
    return int(year[1] or year[3] or f"20{year[2]}")


def _without_year(name: str) -> str:
    name = re.sub(r"\( *\)|[ -]+(?=[,:)])", "", _YEAR_IN_NAME.sub(" ", name))
    return " ".join(name.split()).strip(" ,:-–—")
