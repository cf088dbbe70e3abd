"""What a number counts."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, one_of

# Words that can't stand inside a noun phrase.
FUNCTION_WORD = one_of("""
    of in on at to for from with without by as than that which who whose where when while if is are was were be been
    has have had can could may will would do does we it its they their this these those the a an across over under
    between into through via using per such so then thus respectively versus vs despite against compared
""")
SCORE = one_of("""
    accuracy scores? f1 f-?score f-measure [a-z]?fid fvd psnr ssim lpips auc auroc auprc m?ap m?iou bleu
    rouge(?:-[12l])? cider meteor wer cer mae r?mse perplexity ppl elo error correlation rate precision recall nds
    mota dice mrr ece epe
""")

_PLURAL = either("[a-z0-9-]*(?:[a-hj-rtv-z]s|pus)", one_of("data corpora people children (?:wo)?men mice criteria"))
# Modifiers that end like a plural.
_FALSE_PLURAL = one_of("robotics mathematics physics graphics dynamics genomics sports news series atlas")
_PHRASE_END = either(rf" {FUNCTION_WORD}(?:[ .]|$)", r"\.(?: |$)|[;:()—%]", " [0-9]{1,3} ")


def counted_noun(after: pl.Expr) -> pl.Expr:
    """The plural noun that heads the phrase at the start of `after`, in lower case; null where there is none."""
    phrase = (
        after.str.head(100)
        .str.to_lowercase()
        .str.replace_all(rf" \([^()]*\)| {_FALSE_PLURAL}{EDGE}", "")
        .str.replace(f"{_PHRASE_END}.*", "")
    )
    up_to_noun = phrase.str.extract(rf"^(?: [^ ]+)*? {_PLURAL}(?:[ ,./]|$)", 0).str.strip_chars_end(" ,./")
    return up_to_noun.str.split(" ").list.last()
