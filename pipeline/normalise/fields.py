"""Years, times, ratings and addresses. What can't be read is null, never a guess."""

import polars as pl

from pipeline.schema.tables import FIRST_YEAR, LAST_YEAR

_NO_VALUE = ["", "-", "--", "?", "[]", "n/a", "na", "nan", "nat", "none", "null", "unknown", "n.d.", "#n/a"]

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
_SPREADSHEET_DAYS_TO_1970 = 25_569
_SCORE = r"-?[0-9]{1,3}(?:\.[0-9]+)?(?:[Ee][-+]0[0-2])?"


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


def time(texts: pl.Series) -> pl.Series:
    """A time without a zone is taken as UTC. Each distinct text is read once, by the first format that fits."""
    text, found = pl.col("text"), pl.col("time")
    plain = text.str.replace(r"([0-9])T([0-9])", "$1 $2").str.replace(r" ?(?:Z|UTC|GMT)$", "")
    read = (
        texts.unique().to_frame("given").with_columns(text=pl.col("given")).with_columns(text=plain, time=_epoch(text))
    )
    read = read.lazy().with_columns(text=pl.coalesce(_year_first(text), text)).collect()
    for form in _TIME_FORMATS:
        unread = pl.when(found.is_null()).then(text)
        read = read.with_columns(
            found.fill_null(unread.str.to_datetime(form, time_unit="us", time_zone="UTC", strict=False))
        )
    read = read.filter(found.dt.year().is_between(FIRST_YEAR, LAST_YEAR))
    return texts.replace_strict(read["given"], read["time"], default=None, return_dtype=_TIME)


def _year_first(text: pl.Expr) -> pl.Expr:
    """Reorder `15/03/2024` or `03/15/2024`. Null for `03/04/2024`, which may be either."""
    parts = text.str.extract_groups(
        r"^(?<a>[0-9]{1,2})[./-](?<b>[0-9]{1,2})[./-](?<year>[0-9]{4})(?<time>| .*)$"
    ).struct
    a, b = parts["a"].cast(pl.Int8), parts["b"].cast(pl.Int8)
    month, day = pl.min_horizontal(a, b), pl.max_horizontal(a, b)
    return pl.when((day > 12) | (a == b)).then(pl.format("{}-{}-{}{}", parts["year"], month, day, parts["time"]))


def _epoch(text: pl.Expr) -> pl.Expr:
    """A time given as a number: epoch milliseconds or seconds, or a spreadsheet's day number."""
    milliseconds = text.str.extract(r"^([0-9]{12,13})(?:\.[0-9]+)?$").cast(pl.Int64)
    seconds = text.str.extract(r"^([0-9]{10})(?:\.[0-9]+)?$").cast(pl.Int64)
    days = text.str.extract(r"^([2-6][0-9]{4}(?:\.[0-9]+)?)$").cast(pl.Float64) - _SPREADSHEET_DAYS_TO_1970
    return (pl.coalesce(milliseconds, seconds * 1000, (days * 86_400).round().cast(pl.Int64) * 1000) * 1000).cast(_TIME)


def rating(text: pl.Expr) -> pl.Expr:
    """The mean of `6`, `6;8;5`, `[6, 8]`, `7/10`, `6.5 ± 1.2` or `8: accept`.

    `6,25` has a decimal comma, but `4,5` and `8,10` may be one score or two.
    """
    text = text.str.normalize("NFKC").str.replace(r"^([0-9]),([02-9][0-9]+|1[1-9][0-9]*)$", "$1.$2")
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
