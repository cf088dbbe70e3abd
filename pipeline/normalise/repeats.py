"""Which row of a repeated paper is kept, and which papers share an abstract."""

import zlib
from collections.abc import Callable

import polars as pl

from pipeline.normalise.identity import CONTENT_PREFIX, arxiv_version, rows_as_bytes

# Unrelated abstracts often share a stock first sentence of 80 characters, and very seldom this many.
OPENING_CHARS = 140

_OPTIONAL = ("source_id", "title", "venue", "year", "decision", "tier", "area", "url", "rating")
_LISTS = ("authors", "keywords")
_TIMES = ("updated_at", "retrieved_at")
_SUBMISSION = ("venue_hash", "year")
_FULLEST_FIRST = ("n_fields", "n_chars", "checksum")

_row, _paper_id, _reason = pl.col("row"), pl.col("paper_id"), pl.col("reject_reason")
_has_doi = _paper_id.str.starts_with("doi:")


def repeat_keys(normalised: pl.DataFrame) -> pl.DataFrame:
    """What `resolve_repeats` needs to know of each record, without its text.

    The hashes differ between Polars versions, so they are only tested for equality. `checksum` is stable.
    """
    abstract, has_global_id = pl.col("abstract"), ~_paper_id.str.starts_with(CONTENT_PREFIX)
    title = pl.when(has_global_id).then("title").str.to_lowercase().str.replace_all(r"[ -/:-@]+", "")
    on_arxiv = pl.when(_paper_id.str.starts_with("arxiv:"))
    return normalised.select(
        "source_file",
        "position",
        "paper_id",
        "reject_reason",
        "updated_at",
        "rating",
        "year",
        "decision",
        "tier",
        version=pl.coalesce(arxiv_version(on_arxiv.then(name)) for name in ("url", "source_id")),
        has_global_id=has_global_id,
        has_title=pl.col("title").is_not_null(),
        n_fields=pl.sum_horizontal(pl.col(_OPTIONAL).is_not_null(), pl.col(_LISTS).list.len() > 0).cast(pl.UInt8),
        n_chars=abstract.str.len_bytes(),
        checksum=_checksums(normalised),
        text_hash=abstract.hash(),
        opening_hash=abstract.str.head(OPENING_CHARS).str.to_lowercase().hash(),
        title_hash=_hash(title),
        venue_hash=_hash(pl.col("venue").str.to_lowercase()),
    )


def _hash(text: pl.Expr) -> pl.Expr:
    return pl.when(text.is_not_null()).then(text.hash())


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
    """The records of each paper that has several, the one that counts first.

    A deletion or a placeholder counts only if it is newer, and a record without an abstract never does.
    """
    candidates = rows.filter(_paper_id.is_not_null(), _reason.is_null() | _reason.is_in(["deleted", "placeholder"]))
    is_last_version = (pl.col("version") == pl.col("version").max().over("paper_id")).fill_null(True)
    best = [is_last_version, *_TIMES, _reason.is_null(), *_FULLEST_FIRST]
    ranked = candidates.filter(_paper_id.is_duplicated()).sort(
        [*best, "source_file", "position"], descending=[True] * len(best) + [False, False], nulls_last=True
    )
    # Under a shared DOI, a placeholder with another title says nothing of this paper.
    is_another_paper = _has_doi & (pl.col("title_hash") != _of_best_abstract("title_hash")).fill_null(False)
    return ranked.filter(_reason.ne_missing("placeholder") | (_is_newer(pl.col, _of_best_abstract) & ~is_another_paper))


def _of_first(column: str) -> pl.Expr:
    return pl.col(column).first().over("paper_id")


def _of_best_abstract(column: str) -> pl.Expr:
    return pl.col(column).filter(_reason.is_null()).first().over("paper_id")


def _is_newer(one: Callable[[str], pl.Expr], other: Callable[[str], pl.Expr]) -> pl.Expr:
    """Whether one record is surely newer, by the first sign of age that both have and that differs."""
    signs = (pl.when(one(name) != other(name)).then(one(name) > other(name)) for name in ("version", *_TIMES))
    return pl.coalesce(*signs, False)


def _outdated(versions: pl.DataFrame) -> pl.DataFrame:
    fate, conflict = _of_first("reject_reason"), _conflict()
    place = pl.format("{}, record {}", _of_first("source_file"), _of_first("position"))
    verdicts = [
        (fate == "deleted", "deleted", pl.format("{} was later deleted, by {}", _paper_id, place)),
        (fate == "placeholder", "deleted", pl.format("{} later became a placeholder, in {}", _paper_id, place)),
        (conflict.is_not_null(), "conflict", pl.format("{} is kept from {}, with {}", _paper_id, place, conflict)),
        (pl.lit(True), "repeat", pl.format("{} is kept from {}", _paper_id, place)),
    ]
    return (
        versions.select(
            "row",
            is_outdated=_reason.is_null() & (_row != _of_first("row")),
            reject_reason=pl.coalesce(pl.when(holds).then(pl.lit(reason)) for holds, reason, _ in verdicts),
            reject_detail=pl.coalesce(pl.when(holds).then(detail) for holds, _, detail in verdicts),
        )
        .filter("is_outdated")
        .drop("is_outdated")
    )


def _conflict() -> pl.Expr:
    """How the record that is kept contradicts this one, where no revision explains it."""

    def differs(column: str) -> pl.Expr:
        return pl.col(column) != _of_first(column)

    is_revised = _is_newer(_of_first, pl.col)
    is_other_text = differs("title_hash").fill_null(_has_doi) & differs("opening_hash")
    return (
        # A preprint may be rewritten, title and all. What has a DOI stays as it is.
        pl.when(is_other_text & (_has_doi | ~is_revised))
        .then(pl.lit("another title and abstract"))
        .when(~pl.col("has_global_id") & pl.any_horizontal(map(differs, _SUBMISSION)))
        .then(pl.lit("another venue or year"))
        .when(differs("decision") & ~is_revised)
        .then(pl.lit("another decision"))
    )


def _mean_ratings(versions: pl.DataFrame) -> pl.DataFrame:
    """A file with a row per review repeats a paper with nothing changed but the score."""
    unchanged = ("source_file", "updated_at", "version", "text_hash", *_SUBMISSION, "decision", "tier")
    is_same = (pl.col(name).eq_missing(_of_first(name)) for name in unchanged)
    reviews = versions.filter(*is_same, _reason.is_null()).group_by("paper_id")
    scores = reviews.agg(_row.first(), pl.col("rating").drop_nulls().sort()).filter(
        pl.col("rating").list.n_unique() > 1
    )
    return scores.select("row", mean_rating=pl.col("rating").list.mean())


def _duplicates(papers: pl.DataFrame) -> pl.DataFrame:
    """Point each paper at the best identified one with its abstract, or that one's original if it is bare."""
    is_accepted = pl.col("decision").eq_missing("accepted")
    originals = (
        papers.filter(pl.col("opening_hash").is_duplicated())
        .sort("has_global_id", "has_title", is_accepted, "paper_id", descending=[True, True, True, False])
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
