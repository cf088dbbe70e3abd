"""The published tables. Columns and values are added, never renamed, retyped or removed."""

import dataframely as dy
import polars as pl

from pipeline.schema.codes import FLAGS, REJECT_REASONS
from pipeline.schema.columns import choice, count, text, texts

SCHEMA_VERSION = 1
FIRST_YEAR, LAST_YEAR = 1600, 2200
EXCERPT_CHARS = 160

_PAPER = "The paper, as in `papers`."
_SPAN_START = "Where `text` starts in `papers.abstract`, in characters from 0."
_SPAN_END = "Where `text` ends in `papers.abstract`, exclusive."
_SOURCE_FILE = "The input file, relative to the folder that was read."


class Papers(dy.Schema):
    """One row per paper, with or without claims."""

    paper_id = dy.String(
        primary_key=True,
        description="Stable id: from an OpenReview id, arXiv id or DOI where there is one, else from the raw content.",
    )
    source = text("The format or service that the record came from.", nullable=False)
    source_id = text("The input's own id for the record.")
    source_file = text(_SOURCE_FILE, nullable=False)
    updated_at = dy.Datetime(nullable=True, time_zone="UTC", description="When the source last changed the record.")
    title = text("The title, without markup.")
    authors = texts("Author names, in the source's order.")
    venue = text("The conference, journal or archive, without year or tier.")
    year = dy.Int32(
        nullable=True, min=FIRST_YEAR, max=LAST_YEAR, description="The year of the venue or of publication."
    )
    decision = choice("The review outcome, where the source states one.", ["accepted", "rejected", "withdrawn"])
    tier = choice("How an accepted paper was presented.", ["oral", "spotlight", "poster"])
    status_raw = text("The source's own words behind `decision` and `tier`.")
    area = text("The source's primary subject area.")
    keywords = texts("The source's keywords.")
    url = text("The paper's page.")
    rating = dy.Float64(nullable=True, description="The mean review score, on the venue's own scale.")
    abstract = text("The abstract without markup. Every span indexes this text.", nullable=False)
    abstract_raw = text("The abstract as the input gave it.", nullable=False)
    n_words = count("Words in `abstract`.")
    n_claims = count("This paper's rows in `claims`.")
    code_status = choice(
        "What the abstract says of its code: gives a link (linked), says that it is or will be released "
        "but gives no link (promised), points to a supplement, or nothing.",
        ["linked", "promised", "supplement", "none"],
        nullable=False,
    )
    sota = choice(
        "Whether the abstract says that it reaches or beats the state of the art, only mentions it, or neither.",
        ["claimed", "mentioned", "none"],
        nullable=False,
    )
    duplicate_of = text("Another paper with the same or nearly the same abstract. Keep the nulls to count each once.")
    flags = dy.List(choice("A flag.", FLAGS, nullable=False), description="Reasons to treat the row with care.")

    @dy.rule()
    def not_its_own_duplicate(cls) -> pl.Expr:
        return pl.col("duplicate_of") != pl.col("paper_id")


class Claims(dy.Schema):
    """One row per stated figure: a score, a gain, a size, a count or a condition of an experiment."""

    claim_id = dy.String(primary_key=True, description="Stable id: the paper, the numbers and their occurrence.")
    paper_id = text(_PAPER, nullable=False)
    venue = text("The paper's venue, repeated to save a join.")
    year = dy.Int32(nullable=True, description="The paper's year, repeated to save a join.")
    text_ = dy.String(alias="text", min_length=1, description="The claim's words in the abstract.")
    span_start = count(_SPAN_START)
    span_end = count(_SPAN_END)
    sentence = text("The sentence that holds the claim.", nullable=False)
    sentence_start = count("Where `sentence` starts in `papers.abstract`, in characters from 0.")
    value = dy.Float64(
        description="The figure written out in full, so 3.5k gives 3500 and 71.4% gives 71.4. "
        "For a range, where it starts; for a move, where it ends. Never negative for a change: see `direction`."
    )
    value_high = dy.Float64(nullable=True, description="The high end of a range.")
    value_from = dy.Float64(nullable=True, description="The starting point of a move.")
    uncertainty = dy.Float64(nullable=True, min=0, description="The number after ±.")
    unit = text(
        "`percent`, `point`, `times`, `order_of_magnitude`, or a symbol such as `ms`, `GB` or `USD`. "
        "Null where the figure has none, as with most counts."
    )
    kind = choice(
        "A difference or ratio (change), a level before and after (move), a measured level (result), "
        "an amount of things or data (count), or a number in a configuration (setting).",
        ["change", "move", "result", "count", "setting"],
        nullable=False,
    )
    bound = choice("How the number is hedged.", ["exact", "up_to", "over", "under", "about"], nullable=False)
    direction = choice("Changes and moves only: more or better (up), less or worse (down).", ["up", "down"])
    measure = text("The abstract's words for what is measured or counted.")
    metric = text("The canonical name of `measure`, where the vocabulary knows it.")
    benchmark = text(
        "Where the figure was obtained, in the abstract's spelling, if its sentence singles out one benchmark."
    )
    benchmark_id = text("The canonical name of `benchmark`; joins to `mentions.name`.")
    subject = choice(
        "Changes, moves and results only: about what the paper proposes (own), "
        "or about baselines, humans, earlier work or the world (other).",
        ["own", "other"],
    )
    basis = choice("Whether a change is absolute or relative, only where the text says.", ["absolute", "relative"])
    is_average = dy.Bool(description="Whether the text calls the number an average.")
    is_improvement = dy.Bool(nullable=True, description="Changes and moves only: whether it is for the better.")
    rule = text("The named rule that decided `kind`.", nullable=False)

    @dy.rule()
    def span_is_as_long_as_text(cls) -> pl.Expr:
        return pl.col("span_end") - pl.col("span_start") == pl.col("text").str.len_chars()

    @dy.rule()
    def range_ascends(cls) -> pl.Expr:
        return pl.col("value_high") >= pl.col("value")

    @dy.rule()
    def only_moves_have_a_start(cls) -> pl.Expr:
        return pl.col("value_from").is_not_null() == (pl.col("kind") == "move")

    @dy.rule()
    def changes_have_no_sign(cls) -> pl.Expr:
        return (pl.col("kind") != "change") | (pl.col("value") >= 0)

    @dy.rule()
    def only_changes_and_moves_have_a_direction(cls) -> pl.Expr:
        return pl.col("direction").is_null() | pl.col("kind").is_in(["change", "move"])

    @dy.rule()
    def counts_and_settings_have_no_subject_or_benchmark(cls) -> pl.Expr:
        unattributed = pl.col("subject").is_null() & pl.col("benchmark").is_null()
        return unattributed | pl.col("kind").is_in(["change", "move", "result"])


class Mentions(dy.Schema):
    """One row each time that an abstract names a benchmark, a metric or a model."""

    paper_id = dy.String(primary_key=True, description=_PAPER)
    span_start = dy.Int32(primary_key=True, min=0, description=_SPAN_START)
    span_end = count(_SPAN_END)
    kind = choice("What is named.", ["benchmark", "metric", "model"], nullable=False)
    name = text("The canonical name, the same for every spelling.", nullable=False)
    text_ = dy.String(alias="text", min_length=1, description="The name as the abstract writes it.")
    parameters = dy.Float64(nullable=True, min_exclusive=0, description="A model's size, where its name gives it.")


class Links(dy.Schema):
    """One row per distinct URL in an abstract."""

    paper_id = dy.String(primary_key=True, description=_PAPER)
    url = dy.String(primary_key=True, description="The address, without the punctuation around it.")
    host = text("The host, in lower case.", nullable=False)
    kind = choice("What it leads to.", ["code", "data", "model", "paper", "project", "other"], nullable=False)
    is_anonymous = dy.Bool(description="Whether it is an anonymised link, made for review.")


class Rejects(dy.Schema):
    """One row for each record that was read but set aside, with the reason."""

    source_file = dy.String(primary_key=True, description=_SOURCE_FILE)
    position = dy.Int32(
        primary_key=True, min=0, description="The record's number in its file, from 1; 0 stands for the whole file."
    )
    reason = choice("Why the record was set aside.", REJECT_REASONS, nullable=False)
    detail = text("The cause in words.", nullable=False)
    excerpt = dy.String(nullable=True, description="The start of its title and abstract.")


TABLES: dict[str, type[dy.Schema]] = {
    "papers": Papers,
    "claims": Claims,
    "mentions": Mentions,
    "links": Links,
    "rejects": Rejects,
}

# (table, column), each pointing at `papers.paper_id`.
FOREIGN_KEYS = [("papers", "duplicate_of"), ("claims", "paper_id"), ("mentions", "paper_id"), ("links", "paper_id")]
