"""Ties a claim to the one benchmark that it was measured on."""

import polars as pl

from pipeline.extract.names.claim_benchmark_rules import RULES
from pipeline.extract.names.words import AND, COMMA, NUMBER_WORD
from pipeline.extract.patterns import either, words
from pipeline.extract.quantities.context import LONGEST_SENTENCE
from pipeline.extract.rules import decide

_SENTENCE, _CLAIM = ["doc", "sentence_start"], ["doc", "span_start"]
_READ = [*_SENTENCE, "sentence", "span_start", "span_end", "kind", "unit", "measure", "metric", "lead", "trail"]
_LONG_FORM = r"(?:[A-Z][^ ]* )+\($"  # "on the Coral Reef Survey (CRS)" reads as "on the CRS".
_SPREAD_LIST = r"respectively|[0-9]%? \([^()]*[0-9][^()]*\)(?:,| and|, and) [+]?[0-9]"  # or: 71% (+2%) and 40% (+1%)
_TEXT, _START, _END = pl.col("sentence"), pl.col("start"), pl.col("end")
_CLAIM_START, _CLAIM_END = (pl.col(name) - pl.col("sentence_start") for name in ("span_start", "span_end"))

# A table or a run-on, which may have been cut short. Its layout says nothing, and pairing in it takes quadratic time.
_IS_RUN_ON = _TEXT.str.len_chars() >= LONGEST_SENTENCE // 2
_TRAINED_ON = either(
    rf"(?:[Tt]rain|[Tt]un)(?:ed|ing) (?:only |solely |exclusively )?(?:on|using|with) (?:{words(4)}(?:from|of) )?",
    "based on ",
    "(?:built|derived|constructed|sourced|curated) (?:from|upon) ",
)
_OPENING, _CLOSING = _TEXT.str.head(_START), _TEXT.str.slice(_END)
_IS_TRAINING_DATA = (
    _OPENING.str.contains(f"{_TRAINED_ON}{words(2)}(?:{words(2)}(?:dataset|corpus) )?$")
    & (_OPENING.str.ends_with("ed on ") | ~_CLOSING.str.contains("^ (?:by|from) [0-9]"))
) | _CLOSING.str.contains("^[- ](?:pre-?train|trained)")
# "On Coral segmentation and Kelp detection, respectively".
_DESCRIBED_JOINT = "^(?: [A-Za-z-]{4,}){1,3}(?:,? and (?:the )?|/)$"
_AND_ALSO = "(?: benchmark| dataset)?,? (?:and|as well as) "
# "On Coral and a private dataset" is a list of two, though only one has a name.
_NAMELESS_MEMBER = either(
    rf"{_AND_ALSO}(?:an?|our|other|several|{NUMBER_WORD}) {words(3)}(?:benchmarks?|datasets?|tasks)"
    "(?:[,.]| show| demonstrat)",
    f"{_AND_ALSO}(?:[a-z-]+ ){{1,4}}[a-z]+,? respectively",
    f"{_AND_ALSO}(?:[io]n )?(?:the )?real[- ](?:world|robots?)(?: [a-z]+s)?(?:[,.]| show| demonstrat)",
    r"/v?[0-9]+(?:[/ ,]|\.?$)|/?\+?/[+g]| and -[A-Z]",  # Coral v5/v6, Coral/+/g, Coral-A and -R
)
_HAS_NAMELESS_MEMBER = _CLOSING.str.contains(f"^{_NAMELESS_MEMBER}")


def add_benchmark(claims: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    """Add `benchmark`, `benchmark_id` and `benchmark_rule`."""
    is_measured = pl.col("kind").is_in(["change", "move", "result"])
    measured = claims.select(*_READ, "list_id", "list_index", "list_size").filter(is_measured)
    benchmarks = _in_lists(_in_sentences(_written_out(mentions.filter(kind="benchmark")), measured))
    measured = measured.join(benchmarks, on=_SENTENCE, how="semi", maintain_order="left")
    measured = _with_spread_lists(_with_grouped_lists(measured))
    tied = decide(_with_neighbours(measured, benchmarks), "list", RULES).drop_nulls("list_rule")
    is_its_own = (pl.col("size") == 1) | (
        (pl.col("size") == pl.col("list_size")) & (pl.col("place") == pl.col("list_index"))
    )
    found = (
        tied.select(*_CLAIM, "list_size", "list_index", "list_rule", pl.col("list").cast(pl.UInt32))
        .join(benchmarks.select("list", "size", "place", "text", "name"), on="list")
        .filter(is_its_own)
        .select(*_CLAIM, benchmark="text", benchmark_id="name")
    )
    ruled = tied.select(*_CLAIM, benchmark_rule="list_rule").join(found, on=_CLAIM, how="left")
    return claims.join(ruled, on=_CLAIM, how="left", maintain_order="left")


def _with_grouped_lists(claims: pl.DataFrame) -> pl.DataFrame:
    """Count "6.1/5.1 and 2.7/1.8" as a list of two, and "61% vs. 48%" as a list of one."""
    before = _TEXT.str.head(_CLAIM_START)
    is_grouped = ~_TEXT.str.contains(" on [^ ]+/") & (~before.str.ends_with("/")).sum().over("list_id").gt(1)
    is_tail = (before.str.ends_with("/") & is_grouped) | before.str.contains(r" (?:v\.?s\.?|versus) $")
    opens_group = pl.col("opens_group")
    return claims.with_columns(opens_group=~is_tail | (pl.col("list_index") == 0)).with_columns(
        list_size=opens_group.sum().over("list_id"), list_index=opens_group.cum_sum().over("list_id") - 1
    )


def _with_spread_lists(claims: pl.DataFrame) -> pl.DataFrame:
    """Count "9% higher accuracy (on average 4%) and 5% lower loss, respectively" as a list of two."""
    is_member = pl.col("opens_group") & ~pl.col("lead").str.contains(r"\([^()]*$")
    is_spread = _TEXT.str.contains(_SPREAD_LIST) & (pl.col("list_size").max().over(_SENTENCE) == 1)
    return claims.with_columns(
        list_size=pl.when(is_spread).then(is_member.sum().over(_SENTENCE)).otherwise("list_size"),
        list_index=pl.when(is_spread)
        .then(is_member.cum_sum().over(_SENTENCE).cast(pl.Int32) - 1)
        .otherwise("list_index"),
    )


def _written_out(mentions: pl.DataFrame) -> pl.DataFrame:
    """The "100" of "CIFAR-10/100" says nothing alone, so it takes the rest of the name before it."""
    text, gap = pl.col("text"), pl.col("span_start") - pl.col("span_end").shift().over("doc")
    is_sibling = text.str.contains("^[0-9]+$") & gap.le(len(" and '"))
    stem = pl.when(is_sibling).then(None).otherwise(text.str.replace("[0-9]+$", "")).forward_fill()
    return mentions.with_columns(text=pl.when(is_sibling).then(stem + text).otherwise(text))


def _in_sentences(mentions: pl.DataFrame, claims: pl.DataFrame) -> pl.DataFrame:
    """The mentions in these claims' sentences, with their `start` and `end` there."""
    sentences = claims.select(*_SENTENCE, "sentence").unique(_SENTENCE).sort(_SENTENCE)
    return (
        mentions.join_asof(sentences, by="doc", left_on="span_start", right_on="sentence_start", check_sortedness=False)
        .with_columns(start=_CLAIM_START, end=_CLAIM_END)
        .filter(_END.le(_TEXT.str.len_chars()), ~_IS_RUN_ON)
    )


def _in_lists(benchmarks: pl.DataFrame) -> pl.DataFrame:
    """Give each its `list`, its `place` there, and that list's `size` and bounds. A lone one is a list of one.

    What a model was trained on is left out.
    """
    gap = pl.col("gap")
    is_same_sentence = pl.all_horizontal(pl.col(name) == pl.col(name).shift() for name in _SENTENCE)
    is_second_name = (gap == " (").fill_null(False)  # "Coral Reef Survey (CRS)" counts once, as CRS.
    is_member = gap.str.contains(rf"^\)?{either(AND, COMMA, ' ', ' to ', ' ?(?:→|->) ?')}$") & ~gap.str.contains(
        r"[0-9](?:%|\.[0-9]|×)"
    )
    is_member |= gap.str.contains(_DESCRIBED_JOINT) & _CLOSING.str.contains("^(?:[^ ]* ){0,9}respectively")
    return (
        benchmarks.with_columns(gap=pl.when(is_same_sentence).then(_between(_END.shift(), _START)))
        .with_columns(list=(~(is_second_name | is_member.fill_null(False))).cum_sum())
        .with_columns(_START.min().over("list"), _END.max().over("list"))
        .with_columns(is_long_form=is_second_name.shift(-1, fill_value=False))
        .filter(~pl.col("is_long_form"), ~_IS_TRAINING_DATA)
        .with_columns(pl.col("list").rank("dense"))
        .with_columns(size=pl.len().over("list") + _HAS_NAMELESS_MEMBER, place=pl.int_range(pl.len()).over("list"))
    )


def _with_neighbours(claims: pl.DataFrame, benchmarks: pl.DataFrame) -> pl.DataFrame:
    """Add the `last` list before each claim, the `next` after it, and its `twin`, one as long as its own."""
    pairs = (
        claims.select(*_SENTENCE, "span_start", "list_size")
        .join(benchmarks.filter(pl.col("place") == 0).select(*_SENTENCE, "list", "size", "start", "end"), on=_SENTENCE)
        .sort(_START >= _CLAIM_START, (_START - _CLAIM_START).abs(), "list")
    )
    sides = {
        "last": _START < _CLAIM_START,
        "next": _START >= _CLAIM_START,
        "twin": pl.col("size") == pl.col("list_size"),
    }
    claims = claims.join(pairs.group_by(_CLAIM).agg(n_before=sides["last"].sum(), n_lists=pl.len()), on=_CLAIM)
    for side, is_on_side in sides.items():
        nearest = pairs.filter(is_on_side).unique(_CLAIM, keep="first")
        columns = pl.col("list").alias(side), pl.col("size", "start", "end").name.prefix(f"{side}_")
        claims = claims.join(nearest.select(*_CLAIM, *columns), on=_CLAIM, how="left")
    return claims.with_columns(
        before_last=_TEXT.str.head("last_start"),
        since_last=_between(pl.col("last_end"), _CLAIM_START.min().over("list_id")),
        until_next=_between(_CLAIM_END.max().over("list_id"), pl.col("next_start")).str.replace(_LONG_FORM, ""),
        after_next=_between(pl.col("next_end"), _TEXT.str.len_chars()),
    )


def _between(start: pl.Expr, end: pl.Expr) -> pl.Expr:
    return _TEXT.str.slice(start, (end.cast(pl.Int32) - start).clip(0))
