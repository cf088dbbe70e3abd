"""What the rest of an abstract says about whose numbers it is reporting."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, one_of, words

_SELF = f"{EDGE}(?i-u:{one_of('we our ours here herein proposed presented introduced this_(?:paper|work|study|article|letter|report|research|note)')}){EDGE}"

_PROPOSES = one_of(
    "propos introduc present develop design devis build built construct releas creat curat contribut train fine-?tun"
)
_OFFER = f"{EDGE}(?:[Ww]e|paper|work|and) (?:[a-z]+ ){{0,2}}{_PROPOSES}(?:e|es|s|ed)? [^.]{{0,110}}"
_OWN_TRAINING = EDGE + one_of(
    "propos(?:e|ed|ing) [Tt]raining_(?:with|on) [Ff]ine-?tun(?:ing|ed)_(?:on|with) trained_(?:on|with)_our "
    "[Oo]ur_(?:method|approach|model)"
)
_TESTS_MODELS = either(
    f"{EDGE}(?i-u:evaluat|benchmark|assess|test|experiment)[a-z]* (?:(?:of|on|across|with) )?{words(2)}"
    f"{one_of('[0-9]+ state-of-the-art frontier leading current existing popular')} {words(4)}"
    f"{one_of('models [A-Za-z]*LMs agents systems')}",
    f"{EDGE}[Ww]e (?:[a-z]+ )?(?:audit|benchmark) ",
)
_YARDSTICK = f"(?i-u:bench|[a-z]eval{EDGE}|testbed|arena|evaluation|suite)"
_METHOD = f"(?i-u:{one_of('method framework approach algorithm architecture strateg technique pipeline attack paradigm mechanism')}|(?:model|agent|system){EDGE})"


def add_abstract_cues(outcomes: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    """Add `earlier`, `is_background` and `is_evaluation`.

    A claim is background if it comes before the authors first speak of their own work. It is part of an evaluation if
    the last thing that they offered or did was a benchmark, or a test of existing models.
    """
    abstract, so_far, cue = pl.col("abstract"), pl.col("so_far"), pl.col("cue")
    later = abstract.str.slice(pl.col("sentence_start") + pl.col("sentence").str.len_chars())
    return (
        outcomes.join(papers.select("doc", "abstract"), on="doc", maintain_order="left")
        .with_columns(so_far=abstract.str.head("span_start"), earlier=abstract.str.head("sentence_start"))
        .with_columns(
            is_background=pl.when(~so_far.str.contains(_SELF)).then(later).str.contains(_SELF),
            cue=pl.when(pl.col("direction").ne_missing("up"))
            .then(so_far)
            .str.extract_all(either(_OFFER, _OWN_TRAINING, _TESTS_MODELS))
            .list.last(),
        )
        .with_columns(
            is_evaluation=cue.str.contains(f"^{_TESTS_MODELS}")
            | cue.str.extract(f"({_YARDSTICK}|{_METHOD})").str.contains(_YARDSTICK)
        )
    )
