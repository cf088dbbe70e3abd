"""Web addresses in abstracts, and what each leads to."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, holds, one_of, starts, words
from pipeline.extract.rules import OTHERWISE, Rule, decide
from pipeline.extract.signals.cues import find_cues

# Printable ASCII but for quotes, brackets and backslashes; round brackets only in pairs.
_URL_CHAR = r"[!#-'*-;=?-Z^-z~]"
_KNOWN_HOST = one_of(r"""
    [Gg]it[Hh]ub\.com gitlab\.com huggingface\.co sites\.google\.com anonymous\.4open\.science youtu\.be tinyurl\.com
    bit\.ly arxiv\.org doi\.org
""")
_URL_START = either(
    "(?:[Hh]ttps?|ftp)://[0-9A-Za-z]",
    rf"{EDGE}www\.[0-9A-Za-z-]+\.[a-z]",
    f"{EDGE}{_KNOWN_HOST}/",
    r"[0-9A-Za-z-]+\.github\.io",
)
_URL = rf"{_URL_START}(?:{_URL_CHAR}|\({_URL_CHAR}*\))*"
# Much cheaper to look for than the address itself.
_SIGN = r"://|www\.|\.com/|\.co/|\.io|\.science/|\.be/|\.ly/|\.org/"
# Sentence punctuation, and a second address that ran into the first.
_NOT_ADDRESS = r"([^=/])(?:[.,;]?https?://.*)|[-.,;:!?'*]+$"

_CODE = one_of(
    "codes? code.?bases? implementations? software scripts? toolkits? toolbox library package repo(?:sitory)?"
)
_DATA = one_of("data.?sets? data databases? corpus corpora benchmarks? annotations")
_MODEL = one_of("weights checkpoints? models?")
_PAGE = one_of("""
    project web.?site web.?page home.?page page videos? demos? visuali[sz]ations? samples results animations movies?
    supplement(?:ary|al) details information
""")

# What is said of a link stands between it and the link before it, in a "for ..." after it, or a sentence earlier.
_lead_in = (
    pl.when(holds("before", "[a-z]"))
    .then("before")
    .otherwise(pl.col("earlier").str.split(". ").list.tail(2).list.first())
)
_said = pl.concat_str(
    _lead_in.str.replace(r"^.*(?:://|www\.)[^ ]* ([^ ]+ )", "$1"),
    pl.col("after").str.extract(r"^[ )]*(for [^:]*)"),
    separator=" ",
    ignore_nulls=True,
)


def _says(pattern: str) -> pl.Expr:
    """A footnote's number may be stuck to the word: "11code"."""
    return holds("said", f"(?:^|[^a-z]){pattern}(?:$|[^a-z])")


def _host(hosts: str) -> pl.Expr:
    return ends("host", rf"(?:^|\.){one_of(hosts)}")


_is_repository = _host(r"""
    github\.com bitbucket\.org codeberg\.org gitee\.com 4open\.science git\.io sourceforge\.net pypi\.org
    cran\.r-project\.org
""") | starts("host", r"git(?:lab)?\.|anon-github\.")
_is_hub = _host(r"huggingface\.co hf\.co")
_is_anonymous = pl.col("url").str.to_lowercase().str.contains(r"anonym|[^a-z]anon(?:[^a-z]|$)|4open\.science") | _says(
    "anonym(?:ous|i[sz]ed) (?:[a-z]+ )?(?:link|url|repo[a-z]*|page|website|github)"
)

KIND_RULES = [
    Rule(
        "link.hub_dataset",
        _is_hub & pl.col("url").str.contains("/datasets/"),
        "data",
        finds=["Code and data: ⟦https://huggingface.co/datasets/example/socks⟧."],
        ignores=["See ⟦https://huggingface.co/example/socks-7b⟧."],
    ),
    Rule(
        "link.paper_host",
        _host(r"arxiv\.org doi\.org openreview\.net aclanthology\.org biorxiv\.org")
        & ~pl.col("url").str.contains("zenodo|figshare|dryad")
        & ~_says(_DATA),
        "paper",
        finds=["Proofs are in ⟦https://arxiv.org/abs/0000.00000⟧."],
        ignores=["Recordings are at ⟦https://doi.org/10.5281/zenodo.0⟧."],
    ),
    Rule(
        "link.video_host",
        _host(r"youtube\.com youtu\.be vimeo\.com bilibili\.com"),
        "other",
        finds=["A video of our code at work: ⟦https://youtu.be/example⟧"],
        ignores=["Videos: ⟦https://example.org/youtube⟧"],
    ),
    Rule(
        "link.said_code",
        _says(f"(?:{_CODE}|open.sourced? (?:at|from))") & ~(_is_hub & ~_says("codes?")),
        "code",
        finds=["Code and videos are at ⟦https://example.org/socks⟧.", "See ⟦https://example.org⟧ for code."],
        ignores=[
            "Code is at https://example.org/a and data at ⟦https://example.org/b⟧.",
            "Our encoder: ⟦https://example.org⟧",
        ],
    ),
    Rule(
        "link.said_data",
        _says(_DATA)
        & ~(_is_repository & _says(f"(?:{_MODEL}|benchmarks?|framework|system|method|tools?)"))
        & ~(_is_hub & _says(_MODEL)),
        "data",
        finds=["The corpus is available at ⟦https://github.com/example/socks⟧."],
        ignores=["The framework and its data are at ⟦https://github.com/example/socks⟧."],
    ),
    Rule(
        "link.repository",
        _is_repository,
        "code",
        finds=["See ⟦github.com/example/socks⟧.", "Project page: ⟦https://anonymous.4open.science/r/socks⟧"],
        ignores=["See ⟦https://example.github.io/socks⟧."],
    ),
    Rule(
        "link.model",
        (_is_hub & ~pl.col("url").str.contains("/spaces/"))
        | (_says(rf"{_MODEL} (?:is|are|will|can|at|available)") & ~_says(_PAGE)),
        "model",
        finds=["See ⟦https://huggingface.co/example/socks-7b⟧.", "Checkpoints are at ⟦https://example.org/socks⟧."],
        ignores=["Videos of our model are at ⟦https://example.org/socks⟧."],
    ),
    Rule(
        "link.data_host",
        _host(r"zenodo\.org kaggle\.com figshare\.com osf\.io doi\.org physionet\.org"),
        "data",
        finds=["Recordings are at ⟦https://zenodo.org/record/0⟧."],
        ignores=["Our scripts are at ⟦https://zenodo.org/record/0⟧."],
    ),
    Rule(
        "link.said_paper",
        _says(rf"(?:full|extended|long) {words(1)}(?:paper|version|report)"),
        "paper",
        finds=["An extended version is at ⟦https://example.org/socks.pdf⟧."],
        ignores=["Full results are at ⟦https://example.org/socks⟧."],
    ),
    Rule(
        "link.project_page",
        _says(_PAGE)
        | _host(r"github\.io sites\.google\.com")
        | ends("before", "^|available (?:[a-z]+ )*(?:at|from):? "),
        "project",
        finds=["Project page: ⟦https://example.org/socks⟧.", "See ⟦example.github.io/socks⟧."],
        ignores=["Prices come from ⟦https://example.org⟧."],
    ),
    Rule(
        "link.other",
        OTHERWISE,
        "other",
        finds=["Prices come from ⟦https://example.org⟧."],
        ignores=["Darn is available at ⟦https://example.org⟧."],
    ),
]


def read_links(papers: pl.DataFrame) -> pl.DataFrame:
    """Every address as it stands in the text, with the rule behind its `kind`."""
    address = pl.col("text").str.replace(_NOT_ADDRESS, "$1").str.replace("^Http", "http")
    links = (
        find_cues(papers.filter(holds("abstract", _SIGN)), _URL)
        .with_columns(url=address, said=_said)
        .with_columns(url=pl.when(starts("url", "[a-z]+://")).then("url").otherwise("https://" + pl.col("url")))
        .with_columns(host=pl.col("url").str.extract(r"://(?:[^/@]*@)?([0-9A-Za-z_.-]*[0-9A-Za-z])").str.to_lowercase())
        .filter(holds("host", r"\."))
    )
    return decide(links, "kind", KIND_RULES).with_columns(is_anonymous=_is_anonymous)


def find_links(papers: pl.DataFrame) -> pl.DataFrame:
    """From `doc` and `abstract`, a row per distinct address in each abstract, in text order."""
    links = read_links(papers).select("doc", "url", "host", "kind", "is_anonymous")
    return links.unique(["doc", "url"], keep="first", maintain_order=True)
