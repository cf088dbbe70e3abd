"""The frames that pass between stages. Internal: they live only in the cache.

Parsing and normalising keep one row per input record, good or bad, so no record can go missing unseen.
"""

import dataframely as dy
import polars as pl

from pipeline.schema.tables import Claims, Links, Mentions, Papers, Rejects


class Record(dy.Schema):
    source_file = dy.String(primary_key=True, description="The input file.")
    position = dy.Int32(primary_key=True, min=0, description="The record's number in its file, from 1.")
    reject_reason = Rejects.reason.with_nullable(True).with_description("Why it is set aside; null for a good record.")
    reject_detail = Rejects.detail.with_nullable(True)

    @dy.rule()
    def rejects_say_why(cls) -> pl.Expr:
        return pl.col("reject_reason").is_null() == pl.col("reject_detail").is_null()


def _as_given(description: str) -> dy.String:
    return dy.String(nullable=True, description=description)


class ParsedRecords(Record):
    """One row per input record, with the source's fields under our names and their text as given."""

    source = Papers.source
    source_id = _as_given("The input's own id.")
    global_id = _as_given("`openreview:ID` or `arxiv:ID`, where the format itself shows that the id is one.")
    doi = _as_given("A DOI, bare or as a URL.")
    url = _as_given("The paper's page.")
    updated_at = _as_given("When the source last changed the record: a date, a time or epoch milliseconds.")
    title = _as_given("The title.")
    abstract_raw = _as_given("The abstract.")
    authors = dy.List(dy.String(), nullable=True, description="Authors, where the format separates them.")
    authors_text = _as_given("Authors, where they came as one string.")
    keywords = dy.List(dy.String(), nullable=True, description="Keywords, where the format separates them.")
    keywords_text = _as_given("Keywords, where they came as one string.")
    venue = _as_given("The venue, which may hold a year and a tier too.")
    year = _as_given("The year, or a date of publication.")
    status = _as_given("The decision or tier.")
    area = _as_given("The primary subject area.")
    rating = _as_given("A review score, or several.")
    flags = Papers.flags


class NormalisedRecords(Record):
    """One row per input record, cleaned and identified. Repeats are still among them."""

    paper_id = dy.String(nullable=True, description="Null only where the record is rejected.")
    source = Papers.source
    source_id = Papers.source_id
    updated_at = Papers.updated_at
    title = Papers.title
    authors = Papers.authors
    venue = Papers.venue
    year = Papers.year
    decision = Papers.decision
    tier = Papers.tier
    status_raw = Papers.status_raw
    area = Papers.area
    keywords = Papers.keywords
    url = Papers.url
    rating = Papers.rating
    abstract = Papers.abstract.with_nullable(True)
    abstract_raw = _as_given("The abstract as the input gave it.")
    n_words = Papers.n_words
    flags = Papers.flags

    @dy.rule()
    def good_records_are_whole(cls) -> pl.Expr:
        whole = pl.col("paper_id").is_not_null() & pl.col("abstract").is_not_null()
        return whole | pl.col("reject_reason").is_not_null()


class Extracted(dy.Schema):
    doc = dy.UInt32(primary_key=True, description="The record's row in its batch; repeats share a `paper_id`.")


class ExtractedClaims(Extracted, Claims):
    """The claims of every good record. Those of repeats are still among them."""


class ExtractedMentions(Extracted, Mentions):
    pass


class ExtractedLinks(Extracted, Links):
    pass


class ExtractedSignals(Extracted):
    n_claims = Papers.n_claims
    code_status = Papers.code_status
    sota = Papers.sota


EXTRACTED: dict[str, type[dy.Schema]] = {
    "claims": ExtractedClaims,
    "mentions": ExtractedMentions,
    "links": ExtractedLinks,
    "signals": ExtractedSignals,
}
