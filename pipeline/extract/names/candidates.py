"""Picks the few scanned words that may be names. Whatever depends on spelling alone is read once for each."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.listed import add_listed, read_words
from pipeline.extract.names.phrases import join_runs, take_tails
from pipeline.extract.names.scan import scan
from pipeline.extract.names.unlisted_cues import HAS_CUE, HAS_SHAPE

_TEXT, _KIND, _BEFORE, _AFTER = pl.col("text"), pl.col("kind"), pl.col("before"), pl.col("after")
_IS_LISTED, _IS_CLOSE = pl.col("is_listed"), pl.col("is_close")
_LONGEST_JOINT = len(", as well as the ")


def find_words(papers: pl.DataFrame, lexicon: Lexicon) -> tuple[pl.DataFrame, pl.DataFrame]:
    """What may be a name, with the `kind` and `name` of what the vocabulary knows.

    The first frame holds the groups of words that are worth a closer look. The second holds the other listed words,
    and the other uses of the first frame's words, which it marks as `recurs`.
    """
    words = scan(papers, lexicon)
    # Categories of our own keep the words out of Polars' global ones.
    spellings = pl.Categories.random()
    codes = words["text"].cast(pl.Categorical(spellings))
    texts = spellings.to_series().to_frame("text")
    known = read_words(texts, lexicon)
    traits = _traits(texts.join(known, on="text", how="left", maintain_order="left"), lexicon)[codes.to_physical()]
    marks = _marks(words.hstack(traits).with_columns(code=codes.to_physical()))
    kept = add_listed(words.hstack(marks).filter("is_kept").drop("is_kept"), papers, known)
    close, others = kept.filter(_IS_CLOSE), kept.filter(~_IS_CLOSE)
    return join_runs(take_tails(close.drop("is_close", "recurs")), papers, lexicon), others.drop("is_close")


def _traits(texts: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    return texts.select(
        is_listed=_KIND.is_not_null(),
        is_telling=_KIND.eq_missing("benchmark") | HAS_SHAPE,
        is_plain=_TEXT.str.contains("^[A-Z][a-z]*$"),
        is_first_word=_TEXT.is_in(lexicon.first_words),
        is_second_word=_TEXT.is_in(lexicon.second_words),
    )


def _marks(words: pl.DataFrame) -> pl.DataFrame:
    """One telling word makes its whole group `is_close`, since it may be part of a longer name or of a list."""
    paper, group = pl.col("paper"), pl.col("group")
    may_run_on = (_AFTER == " ") & pl.col("is_first_word") & pl.col("is_second_word").shift(-1, fill_value=False)
    only_opens_sentence = _BEFORE.str.ends_with(". ") & pl.col("is_plain") & ~_IS_LISTED & ~may_run_on
    is_near = (_BEFORE.str.len_bytes() <= _LONGEST_JOINT) | _BEFORE.str.starts_with(" (")
    is_word, use = pl.col("is_word"), pl.col("use")
    return (
        words.select(
            _IS_LISTED,
            is_word=~only_opens_sentence,
            is_telling=pl.col("is_telling") | HAS_CUE | may_run_on,
            is_alone=(_BEFORE != " ") & (_AFTER != " "),
            group=(~is_near | paper.ne_missing(paper.shift())).cum_sum(),
            use=paper.cast(pl.UInt64) * 2**32 + pl.col("code"),
        )
        .with_columns(is_close=is_word & group.is_in(group.filter(is_word & pl.col("is_telling")).implode()))
        .with_columns(recurs=is_word & pl.col("is_alone") & use.is_in(use.filter(_IS_CLOSE).implode()))
        .select(_IS_CLOSE, "recurs", is_kept=_IS_CLOSE | _IS_LISTED | pl.col("recurs"))
    )
