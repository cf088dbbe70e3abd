"""Web addresses in abstracts, and what each leads to."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts, words
from pipeline.extract.rules import Rule, decide
from pipeline.extract.signals.cues import find_cues

_REST = r"(?:[!#-'*-;=?-Z^-z~]|\([!#-'*-;=?-Z^-z~]*\))"
_BARE_HOST = one_of(
    r"[Gg]it[Hh]ub\.com gitlab\.com huggingface\.co sites\.google\.com anonymous\.4open\.science youtu\.be tinyurl\.com bit\.ly arxiv\.org doi\.org"
)
_URL = rf"(?:[Hh]ttps?://[0-9A-Za-z]|ftp://[0-9A-Za-z]|{EDGE}www\.[0-9A-Za-z-]+\.[a-z]|{EDGE}{_BARE_HOST}/|[0-9A-Za-z-]+\.github\.io){_REST}*"
_SIGN = r"://|www\.|\.com/|\.co/|\.io|\.science/|\.be/|\.ly/|\.org/"

CODE_WORD = one_of(
    "codes? code.?bases? implementations? software scripts? toolkits? toolbox library package repo repository"
)
_DATA_WORD = one_of("data.?sets? data databases? corpus corpora benchmarks? annotations")
_MODEL_WORD = one_of("weights checkpoints? models?")
_PAGE_WORD = one_of(
    "project web.?site web.?page home.?page page videos? demos? visuali[sz]ations? samples results animations movies?"
)

# What a sentence says of a link stands between it and the link before it, or follows "for".
_said = pl.concat_str(
    pl.col("before").str.replace(r"^.*(?:://|www\.)[^ ]* ([^ ]+ )", "$1"),
    pl.col("after").str.extract(r"^[ )]*(for [^:]*)"),
    separator=" ",
    ignore_nulls=True,
)


def _says(pattern: str) -> pl.Expr:
    return pl.col("said").str.contains(f"{EDGE}{pattern}{EDGE}")


def _host(hosts: str) -> pl.Expr:
    return ends("host", rf"(?:^|\.){one_of(hosts)}")


_is_repository = _host(
    r"github\.com bitbucket\.org codeberg\.org gitee\.com 4open\.science git\.io sourceforge\.net pypi\.org cran\.r-project\.org"
) | starts("host", r"git(?:lab)?\.|anon-github\.")
_is_hub = _host(r"huggingface\.co hf\.co")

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
        & ~pl.col("url").str.contains("zenodo|figshare|dryad"),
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
        _says(CODE_WORD),
        "code",
        finds=["Code and videos are at ⟦https://example.org/socks⟧.", "See ⟦https://example.org⟧ for code."],
        ignores=[
            "Code is at https://example.org/a and data at ⟦https://example.org/b⟧.",
            "Our encoder: ⟦https://example.org⟧",
        ],
    ),
    Rule(
        "link.said_data",
        _says(_DATA_WORD)
        & ~(_is_repository & _says(f"(?:{_MODEL_WORD}|benchmarks?|framework|system|method|tools?)"))
        & ~(_is_hub & _says(_MODEL_WORD)),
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
        | (_says(rf"{_MODEL_WORD} (?:is|are|will|can|at|available)") & ~_says(_PAGE_WORD)),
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
        _says(_PAGE_WORD) | _host(r"github\.io sites\.google\.com"),
        "project",
        finds=["Project page: ⟦https://example.org/socks⟧.", "See ⟦example.github.io/socks⟧."],
        ignores=["Prices come from ⟦https://example.org⟧."],
    ),
]


def read_links(papers: pl.DataFrame) -> pl.DataFrame:
    """Every address as it stands in the text, with the rule behind its `kind`."""
    # A full stop may run straight into the next sentence or the next address.
    address = pl.col("text").str.replace(r"(?:[.,;]https?://.*|\.(?:The|This|We|Our|Code|In|For)|[-.,;:!?'*]+)$", "")
    url = (
        pl.when(address.str.contains("^[A-Za-z]+://"))
        .then(address.str.replace("^Http", "http"))
        .otherwise("https://" + address)
    )
    links = (
        find_cues(papers.filter(pl.col("abstract").str.contains(_SIGN)), _URL)
        .with_columns(url=url, said=_said)
        .with_columns(host=pl.col("url").str.extract(r"://(?:[^/@]*@)?([0-9A-Za-z_.-]*[0-9A-Za-z])").str.to_lowercase())
        .filter(pl.col("host").str.contains(".", literal=True))
    )
    is_anonymous = pl.col("url").str.to_lowercase().str.contains(
        r"anonym|[^a-z]anon(?:[^a-z]|$)|4open\.science"
    ) | _says(r"anonym(?:ous|i[sz]ed) (?:[a-z]+ )?(?:link|url|repo[a-z]*|page|website|github)")
    return decide(links, "kind", KIND_RULES).with_columns(pl.col("kind").fill_null("other"), is_anonymous=is_anonymous)


def find_links(papers: pl.DataFrame) -> pl.DataFrame:
    """From `doc` and `abstract`, a row per distinct address in each abstract, in text order."""
    links = read_links(papers).select("doc", "url", "host", "kind", "is_anonymous")
    return links.unique(["doc", "url"], keep="first", maintain_order=True)
