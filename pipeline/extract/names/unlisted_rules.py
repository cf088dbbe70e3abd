"""What an unlisted word is, from the strongest sign to the weakest.

`opening` and `closing` are the text on each side of the list that the word stands in; a lone word is a list of one.
"""

import polars as pl

from pipeline.extract.names.scan import SIZE
from pipeline.extract.names.words import COLLECTION, GENERIC, HARDWARE, PREPOSITION, SYSTEM
from pipeline.extract.patterns import EDGE, either, ends, one_of, starts, words
from pipeline.extract.rules import Rule

_TEXT = pl.col("text")
_IS_ALONE = pl.col("list_size") == 1
_IS_ONE_WORD = ~_TEXT.str.contains(" ", literal=True)

_BENCHMARK_ENDING = r"(?:Bench|BENCH|[- ]bench|[a-z]bench|Benchmark|Eval|EVAL|-eval|[^ ]QA|Arena|Gym)(?:[-0-9 ].*)?$"
_SIZED = rf"[A-Za-z].*-{SIZE}(?:-.*)?$"
_CALLED = one_of("called named dubbed termed coined namely")
_FOR_EXAMPLE = one_of(r"such_as including like namely i\.e\.,? e\.g\.,? viz\.")
_PROPOSES = one_of("propose present introduce develop")
_IS_A = r"(?:\)?(?:,|:| is| ?[-–—]+) ?| \([^()]*\), )(?:an?|the first|the largest) "
_ADJECTIVE = one_of(
    "challenging popular standard public new largest large-scale well-known widely[-_]used difficult competitive recent "
    "real-world synthetic full entire proposed complex demanding harder unseen held-out classic official"
)
_ON = rf"{EDGE}[Oo]n (?:both )?(?:the |our )?(?:(?:more |most |highly )?{_ADJECTIVE} ){{0,2}}"
_SCORED_IN = rf"[0-9](?:%|\.[0-9]+) {words(2)}(?:in|for) (?:the {words(2)})?"
_LEANS = one_of(
    "[Bb]ased [Bb]uil[dt](?:s|ing)? rel(?:y|ies|ying|iance) focus(?:es|ed|ing)? depend(?:s|ing|ent|ence)? "
    "conditioned [Dd]raw(?:s|ing)? runs? running deployed implemented available hosted released work research "
    "studies literature impact effects? bounds? operat(?:es?|ing)"
)
# Speed-ups and attacks are reported "on" models more often than on benchmarks.
_OF_A_MODEL = one_of("speed-?ups? acceleration faster ASR [Aa]ttacks? jailbreaks?")
_ENDS_PHRASE = either(
    r"[,.;:)]| \(|$| ?[—–]",
    " " + one_of("and with while by for using over at in compared respectively without under when across to than") + EDGE,
    " " + one_of("show demonstrat indicat reveal confirm validat verif suggest prove illustrat highlight establish"),
)
_PART_OF_BENCHMARK = one_of("task challenge split subset track competition test")
_TRIAL = either(
    one_of(
        "[Ee]xperiment [Ee]valuat [Rr]esult [Tt]est [Vv]alidat perform accurac score state.of.the.art SOTA "
        "improve gain baseline achiev"
    ),
    "[0-9](?:%|[- ]point)",
    r"[0-9]\.[0-9]",
)

# Cheap tests that every rule below implies, so that the rules need only see a few of the words.
HAS_CUE = (
    ends("before", either(_ON, _SCORED_IN, rf"{COLLECTION}s?[^A-Z]{{0,20}}", f"(?:{_PROPOSES}|{_CALLED}) ", r"\("))
    | starts("after", either(_IS_A, rf"\"? (?:[^ ]+ ){{0,2}}(?:{COLLECTION}|environment)", " $"))
    | _TEXT.str.contains(either(_BENCHMARK_ENDING, "[0-9][Bb]"))
)

IS_NO_NAME = (
    _TEXT.is_in(GENERIC)
    | _TEXT.str.contains(rf"^(?:.{{1,2}}$|[0-9.x]+[A-Za-z]{{1,2}}$|[A-Z]+s$|{HARDWARE}|[0-9]+-?Do?O?F|{SIZE}-[0-9])|[@/]|www\.|[A-Z]{{2}}s$| (?:V|Video)?QA$")
    | _TEXT.str.extract("^([^- ]+)[- ]").is_in(["English", "Chinese", "German", "Hugging"]).fill_null(False)
    | pl.col("before").str.ends_with("-")
    | starts("after", "-[a-z]")
)


def _described_as(noun: str) -> pl.Expr:
    """ "Coral, a large benchmark", but not "FinNet, a method for benchmark design"."""
    description = pl.col("closing").str.extract(rf"^{_IS_A}((?:[^ .;()]+ ){{0,7}}?{noun})(?:[ ,.:;]|$)")
    return _IS_ALONE & ~description.str.contains(f" {PREPOSITION} ").fill_null(True)


RULES = [
    Rule(
        "name.benchmark_ending",
        when=_TEXT.str.contains(f".{_BENCHMARK_ENDING}") & ~_described_as(SYSTEM),
        gives="benchmark",
        finds=["Agents fail ⟦ReefBench⟧.", "We release ⟦Tide-Eval⟧ and TideQA."],
        ignores=["We study ⟦VideoQA⟧.", "We propose ⟦TideEval⟧, a learned metric for captions."],
    ),
    Rule(
        "name.described_as_benchmark",
        when=_described_as(either(COLLECTION, "collection")),
        gives="benchmark",
        finds=["We present ⟦Coral⟧, a large-scale VQA benchmark of reefs."],
        ignores=["We present ⟦FinNet⟧, a method for benchmark design."],
    ),
    Rule(
        "name.benchmark_called",
        when=ends("opening", rf"{COLLECTION},? \(?{_CALLED}(?: as)?,? (?:the )?\"?")
        | (ends("opening", rf"{EDGE}(?:an?|new|our) {words(3)}{COLLECTION}(?:, |: | \()") & starts("closing", r"[,.)]")),
        gives="benchmark",
        finds=["We collect a dataset called ⟦Coral⟧ for this.", "We build a new benchmark, ⟦Coral⟧, of reefs."],
        ignores=["On a hard benchmark, ⟦FinNet⟧ wins."],
    ),
    Rule(
        "name.sized_model",
        when=_TEXT.str.contains(_SIZED) & _TEXT.str.contains(f"[0-9][Bb]{EDGE}") & ~starts("closing", f" {COLLECTION}"),
        gives="model",
        finds=["We fine-tune ⟦Marlin-7B-Instruct⟧."],
        ignores=["We train on ⟦Reef-4M⟧.", "We crawl the ⟦Reef-2B⟧ dataset."],
    ),
    Rule(
        "name.proposed_method",
        when=(_described_as(SYSTEM) & ~ends("opening", rf"{EDGE}(?:[Oo]n|[Ii]n|[Ff]or) {words(2)}")) | ends("opening", rf"{SYSTEM},? \(?{_CALLED}(?: as)?,? "),
        gives="method",
        finds=[],
        ignores=[],
    ),
    Rule(
        "name.beside_listed_benchmark",
        when=pl.col("beside_benchmark") & ~pl.col("beside_other"),
        gives="benchmark",
        finds=["We use CIFAR-10, ⟦Coral⟧ and SVHN."],
        ignores=["On CIFAR-10, ⟦FinNet⟧ wins."],
    ),
    Rule(
        "name.the_x_dataset",
        when=starts("closing", rf"\"? (?:[a-z-]+ ){{0,2}}(?:{COLLECTION}|environment){EDGE}")
        & ~starts("closing", rf" (?:[a-z-]+ )?(?:{PREPOSITION}|an?|the|this|our|as|is|across){EDGE}")
        & ends("opening", rf"{EDGE}(?:[Tt]he|[Oo]ur|[Oo]n) (?:{_ADJECTIVE} |[a-z]+ly [a-z]+ ){{0,2}}\"?"),
        gives="benchmark",
        finds=["We use the popular ⟦Coral Reef⟧ dataset.", "It wins on the ⟦Coral⟧ segmentation benchmark."],
        ignores=["We collect a ⟦Swahili⟧ dataset.", "We run the ⟦FinNet⟧ on this dataset."],
    ),
    Rule(
        "name.defined_abbreviation",
        when=(pl.col("is_defined") & _IS_ALONE & ~ends("opening", f"{_ON}|{COLLECTION}.*"))
        | (ends("opening", r"[A-Za-z] \(") & ~ends("opening", rf"{COLLECTION}s? \(") & starts("closing", r"\)") & _IS_ALONE & ~starts("closing", rf"\) {COLLECTION}{EDGE}")),
        gives="term",
        finds=[],
        ignores=[],
    ),
    Rule(
        "name.benchmarks_such_as",
        when=ends("opening", rf"{COLLECTION}s?(?:,? \(?{_FOR_EXAMPLE}:? |: | ?\(| ?[—–]+ ?(?:{_FOR_EXAMPLE} )?| -+ )(?:the )?")
        | (ends("opening", rf"{COLLECTION}s,? ") & ~_IS_ALONE),
        gives="benchmark",
        finds=["We use two datasets (⟦Coral⟧ and Kelp).", "It wins on benchmarks such as ⟦Coral⟧."],
        ignores=["Across five benchmarks, ⟦FinNet⟧ wins."],
    ),
    Rule(
        "name.x_and_y_datasets",
        when=starts("closing", rf" (?:[a-z-]+ )?(?:{COLLECTION}|environment)s?{EDGE}")
        & ~starts("closing", f" (?:{PREPOSITION}|across) ")
        & (~_IS_ALONE | ends("opening", _ON))
        & ~pl.col("beside_other"),
        gives="benchmark",
        finds=["We use the ⟦Coral⟧ and Kelp datasets."],
        ignores=["We use three ⟦Swahili⟧ datasets."],
    ),
    Rule(
        "name.tried_on",
        when=ends("opening", either(rf"{_TRIAL}(?:[^.]|\.[0-9])*{_ON}", rf"(?:^|\. ){_ON}"))
        & ~ends("opening", either(f"{_LEANS} {words(1)}{_ON}", f"{_OF_A_MODEL}[^.,;]{{0,30}}{_ON}"))
        & ~(pl.col("is_defined") & _TEXT.str.contains("^[A-Z]+$") & ends("opening", "[Oo]n "))
        & starts("closing", _ENDS_PHRASE)
        & ~pl.col("beside_other"),
        gives="benchmark",
        finds=["It scores 71.2% on ⟦Coral⟧.", "Experiments on ⟦Coral⟧ and Kelp show gains.", "On ⟦Coral⟧, it wins."],
        ignores=["Our results are based on ⟦FinNet⟧.", "It gains 3% on ⟦Swahili⟧ text."],
    ),
    Rule(
        "name.scored_on_coined_name",
        when=_TEXT.str.contains("^[^ ]*(?:[a-z][A-Z]|[A-Z]{2}|[A-Za-z]-?[0-9])[^ ]*$")
        & ends("opening", either(rf"(?:{_TRIAL}(?:[^.]|\.[0-9])*|^|\. ){_ON}", _SCORED_IN))
        & ~ends("opening", f"{_LEANS} {words(1)}{_ON}")
        & starts("closing", rf" {words(2)}{_PART_OF_BENCHMARK}{EDGE}|'s ")
        & ~pl.col("beside_other"),
        gives="benchmark",
        finds=["It reaches 71.2% on the ⟦ReefSet⟧ counting task."],
        ignores=["It reaches 71.2% on the ⟦FinNet⟧ backbone."],
    ),
]
