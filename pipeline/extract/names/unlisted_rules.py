"""What an unlisted word is, from the strongest sign to the weakest.

`opening` and `closing` are the text on each side of the list that the word stands in; a lone word is a list of one.
"""

import polars as pl

from pipeline.extract.names.scan import SIZE
from pipeline.extract.names.words import COLLECTION, GENERIC, HARDWARE, PREPOSITION, SOURCES, SYSTEM
from pipeline.extract.patterns import EDGE, either, ends, one_of, starts, words
from pipeline.extract.rules import Rule

_TEXT = pl.col("text")
_IS_ALONE = pl.col("list_size") == 1
_SEEMS_A_MODEL = pl.col("beside_other") | _TEXT.str.contains("(?:BERTa?|GPT|LLaMA|Llama|CLIP|DINO|[Ff]ormer)$")
_IS_COINED = _TEXT.str.contains("^[^ ]*(?:[a-z]-?[A-Z]|[A-Z]{2}|[A-Za-z]-?[0-9])[^ ]*$")

_TAIL = "(?:[-0-9 ].*)?$"
_BENCH = f".(?:Bench|BENCH|[- a-z]bench|Benchmark){_TAIL}"
_LIKELY_ENDING = (
    f".(?:Eval|EVAL|-eval|[^ ]QA|Arena|Gym|[a-z0-9-](?:Set|Data|Test|Corpus|Suite|DB)|[A-Za-z]-?[0-9]+[Kk]){_TAIL}"
)
_CALLED = one_of("called named dubbed termed coined namely")
_FOR_EXAMPLE = one_of(r"such_as including like namely i\.e\.,? e\.g\.,? viz\.")
_IS_A = r"(?:\)?(?:,|:| is| ?[-–—]+) ?| \([^()]*\), )(?:an?|the first|the largest) "
_ADJECTIVE = one_of(
    "challenging popular standard public new largest large-scale well-known widely[-_]used difficult competitive "
    "recent real-world synthetic full entire proposed complex demanding harder unseen held-out classic official"
)
_ON = rf"{EDGE}[Oo]n (?:both )?(?:(?:the|our) (?:[a-z]+ly [a-z]+ )?)?(?:(?:more |most )?{_ADJECTIVE},? ){{0,2}}"
_SCORE = r"[0-9](?:%|\.[0-9]+|[- ]points?| ?pp)"
_SCORED_IN = rf"{_SCORE} in (?:the {words(2)})?"
_HOLDS_DATA = (
    " " + one_of("comprises contains consists_of includes spans covers features") + f" {words(1)}[0-9][0-9,.]+"
)
_KIND_OF_WORK = " " + one_of("methods models approaches algorithms systems techniques research problem") + EDGE
_TRIAL = one_of(
    "[Ee]xperiment [Ee]valuat [Rr]esult [Tt]est [Vv]alidat perform accurac score state.of.the.art SOTA improve gain "
    "baseline achiev efficacy effectiveness superior"
)
_TRIED_ON = rf"(?:(?:{_TRIAL}|{_SCORE})(?:[^.]|\.[0-9])*|^|\. |[:;] ){_ON}"
_LEANS = one_of(
    "[Bb]ased [Bb]uil[dt](?:s|ing)? rel(?:y|ies|ying|iance) focus(?:es|ed|ing)? depend(?:s|ing|ent|ence)? "
    "conditioned [Dd]raw(?:s|ing)? runs? running deployed implemented available hosted released work research "
    "studies literature impact effects? bounds? operat(?:es?|ing)"
)
# Speed-ups and attacks are reported "on" models more often than on benchmarks.
_OF_A_MODEL = one_of("speed-?ups? acceleration faster ASR [Aa]ttacks? jailbreaks?")
_NOT_A_TRIAL = either(f"{_LEANS} {words(1)}{_ON}", rf"{_OF_A_MODEL}(?:[^.;]|\.[0-9]){{0,40}}{_ON}")
_ENDS_PHRASE = either(
    r"[,.;:)]| \(|$| ?[—–]| (?:two|three|an?) ",
    " " + one_of("and with while by from for using over at in compared respectively without under when to") + EDGE,
    " " + one_of("show demonstrat indicat reveal confirm validat verif suggest prove illustrat highlight establish"),
)
_PART_OF_BENCHMARK = one_of("task challenge split subset track competition test questions problems")
_EQUIPMENT = one_of("backbone baseline encoder variant famil series robot platform device hardware processor score")
_ANOTHER_DATASET = rf" {words(2)}(?:{PREPOSITION}|an?|the|this|our|as|is|across|and|{SYSTEM}) {words(2)}{COLLECTION}"

# A cheap test that some word of a list passes wherever a rule below finds a name, so that they need see few words.
HAS_CUE = (
    ends(
        "before",
        either(
            _ON,
            "[0-9%] in (?:the )?",
            f"{_CALLED}(?: as)? ",
            rf"{COLLECTION}s?[,:]?[ (—–-]+(?:{_FOR_EXAMPLE}:? )?(?:the )?",
        ),
    )
    | starts("after", either(_IS_A, _HOLDS_DATA, rf"[)\"]? (?:[!-~]+ ){{0,3}}(?:{COLLECTION}|environment)"))
    | _TEXT.str.contains("(?i-u:bench|eval)|QA|Arena|Gym|Set|Data|Test|Corpus|Suite|DB|[0-9][BbKk]")
)

# Signs that a word names a task or an idea, wherever else it looks like a benchmark.
RAISES_DOUBT = (pl.col("before").str.ends_with(" (") & pl.col("after").str.starts_with(")")) | starts(
    "after", _KIND_OF_WORK
)

IS_NO_NAME = (
    _TEXT.is_in(GENERIC)
    | (_TEXT.is_in(SOURCES) & ~(ends("before", " the ") & starts("after", f" dataset{EDGE}")))
    | _TEXT.str.contains(f"^(?:.{{1,2}}$|[0-9.x]+[A-Za-z]{{1,2}}$|{SIZE}-[0-9]|[0-9]+-?D[oO]F|{HARDWARE})")
    | _TEXT.str.contains(r"[@/]|www\.|[A-Z]{2}s$| (?:V|Video)?QA$")
    | _TEXT.str.contains(
        "^(?:English|Chinese|German)-|^Hugging |^(?:Task|Track|Subtask|Problem|Level|Phase|Stage|Type|Test)[- ]"
    )
    | pl.col("before").str.ends_with("-")
    | starts("after", "-[a-z]| et al")
)


def _described_as(noun: str) -> pl.Expr:
    """Holds for "Coral, a large benchmark", but not for "FinNet, a method for benchmark design"."""
    description = pl.col("closing").str.extract(rf"^{_IS_A}((?:[^ .;()]+ ){{0,7}}?{noun})(?:[ ,.:;]|$)")
    ends_an_aside = starts("closing", r"\)") & ~ends("opening", r"\(")
    return _IS_ALONE & ~ends_an_aside & ~description.str.contains(f" {PREPOSITION} ").fill_null(True)


RULES = [
    Rule(
        "name.bench",
        when=_TEXT.str.contains(_BENCH),
        gives="benchmark",
        finds=["Agents fail ⟦ReefBench⟧.", "We release ⟦Tide Bench⟧, a framework for tests."],
        ignores=["We build a ⟦Benchmark⟧."],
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
        | (ends("opening", rf"{EDGE}(?:an?|new|our) {words(3)}{COLLECTION}(?:, |: | \()") & starts("closing", r"[,.)]"))
        | (ends("opening", rf"{EDGE}(?:the|an?|our) {words(3)}{COLLECTION} ") & starts("closing", _ENDS_PHRASE)),
        gives="benchmark",
        finds=["We collect a dataset called ⟦Coral⟧ for this.", "We build a new benchmark, ⟦Coral⟧, of reefs."],
        ignores=["On a hard benchmark, ⟦FinNet⟧ wins."],
    ),
    Rule(
        "name.sized_model",
        when=_TEXT.str.contains(f"[A-Za-z].*-{SIZE}(?:-|$)")
        & _TEXT.str.contains(f"[0-9][Bb]{EDGE}")
        & ~starts("closing", f" {COLLECTION}"),
        gives="model",
        finds=["We fine-tune ⟦Marlin-7B-Instruct⟧."],
        ignores=["We train on ⟦Reef-4M⟧.", "We crawl the ⟦Reef-2B⟧ dataset."],
    ),
    Rule(
        "name.method",
        when=(_described_as(SYSTEM) & ~ends("opening", rf"{EDGE}(?:[Oo]n|[Ii]n|[Ff]or) {words(2)}"))
        | ends("opening", rf"{SYSTEM},? \(?{_CALLED}(?: as)?,? ")
        | (
            pl.col("is_defined")
            & ends("opening", " (?:propose|present) ")
            & ~pl.col("closing").str.contains(COLLECTION)
        ),
        gives="method",
        finds=[
            "We propose ⟦TideEval⟧, a learned metric.",
            "We propose ⟦RULER⟧, a decoding method.",
            "We propose Bounded Bit Queues (⟦BBQ⟧).",
        ],
        ignores=["On ⟦Coral⟧, a small model wins."],
    ),
    Rule(
        "name.beside_listed_benchmark",
        when=pl.col("beside_benchmark") & ~_SEEMS_A_MODEL,
        gives="benchmark",
        finds=["We use CIFAR-10, ⟦Coral⟧ and SVHN."],
        ignores=["On CIFAR-10, ⟦FinNet⟧ wins."],
    ),
    Rule(
        "name.holds_data",
        when=starts("closing", _HOLDS_DATA)
        & _IS_COINED
        & ~starts("closing", f"{_HOLDS_DATA}[BM]? {words(1)}(?:param|layer)"),
        gives="benchmark",
        finds=["⟦ReefView⟧ contains 4,200 images."],
        ignores=["⟦FinNet⟧ contains 12 layers."],
    ),
    Rule(
        "name.field_of_work",
        when=starts("closing", _KIND_OF_WORK) & _IS_ALONE & _TEXT.str.contains("^[A-Z]+$") & ~ends("opening", _ON),
        gives="term",
        finds=["Most ⟦RTR⟧ methods fail. We use the RTR benchmark."],
        ignores=["It scores 71.2% on ⟦RTR⟧ problems."],
    ),
    Rule(
        "name.the_x_dataset",
        when=starts("closing", rf"\"? (?:[a-z0-9.-]+ ){{0,3}}(?:{COLLECTION}|environment){EDGE}")
        & ~starts("closing", _ANOTHER_DATASET)
        & ends("opening", rf"{EDGE}(?:(?:[Tt]he|[Oo]ur) (?:[a-z-]{{3,}} ){{0,2}}|[OoIi]n (?:{_ADJECTIVE} )?)\"?|\("),
        gives="benchmark",
        finds=["We use the popular ⟦Coral Reef⟧ dataset.", "It wins on the ⟦Coral⟧ segmentation benchmark."],
        ignores=["We collect a ⟦Swahili⟧ dataset.", "We run the ⟦FinNet⟧ on this dataset."],
    ),
    Rule(
        "name.benchmarks_such_as",
        when=ends("opening", rf"{COLLECTION}s?(?:,? ?[(—–]? ?{_FOR_EXAMPLE}:? |: | ?\(| ?[—–] ?| -+ )(?:the )?")
        & (~_IS_ALONE | ~starts("closing", " (?:[a-z]+s |[0-9])"))
        | (ends("opening", f"{COLLECTION}s,? ") & ~_IS_ALONE & starts("closing", _ENDS_PHRASE)),
        gives="benchmark",
        finds=["We use two datasets (⟦Coral⟧ and Kelp).", "It wins on benchmarks such as ⟦Coral⟧."],
        ignores=["Across five benchmarks, ⟦FinNet⟧ wins.", "We test on five benchmarks: ⟦FinNet⟧ wins all."],
    ),
    Rule(
        "name.x_and_y_datasets",
        when=starts("closing", rf" (?:[a-z-]+ )?(?:{COLLECTION}|environment)s?{EDGE}")
        & ~starts("closing", _ANOTHER_DATASET)
        & (~_IS_ALONE | ends("opening", _ON))
        & ~_SEEMS_A_MODEL,
        gives="benchmark",
        finds=["We use the ⟦Coral⟧ and Kelp datasets."],
        ignores=["We use three ⟦Swahili⟧ datasets."],
    ),
    Rule(
        "name.abbreviated_term",
        when=_IS_ALONE
        & ~_TEXT.str.contains("[a-z]{3}")
        & pl.when("is_defined")
        .then(~ends("opening", rf"{_SCORE} {words(2)}on the "))
        .otherwise(
            ends("opening", r"[A-Za-z] \(") & starts("closing", r"\)") & ~starts("closing", rf"\) {COLLECTION}{EDGE}")
        ),
        gives="term",
        finds=["We study reef tracking (⟦RTR⟧). Results on RTR are good.", "We improve on Deep Reef Search (⟦DRS⟧)."],
        ignores=["It gains 2.1% on the Deep Reef Survey (⟦DRS⟧)."],
    ),
    Rule(
        "name.likely_ending",
        when=_TEXT.str.contains(_LIKELY_ENDING),
        gives="benchmark",
        finds=["We release ⟦Tide-Eval⟧ and ⟦TideQA⟧."],
        ignores=["We study ⟦VideoQA⟧."],
    ),
    Rule(
        "name.tried_on",
        when=ends("opening", _TRIED_ON)
        & ~ends("opening", _NOT_A_TRIAL)
        & starts("closing", _ENDS_PHRASE)
        & ~_SEEMS_A_MODEL,
        gives="benchmark",
        finds=["It scores 71.2% on ⟦Coral⟧.", "Experiments on ⟦Coral⟧ and Kelp show gains.", "On ⟦Coral⟧, it wins."],
        ignores=["Our results are based on ⟦FinNet⟧.", "It gains 3% on ⟦Swahili⟧ text.", "A 2.5× speedup on ⟦FinNet⟧."],
    ),
    Rule(
        "name.tried_on_task",
        when=ends("opening", either(_TRIED_ON, _SCORED_IN))
        & ~ends("opening", _NOT_A_TRIAL)
        & starts("closing", rf" {words(2)}{_PART_OF_BENCHMARK}{EDGE}| [0-9]{{2}}[,. ]| ?\([+0-9]")
        & (_IS_COINED | (ends("opening", "the ") & starts("closing", " (?:task|challenge)[^s]")))
        & ~_SEEMS_A_MODEL,
        gives="benchmark",
        finds=["It reaches 71.2% on the ⟦ReefView⟧ counting task.", "It gains 2.1% on the ⟦Brick Wall⟧ task."],
        ignores=["It reaches 71.2% on the ⟦FinNet⟧ backbone."],
    ),
    Rule(
        "name.scored_on_coined_word",
        when=_IS_COINED
        & ends("opening", rf"{_SCORE} {words(4)}{_ON}")
        & ~ends("opening", _NOT_A_TRIAL)
        & ~starts("closing", rf"'s| {words(1)}(?:{SYSTEM}|{_EQUIPMENT})")
        & ~_SEEMS_A_MODEL,
        gives="benchmark",
        finds=["It reaches 71.2% on ⟦ReefView⟧ segmentation."],
        ignores=["It reaches 71.2% on the ⟦FinNet⟧ backbone."],
    ),
]
