"""Years, times, ratings and addresses. What can't be read is null, never a guess."""

import polars as pl

from pipeline.schema.tables import FIRST_YEAR, LAST_YEAR

_NO_VALUE = ["", "-", "--", "?", "[]", "n/a", "na", "nan", "nat", "none", "null", "unknown", "n.d.", "#n/a"]

# Day-first and month-first dates can't be told apart, so neither is here.
_TIME_FORMATS = [
    "%Y-%m-%d %H:%M:%S%.f%#z",
    "%Y-%m-%d %H:%M:%S%.f",
    "%Y-%m-%d %H:%M",
    "%Y-%m-%d",
    "%Y/%m/%d %H:%M:%S",
    "%Y/%m/%d",
    "%a, %d %b %Y %H:%M:%S %z",
    "%a, %d %b %Y %H:%M:%S",
    "%d %B %Y",
    "%B %d, %Y",
]
_TIME = pl.Datetime("us", "UTC")
_SCORE = r"-?[0-9]{1,3}(?:\.[0-9]+)?"


def stated(field: pl.Expr) -> pl.Expr:
    """The field without a scraper's `Label:###`, or null where it only says that there is no value."""
    text = field.str.replace(r"^[A-Za-z ]+:###", "").str.strip_chars()
    return pl.when(~text.str.to_lowercase().is_in(_NO_VALUE)).then(text)


def year(text: pl.Expr) -> pl.Expr:
    written = text.str.extract(r"(?:^|[^0-9.]|\.)((?:1[6-9]|2[01])[0-9]{2})(?:$|[^0-9]|[01][0-9][0-3][0-9]$)").cast(
        pl.Int32
    )
    found = pl.coalesce(_epoch(text).dt.year(), written)
    return pl.when(found.is_between(FIRST_YEAR, LAST_YEAR)).then(found)


def time(text: pl.Expr) -> pl.Expr:
    """A time without a zone is taken as UTC."""
    plain = text.str.replace(r"([0-9])T([0-9])", "$1 $2").str.replace(r" ?(?:Z|UTC|GMT)$", "")
    written = (plain.str.to_datetime(form, time_unit="us", time_zone="UTC", strict=False) for form in _TIME_FORMATS)
    found = pl.coalesce(_epoch(text), *written)
    return pl.when(found.dt.year().is_between(FIRST_YEAR, LAST_YEAR)).then(found)


def _epoch(text: pl.Expr) -> pl.Expr:
    milliseconds = text.str.extract(r"^([0-9]{12,13})(?:\.[0-9]+)?$").cast(pl.Int64)
    seconds = text.str.extract(r"^([0-9]{10})(?:\.[0-9]+)?$").cast(pl.Int64)
    return (pl.coalesce(milliseconds, seconds * 1000) * 1000).cast(_TIME)


def rating(text: pl.Expr) -> pl.Expr:
    """The mean of `6`, `6;8;5`, `[6, 8]`, `7/10`, `6.5 ± 1.2` or `8: accept`. `4,5` may be one score or two."""
    described = text.str.extract_all(rf"""(?:^|[;|'"\n]) ?{_SCORE}: ?[A-Za-z]""").list.join(";").replace("", None)
    scores = (
        pl.coalesce(described, text)
        .str.replace_all(rf"""["'|]|: ?[A-Za-z]| ?(?:±|\+/?-) ?{_SCORE}|/(?:5|10|100)$""", " ")
        .str.strip_chars()
    )
    is_list = scores.str.contains(rf"^[\[( ]*{_SCORE}(?:[,;\s]+{_SCORE})*[; \])]*$")
    has_decimal_comma = scores.str.contains(r"^[0-9]+,[0-9]+(?:$|[; ])")
    mean = scores.str.extract_all(_SCORE).cast(pl.List(pl.Float64)).list.mean()
    return pl.when(is_list & ~has_decimal_comma).then(mean)


def url(text: pl.Expr) -> pl.Expr:
    """The first web address in the field."""
    return text.str.replace(r"^www\.", "https://www.").str.extract(
        r"(?i-u:^|[ {<(])((?i-u:https?)://[^\s{}<>]*[^\s{}<>;,])"
    )
