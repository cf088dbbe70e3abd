"""A paper's id: its global id where it has one, else a digest of its raw content."""

import hashlib
from collections.abc import Iterator

import polars as pl

from pipeline.normalise.text.repair import TRIM, Repair, any_of, chain, composed, is_not_ascii, rewrite

CONTENT_PREFIX = "sha:"
_DIGEST_CHARS = 20
_ROWS_AT_ONCE = 2_000

_ARXIV_NEW = r"[0-9]{2}(?:0[1-9]|1[0-2])\.[0-9]{4,5}"
_ARXIV_ARCHIVES = any_of(
    "acc-phys adap-org alg-geom ao-sci astro-ph atom-ph bayes-an chao-dyn chem-ph cmp-lg comp-gas cond-mat cs dg-ga "
    "funct-an gr-qc hep-ex hep-lat hep-ph hep-th math math-ph mtrl-th nlin nucl-ex nucl-th patt-sol physics plasm-ph "
    "q-alg q-bio quant-ph solv-int supr-con"
)
_ARXIV_OLD = rf"{_ARXIV_ARCHIVES}(?:\.[a-z-]+)?/[0-9]{{7}}"
_ARXIV_PLACE = r"arxiv\.org/(?:abs|pdf|html)/|arxiv: ?|arxiv\.org:|10\.48550/arxiv\."
_DOI = r"10\.[0-9]{4,9}(?:\.[0-9]+)*/"
# What a publisher's address has after the DOI. A few DOIs end in `#` themselves.
_DOI_TAIL = r"(?:[/.](?:full(?:text|-text)?|abstract|summary|meta|references|e?pdf|html?))*/?(?:#.+)?$"
# What a script or a template leaves where there is no id.
_NO_ID = r"^openreview:(?i-u:none|null|nan|na|undefined|unknown|x+)$|^doi:[^/]+/[nx.]{4,}$"
# A bare ISBN names a book, and exports give it to each chapter.
_BOOK_DOI = r"^doi:[^/]+/(?:[a-z]+/?)?97[89](?:-?[0-9]){10}$"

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


def paper_ids(parsed: pl.DataFrame, ids: pl.Series) -> pl.Series:
    """`ids` are the records' global ids. Null where a record has neither one of its own nor an abstract."""
    ids = ids.clear(len(ids)).zip_with(ids.str.contains(_BOOK_DOI), ids)
    rows = (ids.is_null() & parsed["abstract_raw"].is_not_null()).arg_true()
    return ids.scatter(rows, _content_ids(parsed.select("source_id", "title", "abstract_raw")[rows])).alias("paper_id")


def page_of(paper_id: pl.Expr) -> pl.Expr:
    """The address that a global id resolves at."""
    return pl.coalesce(
        pl.when(paper_id.str.starts_with(prefix)).then(page + paper_id.str.strip_prefix(prefix))
        for prefix, page in _PAGES.items()
    )


def global_ids(parsed: pl.DataFrame) -> pl.Series:
    """An arXiv id goes before a DOI, so that a preprint keeps its id when a journal's DOI is added to it."""
    # Every form has one of these signs, and most local ids have none.
    places = [
        pl.when(pl.col(name).str.contains("[:/%]")).then(pl.col(name).str.strip_chars())
        for name in ("global_id", "doi", "url", "source_id")
    ]
    found = parsed.select(
        read(place).alias(f"{service}{number}")
        for service, read in enumerate((_openreview_id, _arxiv_id, _doi))
        for number, place in enumerate(places)
    )
    return found.select(pl.coalesce(pl.when(~pl.all().str.contains(_NO_ID)).then(pl.all()))).to_series()


def arxiv_version(text: pl.Expr) -> pl.Expr:
    return text.str.extract(r"[./][0-9]{4,7}v([0-9]{1,3})(?:$|[^0-9])").cast(pl.UInt16)


def _openreview_id(text: pl.Expr) -> pl.Expr:
    place = r"^openreview:|openreview\.net/(?:forum|pdf)\?(?:[^ ]*&)?id="
    return "openreview:" + text.str.extract(rf"(?:{place})([A-Za-z0-9_-]+)")


def _arxiv_id(text: pl.Expr) -> pl.Expr:
    """Only where the text names arXiv: a bare `2001.0001` may be anybody's id."""
    found = text.str.to_lowercase().str.extract(
        rf"(?:{_ARXIV_PLACE})({_ARXIV_NEW}|{_ARXIV_OLD})(?:v[0-9]+)?(?:\.pdf)?(?:$|[ /?#])"
    )
    return "arxiv:" + found.str.replace(r"\.[a-z-]+/", "/")


def _doi(text: pl.Expr) -> pl.Expr:
    plain = text.str.to_lowercase().str.replace_many(
        {"%2f": "/", "%3c": "<", "%3e": ">", "%28": "(", "%29": ")", "\\_": "_"}
    )
    found = plain.str.extract(rf"(?:^|doi: ?|^doi |doi\.org/|/doi/(?:abs/|full/|e?pdf/)?)({_DOI}[^ ?]+)")
    return "doi:" + found.str.strip_chars_end(".,;").str.replace(_DOI_TAIL, "")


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
