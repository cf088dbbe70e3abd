"""The benchmarks, metrics and models named in abstracts."""

import polars as pl

from pipeline.extract.names.lexicon import lexicon_of
from pipeline.extract.names.listed import add_listed, read_words
from pipeline.extract.names.models import parameters, trim_models
from pipeline.extract.names.phrases import join_runs
from pipeline.extract.names.scan import cut, scan
from pipeline.extract.names.siblings import with_siblings
from pipeline.extract.names.unlisted import apply_verdicts, judge
from pipeline.extract.names.unlisted_rules import HAS_CUE
from pipeline.extract.names.words import EVERYDAY_METRICS
from pipeline.extract.patterns import ends, starts, words
from pipeline.vocabulary import Vocabulary

_TEXT, _KIND = pl.col("text"), pl.col("kind")

_NEAR_BYTES = len(", as well as the ")

# "Low precision" and "we recall" name no metric, so these two count only beside a figure or another metric.
_SCORE = r"[0-9](?:%|\.[0-9])"
_JOINTS = [" and ", ", ", ", and ", "/", "-"]
_IS_IDLE = pl.col("name").is_in([*EVERYDAY_METRICS]) & _TEXT.str.contains("^[A-Z][a-z]+$") | (
    pl.col("name").is_in(["precision", "recall"])
    & ~(pl.col("before").is_in(_JOINTS) | pl.col("after").is_in(_JOINTS))
    & ~ends("before", f"{_SCORE} {words(2)}")
    & ~starts("after", rf" {words(1)}(?:by|of|to|from) {words(2)}[+~]?[0-9.]*{_SCORE}")
)


def find_mentions(papers: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """The mentions in `papers` (`doc`, `abstract`), sorted by `doc` and `span_start`."""
    close, others = find_words(papers, vocabulary)
    names = apply_verdicts(pl.concat([close, others]), judge(close, papers))
    names = with_siblings(trim_models(names.filter(~_IS_IDLE)), lexicon_of(vocabulary))
    return names.select(
        doc=papers["doc"][names["paper"]],
        span_start="span_start",
        span_end="span_end",
        kind="kind",
        name="name",
        text=cut(names, papers, pl.col("span_start"), pl.col("span_end")),
        parameters=pl.when(_KIND == "model").then(parameters(_TEXT)),
    ).sort("doc", "span_start")


def find_words(papers: pl.DataFrame, vocabulary: Vocabulary) -> tuple[pl.DataFrame, pl.DataFrame]:
    """What may be a name, with the `kind` and `name` of what the vocabulary knows.

    The first frame holds the groups of words that are worth a closer look, and the second all the others.
    """
    lexicon = lexicon_of(vocabulary)
    found = scan(papers, lexicon)
    found = add_listed(found, papers, read_words(found, lexicon))
    before, group = pl.col("before"), pl.col("group")
    opens_sentence = before.str.ends_with(". ") | (pl.col("span_start") == 0)
    is_plain_opener = _KIND.is_null() & opens_sentence & _TEXT.str.contains("^[A-Z][a-z]*$")
    is_near = (before.str.len_bytes() <= _NEAR_BYTES) | before.str.starts_with(" (")
    touches = (before == " ") | (pl.col("after") == " ")
    found = found.filter(~is_plain_opener).with_columns(group=(~is_near).cum_sum(), touches=touches)
    is_telling = HAS_CUE | (_KIND == "benchmark") | ((_KIND == "metric") & pl.col("touches"))
    found = found.with_columns(is_close=is_telling.fill_null(False).any().over(group))
    close = found.filter("is_close").drop("group", "is_close", "touches")
    others = found.filter(~pl.col("is_close") & (_KIND.is_not_null() | ~pl.col("touches"))).select(close.columns)
    return join_runs(close, papers, lexicon), others
