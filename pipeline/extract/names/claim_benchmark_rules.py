"""Which of its sentence's benchmarks a number was measured on, if any. Each rule gives a list of benchmarks:

    ...before_last  LAST  since_last  NUMBER  until_next  NEXT  after_next...

A list of one serves any number. A longer one serves only a list of as many numbers, member by member.
"""

import polars as pl

from pipeline.extract.names import claim_benchmark_cues as cues
from pipeline.extract.names.claim_benchmark_cues import (
    FIGURE,
    IS_COST,
    IS_LIST,
    LAST_IS_TAKEN,
    NEXT_IS_TAKEN,
    has,
    reads,
)
from pipeline.extract.patterns import EDGE, ends, starts, words
from pipeline.extract.rules import Rule

_LAST, _NEXT, _TWIN = pl.col("last"), pl.col("next"), pl.col("twin")

RULES = [
    Rule(
        "benchmark.label",
        when=(
            reads("since_last", rf"(?: {words(1)}\( ?|(?: [Bb]enchmark)?: {words(1)}| )[+~↑]?")
            | (reads("since_last", r" \([^()]*") & ~starts("trail", f" {words(3)}on "))
            | (reads("since_last", ", [+~]?") & ends("before_last", r"\("))
        )
        & (pl.col("last_size") == 1)
        & ~reads("until_next", f" {words(2)}on {words(1)}"),
        gives=_LAST,
        finds=["It helps on GSM8K (⟦+2.1%⟧) and MBPP (+1.4%).", "It helps (GSM8K: ⟦61.0 → 64.2⟧; MBPP: 40.1 → 42.0)."],
        ignores=["It gains 2.1% on GSM8K, ⟦1.4%⟧ on MBPP."],
    ),
    Rule(
        "benchmark.for_another_member",
        when=IS_LIST
        & (pl.col("next_size") == 1)
        & (
            ((pl.col("list_index") == 0) & cues.NEXT_ENDS_A_LIST)
            | ((pl.col("list_index") > 0) & cues.NEXT_HAS_A_PEER & reads("until_next", cues.LEADS_TO_NAME))
        ),
        gives=None,
        finds=[
            "It gains ⟦2.1%⟧ and 1.4% in the wild and on GSM8K, respectively.",
            "It gains 2.1% and ⟦1.4%⟧ on the GSM8K dataset and QA data, respectively.",
        ],
        ignores=["It gains ⟦2.1% and 1.4%⟧ on the GSM8K easy and hard splits, respectively."],
    ),
    Rule(
        "benchmark.number_on_name",
        when=reads("until_next", cues.LEADS_TO_NAME)
        & ~has("until_next", cues.BREAKS_OFF)
        & (has("until_next", FIGURE) | ~cues.AND_MORE)
        & ~(IS_LIST & (pl.col("next_size") > 1) & (pl.col("next_size") != pl.col("list_size")) & _TWIN.is_not_null())
        & ~((pl.col("list_index") > 0) & (pl.col("next_size") == 1) & cues.NEXT_OPENS_A_LIST),
        gives=_NEXT,
        finds=[
            "It reaches ⟦71.2%⟧ accuracy on the GSM8K benchmark.",
            "It gains ⟦2.1% and 1.4%⟧ on GSM8K and MBPP.",
            "It scores ⟦71.2⟧ (GSM8K) and 40.3 (MBPP).",
        ],
        ignores=[
            "It gains ⟦4.2%⟧ when trained on GSM8K.",
            "It gains ⟦4.2%⟧ on proofs and 2.1% on GSM8K.",
            "It gains ⟦4.2% and 3.1%⟧, respectively, along with 2.1% on GSM8K.",
        ],
    ),
    Rule(
        "benchmark.its_splits",
        when=reads("until_next", f" {words(3)}on (?:the )?[^ ]+ and [^ ]+ (?:splits|(?:sub)?sets|tracks) of (?:the )?"),
        gives=_NEXT,
        finds=["It scores ⟦61.2% and 55.0%⟧ on the easy and hard splits of GSM8K."],
        ignores=["It scores ⟦61.2%⟧ on proofs and on two splits of GSM8K."],
    ),
    Rule(
        "benchmark.respectively",
        when=IS_LIST
        & _TWIN.is_not_null()
        & ~((_TWIN >= _NEXT).fill_null(False) & has("until_next", ";|, (?:it|we) "))
        & ~((_TWIN == _LAST) & has("before_last", rf"\),? and {words(2)}\($")),
        gives=_TWIN,
        finds=["On GSM8K and MBPP, it gains ⟦2.1% and 1.4%⟧, respectively."],
        ignores=[
            "On GSM8K, MBPP and SVHN, it gains ⟦2.1% and 1.4%⟧ over two baselines.",
            "It gains ⟦2.1% and 1.4%⟧ over two baselines; it also leads on GSM8K and MBPP.",
            "On maths (GSM8K, SVAMP) and code (HumanEval, MBPP), it gains ⟦2.1% and 1.4%⟧.",
        ],
    ),
    Rule(
        "benchmark.in_the_same_order",
        when=IS_LIST & (pl.col("n_before") == pl.col("list_size")) & LAST_IS_TAKEN & has("since_last", "[,–—]"),
        gives=_LAST + pl.col("list_index") + 1 - pl.col("list_size"),
        finds=["It scores 71.2% on GSM8K and 40.3% on MBPP, gains of ⟦2.1 and 1.4 points⟧."],
        ignores=["It scores 71.2% on GSM8K, gains of ⟦2.1 and 1.4 points⟧ over two baselines."],
    ),
    Rule(
        "benchmark.name_then_number",
        when=reads("since_last", rf" {words(1)}(?:by|from) {words(2)}|(?: [^ ]+)? (?:score|accuracy) of ")
        | (
            reads("since_last", rf"(?:'s)? {words(5)}[+~]?| {words(3)}\({words(2)}")
            & ~has("since_last", f"{cues.NEW_CLAUSE}| and | (?:achieves|outperforms|reaches|includes|contains|spans) ")
            & ~LAST_IS_TAKEN
        ),
        gives=_LAST,
        finds=["It improves GSM8K by 2.1% and MBPP by ⟦1.4%⟧.", "It has a GenEval score of ⟦0.81⟧."],
        ignores=["Models trained on ImageNet lose ⟦4.2%⟧."],
    ),
    Rule(
        "benchmark.size_of_the_means",
        when=has("trail", rf"^ {words(3)}(?:label|annotat|larger|smaller|(?:fewer|more) param)")
        & ~has("trail", f"^ {words(2)}(?:with|using) (?:fewer|smaller)"),
        gives=None,
        finds=["On GSM8K, it beats models ⟦10×⟧ larger.", "On KITTI, it wins with only ⟦8%⟧ labelled points."],
        ignores=["On GSM8K, it is ⟦2.1×⟧ faster.", "On COCO, it gains ⟦3.7%⟧ AP with fewer parameters."],
    ),
    Rule(
        "benchmark.later_in_the_clause",
        when=has("until_next", rf" on {words(4)}$| in the $|[A-Z0-9] in $")
        & ~has(
            "until_next",
            rf"{cues.NEW_CLAUSE}| on (?:[^A-Z]|.*[0-9]).* on |e\.g\.|including|across |with up to|, (?:our|we|it|the) ",
        )
        & (has("until_next", FIGURE) | ~cues.AND_MORE)
        & ~has("until_next", f"^ {words(3)}(?:over|on) {words(3)}(?:benchmarks|datasets|tasks),? .*{FIGURE}")
        & (cues.OPENS_A_FINDING | ~(has("until_next", ",") & (_LAST.is_not_null() | IS_COST)))
        & (cues.OPENS_A_FINDING | ~reads("since_last", f" {words(3)}"))
        & ~(
            ends("before_last", " on (?:the )?").fill_null(False)
            & ~LAST_IS_TAKEN
            & has("until_next", f" and {cues.SCORES} ")
        )
        & ~NEXT_IS_TAKEN
        & (pl.col("next_size") == 1),
        gives=_NEXT,
        finds=[
            "It reaches ⟦31.2 dB⟧ PSNR and 0.91 SSIM on DIV2K.",
            "It gains ⟦2.1%⟧, ranking first on KITTI.",
            "It gets 84.1% on ImageNet and ⟦50.8⟧ mAP with Mask R-CNN (Swin-S) on COCO.",
            "It gets 46.8% on WN18RR, ⟦37.8%⟧ MRR, 28.6% Hits@1 on FB15k-237.",
        ],
        ignores=[
            "It leads on MBPP with a score of ⟦71.3⟧ and achieves a score of 62.3 on GSM8K.",
            "It is ⟦3.1×⟧ faster while losing 0.4% on GSM8K.",
            "It averages ⟦61.2%⟧ over six benchmarks, with 43.3% on GSM8K.",
        ],
    ),
    Rule(
        "benchmark.measured_elsewhere",
        when=has("trail", rf"^ {words(4)}(?:on|across) {words(3)}(?:benchmarks|datasets)")
        | (
            LAST_IS_TAKEN
            & has("trail", rf"^{cues.ASIDE} {words(5)}(?:on |across |in [a-z -]*(?:tasks|settings|splits|real))")
        )
        | ((pl.col("n_before") > 1) & has("lead", "average|overall")),
        gives=None,
        finds=["It gains 4.2% on GSM8K and ⟦2.1%⟧ on proofs.", "On GSM8K it wins, and gains ⟦2.1%⟧ on other datasets."],
        ignores=["On GSM8K, it gains ⟦2.1%⟧ on long problems."],
    ),
    Rule(
        "benchmark.one_of_several",
        when=(
            (cues.LAST_ENDS_A_LIST & ~has("before_last", f" [oi]n {words(1)}$"))
            | cues.LAST_OPENS_A_LIST
            | cues.LAST_IS_AN_EXAMPLE
        )
        & ~LAST_IS_TAKEN,
        gives=None,
        finds=[
            "On GSM8K and six other benchmarks, it gains ⟦2.1%⟧.",
            "On five benchmarks including GSM8K, it gains ⟦2.1%⟧.",
            "In code (MBPP) and maths (GSM8K), it gains ⟦2.1%⟧.",
        ],
        ignores=["On GSM8K and with less data, it gains ⟦2.1%⟧."],
    ),
    Rule(
        "benchmark.foil",
        when=has("before_last", "^(?:Despite|Unlike|Although|Beyond) [^,0-9]*$") & has("since_last", ","),
        gives=None,
        finds=["Despite high accuracy on HumanEval, models solve only ⟦12%⟧ of our tasks."],
        ignores=["Despite its size, on HumanEval, it solves ⟦62%⟧ of the tasks."],
    ),
    Rule(
        "benchmark.text_for_perplexity",
        when=has("measure", "accuracy")
        & (has("since_last", "^ perplexity") | has("before_last", f"perplexity {words(4)}on $")),
        gives=None,
        finds=["It lowers WikiText-2 perplexity by 0.4 and raises zero-shot accuracy by ⟦3.1%⟧."],
        ignores=["It lowers perplexity by 0.4 and raises accuracy on PIQA by ⟦3.1%⟧."],
    ),
    Rule(
        "benchmark.sets_the_scene",
        when=(
            ends("before_last", rf"{cues.SETS_SCENE} (?:{words(5)}\(?|{words(8)}[Dd]ataset ?\()")
            | starts(
                "since_last",
                rf" (?:is|remains|proves|challenging){EDGE}|,? (?:shows|reveals) |(?:, {words(5)}[^ ]+)?,? on which ",
            )
        )
        & ~LAST_IS_TAKEN
        & ~(has("since_last", ";") & _NEXT.is_not_null())
        & ~has("since_last", "(?:;|, and|, while) on ")
        & ~(IS_COST & has("lead", "(?:with|using) (?:only|just) $") & has("since_last", "[0-9]")),
        gives=_LAST,
        finds=[
            "On GSM8K, our method beats the best baseline by ⟦2.1%⟧.",
            "We build ReefBench, on which the best model gets ⟦41%⟧.",
            "GSM8K is hard: the best model gets ⟦41%⟧.",
            "On ImageNet 256×256, our generator reaches an FID of ⟦2.1⟧.",
        ],
        ignores=["We release ReefBench, a benchmark in which ⟦41%⟧ of the images are dark."],
    ),
    Rule(
        "benchmark.rival_score",
        when=reads("since_last", cues.RIVAL_SCORES) & LAST_IS_TAKEN & (pl.col("kind") == "result") & ~IS_COST,
        gives=_LAST,
        finds=[
            "It scores 32.1% on GSM8K, while humans achieve ⟦91.2%⟧.",
            "It scores 62.4% on MBPP and 31.0% on GSM8K, compared to ⟦22.1%⟧.",
        ],
        ignores=["It scores 32.1% on GSM8K, while it keeps ⟦91.2%⟧ of its fluency."],
    ),
    Rule(
        "benchmark.remark_on_each",
        when=(pl.col("kind") == "change")
        & reads("since_last", ", [^,;]*")
        & has("before_last", f", (?:[^ ,]+ )*{FIGURE}(?: [^ ,]+)*, and {words(4)}{FIGURE} {words(2)}on $")
        & ~has("before_last", " on [^,]*, [^,]* on [^,]*, and [^,]*$")
        & ~IS_COST,
        gives=_LAST,
        finds=["It scores 51.2% on MBPP, a 6.1% gain, and 40.0% on GSM8K, a ⟦3.0%⟧ gain."],
        ignores=["It scores 51.2% on MBPP, 61.0% on SVHN, and 40.0% on GSM8K, a ⟦3.0%⟧ gain."],
    ),
    Rule(
        "benchmark.continues_last_number",
        when=LAST_IS_TAKEN
        & (
            has("since_last", cues.COMPARES)
            | has("trail", f"^ {words(2)}(?:{cues.COMPARES}|over )")
            | reads("since_last", "[^,]*|, (?:up|down) (?:by )?")
        )
        & ~has("since_last", ";")
        & ~reads("since_last", f" by {FIGURE},? and [a-z-]+ {words(2)}by ")
        & ~has("since_last", f"(?:,| and) the {words(3)}(?:(?:sub)?task|dataset|benchmark) by $")
        & ~IS_COST
        & ((pl.col("n_before") == 1) | has("before_last", ";") | ~has("since_last", "[,–—]")),
        gives=_LAST,
        finds=["It reaches 71.2% on GSM8K, beating the best baseline by ⟦2.1%⟧."],
        ignores=[
            "It leads on GSM8K by 4.1% and the proof task by ⟦3.0%⟧ over the baseline.",
            "It improves GSM8K by 4.1% and code generation by ⟦3.0%⟧.",
            "It reaches 71.2% on GSM8K with ⟦40%⟧ fewer parameters.",
            "It reaches 71.2% on GSM8K and 40.3% on MBPP, beating the best baseline by ⟦2.1%⟧.",
        ],
    ),
    Rule(
        "benchmark.only_one_named",
        when=(pl.col("n_lists") == 1)
        & (pl.col("metric").is_not_null() | has("measure", "performance|score|success"))
        & ~IS_COST
        & ~(LAST_IS_TAKEN | NEXT_IS_TAKEN | has("until_next", f"{FIGURE}|{cues.NEW_CLAUSE}| and ")),
        gives=pl.coalesce(_LAST, _NEXT),
        finds=["The best model has ⟦41%⟧ accuracy, so ReefBench is far from solved."],
        ignores=["It has ⟦41%⟧ accuracy on proofs and also does well on GSM8K."],
    ),
]
