"""Rules for a number in a configuration or a condition."""

import polars as pl

from pipeline.extract.kinds.cues import CHANGE_NOUN, CHANGE_VERB, COMPARATIVE
from pipeline.extract.kinds.shapes import IS_AMOUNT, IS_MULTIPLE, IS_PHYSICAL, has_unit
from pipeline.extract.patterns import EDGE, after_word, before_word, ends, equals, holds, one_of, starts, words
from pipeline.extract.quantities.units import DATA_SIZES, DURATIONS
from pipeline.extract.rules import Rule

_unit, _value, _magnitude = pl.col("unit"), pl.col("value"), pl.col("magnitude")

_STEPS = one_of("(?:time-?)?steps? epochs? iterations? nfes? rounds? shots? function_evaluations")
_CONDITION = one_of("""
    sparsity pruning compression noise corruption masking missing budget threshold fpr far false_positives? tpr
    true_positives? retention overlap cache ratio poisoning occlusion (?:out|in)liers?
""")
_PARAMETER = one_of("""
    (?:pruning|compression|noise|label|mask(?:ing)?|sampling|learning|dropout)_(?:ratio|rate|level) budget threshold
    (?:batch|window|patch|group|step|beam|cache|chunk)_size (?:context|sequence|input)_(?:length|window) rank horizon
    temperature(?:_range)? resolution dimension(?:ality)? (?:up)?(?:scal|sampl)(?:e|ing)_factor diameter radius aged?
""")
_RESAMPLING = one_of(r"super-?resolution (?:up|down|re)-?(?:scal|sampl) scal[a-z]+_factor sr(?:_|$) magnif zoom")
# "A 500-question test" says how large a collection is, not how something is set up.
_COLLECTED = """
    questions? samples? images? tasks? items? param[a-z]* participants? subjects? persons? examples? instances?
    documents? problems? pages? instructions? scale
"""
_OUTCOME = one_of("""
    achiev reach attain error accura precis speed velocit perform result show demonstrat measur reduc improv deviation
    rmse mae capable able can_ could possible produc generat deliver provid consum runs? operat real-time found observ
    estimat drift exhibit obtain yield averag mean maxim lift weigh
""")
_REPEATING = one_of("""
    repeat(?:s|ed|ing)? replicated run runs ran trained tested evaluated executed performed sampled queried rated
    annotated measured called applied
""")
_MOVING = one_of("runs? running operat[a-z]+ real[_-]time walk[a-z]* mov[a-z]+")

_is_power_of_two = equals("mantissa", "4|8|16|32|64|128|256|512|1024|2048|4096|8192")
_is_window_sized = IS_AMOUNT & _value.is_between(256, 1e7)
_is_compared = starts("head", f"{words(3)}(?:{COMPARATIVE}|{CHANGE_NOUN}){EDGE}")
_is_condition = ends("lead", f"{EDGE}(?:at|under) (?:an? )?|@ ?") | (
    (pl.col("bound") == "exact") & starts("hedge", "under ")
)
_is_a_measurement = starts("head", f"{words(2)}{one_of('error accuracy precision rmse')}")

CONDITION_RULES = [
    Rule(
        "setting.condition",
        ~IS_AMOUNT
        & starts("head", f"{words(2)}{_CONDITION}{EDGE}")
        & (_is_condition | (~IS_MULTIPLE & after_word("cue", "with for even")))
        & ~_is_compared,
        "setting",
        finds=["It holds up at ⟦70%⟧ sparsity.", "It holds up under ⟦16×⟧ compression."],
        ignores=["It reaches ⟦70%⟧ sparsity."],
    ),
    Rule(
        "setting.named_condition",
        ~IS_AMOUNT & ends("cue", f"{EDGE}(?:at|under) {words(3)}{_CONDITION}(?: [a-z]+)? of "),
        "setting",
        finds=["It finds most faults at a false positive rate of ⟦1%⟧."],
        ignores=["It reaches a false positive rate of ⟦1%⟧."],
    ),
    Rule(
        "setting.multiple",
        IS_MULTIPLE
        & (
            _is_condition
            | starts("head", f"{words(1)}(?:{_RESAMPLING}|cross[ -]valid)")
            | ends("cue", f"{_PARAMETER}s? of ")
        )
        & ~_is_compared
        & ~after_word("cue", "(?:peak|plateau|saturat)[a-z]*_at"),
        "setting",
        finds=["It still works at ⟦8×⟧ the training length.", "We study ⟦4×⟧ super-resolution."],
        ignores=["It runs at ⟦8×⟧ faster rates."],
    ),
    Rule(
        "setting.repeats",
        IS_MULTIPLE
        & ends("text", " times")
        & equals("head", "|each")
        & ends("cue", f"{EDGE}{_REPEATING} {words(3)}")
        & ~holds("cue", f"{EDGE}(?:{CHANGE_VERB}|{COMPARATIVE}) ")
        & ~before_word("trail", "the as that its their than of"),
        "setting",
        finds=["We repeat each run ⟦5 times⟧.", "Each model is trained ⟦three times⟧ with new seeds."],
        ignores=["It runs ⟦5 times⟧ faster.", "It is trained ⟦three times⟧ as long."],
    ),
    Rule(
        "setting.operating_level",
        has_unit("percent") & after_word("lead", "at") & starts("head", "recall|specificity|sensitivity"),
        "setting",
        finds=["It answers more queries at ⟦95%⟧ recall."],
        ignores=["It reaches ⟦95%⟧ recall."],
    ),
    Rule(
        "setting.selection",
        has_unit("percent")
        & (
            before_word("trail", "ci confidence credible")
            | ends("lead", f"{EDGE}(?:(?:top|bottom)[ -]|(?:after|when) (?:[a-z]+ing )?)")
        ),
        "setting",
        finds=["We keep the top ⟦10%⟧ of tokens.", "It holds even after pruning ⟦50%⟧ of heads."],
        ignores=["It tops ⟦10%⟧ recall."],
    ),
]

SETTING_RULES = [
    Rule(
        "setting.steps",
        IS_AMOUNT & (equals("noun", _STEPS) | equals("head", words(1) + _STEPS)) & ~holds("lead", "dataset of"),
        "setting",
        finds=["It samples in ⟦4⟧ denoising steps."],
        ignores=["We gather ⟦40k⟧ step-level labels."],
    ),
    Rule(
        "setting.context_length",
        _is_window_sized & starts("head", f"{words(1)}{one_of('context resolution sequence_length')}s?(?: |$)"),
        "setting",
        finds=["It handles a ⟦128K⟧ context."],
        ignores=["We write ⟦1,200⟧ context-rich captions."],
    ),
    Rule(
        "setting.length_in_tokens",
        _is_window_sized
        & equals("head", f"(?:{words(1)}tokens?)?")
        & (_is_power_of_two | holds("sentence", "context|length|long|sequence"))
        & ~holds("cue", "dataset|corpus|average"),
        "setting",
        finds=["It stays stable up to ⟦32k⟧ tokens."],
        ignores=["We train on ⟦30B⟧ tokens of long text."],
    ),
    Rule(
        "setting.window_in_name",
        (_magnitude == 3) & _is_power_of_two & holds("sentence", "context|length|NIAH|needle"),
        "setting",
        finds=["It passes the ⟦128K⟧ needle test."],
        ignores=["We label ⟦128K⟧ images."],
    ),
    Rule(
        "setting.hyphenated",
        _unit.is_null() & (_magnitude < 6) & starts("trail", "-") & ~before_word("trail", _COLLECTED),
        "setting",
        finds=["We train a ⟦12⟧-layer network."],
        ignores=["We train a ⟦7B⟧-parameter network.", "We write a ⟦150⟧-question test."],
    ),
    Rule(
        "setting.hyphenated_unit",
        _unit.is_not_null() & ~has_unit("h", "fps") & ends("text", "[0-9a-z]-[a-z]+"),
        "setting",
        finds=["It makes ⟦5-second⟧ clips."],
        ignores=["We record a ⟦30-hour⟧ corpus."],
    ),
    Rule(
        "setting.precision",
        has_unit("bit") & ~starts("trail", f" ?(?:per |/){one_of('char dim byte sec pixel')}"),
        "setting",
        finds=["Weights take ⟦4 bits⟧."],
        ignores=["It needs ⟦1.2 bits⟧ per character."],
    ),
    Rule(
        "setting.width",
        (_value >= 16)
        & (has_unit("px", "MP") | starts("trail", f" ?{one_of('d dim dimensional dimensions hidden_units')}{EDGE}")),
        "setting",
        finds=["Images are ⟦512px⟧.", "We index ⟦768⟧ dimensional vectors."],
        ignores=["The error is ⟦2 pixels⟧."],
    ),
    Rule(
        "setting.named",
        ends("cue", rf"{EDGE}{_PARAMETER}s?(?: (?:of |is |from |to )?\(?| ?= ?)")
        & ~starts("hedge", "within")
        & ~ends("cue", f"achiev[a-z]+ {words(4)}"),
        "setting",
        finds=["We use a batch size of ⟦64⟧."],
        ignores=["We use a corpus of ⟦64⟧ books.", "It achieves a resolution of ⟦9 μm⟧."],
    ),
    Rule(
        "setting.variable",
        ends("cue", r"(?:(?:^|[ (])(?:[a-moqs-z]|epsilon|fpr|far|iou)|[αβγεϵλσ]|at n) ?= ?"),
        "setting",
        finds=["Accuracy peaks at k = ⟦4⟧."],
        ignores=["The two agree (r = ⟦0.91⟧).", "We ran a study (n = ⟦24⟧)."],
    ),
    Rule(
        "setting.hardware",
        has_unit(*DATA_SIZES) & equals("head", words(2) + one_of("gpus? cards? devices?")),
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
        "setting.operating_point",
        IS_PHYSICAL
        & ends("lead", f"{EDGE}at (?:an? {words(2)}of )?")
        & ~ends("lead", f"{EDGE}{_MOVING} {words(3)}at {words(4)}|(?:rate|speed|accuracy|error) of ")
        & ~_is_a_measurement,
        "setting",
        finds=["We measure the force at ⟦160 Hz⟧."],
        ignores=["It runs at ⟦160 Hz⟧.", "It senses force at an accuracy of ⟦0.15 N⟧."],
    ),
    Rule(
        "setting.apparatus",
        IS_PHYSICAL
        & (
            ~holds("lead", EDGE + _OUTCOME)
            | starts("head", f"(?:in )?{one_of('diameter long wide thick tall radius')}")
            | (after_word("lead", "an? our the") & starts("head", "[a-z]"))
        )
        & ~_is_a_measurement,
        "setting",
        finds=["Cells were kept in ⟦5 mL⟧ of buffer.", "We show a ⟦12 g⟧ drone."],
        ignores=["It lands with an error of ⟦3 cm⟧."],
    ),
]
