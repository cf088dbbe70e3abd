"""Parsed records to normalised ones: a row out for each row in, each a function of that row alone."""

import polars as pl

from pipeline.normalise import fields, lists
from pipeline.normalise.identity import global_ids, page_of, paper_ids
from pipeline.normalise.screening import IS_GARBLED, IS_TRUNCATED, REJECTIONS
from pipeline.normalise.text import clean_line, clean_text
from pipeline.normalise.venues import read_outcomes, read_venues
from pipeline.normalise.word_count import count_words
from pipeline.schema.stages import NormalisedRecords

_SHORT_FIELDS = ("venue", "year", "status", "area", "rating", "url", "updated_at")


def normalise_records(parsed: pl.DataFrame) -> pl.DataFrame:
    given = parsed.select(fields.stated(pl.col(name)).alias(name) for name in _SHORT_FIELDS)
    ids = global_ids(parsed)
    records = parsed.with_columns(
        paper_ids(parsed, ids),
        lists.authors(parsed),
        lists.keywords(parsed),
        *_venue_columns(given),
        *given.lazy().select(rating=fields.rating(pl.col("rating")), url=fields.url(pl.col("url"))).collect(),
        updated_at=fields.time(given["updated_at"]),
        source_id=pl.col("source_id").str.strip_chars().replace("", None),
        title=clean_line(parsed["title"]).replace("", None),
        abstract=clean_text(parsed["abstract_raw"]).replace("", None),
        area=clean_line(given["area"]).replace("", None),
    )
    return (
        _screened(records)
        .with_columns(
            flags=_flags(given),
            url=pl.coalesce("url", page_of(pl.lit(ids))),
            n_words=count_words(records["abstract"]),
        )
        .select(NormalisedRecords.column_names())
    )


def _venue_columns(given: pl.DataFrame) -> pl.DataFrame:
    """The venue's own year goes before the year column, which is often the date of submission."""
    venue = read_venues(given["venue"])
    by_status, by_venue = read_outcomes(given["status"]), read_outcomes(venue["status"])
    # "Under review" beside "ACL 2026 Long" is still undecided.
    may_decide = ~by_status["is_known"] | by_venue["decision"].ne_missing("accepted")
    # "Accept" in one field and "ICLR 2026 Oral" in the other: the venue's words say more, and agree.
    venue_says_more = (
        given["status"].is_null()
        | (by_status["decision"].is_null() & by_venue["decision"].is_not_null() & may_decide)
        | (by_status["decision"].eq_missing("accepted") & by_status["tier"].is_null() & by_venue["tier"].is_not_null())
    )
    status = venue["status"].zip_with(venue_says_more, given["status"])
    year = given.select(fields.year(pl.col("year"))).to_series()
    return read_outcomes(status).with_columns(
        venue=venue["name"], year=venue["year"].fill_null(year), status_raw=status
    )


def _screened(records: pl.DataFrame) -> pl.DataFrame:
    """Reject what is no abstract. A record that parsing rejected keeps its reason."""
    found = (pl.when(rejection.when).then(pl.lit(rejection.detail)) for rejection in REJECTIONS)
    reasons = {rejection.detail: rejection.reason for rejection in REJECTIONS}
    return records.with_columns(reject_detail=pl.coalesce("reject_detail", *found)).with_columns(
        reject_reason=pl.coalesce("reject_reason", pl.col("reject_detail").replace_strict(reasons, default=None))
    )


def _flags(given: pl.DataFrame) -> pl.Expr:
    def lost(column: str) -> pl.Expr:
        return pl.col(column).is_null() & given[column].is_not_null()

    raised = {
        "garbled_text": IS_GARBLED,
        "truncated_text": IS_TRUNCATED,
        "unreadable_year": lost("year"),
        "unreadable_date": lost("updated_at"),
        "unreadable_status": ~pl.col("is_known"),
        "unreadable_rating": lost("rating"),
        "unreadable_url": lost("url"),
    }
    return pl.concat_list(
        "flags", *(pl.when(holds).then(pl.lit(flag)) for flag, holds in raised.items())
    ).list.drop_nulls()
