"""Which row of a repeated paper is kept, and which papers share an abstract."""

import zlib

import polars as pl

from pipeline.normalise.identity import CONTENT_PREFIX, rows_as_bytes

# Unrelated abstracts often share a stock first sentence of 80 characters, and very seldom this many.
OPENING_CHARS = 140

_OPTIONAL = ("source_id", "title", "venue", "year", "decision", "tier", "area", "url", "rating")
_LISTS = ("authors", "keywords")
_NEWEST_FIRST = ("updated_at", "retrieved_at")
_FULLEST_FIRST = ("n_fields", "n_chars", "checksum")

_row, _paper_id, _reason = pl.col("row"), pl.col("paper_id"), pl.col("reject_reason")


def repeat_keys(normalised: pl.DataFrame) -> pl.DataFrame:
    """What `resolve_repeats` needs to know of each record, without its text.

    The hashes differ between Polars versions, so they are only tested for equality. `checksum` is stable.
    """
    abstract = pl.col("abstract")
    return normalised.select(
        "source_file",
        "position",
        "paper_id",
        "reject_reason",
        "updated_at",
        "rating",
        has_global_id=~_paper_id.str.starts_with(CONTENT_PREFIX),
        has_title=pl.col("title").is_not_null(),
        is_accepted=pl.col("decision").eq_missing("accepted"),
        n_fields=pl.sum_horizontal(pl.col(_OPTIONAL).is_not_null(), pl.col(_LISTS).list.len() > 0).cast(pl.UInt8),
        n_chars=abstract.str.len_bytes(),
        checksum=_checksums(normalised),
        text_hash=abstract.hash(),
        opening_hash=abstract.str.head(OPENING_CHARS).str.to_lowercase().hash(),
    )


def _checksums(normalised: pl.DataFrame) -> pl.Series:
    content = normalised.select(
        "source", "status_raw", "abstract_raw", *_OPTIONAL, pl.col("flags", *_LISTS).list.join(";")
    )
    return pl.Series(list(map(zlib.crc32, rows_as_bytes(content))), dtype=pl.UInt32)


def resolve_repeats(keys: pl.DataFrame) -> pl.DataFrame:
    """For each row of `keys`, in order: `reject_reason` and `reject_detail` if it is rejected here, and `duplicate_of`.

    `keys` holds every batch's `repeat_keys`, and `retrieved_at`. `mean_rating` is set on a kept row whose repeats in
    the same file are its other reviews.
    """
    rows = keys.with_row_index("row")
    versions = _versions(rows)
    outdated = _outdated(versions)
    papers = rows.filter(_reason.is_null()).join(outdated, on="row", how="anti")
    resolved = rows.select("row")
    for found in (outdated, _duplicates(papers), _mean_ratings(versions)):
        resolved = resolved.join(found, on="row", how="left", maintain_order="left")
    return resolved.drop("row")


def _versions(rows: pl.DataFrame) -> pl.DataFrame:
    """The records of each paper that has several, the one that counts first. A deletion counts only if it is newer."""
    candidates = rows.filter(_paper_id.is_not_null(), _reason.is_null() | (_reason == "deleted"))
    best = [*_NEWEST_FIRST, _reason.is_null(), *_FULLEST_FIRST]
    return candidates.filter(_paper_id.is_duplicated()).sort(
        [*best, "source_file", "position"], descending=[True] * len(best) + [False, False], nulls_last=True
    )


def _of_first(column: str) -> pl.Expr:
    return pl.col(column).first().over("paper_id")


def _outdated(versions: pl.DataFrame) -> pl.DataFrame:
    is_deleted = _of_first("reject_reason").is_not_null()
    place = pl.format("{}, record {}", _of_first("source_file"), _of_first("position"))
    return (
        versions.select(
            "row",
            is_outdated=_reason.is_null() & (_row != _of_first("row")),
            reject_reason=pl.when(is_deleted).then(pl.lit("deleted")).otherwise(pl.lit("repeat")),
            reject_detail=pl.when(is_deleted)
            .then(pl.format("{} was later deleted, by {}", _paper_id, place))
            .otherwise(pl.format("{} is kept from {}", _paper_id, place)),
        )
        .filter("is_outdated")
        .drop("is_outdated")
    )


def _mean_ratings(versions: pl.DataFrame) -> pl.DataFrame:
    """A file with a row per review repeats a paper with nothing changed but the score."""
    is_same = (pl.col(name).eq_missing(_of_first(name)) for name in ("source_file", "updated_at", "text_hash"))
    reviews = versions.filter(*is_same, _reason.is_null()).group_by("paper_id")
    scores = reviews.agg(_row.first(), pl.col("rating").drop_nulls().sort()).filter(
        pl.col("rating").list.n_unique() > 1
    )
    return scores.select("row", mean_rating=pl.col("rating").list.mean())


def _duplicates(papers: pl.DataFrame) -> pl.DataFrame:
    """Point each paper at the best identified one with its abstract, or that one's original if it is bare."""
    originals = (
        papers.filter(pl.col("opening_hash").is_duplicated())
        .sort("has_global_id", "has_title", "is_accepted", "paper_id", descending=[True, True, True, False])
        .with_columns(is_identified=pl.col("has_global_id") | pl.col("has_title"))
        .with_columns(
            original=_paper_id.first().over("text_hash"),
            is_identified=pl.col("is_identified").first().over("text_hash"),
        )
    )
    identified = pl.col("original").filter("is_identified")
    # An opening that two identified abstracts share says nothing about which of them a third one is.
    opens_alike = pl.when(~pl.col("is_identified") & (identified.n_unique().over("opening_hash") == 1)).then(
        identified.first().over("opening_hash")
    )
    linked = originals.with_columns(duplicate_of=pl.coalesce(opens_alike, "original"))
    return linked.filter(pl.col("duplicate_of") != _paper_id).select("row", "duplicate_of")
