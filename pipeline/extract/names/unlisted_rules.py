"""What an unlisted word is, from the strongest sign to the weakest.

`opening` and `closing` are the text on each side of the list that the word stands in; a lone word is a list of one.
"""

import polars as pl

from pipeline.extract.names import unlisted_cues as cues
from pipeline.extract.names.scan import SIZE
from pipeline.extract.names.unlisted_cues import CALLED, DESCRIPTION, ON, SCORE
from pipeline.extract.names.words import ADJECTIVES, COLLECTION, PREPOSITION, SYSTEM
from pipeline.extract.patterns import EDGE, either, ends, holds, one_of, starts, words
from pipeline.extract.rules import Rule

_IS_ALONE = pl.col("list_size") == 1
_IS_COINED = holds("text", "[a-z]-?[A-Z]|[A-Z]{2}|[A-Za-z]-?[0-9]")
_IS_CAMEL_CASE = holds("text", "[A-Z][a-z]{2,}-?[A-Z0-9].|[A-Z]{2}[a-z]{3}|[A-Z]{3}-[A-Z][a-z]")
_SEEMS_A_MODEL = pl.col("beside_other") | ends("text", "BERTa?|GPT|LLaMA|Llama|CLIP|DINO|[Ff]ormer|NeRF|GAN|LLM|VLA")
_SEEMS_A_METRIC = holds("text", "Score|Acc|Rate|Error|Distance|Precision|Recall|IoU|AUC|BLEU|F1|AP(?:[0-9]|$)")

_TESTS_OTHERS = either(
    "(?:evaluation|benchmarking|assessment) (?:framework|platform)",
    f"(?:framework|platform) {words(2)}(?:for|to|that) {words(2)}(?:evaluat|benchmark|assess)[a-z]*",
)
_TAIL = "(?:[-+0-9 ].*)?$"
_BENCH = f".(?:Bench|BENCH|[- a-z]bench|Benchmark){_TAIL}"
_LIKELY_ENDING = (
    f".(?:Eval|EVAL|-eval|[^ ]QA|Arena|Gym|[a-z0-9-](?:Set|Data|Test|Corpus|Suite|DB)|[A-Za-z]-?[0-9]+[Kk]){_TAIL}"
)
_TRIAL = one_of(
    "[Ee]xperiment [Ee]valuat [Rr]esult [Tt]est [Vv]alidat perform accurac score state.of.the.art SOTA improve gain "
    "baseline achiev efficacy effectiveness superior record best rank"
)
_STARTS_CLAUSE = r"(?:^|[.:;] |, (?:and |while )?)"
_TRIED = rf"(?:(?:{_TRIAL}|{SCORE})(?:[^.]|\.[0-9])*|{_STARTS_CLAUSE})"
_LEANS = one_of(
    "[Bb]ased [Bb]uil[dt](?:s|ing)? rel(?:y|ies|ying|iance) focus(?:es|ed|ing)? depend(?:s|ing|ent|ence)? "
    "conditioned [Dd]raw(?:s|ing)? runs? running deployed implemented available hosted released work research "
    "studies literature impact effects? bounds? operat(?:es?|ing)"
)
# Speed-ups and attacks are reported "on" models more often than on benchmarks.
_OF_A_MODEL = one_of("speed-?ups? acceleration faster ASR [Aa]ttacks? jailbreaks?")
_IS_A_TRIAL = ~ends("opening", either(f"{_LEANS} {words(1)}{ON}", rf"{_OF_A_MODEL}(?:[^.;]|\.[0-9]){{0,40}}{ON}"))
_ENDS_PHRASE = either(
    r"[,.;:)]| ?\(|$| ?[—–]| (?:two|three|an?|we|it|our) ",
    " " + one_of("and with while by from for using over at in compared respectively without under when to") + EDGE,
    " " + one_of("show demonstrat indicat reveal confirm validat verif suggest prove illustrat highlight establish"),
)
_PART_OF_BENCHMARK = one_of(
    "task challenge split subset track competition test val dev question problem game puzzle simulator environment"
)
_EQUIPMENT = one_of("backbone baseline encoder variant famil series robot platform device hardware processor score")
_NAMES_EQUIPMENT = starts("closing", rf"'s| {words(1)}(?:{SYSTEM}|{_EQUIPMENT})")
_ANOTHER_DATASET = rf" {words(2)}(?:{PREPOSITION}|an?|the|this|our|as|is|across|and|{SYSTEM}) {words(2)}{COLLECTION}"
_NEAR_A_SCORE = holds("opening", SCORE) | holds("closing", SCORE)


def _described_as(noun: str) -> pl.Expr:
    """Holds for "Coral, a large benchmark", but not for "FinNet, a method for benchmark design"."""
    description = rf"{cues.IS_A}((?:[^ .;()]+ ){{0,9}}?){noun}(?:[ ,.:;]|$)"
    has_preposition = pl.col("closing").str.extract(f"^{description}").str.contains(f" {PREPOSITION} ")
    ends_an_aside = starts("closing", r"\)") & ~ends("opening", r"\(")
    return starts("closing", description) & _IS_ALONE & ~ends_an_aside & ~has_preposition


RULES = [
    Rule(
        "name.bench",
        when=holds("text", _BENCH),
        gives="benchmark",
        finds=["Agents fail ⟦ReefBench⟧.", "We release ⟦Tide Bench⟧, a framework for tests."],
        ignores=["We build a ⟦Benchmark⟧."],
    ),
    Rule(
        "name.described_as_benchmark",
        when=_described_as(either(COLLECTION, "collection", "environment", _TESTS_OTHERS)),
        gives="benchmark",
        finds=[
            "We present ⟦Coral⟧, a large-scale VQA benchmark of reefs.",
            "We present ⟦REEF⟧ (Reasoning on Fish), the first dataset of its kind.",
            "We present ⟦Coral⟧, a framework for evaluating agents.",
        ],
        ignores=["We present ⟦FinNet⟧, a method for benchmark design."],
    ),
    Rule(
        "name.benchmark_called",
        when=ends("opening", rf"{COLLECTION},? \(?{CALLED}(?: as)?,? (?:the )?\"?")
        | (
            ends("opening", rf"{EDGE}(?:an?|new|[Oo]ur) {words(3)}{COLLECTION}(?:, |: | \()")
            & starts("closing", "[,.)]")
        )
        | (
            ends("opening", rf"{EDGE}(?:[Tt]he|an?|[Oo]ur|on) {words(4)}{COLLECTION} ")
            & starts("closing", either(_ENDS_PHRASE, " (?:[-0-9]|have |which )"))
        ),
        gives="benchmark",
        finds=["We collect a dataset called ⟦Coral⟧ for this.", "We build a new benchmark, ⟦Coral⟧, of reefs."],
        ignores=["On a hard benchmark, ⟦FinNet⟧ wins."],
    ),
    Rule(
        "name.sized_model",
        when=holds("text", f"[0-9][Bb]{EDGE}")
        & holds("text", f"[A-Za-z].*-{SIZE}(?:-|$)")
        & ~starts("closing", f" {COLLECTION}"),
        gives="model",
        finds=["We fine-tune ⟦Marlin-7B-Instruct⟧."],
        ignores=["We train on ⟦Reef-4M⟧.", "We crawl the ⟦Reef-2B⟧ dataset."],
    ),
    Rule(
        "name.field_of_work",
        when=holds("text", "^[A-Z-]+$|^[A-Za-z2]{1,4}[A-Z]$")
        & _IS_ALONE
        & (
            (starts("closing", cues.KIND_OF_WORK) & ~ends("opening", ON))
            | starts("closing", " (?:benchmarks|(?:benchmark )?datasets|corpora)")
        ),
        gives="term",
        finds=["Most ⟦RTR⟧ methods fail. We use the RTR benchmark.", "It gains 2.1% on four ⟦RTR⟧ datasets."],
        ignores=["It scores 71.2% on ⟦RTR⟧ problems."],
    ),
    Rule(
        "name.the_x_dataset",
        when=starts("closing", rf"[\"']? (?:[A-Za-z0-9.-]+ ){{0,3}}(?:{COLLECTION}|environment){EDGE}")
        & ~starts("closing", _ANOTHER_DATASET)
        & ends(
            "opening", rf"{EDGE}(?:(?:[Tt]he|[Oo]ur) (?:[a-z-]{{3,}} ){{0,2}}|(?:[OoIi]n|the) {ADJECTIVES})[\"']?|\("
        ),
        gives="benchmark",
        finds=["We use the popular ⟦Coral Reef⟧ dataset.", "It wins on the ⟦Coral⟧ segmentation benchmark."],
        ignores=["We collect a ⟦Swahili⟧ dataset.", "We run the ⟦FinNet⟧ on this dataset."],
    ),
    Rule(
        "name.sets_the_scene",
        when=ends("opening", rf"(?:^|\. )On |{SCORE} {words(2)}on ")
        & starts("closing", _ENDS_PHRASE)
        & holds("text", "^[A-Z]{5,}$|[a-z][A-Z]")
        & ~(_SEEMS_A_MODEL | _SEEMS_A_METRIC)
        & _IS_A_TRIAL,
        gives="benchmark",
        finds=["We present CORAL, a pipeline that writes questions. On ⟦CORAL⟧, models fail."],
        ignores=["We present CORAL, a method. Based on ⟦CORAL⟧, we plan."],
    ),
    Rule(
        "name.method",
        when=(_described_as(SYSTEM) & ~ends("opening", rf"{EDGE}(?:[Oo]n|[Ii]n|[Ff]or) {words(2)}"))
        | ends("opening", rf"{SYSTEM},? \(?{CALLED}(?: as)?,? ")
        | (pl.col("is_defined") & ends("opening", " (?:propose|present) ") & ~holds("closing", COLLECTION)),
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
        when=starts("closing", cues.HOLDS_DATA)
        & _IS_COINED
        & ~starts("closing", f"{cues.HOLDS_DATA}[BM]? {words(1)}(?:param|layer)"),
        gives="benchmark",
        finds=["⟦ReefView⟧ contains 4,200 images."],
        ignores=["⟦FinNet⟧ contains 12 layers."],
    ),
    Rule(
        "name.on_which_models_score",
        when=starts("closing", f", on which {words(8)}[0-9.]*{SCORE}") & _IS_COINED & ~_SEEMS_A_MODEL,
        gives="benchmark",
        finds=["We build ⟦DeepDive⟧, on which the best model scores 21.0%."],
        ignores=["We build ⟦FinNet⟧, on which later work can draw."],
    ),
    Rule(
        "name.benchmarks_such_as",
        when=ends(
            "opening", rf"{COLLECTION}s?(?:,? ?[(—–]? ?(?:most )?{cues.FOR_EXAMPLE}:? |: | ?\(| ?[—–] ?| -+ )(?:the )?"
        )
        & (~_IS_ALONE | ~starts("closing", " (?:[a-z]+s |[0-9])"))
        | (ends("opening", f"{COLLECTION}s,? (?:of )?") & ~_IS_ALONE & ~starts("closing", " [a-z]+s ")),
        gives="benchmark",
        finds=["We use two datasets (⟦Coral⟧ and Kelp).", "It wins on benchmarks such as ⟦Coral⟧."],
        ignores=["Across five benchmarks, ⟦FinNet⟧ wins.", "We test on five benchmarks: ⟦FinNet⟧ wins all."],
    ),
    Rule(
        "name.x_and_y_datasets",
        when=starts("closing", rf" (?:[a-z-]+ )?(?:{COLLECTION}|environment)s?{EDGE}")
        & ~starts("closing", _ANOTHER_DATASET)
        & (~_IS_ALONE | ends("opening", ON))
        & ~pl.col("beside_other"),
        gives="benchmark",
        finds=["We use the ⟦Coral⟧ and Kelp datasets."],
        ignores=["We use three ⟦Swahili⟧ datasets."],
    ),
    Rule(
        "name.abbreviated_term",
        when=(pl.col("is_defined") | (ends("opening", r"[A-Za-z] \(") & starts("closing", r"\)")))
        & _IS_ALONE
        & ~holds("text", "[a-z]{3}")
        & ~ends("opening", r"[0-9] (?:dB|points|pp) \(")
        & ~starts("closing", rf"\) {COLLECTION}{EDGE}")
        & ~(pl.col("is_defined") & ends("opening", rf"{SCORE} {words(2)}on the ")),
        gives="term",
        finds=["We study reef tracking (⟦RTR⟧). Results on RTR are good.", "We improve on Deep Reef Search (⟦DRS⟧)."],
        ignores=["It gains 2.1% on the Deep Reef Survey (⟦DRS⟧).", "It gains 0.9 dB (⟦DRS⟧)."],
    ),
    Rule(
        "name.system",
        when=ends("opening", cues.RIVALS)
        | (starts("closing", cues.PERFORMS) & ~ends("opening", f"{EDGE}{PREPOSITION} {DESCRIPTION}")),
        gives="term",
        finds=["It beats ⟦FinNet⟧. We also test on FinNet.", "⟦FinNet⟧ achieves less. It gains 2.1% on FinNet."],
        ignores=["Accuracy on ⟦ReefView⟧ reaches 71.2%."],
    ),
    Rule(
        "name.likely_ending",
        when=holds("text", _LIKELY_ENDING),
        gives="benchmark",
        finds=["We release ⟦Tide-Eval⟧ and ⟦TideQA⟧."],
        ignores=["We study ⟦VideoQA⟧."],
    ),
    Rule(
        "name.tried_on",
        when=ends("opening", ON)
        & (starts("closing", _ENDS_PHRASE) | (_IS_COINED & _NEAR_A_SCORE & ~_NAMES_EQUIPMENT))
        & (ends("opening", _TRIED + ON) | (_IS_COINED & _NEAR_A_SCORE))
        & _IS_A_TRIAL
        & ~(_SEEMS_A_MODEL | _SEEMS_A_METRIC),
        gives="benchmark",
        finds=[
            "Experiments on ⟦Coral⟧ and Kelp show gains.",
            "On ⟦Coral⟧, it wins.",
            "It scores 71.2% on the hardest split of ⟦Coral⟧.",
            "It reaches 71.2% on ⟦ReefView⟧ segmentation.",
        ],
        ignores=[
            "Our results are based on ⟦FinNet⟧.",
            "It gains 3% on ⟦Swahili⟧ text.",
            "A 2.5× speedup on ⟦FinNet⟧.",
            "It reaches 71.2% on the ⟦FinNet⟧ backbone.",
        ],
    ),
    Rule(
        "name.its_tasks",
        when=starts("closing", rf" {words(2)}{_PART_OF_BENCHMARK}s?{EDGE}")
        & ends("opening", rf"(?:{_TRIED}{EDGE}(?:[OoIi]n|[Aa]cross|[Ff]or)|{SCORE} of) {DESCRIPTION}")
        & (
            _IS_CAMEL_CASE
            | (_IS_COINED & _NEAR_A_SCORE)
            | (ends("opening", "the ") & starts("closing", " (?:task|challenge)[^s]"))
        )
        & _IS_A_TRIAL
        & ~_SEEMS_A_MODEL,
        gives="benchmark",
        finds=["It solves 71.2% of ⟦ReefView⟧ problems.", "It gains 2.1% on the ⟦Brick Wall⟧ task."],
        ignores=["It gains 2.1% in ⟦Swahili⟧ tasks."],
    ),
    Rule(
        "name.scored_in",
        when=_IS_CAMEL_CASE
        & ends(
            "opening",
            either(
                rf"(?:{SCORE} {words(4)}|{_STARTS_CLAUSE}|xperiments )(?:[Ii]n|[Aa]cross) {DESCRIPTION}",
                f"tasks (?:in|from) {DESCRIPTION}",
                rf"{SCORE} {words(2)}on {words(3)}\(",
            ),
        )
        & starts("closing", _ENDS_PHRASE)
        & _NEAR_A_SCORE
        & ~(_SEEMS_A_MODEL | _SEEMS_A_METRIC),
        gives="benchmark",
        finds=["It gains 2.1% in ⟦ReefWorld⟧.", "It gains 2.1% on planning (⟦ReefWorld⟧)."],
        ignores=["It gains 2.1% in ⟦ReefScore⟧."],
    ),
]

# Tried last, since it reads what the others found.
PARALLEL = Rule(
    "name.parallel",
    when=pl.col("shares_slot")
    & _NEAR_A_SCORE
    & ~ends("opening", " (?:reduc|cut|lower)[a-z]* ")
    & ~(_SEEMS_A_MODEL | _SEEMS_A_METRIC | _NAMES_EQUIPMENT),
    gives="benchmark",
    finds=["It lifts GSM8K by 2.1% and ⟦Coral⟧ by 1.4%.", "It gains 2.1% for GSM8K and 1.4% for ⟦Coral⟧."],
    ignores=["It gains 2.1% on GSM8K and 1.4% for ⟦Swahili⟧."],
)
