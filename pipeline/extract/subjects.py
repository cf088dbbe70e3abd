"""`subject`: whether a number is about what the paper proposes, or about something else."""

import polars as pl

from pipeline.extract.patterns import EDGE, either, ends, one_of, starts, words
from pipeline.extract.rules import Rule, decide

_KIND = pl.col("kind")
_IS_LEVEL = _KIND == "result"
E = dict(finds=[], ignores=[])

_SELF = EDGE + one_of("we our ours here herein proposed presented introduced this_(?:paper|work|study|article|letter|report|research|note)") + EDGE
_RESOURCE = one_of(r"benchmarks? [a-z]+bench [a-z]*eval datasets? suite testbed corpus evaluation arena")
_PROPOSES = one_of("propose introduce present develop design train fine-?tune devise build construct release")
_STUDIES = either(
    f"{EDGE}(?:introduce|present|propose|construct|build|develop|create|release|curate)s? [^.]{{0,90}}?(?:bench|testbed|evaluation (?:suite|framework|protocol))",
    f"{EDGE}(?:evaluat|benchmark|assess|test)[a-z]* (?:(?:of|on|across|with) )?{words(3)}(?:[0-9]+|state-of-the-art|frontier|leading|current|existing|popular) {words(4)}(?:models|[a-z]*l?lms|agents|systems)",
)
_OFFERS = f"{EDGE}we {words(2)}{_PROPOSES} "
_OLD = one_of("existing current prior previous state-of-the-art sota leading frontier advanced strongest best best-performing top top-performing most all proprietary open-source closed-source commercial standard conventional traditional vanilla baseline base modern recent today's strong powerful")
_SYSTEMS = one_of("models? methods? [a-z]*lms? lrms? agents? systems? approach(?:es)? baselines? detectors? defenses? works? techniques? algorithms? ones?")
_KNOWN = one_of("gpt claude gemini o[134] deepseek openai grok chatgpt") + "[^ ]*"
_OPENS = r"(?:^|[,;:—(] ?|(?:that|while|whereas|but|and|where|even|when|with|although|yet|as) )(?:even )?(?:the )?"
_OTHER = _OPENS + either(f"{_OLD} {words(3)}{_SYSTEMS}{EDGE}", f"(?:humans?|experts|baselines?|models|[a-z]*lms){EDGE}", _KNOWN)
_OWN = EDGE + either(f"(?:our|the proposed|the resulting) (?:[^ ]+ )?[^ ]*", "we (?:achiev|obtain|reach|improv|reduc|outperform|attain|train)")
_REPORT = "our (?:[^ ]+ )?(?:results?|experiments?|evaluations?|analys[ie]s|findings?|study|benchmark|dataset)"

SUBJECT_RULES = [
    Rule("subject.background", pl.col("is_background"), "other", **E),
    Rule("subject.compared_with", _IS_LEVEL & ends("lead", f"{EDGE}(?:vs\\.?|versus|compared (?:to|with)|against|than|comparable to|from) {words(5)}\\(?"), "other", **E),
    Rule("subject.beaten", _IS_LEVEL & ends("lead", f"{EDGE}(?:outperform|surpass|exceed|beat|rival|match)[a-z]* [^()%]*\\("), "other", **E),
    Rule("subject.other_actor", _IS_LEVEL & (pl.col("actor") == "other"), "other", **E),
    Rule("subject.own_actor", pl.col("actor") == "own", "own", **E),
    Rule("subject.evaluation", _IS_LEVEL & pl.col("is_study"), "other", **E),
    Rule("subject.own_by_default", pl.lit(True), "own", **E),
]


def add_subject(claims: pl.DataFrame, papers: pl.DataFrame) -> pl.DataFrame:
    outcomes = claims.with_row_index("row").filter(_KIND.is_in(["change", "move", "result"])).join(papers.select("doc", "abstract"), on="doc", maintain_order="left")
    earlier = pl.col("earlier")
    last = pl.col("list_before").str.to_lowercase().str.replace_all(_REPORT, "").str.extract_all(either(_OWN, _OTHER)).list.last()
    outcomes = outcomes.with_columns(earlier=pl.col("abstract").str.head("span_start").str.to_lowercase()).with_columns(
        is_background=~earlier.str.contains(_SELF) & pl.col("abstract").str.slice(pl.col("sentence_start") + pl.col("sentence").str.len_chars()).str.to_lowercase().str.contains(_SELF),
        is_study=earlier.str.extract_all(either(_STUDIES, _OFFERS + "[^.]*?(?:bench|\\.)")).list.last().str.contains(_STUDIES),
        actor=last.str.contains("^" + _OWN).replace_strict({True: "own", False: "other"}, default=None),
    )
    decided = decide(outcomes, "subject", SUBJECT_RULES).select("row", "subject", "subject_rule")
    return claims.with_row_index("row").join(decided, on="row", how="left", maintain_order="left").drop("row")
