"""`measure`: a short phrase from the abstract for the quantity, or for the things counted."""

import polars as pl

from pipeline.extract.measures.amounts import AMOUNT_RULES
from pipeline.extract.measures.borrowed import BORROWING_RULES, LENDERS
from pipeline.extract.measures.outcomes import OUTCOME_RULES
from pipeline.extract.rules import decide
from pipeline.extract.tagged.phrases import word
from pipeline.extract.tagged.words import METRIC_JOINT, Tag

_MEASURE = pl.col("measure")
_DESCRIBES = word(Tag.NOUN, Tag.METRIC, Tag.ACRONYM, Tag.PARTICIPLE, Tag.GERUND, Tag.SYSTEM)

# Each captures the end of a phrase that is worth keeping. The first that matches wins.
_CORES = (
    "( [MX]:[^ ]+) S:points$",
    "( M:[^ ]+) M:performance$",
    "( M:(?i-u:performances?))$",
    "(?: [YSFE]:[^ ]+| P:[0-9]+)( M:scores?)$",
    "( [PX]:[^ ]+ M:(?i-u:scores?|rates?))$",
    "( P:[A-Z][a-z]+ M:[A-Z][a-z]+)$",
    f"({_DESCRIBES}{{0,2}} [A-Z]:[^ ]+)$",
)
_NOUNS = {"accurate": "accuracy", "efficient": "efficiency", "robust": "robustness", "expensive": "cost"}


def add_measure(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `measure` and its rule. Needs `tagged`."""
    rows = claims.with_row_index("row")
    is_amount = pl.col("kind").is_in(["count", "setting"])
    stated = pl.concat(
        decide(rows.filter(among), "measure", rules).select("row", "measure", "measure_rule")
        for among, rules in ((is_amount, AMOUNT_RULES), (~is_amount, OUTCOME_RULES))
    ).sort("row")
    rows = rows.hstack(stated.drop("row"))
    sentence = pl.col("sentence_id")
    unfinished = rows.filter(sentence.is_in(sentence.filter(_MEASURE.is_null()).implode())).with_columns(**LENDERS)
    borrowed = decide(unfinished.filter(_MEASURE.is_null()), "measure", BORROWING_RULES)
    found = stated.update(borrowed, on="row", maintain_order="left")
    return claims.with_columns(measure=_plain(found["measure"]), measure_rule=found["measure_rule"])


def _plain(phrases: pl.Series) -> pl.Series:
    """Cut each tagged phrase, or each of two joined by "and", to its core, and drop the tags."""
    distinct, part = phrases.unique(), pl.element()
    core = pl.coalesce(*(part.str.extract(pattern) for pattern in _CORES), part)
    plain = distinct.str.split(" and").list.eval(core).list.join(" and").str.replace_all(f" [A-Z]:|{METRIC_JOINT}", " ")
    return phrases.replace(distinct, plain.str.strip_chars().replace(_NOUNS))
