"""`subject`: whether a number is about what the paper proposes, or about something else."""

import polars as pl

from pipeline.extract.rules import OTHERWISE, Rule, decide
from pipeline.extract.subjects.abstracts import is_background
from pipeline.extract.subjects.actors import add_actor
from pipeline.extract.subjects.comparisons import COMPARISON_RULES
from pipeline.extract.subjects.context import CONTEXT_RULES

SUBJECT_RULES = [
    Rule(
        "subject.background",
        is_background(),
        "other",
        finds=["Decoding takes ⟦70%⟧ of the time. We shorten it."],
        ignores=["We shorten decoding by ⟦70%⟧.", "The gripper lifts ⟦70%⟧ of the parts."],
    ),
    *COMPARISON_RULES,
    *CONTEXT_RULES,
    Rule(
        "subject.own_unless_marked",
        OTHERWISE,
        "own",
        finds=["Pruning cuts memory by ⟦40%⟧."],
        ignores=["We test ⟦40⟧ models."],
    ),
]


def add_subject(claims: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    """Add `subject` and its rule to changes, moves and results. Needs `tagged`."""
    rows = claims.with_row_index("row")
    outcomes = rows.filter(pl.col("kind").is_in(["change", "move", "result"]))
    outcomes = outcomes.join(papers.select("doc", "abstract"), on="doc", maintain_order="left")
    # A gain is the paper's own whoever makes it: "existing models gain 5% with our data".
    outcomes = add_actor(outcomes, among=pl.col("direction").ne_missing("up"))
    decided = decide(outcomes, "subject", SUBJECT_RULES).select("row", "subject", "subject_rule")
    return rows.join(decided, on="row", how="left", maintain_order="left").drop("row")
