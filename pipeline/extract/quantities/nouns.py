"""What a number counts."""

import polars as pl

from pipeline.extract.patterns import EDGE, blank_unless, either, holds, one_of

# Words that can't stand inside a noun phrase.
FUNCTION_WORD = one_of("""
    of in on at to for from with without by as than that which who whose where when while if is are was were be been
    has have had can could may will would do does we it its they their this these those the a an across over under
    between into through via using per such so then thus respectively versus vs despite against compared
""")
SCORE = one_of("""
    accuracy scores? f1 f-?score f-measure [a-z]?fid fvd psnr ssim lpips auc auroc auprc m?ap(?:50|75)? m?iou bleu
    rouge(?:-[12l])? cider meteor wer cer mae r?mse perplexity ppl elo error correlation rate precision recall nds
    mota dice mrr ece epe
""")

_PLURAL = either("[a-z0-9-]*(?:[a-hj-rtv-z]s|pus)", one_of("data corpora people children (?:wo)?men mice criteria"))
# Modifiers that end like a plural.
_FALSE_PLURAL = one_of("robotics mathematics physics graphics dynamics genomics sports news series atlas")
_AFTER_WORD = " ,./;:()—%"
_PHRASE_END = either(rf" {FUNCTION_WORD}(?:[ .]|$)", r"\.(?: |$)|[;:()—%]", " [0-9]{1,3} ")


def add_noun(numbers: pl.DataFrame) -> pl.DataFrame:
    """Add `noun`, the plural that heads the phrase after a number with no unit, in lower case; else null."""
    may_count = pl.col("after").str.starts_with(" ") & pl.col("unit").is_null()
    up_to_plural = (
        blank_unless(may_count, "after")
        .str.head(100)
        .str.to_lowercase()
        .str.replace_all(rf" \([^()]*\)| {_FALSE_PLURAL}{EDGE}", "")
        .str.extract(rf"^(?: [^ ]+)*? {_PLURAL}(?:[{_AFTER_WORD}]|$)", 0)
        .str.strip_chars_end(_AFTER_WORD)
    )
    last_word = pl.col("noun").str.extract("[^ ]+$", 0)
    return numbers.with_columns(noun=up_to_plural).with_columns(pl.when(~holds("noun", _PHRASE_END)).then(last_word))
