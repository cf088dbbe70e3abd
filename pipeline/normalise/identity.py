"""A paper's id: its global id where it has one, else a digest of its raw content."""

import hashlib
from collections.abc import Iterator

import polars as pl

from pipeline.normalise.text.repair import TRIM, Repair, chain, composed, is_not_ascii, rewrite

CONTENT_PREFIX = "sha:"
_DIGEST_CHARS = 20
_ROWS_AT_ONCE = 2_000

_ARXIV_NEW = r"[0-9]{2}(?:0[1-9]|1[0-2])\.[0-9]{4,5}"
_ARXIV_OLD = r"[a-z-]+(?:\.[a-z]{2})?/[0-9]{7}"
_ARXIV_PLACE = r"arxiv\.org/(?:abs|pdf|html)/|arxiv: ?|arxiv\.org:|10\.48550/arxiv\."
_DOI = r"10\.[0-9]{4,9}(?:\.[0-9]+)*/"

# What copying, re-saving or re-wrapping a file does to its text.
_canonical = chain(
    Repair(is_not_ascii, [Repair(r"[\p{M}\u1100-\u11ff\u00a0]", [composed, rewrite("\u00a0", " ")])]),
    Repair(r"[\t\n\r]", [rewrite(r"[\t\n\r]", " ")]),
    Repair("  ", [rewrite("  +", " ")]),
    TRIM,
)

_PAGES = {
    "openreview:": "https://openreview.net/forum?id=",
    "arxiv:": "https://arxiv.org/abs/",
    "doi:": "https://doi.org/",
}


def paper_ids(parsed: pl.DataFrame) -> pl.Series:
    """Null where a record has neither a global id nor an abstract."""
    ids = _global_ids(parsed)
    rows = (ids.is_null() & parsed["abstract_raw"].is_not_null()).arg_true()
    return ids.scatter(rows, _content_ids(parsed.select("source_id", "title", "abstract_raw")[rows])).alias("paper_id")


def page_of(paper_id: pl.Expr) -> pl.Expr:
    """The address that a global id resolves at."""
    return pl.coalesce(
        pl.when(paper_id.str.starts_with(prefix)).then(page + paper_id.str.strip_prefix(prefix))
        for prefix, page in _PAGES.items()
    )


def _global_ids(parsed: pl.DataFrame) -> pl.Series:
    """An arXiv id goes before a DOI, so that a preprint keeps its id when a journal's DOI is added to it."""
    places = [pl.col(name).str.strip_chars() for name in ("global_id", "doi", "url", "source_id")]
    services = (_openreview_id, _arxiv_id, _doi)
    return parsed.select(pl.coalesce(read(place) for read in services for place in places)).to_series()


def _openreview_id(text: pl.Expr) -> pl.Expr:
    place = r"^openreview:|openreview\.net/(?:forum|pdf)\?(?:[^ ]*&)?id="
    return "openreview:" + text.str.extract(rf"(?:{place})([^ &#]+)")


def _arxiv_id(text: pl.Expr) -> pl.Expr:
    found = text.str.to_lowercase().str.extract(
        rf"(?:^|{_ARXIV_PLACE})({_ARXIV_NEW}|{_ARXIV_OLD})(?:v[0-9]+)?(?:\.pdf)?(?:$|[ /?#])"
    )
    return "arxiv:" + found.str.replace(r"\.[a-z]{2}/", "/")


def _doi(text: pl.Expr) -> pl.Expr:
    plain = text.str.to_lowercase().str.replace_many(
        {"%2f": "/", "%3c": "<", "%3e": ">", "%28": "(", "%29": ")", "\\_": "_"}
    )
    found = plain.str.extract(rf"(?:^|doi: ?|^doi |doi\.org/|/doi/(?:abs/|full/|e?pdf/)?)({_DOI}[^ ?]+)")
    return "doi:" + found.str.strip_chars_end(".,;")


def _content_ids(content: pl.DataFrame) -> pl.Series:
    """Digest the input's own id, the title and the abstract, as given but for white space and Unicode form.

    Published ids rest on this exact recipe. It uses no cleaned text, which changes with the rules, and no file name,
    position, venue or score, which change with an export or a flag.
    """
    canonical = pl.DataFrame([_canonical(column.fill_null("")) for column in content])
    digests = [hashlib.sha256(row).hexdigest() for row in rows_as_bytes(canonical)]
    return CONTENT_PREFIX + pl.Series(digests, dtype=pl.String).str.head(_DIGEST_CHARS)


def rows_as_bytes(frame: pl.DataFrame) -> Iterator[bytes]:
    """Each row's values, one a line. A slice at a time, because a copy of all the text costs more than its digest."""
    for rows in frame.iter_slices(_ROWS_AT_ONCE):
        yield from (
            rows.select(pl.concat_str(pl.all(), separator="\n", ignore_nulls=True).cast(pl.Binary))
            .to_series()
            .to_list()
        )
