"""Rules for a number in a configuration or a condition."""

import polars as pl

from pipeline.extract.kinds.cues import CHANGE_NOUN, COMPARATIVE
from pipeline.extract.kinds.shapes import IS_AMOUNT, IS_MULTIPLE, IS_PHYSICAL, has_unit
from pipeline.extract.patterns import EDGE, after_word, before_word, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.units import DATA_SIZES, DURATIONS
from pipeline.extract.rules import Rule

_unit, _value = pl.col("unit"), pl.col("value")

_STEPS = one_of("(?:time-?)?steps? epochs? iterations? nfes? rounds? shots? evaluations")
_CONDITION = one_of("""
    sparsity pruning compression noise corruption masking missing budget threshold fpr far false_positives? tpr
    true_positives? retention overlap cache ratio poisoning occlusion outliers?
""")
_PARAMETER = one_of("""
    (?:pruning|compression|noise|label|mask(?:ing)?|sampling|poisoning|learning|frame|dropout)_(?:ratio|rate|level)
    budget threshold (?:batch|window|patch|group|step|beam|cache)_size temperature(?:_range)? resolution
    (?:context|sequence|input)_(?:length|window) rank dimension(?:ality)? horizon (?:up)?scal(?:e|ing)_factor diameter radius aged?
""")
_OUTCOME = one_of("""
    achiev reach attain error accura precis speed velocit perform result show demonstrat measur reduc improv deviation
    rmse mae capable able can_ could produc generat deliver provid consum runs? running operat real-time found observ
    estimat drift exhibit obtain yield averag mean maxim lift weigh
""")
_is_power_of_two = equals("mantissa", "4|8|16|32|64|128|256|512|1024|2048|4096|8192")
_is_compared = starts("head", rf"{words(3)}(?:{COMPARATIVE}|{CHANGE_NOUN}){EDGE}")
_is_condition = ends("lead", rf"{EDGE}(?:at|under) (?:an? )?|@") | starts("hedge", "under ") & (
    pl.col("bound") == "exact"
)

CONDITION_RULES = [
    Rule(
        "setting.condition",
        (_is_condition | after_word("cue", "with for even"))
        & ~IS_AMOUNT
        & starts("head", rf"{words(2)}{_CONDITION}{EDGE}")
        & ~_is_compared
        & ~(IS_MULTIPLE & ~_is_condition),
        "setting",
        finds=["It holds up at ⟦70%⟧ sparsity.", "It holds up under ⟦16×⟧ compression."],
        ignores=["It reaches ⟦70%⟧ sparsity."],
    ),
    Rule(
        "setting.multiple",
        IS_MULTIPLE
        & ~_is_compared
        & (
            _is_condition
            | after_word("cue", "(?:scal|sampl)[a-z]*_factors?_of")
            | starts(
                "head",
                rf"{words(1)}(?:super-?resolution|(?:up|down)-?(?:scal|sampl)|sr{EDGE}|magnif|zoom|cross[ -]valid)",
            )
        ),
        "setting",
        finds=["It still works at ⟦8×⟧ the training length.", "We study ⟦4×⟧ super-resolution."],
        ignores=["It runs at ⟦8×⟧ faster rates."],
    ),
    Rule(
        "setting.selection",
        has_unit("percent")
        & (
            before_word("trail", "ci confidence credible")
            | ends("lead", rf"{EDGE}(?:top|bottom)[ -]|(?:after|when) (?:[a-z]+ing )?")
        ),
        "setting",
        finds=["We keep the top ⟦10%⟧ of tokens.", "It holds even after pruning ⟦50%⟧ of heads."],
        ignores=["It tops ⟦10%⟧ recall."],
    ),
]

SETTING_RULES = [
    Rule(
        "setting.steps",
        _unit.is_null()
        & (_value % 1 == 0)
        & (equals("noun", _STEPS) | starts("head", rf"{words(1)}{_STEPS}$"))
        & ~starts("head", "(?:human )?evaluations")
        & ~holds("lead", "dataset of"),
        "setting",
        finds=["It samples in ⟦4⟧ denoising steps."],
        ignores=["We gather ⟦40k⟧ step-level labels."],
    ),
    Rule(
        "setting.context_length",
        IS_AMOUNT
        & (_value >= 256)
        & (_value <= 1e7)
        & (
            starts("head", rf"{words(1)}(?:context|resolution|sequence length)s?(?: |$)")
            | (
                starts("head", rf"{words(1)}tokens?$|$")
                & (holds("sentence", "context|length|long|sequence") | _is_power_of_two)
                & ~holds("cue", "dataset|corpus|average")
            )
            | (_is_power_of_two & (pl.col("magnitude") == 3) & holds("sentence", "context|length|NIAH|needle"))
        ),
        "setting",
        finds=["It handles a ⟦128K⟧ context.", "It stays stable at lengths of ⟦32k⟧ tokens."],
        ignores=["We train on ⟦30B⟧ tokens of long text."],
    ),
    Rule(
        "setting.hyphenated",
        (
            starts("trail", "-")
            & _unit.is_null()
            & (pl.col("magnitude") < 6)
            & ~before_word(
                "trail",
                "questions? samples? images? tasks? items? param[a-z]* participants? subjects? persons? examples? instances? documents? problems? scale pages? instructions? residues?",
            )
        )
        | holds("text", "[0-9a-z]-[a-z]+$") & _unit.is_not_null() & ~has_unit("h", "fps"),
        "setting",
        finds=["We train a ⟦12⟧-layer network.", "It makes ⟦5-second⟧ clips."],
        ignores=["We train a ⟦7B⟧-parameter network."],
    ),
    Rule(
        "setting.format",
        (has_unit("bit") & ~starts("trail", " ?(?:per |/)(?:char|dim|byte|sec|pixel)"))
        | (has_unit("px", "MP") & (_value >= 16))
        | (
            IS_AMOUNT & starts("trail", r" ?(?:d|dim|dimensional|dimensions|hidden units)(?:[^a-z]|$)") & (_value >= 16)
        ),
        "setting",
        finds=["Weights take ⟦4 bits⟧.", "We index ⟦768⟧ dimensional vectors."],
        ignores=["It needs ⟦1.2 bits⟧ per character."],
    ),
    Rule(
        "setting.named",
        ends("cue", rf"{EDGE}{_PARAMETER}s? (?:of |is |= ?|from |to )?\(?") & ~starts("hedge", "within"),
        "setting",
        finds=["We use a batch size of ⟦64⟧."],
        ignores=["We use a corpus of ⟦64⟧ books."],
    ),
    Rule(
        "setting.variable",
        ends("cue", r"(?:(?:^|[ (])(?:[a-moqs-z]|epsilon|fpr|far|iou)|[αβγεϵλσ]|at n) ?= ?"),
        "setting",
        finds=["Accuracy peaks at k = ⟦4⟧."],
        ignores=["The two agree (r = ⟦0.91⟧)."],
    ),
    Rule(
        "setting.hardware",
        has_unit(*DATA_SIZES) & starts("head", rf"{words(2)}(?:gpus?|cards?|devices?)$"),
        "setting",
        finds=["It fits on one ⟦24 GB⟧ GPU."],
        ignores=["It needs ⟦24 GB⟧ of GPU memory."],
    ),
    Rule(
        "setting.schedule",
        has_unit(*DURATIONS)
        & (
            after_word("cue", "after every past last next first")
            | before_word("trail", "old ahead horizon window intervals? period")
        ),
        "setting",
        finds=["We test again after ⟦24 hours⟧."],
        ignores=["It trains in ⟦24 hours⟧."],
    ),
    Rule(
        "setting.apparatus",
        IS_PHYSICAL
        & ~starts("head", rf"{words(2)}(?:error|accuracy|precision|rmse)")
        & (
            ~holds("lead", EDGE + _OUTCOME)
            | (
                ends("lead", f"{EDGE}at (?:an? {words(2)}of )?")
                & ~ends(
                    "lead", rf"{EDGE}(?:runs?|running|operat[a-z]+|real[ -]time|walk[a-z]*|mov[a-z]+) {words(3)}at .*"
                )
            )
            | starts("head", "(?:in )?(?:diameter|long|wide|thick|tall|radius)")
            | (after_word("lead", "an? our the") & starts("head", "[a-z]"))
        ),
        "setting",
        finds=["Cells were kept at ⟦37 °C⟧.", "We show a ⟦12 g⟧ drone."],
        ignores=["It lands with an error of ⟦3 cm⟧."],
    ),
]
