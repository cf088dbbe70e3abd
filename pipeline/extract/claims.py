"""Abstracts in, claims out: a chain of steps from frame to frame, one row per claim.

Beside the published columns, each step may rely on these working ones:

| column | holds |
| --- | --- |
| `before`, `after` | the sentence's text on each side of `text`, at most 240 characters, spaces kept |
| `lead`, `trail` | `list_before` and `list_after` in lower case, `lead` without the hedges that end it ("up to") |
| `list_id` | shared by the members of one list ("3%, 4% and 5%"); a lone claim is a list of one |
| `list_index`, `list_size` | the member's place from 0, and how many there are |
| `list_before`, `list_after` | the sentence's text on each side of the whole list |
| `noun` | the plural noun that the number counts, in lower case, or null |
| `is_echo`, `series_id` | whether the claim goes on in an earlier one's pattern ("3% here and 4% there"), and its run |

`text` is the number with its sign, currency, magnitude and unit, or all of a range or move from its first number
to its last. Hedges and "from" stay in `before`.
"""

import polars as pl

from pipeline.extract.improvements import add_improvement
from pipeline.extract.kinds.direction import add_direction
from pipeline.extract.kinds.kind import add_kind
from pipeline.extract.measures import add_measure
from pipeline.extract.names import add_benchmark, add_metric, find_mentions
from pipeline.extract.qualifiers import add_qualifiers
from pipeline.extract.quantities.find import find_quantities
from pipeline.extract.subjects import add_subject
from pipeline.extract.tagged.sentences import add_tagged
from pipeline.vocabulary import Vocabulary


def extract_claims(papers: pl.DataFrame, vocabulary: Vocabulary, mentions: pl.DataFrame | None = None) -> pl.DataFrame:
    """The claims of `papers` (`doc`, `abstract`), sorted by `doc` and `span_start`. Pass `mentions` if known."""
    mentions = find_mentions(papers, vocabulary) if mentions is None else mentions
    claims = find_quantities(papers, mentions)
    claims = add_kind(claims)
    claims = add_direction(claims)
    claims = add_tagged(claims, vocabulary)
    claims = add_measure(claims)
    claims = add_metric(claims, mentions, vocabulary)
    claims = add_benchmark(claims, mentions)
    claims = add_subject(claims, papers)
    claims = add_qualifiers(claims)
    return add_improvement(claims)
