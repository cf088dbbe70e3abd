"""The benchmarks, metrics and models named in abstracts."""

import polars as pl

from pipeline.extract.names.candidates import find_words
from pipeline.extract.names.lexicon import lexicon_of
from pipeline.extract.names.models import parameters, trim_models
from pipeline.extract.names.scan import cut
from pipeline.extract.names.siblings import with_siblings, with_versions
from pipeline.extract.names.unlisted import apply_verdicts, judge
from pipeline.extract.names.words import EVERYDAY_METRICS
from pipeline.extract.patterns import EDGE, ends, starts, words
from pipeline.vocabulary import Vocabulary

_TEXT, _KIND, _NAME = pl.col("text"), pl.col("kind"), pl.col("name")
_BEFORE, _AFTER = pl.col("before"), pl.col("after")

_SCORE = r"[0-9](?:%|\.[0-9])"
_JOINTS = [" and ", ", ", ", and ", "/", "-"]
_IS_BESIDE_A_SCORE = (
    ends("before", f"{_SCORE} {words(2)}")
    | starts("after", rf" {words(1)}(?:by|of|to|from) {words(2)}[+~]?[0-9.]*{_SCORE}")
    | _BEFORE.is_in(_JOINTS)
    | _AFTER.is_in(_JOINTS)
)
_IS_A_PHASE = ends("before", f"{EDGE}(?:[Aa]t|[Dd]uring) ") | _TEXT.str.ends_with("-Time")
_EVERYDAY = sorted(word.removesuffix("s") for word in EVERYDAY_METRICS)
# A metric's words in another sense: "Memory Networks", "low precision", "at inference time".
_IS_NO_METRIC = (
    _TEXT.is_in(
        [case(word) + end for word in _EVERYDAY for case in (str, str.capitalize, str.upper) for end in ("", "s")]
    )
    | pl.when(_NAME.is_in(["precision", "recall"])).then(~_IS_BESIDE_A_SCORE).otherwise(False)
    | pl.when(_NAME.str.ends_with("time")).then(_IS_A_PHASE).otherwise(False)
)


def find_mentions(papers: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    """The mentions in `papers` (`doc`, `abstract`), sorted by `doc` and `span_start`."""
    lexicon = lexicon_of(vocabulary)
    close, others = find_words(papers, lexicon)
    names = apply_verdicts(pl.concat([close, others.drop("recurs")]), judge(close, others, papers), lexicon)
    of_a_kind = [
        with_siblings(with_versions(names.filter(kind="benchmark")), lexicon),
        trim_models(names.filter(kind="model")),
        names.filter(kind="metric").filter(~_IS_NO_METRIC),
    ]
    names = pl.concat(each.select("paper", "span_start", "span_end", "kind", "name", "text") for each in of_a_kind)
    return names.select(
        doc=papers["doc"][names["paper"]],
        span_start="span_start",
        span_end="span_end",
        kind="kind",
        name="name",
        text=cut(names, papers, pl.col("span_start"), pl.col("span_end")),
        parameters=pl.when(_KIND == "model").then(parameters(_TEXT)),
    ).sort("doc", "span_start")
