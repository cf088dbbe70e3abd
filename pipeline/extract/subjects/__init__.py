"""`subject`: whether a number is about what the paper proposes, or about something else."""

import polars as pl

from pipeline.extract.rules import OTHERWISE, Rule, decide
from pipeline.extract.subjects.abstracts import add_stage, is_background
from pipeline.extract.subjects.actors import actor, add_actor_phrase
from pipeline.extract.subjects.comparisons import COMPARISON_RULES
from pipeline.extract.subjects.context import CONTEXT_RULES
from pipeline.extract.subjects.tone import add_tone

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
]

FALLBACK_RULES = [
    Rule(
        "subject.as_claim_before",
        pl.col("follows_other") & (pl.col("is_echo") | ~pl.col("boasts")),
        "other",
        finds=["We see that Tessel solves only 9% of the riddles and needs ⟦80%⟧ more calls."],
        ignores=["Our parser reaches 71% vs. 50% on maps and ⟦64%⟧ on charts."],
    ),
    Rule(
        "subject.own_unless_marked",
        OTHERWISE,
        "own",
        finds=["Pruning cuts memory by ⟦40%⟧."],
        ignores=["We test ⟦40⟧ models."],
    ),
]
# A comparison speaks of one number, after which the sentence goes back to its own subject.
_LASTING_RULES = [rule.name for rule in CONTEXT_RULES] + ["subject.rival_is_larger", "subject.rival_that_achieves"]


def add_subject(claims: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    """Add `subject` and its rule to changes, moves and results. Needs `tagged`."""
    rows = claims.with_row_index("row")
    outcomes = rows.filter(pl.col("kind").is_in(["change", "move", "result"]))
    outcomes = outcomes.join(papers.select("doc", "abstract"), on="doc", maintain_order="left")
    sentence, subject = pl.col("sentence_id"), pl.col("subject")
    outcomes = add_tone(outcomes).with_columns(follows_a_claim=sentence.shift() == sentence)
    # A gain is the paper's own whoever makes it: "existing models gain 5% with our data".
    outcomes = add_actor_phrase(outcomes, among=(pl.col("kind") == "result") | ~pl.col("boasts"))
    outcomes = add_stage(outcomes, among=~pl.col("says_ours") & (~pl.col("boasts") | pl.col("phrase").is_not_null()))
    outcomes = outcomes.with_columns(actor=actor())
    outcomes = decide(outcomes, "subject", SUBJECT_RULES)
    lasting = pl.when(subject.is_not_null()).then((subject == "other") & pl.col("subject_rule").is_in(_LASTING_RULES))
    undecided = outcomes.with_columns(follows_other=lasting.forward_fill().over(sentence)).filter(subject.is_null())
    decided = pl.concat(
        part.select("row", "subject", "subject_rule")
        for part in (outcomes.drop_nulls("subject"), decide(undecided, "subject", FALLBACK_RULES))
    )
    return rows.join(decided, on="row", how="left", maintain_order="left").drop("row")
