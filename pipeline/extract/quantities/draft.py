"""A first, rough reading of quantities, so that later steps have rows to work on."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, starts
from pipeline.extract.quantities.sentences import sentences_with

c = pl.col
N = r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?"
W = dict(two=2, three=3, four=4, five=5, six=6, seven=7, eight=8, nine=9, ten=10, eleven=11, twelve=12)
U = rf"(?:[kKMB]{EDGE}| [mb]illion)?(?: ?%| ?×|x{EDGE}| times| (?:percentage )?points| ?pp{EDGE}| ?(?:ms|dB|GB|hours){EDGE})?"
Q = rf"{EDGE}(?:{N}{U}(?:(?:–|-| to | ?→ ?){N}{U})?|(?:{'|'.join(W)}){EDGE})"


def find_quantities(papers: pl.DataFrame) -> pl.DataFrame:
    s = c("sentence")
    f = sentences_with(papers.sort("doc"), Q).with_row_index("s")
    f = f.with_columns(text=s.str.extract_all(Q), gap=s.str.split(Q, literal=False))
    f = f.with_columns(c("gap").list.head(c("text").list.len())).explode("text", "gap")
    n = c("text").str.len_chars().cast(pl.Int32)
    f = f.with_columns(e=(n + c("gap").str.len_chars().cast(pl.Int32)).cum_sum().over("s"))
    f = f.with_columns(
        span_start=c("sentence_start") + c("e") - n,
        span_end=c("sentence_start") + c("e"),
        before=s.str.head(c("e") - n).str.tail(240),
        after=s.str.slice(c("e"), 240),
    )
    word = c("text").is_in(list(W))
    f = f.filter(
        ~ends("before", r"[A-Za-z0-9][-.@/^]|[a-z,] [A-Z][A-Za-z]+ ")
        & ~starts("after", "[A-Za-z]")
        & ~(c("text").str.contains(r"^(?:[0-9]|i)$") & starts("after", r"\)"))
        & ~c("text").str.contains("^(?:19|20)[0-9]{2}$")
        & (~word | starts("after", r" (?:[^ ]+ ){0,3}(?:benchmarks|datasets|tasks|models|domains)"))
    )
    t = c("text")
    nums = t.str.replace_many({",": "", **{k: str(v) for k, v in W.items()}}).str.extract_all(N)
    mag = t.str.extract(r"[0-9] ?([kKMB]|mill|bill)").replace_strict(
        dict(k=1e3, K=1e3, M=1e6, B=1e9, mill=1e6, bill=1e9), default=1.0
    )
    a, b = nums.list.first().cast(pl.Float64) * mag, nums.list.get(1, null_on_oob=True).cast(pl.Float64) * mag
    move = b.is_not_null() & (
        t.str.contains("→") | (t.str.contains(" to ") & ends("before", "from ") & ~ends("before", "ing from "))
    )
    units = {
        "%": "percent",
        "×": "times",
        "x": "times",
        "times": "times",
        "points": "point",
        "pp": "point",
        "hours": "h",
    }
    linked = (c("s") == c("s").shift()).fill_null(False) & c("gap").str.contains(r"^(?:,? and |, |/| vs\.? )$")
    f = f.with_columns(
        value=pl.when(move).then(b).otherwise(pl.min_horizontal(a, b)),
        value_high=pl.when(~move & b.is_not_null()).then(pl.max_horizontal(a, b)),
        value_from=pl.when(move).then(a),
        uncertainty=pl.lit(None, pl.Float64),
        unit=t.str.extract("(%|×|x$|times|points|pp|ms|dB|GB|hours)").replace("six", None).replace(units),
        list_id=(~linked).cum_sum(),
    ).with_columns(
        unit=pl.when(~word).then("unit"),
        list_index=pl.int_range(pl.len(), dtype=pl.UInt32).over("list_id"),
        list_size=pl.len().over("list_id"),
        list_before=c("before").first().over("list_id"),
        list_after=c("after").last().over("list_id"),
    )
    hedge = "(up to|over|more than|nearly|about|approximately|~|less than|only|just) ?$"
    bounds = {
        "up to": "up_to",
        "over": "over",
        "more than": "over",
        "less than": "under",
        "nearly": "about",
        "about": "about",
        "approximately": "about",
        "~": "about",
    }
    return f.with_columns(
        lead=c("list_before").str.to_lowercase().str.replace(hedge, ""),
        trail=c("list_after").str.to_lowercase(),
        bound=c("list_before").str.extract(hedge).replace_strict(bounds, default="exact"),
    ).drop("s", "gap", "e")


def add_kinds(f: pl.DataFrame) -> pl.DataFrame:
    up = "improve|gain|higher|faster|speedup|increase|boost|outperform"
    down = "reduc|fewer|less|lower|drop|decreas|saving"
    change = (
        ends("lead", rf"by |\+|(?:{up}|{down})[a-z]* of ")
        | starts("trail", rf" (?:[^ ]+ ){{0,2}}(?:{up}|{down})")
        | c("unit").is_in(["times", "point"])
    )
    kind = (
        pl.when(c("value_from").is_not_null())
        .then(pl.lit("move"))
        .when(change)
        .then(pl.lit("change"))
        .when(starts("trail", "-| steps| epochs"))
        .then(pl.lit("setting"))
        .when(c("unit").is_not_null() | (c("value") % 1 != 0))
        .then(pl.lit("result"))
        .otherwise(pl.lit("count"))
    )
    falls = (
        pl.when(c("kind") == "move")
        .then(c("value") < c("value_from"))
        .when(c("kind") == "change")
        .then((c("lead").str.tail(50) + c("trail").str.head(20)).str.contains(down))
    )
    return f.with_columns(kind=kind, rule=kind).with_columns(
        direction=falls.replace_strict({True: "down", False: "up"}, default=None)
    )
