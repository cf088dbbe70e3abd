"""Cuts abstracts into words that may be names, in one pass, keeping the text between them as their context."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.patterns import EDGE, either, one_of

SIZE = r"(?:[0-9]+x)?[0-9]+(?:\.[0-9]+)?[BMTb]"
YEAR = r"(?:19|20)[0-9][0-9]"

# Lower-case words that belong to the name they hang on. Any other ends it: "CLIP-based", "ImageNet-trained".
_SUFFIX = one_of(
    "bench eval gym arena test dev val hard easy lite full verified pro plus mini nano tiny small base medium large "
    "huge schnell xl xxl instruct chat it turbo preview high flash sonnet opus haiku en zh long short live wild "
    "core extreme"
)
_PART = either(
    r"-(?:[a-z]{1,2}-){0,2}[a-z]*[A-Z0-9][A-Za-z0-9]*",  # -10, -Pro, -a-Pic
    rf"-(?:{_SUFFIX}|[b-z]){EDGE}",
    r"\.[0-9][A-Za-z0-9]*",
    r"@(?:[0-9]+(?:\.[0-9]+)?|[kKnN])",
    r"&[A-Z][A-Za-z]*",
    r"\+\+|\+(?-u:\B)",
    r"(?:\^[0-9]|[²³]|_[A-Z][A-Za-z])[A-Za-z0-9]*",  # M^3Reef, Reef_QA
    r"×[0-9]+",
)
_WORD = either(
    r"(?:mini-)?[a-z0-9]*[A-Z][A-Za-z0-9]+|[0-9]*[a-z][a-z0-9]*[A-Z]",
    rf"[0-9]*[A-Z]{_PART}",  # T-LESS and 3D-FRONT, but no lone T or 3D
    r"[a-z]+@(?:[0-9]+|k)",
    rf"[a-z][a-z0-9]*-?bench{EDGE}",
    r"[ot]gb[gln]-[a-z0-9]+",  # the graph benchmarks' naming scheme
)
_URL = r"(?:https?://|www\.|github\.com/)[^ ]*"  # Taken whole, so that no name is found inside it.
_VARIANT = one_of(
    "Sonnet Opus Haiku Pro Flash Ultra Turbo [Mm]ini Nano Tiny Small Base Medium Large XL Instruct Chat Coder "
    "Scout Maverick Thinking VL [RVK][0-9]"
)
_LOOSE_PART = either(rf" (?:{SIZE}|v?[0-9](?:\.[0-9])?|{_VARIANT})", "/(?:2|4|8|14|16|32)") + EDGE
_VERSION = "(?:[vV]?[0-9][A-Za-z0-9]*)?"
_STOP = ". "
# Putting these in lower case first spares the scan half of its matches.
_OPENERS = [
    f"{_STOP}{word}{end}"
    for words, end in [
        (
            "We The In This Our To A An It Its For These As By While Using With On Across Based Existing One When "
            "Although Such Unlike Since Through Most Despite Given Previous Recent At Code Compared Both Experimental "
            "Experiments Extensive Results Many Due More Inspired Here Current There Each They Two After During From "
            "Motivated Several If Empirical Under All Different Because But Traditional Then",
            " ",
        ),
        (
            "However Finally Furthermore Moreover Specifically Then First Second Therefore Additionally Here Thus "
            "Recently Further Instead Besides Hence Unfortunately Also Next Yet Consequently Meanwhile",
            ",",
        ),
    ]
    for word in words.split()
]
_MARK = "\x1f"


def scan(papers: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """A row for each capitalised word or listed phrase, in order, with the `paper` (row number) that it is from.

    `before` and `after` reach to the neighbouring rows.
    """
    marked = (
        (_STOP + pl.col("abstract").fill_null(""))
        .str.replace_many({_MARK: " "} | {opener: opener.lower() for opener in _OPENERS})
        .str.replace_all(_name_pattern(lexicon), f"{_MARK}$0{_MARK}")
    )
    piece, paper, length = pl.col("piece"), pl.col("paper"), pl.col("length")
    pieces = (
        papers.select(piece=marked.str.split(_MARK))
        .with_row_index("paper")
        .explode("piece")
        .with_columns(length=piece.str.len_chars().cast(pl.Int64))
        .with_columns(start=length.cum_sum() - length)
    )
    opens_abstract = paper.ne_missing(paper.shift())
    start = pl.col("start") - pl.when(opens_abstract).then("start").forward_fill() - len(_STOP)
    is_word = (pl.int_range(pl.len()) + paper) % 2 == 1  # Words and gaps alternate, and a gap is at each end.
    words = pieces.select(
        paper,
        span_start=start.cast(pl.Int32),
        span_end=(start + length).cast(pl.Int32),
        text=piece,
        before=piece.shift(1),
        after=piece.shift(-1),
    ).filter(is_word)
    return _without_scores(words)


def _without_scores(words: pl.DataFrame) -> pl.DataFrame:
    """Give back the figure that was taken for a year: "AIME 26.7", "AIME 22%"."""
    text, after, score = pl.col("text"), pl.col("after"), pl.col("score")
    may_hold_one = words.select(pl.arg_where(text.str.contains(" ", literal=True))).to_series()
    found = (
        words[may_hold_one]
        .with_columns(row=may_hold_one, score=text.str.extract(r" [0-9]{2}(?:\.[0-9]+)?$", 0))
        .filter(score.is_not_null() & (score.str.contains(".", literal=True) | after.str.starts_with("%")))
        .with_columns(
            text=text.str.strip_suffix(score),
            after=score + after,
            span_end=pl.col("span_end") - score.str.len_chars().cast(pl.Int32),
        )
    )
    return words.with_columns(words[name].scatter(found["row"], found[name]) for name in ("text", "after", "span_end"))


def cut(rows: pl.DataFrame, papers: pl.DataFrame, start: pl.Expr, end: pl.Expr) -> pl.Series:
    """For each row, this stretch of its paper's abstract."""
    placed = rows.with_columns(papers["abstract"][rows["paper"]])
    return placed.select(pl.col("abstract").str.slice(start, end - start)).to_series()


def _name_pattern(lexicon: Lexicon) -> str:
    edition = rf"{lexicon.series}[- ]?'?(?:19|20)?[0-9][0-9]"
    listed = rf"{either(edition, lexicon.phrase + 's?')}{EDGE}{_PART}*"
    # Most models have the shape of any word. Leaving those to `word` keeps the search for a match's start quick.
    families = either(f"{lexicon.family}{_VERSION}{_PART}*{_LOOSE_PART}", f"{lexicon.odd_family}{_VERSION}{EDGE}")
    model = f"{families}{either(_PART, _LOOSE_PART)}*"
    word = rf"{_WORD}{_PART}*(?: (?:{YEAR}|v[0-9](?:\.[0-9])?){EDGE})?"
    return either(lexicon.symbolic, EDGE + either(_URL, listed, model, word))
