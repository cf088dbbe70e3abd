"""Joins scanned words into whole names, and names into lists."""

import polars as pl

from pipeline.extract.names.lexicon import Lexicon
from pipeline.extract.names.listed import add_listed, read_strictly
from pipeline.extract.names.unlisted_cues import PERFORMS
from pipeline.extract.names.words import AND, COMMA, EVERYDAY_METRICS, GENERIC, SOURCES
from pipeline.extract.patterns import EDGE, either, ends, one_of, starts
from pipeline.vocabulary.terms import folded

_TEXT, _KIND, _BEFORE = pl.col("text"), pl.col("kind"), pl.col("before")
_START, _END = pl.col("span_start"), pl.col("span_end")
_HAS_NEIGHBOUR = (pl.col("paper") == pl.col("paper").shift()) & (_START - _END.shift() == _BEFORE.str.len_bytes())
_TOUCHES = pl.col("touches")

_IS_LISTED = _KIND.is_not_null() & ~_TEXT.is_in([word.capitalize() for word in EVERYDAY_METRICS])  # "Reward Bench"
_IS_PART = ((_KIND == "benchmark") | ~_IS_LISTED) & ~_TEXT.is_in(["Dataset", "Datasets", "Benchmark", "Benchmarks"])
# These join no listed name: "SOTA ImageNet", "512K RULER", "WMT14 En-De".
_IS_VAGUE = _TEXT.is_in(GENERIC | SOURCES) | _TEXT.str.contains(
    "^(?:[0-9.]+[A-Za-z]|[A-Z][a-z](?:-[A-Z][a-z])?)$|^(?:English|Chinese|German)-|-English$"
)
# Text that has lost its commas: "On MOT17 FinNet scores".
_IS_SUBJECT = starts("after", either(PERFORMS, " (?:scores|saves|cuts|is) "))
_STAYS_APART = (_IS_LISTED & (_IS_VAGUE | _IS_LISTED).shift()) | (_IS_LISTED.shift() & (_IS_VAGUE | _IS_SUBJECT))
_RUNS_ON = _TOUCHES & _IS_PART & _IS_PART.shift() & ~_STAYS_APART

# Lower-case letters after a hyphen usually end a name ("Coral-based"), but not in "the Coral-ext dataset".
_TAIL = "(?:-[a-z]+|'[a-z]{2,}|!)"
_DESCRIBES = one_of("[a-z]+ed [a-z]+ing like style scale specific centric only level domain language wide free driven")


def take_tails(words: pl.DataFrame) -> pl.DataFrame:
    """Give a word its tail where the wording shows that the two are one name, which is then an unlisted one."""
    ends_a_finding = pl.when(starts("after", "-[a-z]+(?:[,.;)]| and [0-9A-Z])")).then(
        (_TEXT.str.contains(".[A-Z]") & ends("before", " on "))
        | (_KIND.eq_missing("benchmark") & ends("before", " on |, |and "))
    )
    has_tail = pl.when(starts("after", f"{_TAIL} (?:dataset|benchmark){EDGE}") | ends_a_finding).then(
        ~starts("after", f"-{_DESCRIBES}{EDGE}")
    )
    tail = pl.col("tail")
    return (
        words.with_columns(tail=pl.when(has_tail).then(pl.col("after").str.extract(f"^{_TAIL}", 0)))
        .with_columns(
            pl.when(tail.is_null()).then(pl.col("kind", "name")),
            text=pl.coalesce(_TEXT + tail, _TEXT),
            before=pl.coalesce(pl.when(_HAS_NEIGHBOUR).then(_BEFORE.str.strip_prefix(tail.shift())), _BEFORE),
            span_end=_END + tail.str.len_chars().fill_null(0).cast(pl.Int32),
            after=pl.coalesce(pl.col("after").str.strip_prefix(tail), "after"),
        )
        .drop("tail")
    )


def join_runs(words: pl.DataFrame, papers: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Make one row of words side by side that make one name."""
    words = words.with_columns(touches=(_BEFORE == " ") & _HAS_NEIGHBOUR.fill_null(False))
    in_run = _TOUCHES | _TOUCHES.shift(-1, fill_value=False)
    parts = words.filter(in_run).with_columns(run=(~_TOUCHES).cum_sum())
    listed = _joined(parts, papers, lexicon).drop_nulls("kind")  # "Mean Squared Error"
    parts = parts.join(listed, on="run", how="anti", maintain_order="left")
    parts = parts.with_columns(run=(~_RUNS_ON.fill_null(False)).cum_sum())
    is_alone = pl.col("run").is_unique()
    others = _joined(parts.filter(~is_alone), papers, lexicon)
    is_variant = _KIND.is_null() & pl.col("has_benchmark")  # "Split CIFAR-10"
    others = others.with_columns(
        kind=pl.when(is_variant).then(pl.lit("benchmark")).otherwise(_KIND),
        name=pl.when(is_variant).then(folded(_TEXT)).otherwise("name"),
    )
    pieces = (
        piece.select(words.drop("touches").columns)
        for piece in (words.filter(~in_run), parts.filter(is_alone), listed, others)
    )
    return pl.concat(pieces).sort(pl.col("paper").cast(pl.Int64) * 2**32 + _START)


def _joined(parts: pl.DataFrame, papers: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    runs = parts.group_by("run").agg(
        pl.first("paper", "span_start", "before"),
        pl.last("span_end", "after"),
        text=_TEXT.str.join(" "),
        has_benchmark=(_KIND == "benchmark").any(),
    )
    return add_listed(runs, papers, read_strictly(runs, lexicon))


def prefer_abbreviations(words: pl.DataFrame) -> pl.DataFrame:
    """In "Coral Reef Survey (CRS)", let CRS stand for both, with `outer_start` and `outer_end` around them."""
    is_short = pl.col("is_defined")
    defines = (_BEFORE == " (") & _HAS_NEIGHBOUR & pl.col("after").str.starts_with(")")
    is_long_form = _TEXT.str.contains(" ", literal=True) & _KIND.is_null()
    return (
        words.with_columns(is_defined=(defines & is_long_form.shift()).fill_null(False))
        .with_columns(
            outer_start=pl.when(is_short).then(_START.shift()).otherwise(_START),
            outer_end=_END + is_short,
            before=pl.when(is_short).then(_BEFORE.shift()).otherwise(_BEFORE),
            after=pl.when(is_short).then(pl.col("after").str.slice(1)).otherwise("after"),
        )
        .filter(~is_short.shift(-1, fill_value=False))
    )


def number_lists(words: pl.DataFrame) -> pl.DataFrame:
    """Add `list`. A comma alone makes none: "On Coral, FinNet wins"."""
    is_and = pl.col("is_and")
    reach = pl.col("outer_start") - pl.col("outer_end").shift()
    is_joint = (pl.col("paper") == pl.col("paper").shift()) & reach.is_between(0, _BEFORE.str.len_bytes())
    is_joint &= _BEFORE.str.contains(rf"^\)?{either(AND, COMMA)}$")
    is_joint &= ~(starts("after", " by [0-9]") & ends("before", "[0-9%] on ").shift())  # 2% on Coral and MSE by 3%
    closes = starts("after", r"\)|,? etc|\.|;|,? respectively| (?:datasets|benchmarks)|, and [a-z]")
    ends_well = pl.when(is_and).then(True).when(is_and.shift(-1).is_null()).then(closes).backward_fill()
    is_past_the_and = is_and.shift() & ~is_and & (_BEFORE.shift() != "/")
    is_member = is_and.is_not_null() & ends_well & ~is_past_the_and.fill_null(False)
    return (
        words.with_columns(is_and=pl.when(is_joint).then(_BEFORE.str.contains(f"{AND}$")))
        .with_columns(list=(~is_member).fill_null(True).cum_sum())
        .drop("is_and")
    )
