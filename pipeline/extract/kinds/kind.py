"""Tells changes, moves, results, counts and settings apart."""

import polars as pl

from pipeline.extract.kinds.cues import CHANGE_NOUN, CHANGE_VERB, COMPARATIVE
from pipeline.extract.patterns import EDGE, ends, one_of, starts, words
from pipeline.extract.quantities.nouns import FUNCTION_WORD
from pipeline.extract.quantities.units import COMPARATIVE_UNITS, DATA_SIZES, DURATIONS
from pipeline.extract.rules import OTHERWISE, Rule, decide

_unit, _value = pl.col("unit"), pl.col("value")
_is_percent, _is_multiple = _unit == "percent", _unit.is_in(["times", "order_of_magnitude"])
_is_amount = _unit.is_null() & ((_value % 1 == 0) | (pl.col("magnitude") > 0))

_PADDING = one_of("""
    an? the an_average_of on_average,? average averaged overall absolute relative remarkable significant substantial
    impressive notable additional further total (?:ranging|ranges?)_from between from a_factor_of
""")
_STEP = one_of("steps? epochs? iterations? nfes? rounds? shots? function_evaluations")
_CONDITION = one_of("""
    sparsity pruning compression noise corruption masking missing budget threshold confidence ci fpr false_positives? tpr
    retention context resolution overlap
""")
_SETTING = one_of("""
    sparsity pruning_(?:ratio|rate) compression_(?:ratio|rate) noise_(?:ratio|rate|level) budget threshold batch_size
    learning_rate temperature resolution (?:context|sequence)_(?:length|window) rank depth width dimension(?:ality)?
    horizon length
""")
_SCORE = one_of("""
    accuracy score f1 [a-z]?fid fvd psnr ssim auc auroc m?ap m?iou bleu rouge cider wer mae r?mse perplexity elo error
    correlation rate precision recall nds
""")

KIND_RULES = [
    Rule(
        "move.from_to",
        pl.col("value_from").is_not_null(),
        "move",
        finds=["It lifts recall from ⟦61% to 66%⟧."],
        ignores=[],
    ),
    Rule(
        "change.signed",
        (pl.col("sign") == "+")
        | pl.col("sign").is_not_null() & _unit.is_in(COMPARATIVE_UNITS)
        | ends("lead", "[↑↓] ?")
        | starts("trail", " ?[↑↓]"),
        "change",
        finds=["It helps on both splits (⟦+2.1⟧ and more)."],
        ignores=["Samples were kept at ⟦−20 °C⟧."],
    ),
    Rule(
        "change.by",
        ends("cue", rf"{EDGE}by (?:[a-z]+ ){{0,2}}(?:margins? of )?")
        & ends("cue", r"by (?:[a-z ]*margins? of )?")
        & ~(_is_amount & pl.col("noun").is_not_null() & ends("cue", "(?:ed|en) by ")),
        "change",
        finds=["It beats the baseline by ⟦3.2%⟧."],
        ignores=["Clips were rated by ⟦30⟧ listeners."],
    ),
    Rule(
        "setting.condition",
        _unit.is_in(["percent", "times"])
        & (
            ends("cue", rf"{EDGE}(?:at|under|with|for|even) |@")
            & starts("trail", rf" {words(1)}{_CONDITION}{EDGE}")
            & ~starts("trail", rf" {words(2)}(?:{COMPARATIVE}|reduction|improvement)")
            | starts(
                "trail",
                " (?:ci|confidence|super-?resolution|upscal[a-z]+|upsampl[a-z]+|downsampl[a-z]+|sr|magnification|cross-validation)[^a-z]",
            )
            | ends("cue", rf"{EDGE}(?:top|bottom)[ -]")
        ),
        "setting",
        finds=["It holds up at ⟦70%⟧ sparsity."],
        ignores=["It reaches ⟦70%⟧ sparsity."],
    ),
    Rule(
        "change.comparative",
        starts(
            "trail",
            rf"\)? (?:(?:absolute|relative|relatively|average|[a-z]*ap|m?iou|f1|bleu|accuracy|psnr|points?) )?{COMPARATIVE}{EDGE}",
        )
        & ~starts("trail", " [a-z]+-")
        & ~(_is_amount & starts("trail", " (?:extra|improved|more [a-z]+ [a-z]+s)")),
        "change",
        finds=["It uses ⟦40%⟧ less memory."],
        ignores=["We add ⟦40⟧ higher-order terms."],
    ),
    Rule(
        "change.noun_after",
        starts("head", rf"{words(5)}(?:[a-z]+-)?(?:{CHANGE_NOUN}|loss|gap|difference){EDGE}")
        & ~(_is_amount & pl.col("noun").is_not_null() & ~starts("head", rf" ?{CHANGE_NOUN} ")),
        "change",
        finds=["It gives a ⟦4%⟧ relative accuracy gain."],
        ignores=["It reaches ⟦84%⟧ accuracy with gains elsewhere."],
    ),
    Rule(
        "change.noun_before",
        ends(
            "cue",
            rf"{EDGE}(?:{CHANGE_NOUN}|performance loss|accuracy loss|gap|differences?)(?: (?:in|on|over|for|across|against) {words(6)}| (?:ratios?|rates?|factors?) | )(?:of|is|are|was|were|reach[a-z]*|averaging) |{EDGE}{CHANGE_NOUN}(?: (?:in|on|over) {words(4)})?[ :,(—]+(?:e\.g\.,? |i\.e\.,? )?",
        )
        & ~(_is_amount & pl.col("noun").is_not_null()),
        "change",
        finds=["We see gains in recall of ⟦4.1%⟧."],
        ignores=["We see a recall of ⟦41%⟧."],
    ),
    Rule(
        "change.verb_before",
        ends("cue", rf"{EDGE}{CHANGE_VERB} ") & ~_is_amount & ~ends("cue", "(?:exceed|surpass)[a-z]* ")
        | ends("cue", rf"{EDGE}{CHANGE_VERB} {words(5)}")
        & (pl.col("bound") == "up_to")
        & ~_is_amount
        & ~ends("cue", "(?:of|with|at|ing) "),
        "change",
        finds=["It saves ⟦30%⟧ of the energy."],
        ignores=["It beats ⟦12⟧ baselines."],
    ),
    Rule(
        "change.within",
        starts("hedge", "within") & (_unit.is_in(COMPARATIVE_UNITS) | starts("trail", " of ")),
        "change",
        finds=["It stays within ⟦1%⟧ of the teacher."],
        ignores=["It answers within ⟦2 s⟧."],
    ),
    Rule(
        "setting.multiple",
        _is_multiple & ends("cue", rf"{EDGE}(?:at|under) "),
        "setting",
        finds=["It still works at ⟦8×⟧ the training length."],
        ignores=["It runs at ⟦8×⟧ faster rates."],
    ),
    Rule("change.multiple", _is_multiple, "change", finds=["It has ⟦twice⟧ the throughput."], ignores=[]),
    Rule(
        "change.over_baseline",
        ~_is_amount & starts("trail", " (?:absolute|relative)[^a-z]") & ~starts("trail", " [a-z]+ (?:error|to|perf)")
        | _unit.is_in(["percent", "point"])
        & starts("trail", " over (?:the |prior|previous|[a-z-]+ baseline|sota|state)"),
        "change",
        finds=["It adds ⟦3%⟧ over the best baseline."],
        ignores=[],
    ),
    Rule(
        "echo",
        pl.col("is_echo") & pl.col("is_alike") & ~_is_amount & ~starts("trail", rf" {words(1)}{_SCORE}{EDGE}"),
        None,
        finds=["It gains 3% on one split and ⟦5%⟧ on the other."],
        ignores=[],
    ),
    Rule(
        "setting.configured",
        (
            _unit.is_null()
            & starts("trail", rf"[ -]{words(2)}{_STEP}{EDGE}|[ -](?:token )?(?:context|resolution|dim|sequence length)")
            & ~starts("trail", rf" {words(1)}{FUNCTION_WORD} ")
        )
        | (_unit == "bit") & ~starts("trail", " ?(?:per|/)")
        | (_unit == "px") & (_value >= 16)
        | starts("trail", "-") & (pl.col("magnitude") == 0) & _unit.is_null()
        | pl.col("text").str.contains("[0-9a-z]-[a-z]+$") & _unit.is_not_null(),
        "setting",
        finds=["It samples in ⟦4⟧ steps."],
        ignores=[],
    ),
    Rule(
        "setting.named",
        ends("cue", rf"{EDGE}{_SETTING}s? (?:of |is |= ?)?\(?|(?:^|[^a-z0-9^])(?:[a-moqs-zα-ωϵ]|epsilon) ?= ?"),
        "setting",
        finds=["We use a batch size of ⟦64⟧."],
        ignores=[],
    ),
    Rule(
        "change.points",
        (_unit == "point") & ~ends("cue", "(?:score of|scor[a-z]+|achiev[a-z]+|reach[a-z]+|to) "),
        "change",
        finds=["It is ⟦3 points⟧ off."],
        ignores=[],
    ),
    Rule(
        "result.out_of",
        _is_amount
        & starts(
            "trail",
            r" (?:out of|of) (?:the |all )?(?:[0-9]|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)",
        ),
        "result",
        finds=["It wins on ⟦8⟧ of 14 tasks."],
        ignores=[],
    ),
    Rule(
        "result.score",
        _is_amount
        & (pl.col("magnitude") == 0)
        & (
            ends("cue", rf"{EDGE}{_SCORE}s?(?: of | is |:? | ?= ?)") & pl.col("noun").is_null()
            | starts("trail", rf" {_SCORE}(?:[^a-z -]| {FUNCTION_WORD} )")
        ),
        "result",
        finds=["It earns an Elo of ⟦1350⟧."],
        ignores=[],
    ),
    Rule("count.things", _is_amount, "count", finds=["We label ⟦412⟧ scenes."], ignores=[]),
    Rule(
        "count.amount_of_data",
        _unit.is_in([*DURATIONS, *DATA_SIZES, "km", "mile"])
        & (
            starts("trail", " of ")
            & ~starts(
                "trail",
                rf" of {words(1)}(?:training(?: time|[^ ]| on)|comput|memory|gpu|vram|ram|overhead|latency|fine-?tuning|human labor)",
            )
            & ~pl.col("text").str.contains("PU")
            | ends("cue", rf"{EDGE}(?:spann?|cover|compris|contain|total|consist)[a-z]* (?:of )?")
        ),
        "count",
        finds=["We record ⟦26 hours⟧ of footage."],
        ignores=[],
    ),
    Rule(
        "setting.hardware",
        _unit.is_in(DATA_SIZES) & starts("trail", rf"\)? {words(1)}(?:gpus?|cards?)(?:[^ a-z]| [^m]|$)")
        | _unit.is_in(DURATIONS) & ends("cue", "(?:after|every|past|last) "),
        "setting",
        finds=["It fits on one ⟦24 GB⟧ GPU."],
        ignores=[],
    ),
    Rule("result.level", OTHERWISE, "result", finds=["It reaches ⟦84.1%⟧."], ignores=[]),
]


def add_kind(claims: pl.DataFrame) -> pl.DataFrame:
    """Add `kind`, and `rule` with the name of the rule behind it. A change loses its sign."""
    from pipeline.extract.quantities.bounds import HEDGE

    claims = claims.with_columns(
        cue=pl.col("lead").str.replace(rf"(?:{EDGE}{_PADDING} |{HEDGE})+$", ""),
        head=pl.col("trail")
        .str.replace_all(r"^\)| ?\([^()]*\)", "")
        .str.replace(rf"(?: (?:{FUNCTION_WORD}|and|or|but|[a-z]+ing (?:a|an|the)) |[,;:.—] | [0-9]).*", "")
        .str.strip_chars_start(" -"),
        is_alike=_unit.eq_missing(_unit.shift()),
    )
    claims = (
        decide(claims, "kind", KIND_RULES).with_columns(pl.col("kind").forward_fill()).rename({"kind_rule": "rule"})
    )
    is_change, low, high = pl.col("kind") == "change", _value.abs(), pl.col("value_high").abs()
    return claims.with_columns(
        value=pl.when(is_change).then(pl.min_horizontal(low, high)).otherwise(_value),
        value_high=pl.when(is_change & high.is_not_null()).then(pl.max_horizontal(low, high)).otherwise("value_high"),
    )
