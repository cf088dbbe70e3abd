"""`measure`: the fewest of the abstract's words that name what a number measures or counts."""

import polars as pl

from pipeline.extract.measures.amounts import AMOUNT_RULES
from pipeline.extract.measures.outcomes import OUTCOME_RULES
from pipeline.extract.measures.phrases import *
from pipeline.extract.measures.tagging import Tag, add_tagged
from pipeline.extract.rules import decide
from pipeline.vocabulary import Vocabulary

_MEASURE = pl.col("measure")


def add_measure(claims: pl.DataFrame, vocabulary: Vocabulary) -> pl.DataFrame:
    tagged = add_tagged(claims, vocabulary).with_row_index("row")
    is_amount = pl.col("kind").is_in(["count", "setting"])
    read = pl.concat([decide(tagged.filter(is_amount), "measure", AMOUNT_RULES), decide(tagged.filter(~is_amount), "measure", OUTCOME_RULES)]).sort("row")
    members = _MEASURE.str.replace_all(BRACKETS, "").str.split(AND + "(?-u: )", literal=False)
    read = read.with_columns(measure=members)
    pick = pl.when(_MEASURE.list.len() == pl.col("list_size")).then(pl.col("list_index").cast(pl.Int32)).when(pl.col("measure_rule").str.contains("after|in_metric")).then(0).otherwise(-1)
    read = read.with_columns(measure=" " + _MEASURE.list.get(pick).str.strip_chars())
    core = f"({word(Tag.NOUN, Tag.METRIC, Tag.ACRONYM, Tag.PARTICIPLE, Tag.SYSTEM)}{{0,2}} [^ ]+)$"
    read = read.with_columns(measure=_MEASURE.str.extract(core).str.replace_all(" [A-Z]:|_", " ").str.strip_chars())
    inherited = _MEASURE.forward_fill().over("doc", "sentence_start", "kind", "unit")
    return read.with_columns(measure=inherited).drop("row")
