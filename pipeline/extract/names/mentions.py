"""The benchmarks, metrics and models named in abstracts."""

import polars as pl

from pipeline.extract.names.lexicon import lexicon_of
from pipeline.extract.names.listed import add_listed
from pipeline.extract.names.models import parameters, trim_models
from pipeline.extract.names.phrases import join_runs
from pipeline.extract.names.scan import cut, scan
from pipeline.extract.names.siblings import with_siblings
from pipeline.extract.names.unlisted import add_unlisted
from pipeline.extract.patterns import EDGE, ends, one_of, starts, words
from pipeline.vocabulary import Vocabulary

_TEXT, _KIND = pl.col("text"), pl.col("kind")

# "A memory bank" and "over time" name no metric, so these words count only beside a figure.
_EVERYDAY = one_of(
    "time cost error memory energy speed acceleration comput(?:e|ation) overhead storage parameters reward regret "
    "correlation sparsity forgetting precision recall specificity"
)
_SCORE = r"[0-9](?:%|×|x|\.[0-9]+)"
_IS_IDLE = (
    (_KIND == "metric")
    & _TEXT.str.contains(f"^(?i-u:{_EVERYDAY})s?$")
    & ~ends("before", f"{_SCORE} {words(3)}|{EDGE}precision(?:,| and|/|-) ?")
    & ~starts("after", rf" {words(1)}(?:by|of|to|from) {words(2)}[+~]?[0-9.]*{_SCORE}")
    & ~(_TEXT.is_in(["precision", "recall"]) & (pl.col("after").is_in([" and ", ", ", "/"]) | pl.col("before").is_in([" and ", ", ", "/"])))
)


def find_mentions(papers: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """The mentions in `papers` (`doc`, `abstract`), sorted by `doc` and `span_start`."""
    names = add_unlisted(find_words(papers, vocabulary), papers)
    names = with_siblings(names, lexicon_of(vocabulary))
    return names.select(
        doc=papers["doc"][names["paper"]],
        span_start="span_start",
        span_end="span_end",
        kind="kind",
        name="name",
        text=cut(names, papers, pl.col("span_start"), pl.col("span_end")),
        parameters=pl.when(_KIND == "model").then(parameters(_TEXT)),
    ).sort("doc", "span_start")


def find_words(papers: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """Everything that may be a name, with the `kind` and `name` of those that the vocabulary knows."""
    lexicon = lexicon_of(vocabulary)
    found = add_listed(trim_models(scan(papers, lexicon)), papers, lexicon)
    opens_sentence = pl.col("before").str.ends_with(". ") | (pl.col("span_start") == 0)
    is_plain_opener = _KIND.is_null() & opens_sentence & _TEXT.str.contains("^[A-Z][a-z]*$")
    return join_runs(found.filter(~is_plain_opener & ~_IS_IDLE.fill_null(False)), papers, lexicon)
