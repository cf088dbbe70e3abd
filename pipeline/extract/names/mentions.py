"""The benchmarks, metrics and models named in abstracts."""

import polars as pl

from pipeline.extract.names.lexicon import lexicon_of
from pipeline.extract.names.listed import add_listed
from pipeline.extract.names.models import parameters
from pipeline.extract.names.scan import scan
from pipeline.extract.names.unlisted import add_unlisted
from pipeline.vocabulary import Vocabulary


def find_mentions(papers: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """The mentions in `papers` (`doc`, `abstract`), sorted by `doc` and `span_start`."""
    lexicon = lexicon_of(vocabulary)
    words = scan(papers, lexicon)
    words = add_listed(words, papers, lexicon)
    names = add_unlisted(words, papers)
    return names.select(
        doc=papers["doc"][names["paper"]],
        span_start="span_start",
        span_end="span_end",
        kind="kind",
        name="name",
        text=papers["abstract"][names["paper"]].str.slice(names["span_start"], names["span_end"] - names["span_start"]),
        parameters=pl.when(pl.col("kind") == "model").then(parameters(pl.col("text"))),
    ).sort("doc", "span_start")
