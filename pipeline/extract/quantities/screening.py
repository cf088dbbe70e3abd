"""Tells claims from the numbers in names, citations, dates, list markers, addresses and mathematics."""

import polars as pl

from pipeline.extract.patterns import EDGE, ends, one_of, starts
from pipeline.extract.quantities.nouns import FUNCTION_WORD
from pipeline.extract.rules import OTHERWISE, Rule

_text, _unit, _number = pl.col("text"), pl.col("unit"), pl.col("number")
_has_unit, _has_magnitude = _unit.is_not_null(), pl.col("magnitude") > 0
_is_bare = ~_has_unit & ~_has_magnitude
_is_whole = ~_text.str.contains(".", literal=True)
_is_small = _is_bare & _is_whole & (_number < 10)
# No version or label has three digits after its point, or a thousands comma.
_is_precise = _text.str.contains(r"[0-9]{2}\.[0-9]|\.[0-9]{2}|^0\.|,[0-9]{3}|^[+−]|±")

_MONTH = one_of(
    "Jan(?:uary)? Feb(?:ruary)? Mar(?:ch)? Apr(?:il)? May June? July? Aug(?:ust)? Sept?(?:ember)? Oct(?:ober)? "
    "Nov(?:ember)? Dec(?:ember)?"
)
_LABEL = one_of("""
    type level stage phase grade class step round layer rank version ver v no number figure fig table tab section sec
    chapter theorem lemma equation eq algorithm appendix experiment study task track part case system tier order degree
    depth width dimension index factor day week page vol volume top size length norm
""")
_SCORE = one_of("""
    [a-z]?FID FVD IS PSNR SSIM LPIPS AUC AUROC AUPRC m?AP m?IoU BLEU ROUGE(?:-[12L])? CIDEr WER CER MAE R?MSE F1 NDS MOTA
    Dice DSC MRR ECE PPL EPE Elo ELO OR HR RR CI SD[:=] pH
""")
_SENTENCE_OPENER = one_of("""
    A An The All Our These Those Its Their On In At Of For From With Within Without Across Over Under Among Between By
    After Through To Only Just About Around Nearly Almost Approximately Roughly Some Another And But Then Here Overall
    Given Using [A-Z][a-z]+ing [A-Z][a-z]+ly
""")
_NAME = r"[A-Z][A-Za-z0-9.+-]*[A-Za-z0-9+]"
_RELATION = r" ?(?:[=<>≤≥≈~≠∈]|<=|>=) ?"
_VARIABLE = r"(?:^|[^A-Za-z])(?:[A-Za-zα-ωΑ-Ωϵℓ](?:[_^][^ ]*)?|epsilon|alpha|beta|gamma|delta|lambda|[^ ]*[)|])"
_CONFIGURED = one_of("""
    steps? shots? layers? ways? class(?:es)? NFEs? dim(?:ension(?:al|s)?)? D param(?:eter)?s? tokens? frames? views? digits?
    epochs? items? nodes? qubits? cores? GPUs? rounds? turns? tasks? samples? images? channels? words? agents? cameras?
    iterations? languages? questions? categor(?:y|ies) subjects? participants? persons? joints? experts? heads? scale
""")
_SCORING = one_of("""
    of to by from at is was are were be reach[a-z]* achiev[a-z]* attain[a-z]* obtain[a-z]* scor[a-z]* yield[a-z]* with
    vs\\.? versus and or between averag[a-z]*
""")

DIGIT_RULES = [
    Rule(
        "not.address",
        ends("before", r"(?:://|www\.|\.(?:com|org|io|net|edu)/|(?:doi|DOI|arXiv|arxiv|cid|ISBN|ISSN):? ?)[^ ]*"),
        False,
        finds=["See https://example.org/runs/⟦25⟧ for logs.", "The proof is in arXiv: ⟦2101.04567⟧."],
        ignores=["See https://example.org for all ⟦25⟧ logs."],
    ),
    Rule(
        "not.dimensions",
        ((_unit == "times") & starts("after", r" ?[0-9]+[kK]?(?:[^0-9A-Za-z%]|[x×]|$)") & ~_text.str.contains("[sd]$"))
        | ends("before", r"[0-9][a-zK°]{0,2} ?[x×] ?")
        | ends("before", r"[0-9] by ") & _is_bare & _is_whole,
        False,
        finds=["Images are ⟦64×64⟧ crops.", "We use a ⟦3 x 3⟧ kernel."],
        ignores=["It renders ⟦4×⟧ faster."],
    ),
    Rule(
        "claim.percentage",
        _unit.is_in(["percent", "point", "order_of_magnitude"]) & ~_text.str.contains("^[0-9]+-point"),
        True,
        finds=["It lifts recall on Birds-200 ⟦4%⟧.", "Recall is near-⟦100%⟧."],
        ignores=["We solve the ⟦5-point⟧ problem."],
    ),
    Rule(
        "not.start_of_name",
        starts("after", r"[A-Za-z_^α-ω]|'s|-(?:D[oO][Ff]|dof|D(?:[^a-zA-Z]|$))")
        & ~(starts("after", "-?[dD]") & (_number > 9))
        & ~(_is_precise & starts("after", "[A-Za-z]")),
        False,
        finds=["We build ⟦3⟧D maps.", "It ranks ⟦2⟧nd overall.", "We track ⟦6⟧-DoF poses."],
        ignores=["We index ⟦768⟧-D embeddings."],
    ),
    Rule(
        "claim.hedged_by_prefix",
        ends("before", rf"{EDGE}(?:[Ss]ub|near|over|to|[0-9.]+[a-zA-Z]{{0,3}})[-/]")
        & ~_is_bare
        & ~ends("before", r"[A-Za-z][-.]?[0-9][^ ]*"),
        True,
        finds=["It suits sub-⟦2B⟧ models.", "Sizes span 1B-⟦8B⟧ parameters."],
        ignores=["We tune Falcon2-⟦11B⟧ on it."],
    ),
    Rule(
        "not.end_of_name",
        ends(
            "before",
            r"(?:^|[^0-9A-Za-z.])(?:[0-9]+[A-Za-z]+[0-9]|[A-Za-zα-ω])[A-Za-z0-9.+]*(?:-[A-Za-z0-9.]+)*[-.@_#–−]|[@_#^\\]|\^[({−-]+",
        )
        & ~(_is_precise & ends("before", "[a-z][-–]"))
        | (_text.str.starts_with("-") & ends("before", r"[)+]")),
        False,
        finds=["We tune Falcon-⟦7B⟧ on it.", "It lifts pass@⟦8⟧ too.", "We use Orca⟦2.5⟧ as judge."],
        ignores=["It needs 4-⟦8⟧ views."],
    ),
    Rule(
        "not.date",
        _is_bare & (ends("before", rf"{EDGE}{_MONTH}\.? ") | starts("after", rf" {_MONTH}{EDGE}"))
        | _text.str.contains("^(?:1[6-9]|20)[0-9]0s$|^[2-9]0s$") & ends("before", "(?:the|early|late|mid|and)[ -]"),
        False,
        finds=["The crawl ended on ⟦12⟧ March.", "The idea dates from the ⟦1980s⟧."],
        ignores=["A solve takes ⟦90s⟧."],
    ),
    Rule(
        "not.year",
        _text.str.contains("^(?:1[89][0-9]{2}|20[0-3][0-9]|2050)$")
        & (
            ends(
                "before",
                rf"(?:{_NAME},?|al\.,?|{EDGE}(?:in|since|until|before|after|during|year|early|late|the)) |[(\['–-]",
            )
            & ~ends("before", rf"^{_SENTENCE_OPENER} ")
            | pl.col("noun").is_null()
            | _number.is_between(2005, 2030) & ~ends("before", "(?:of|with|ing|ns|es) ")
        ),
        False,
        finds=["It won the ⟦2019⟧ parsing contests.", "We follow Ito et al. (⟦2021⟧)."],
        ignores=["We label ⟦2000⟧ street scenes."],
    ),
    Rule(
        "not.citation",
        _is_bare & ends("before", r"\[(?:[0-9]+[,;–-] ?)*") & starts("after", r"(?:[,;–-] ?[0-9]+)*\]") & _is_whole,
        False,
        finds=["As shown before [⟦3, 14⟧], it is hard."],
        ignores=["The set is small [⟦30⟧ images]."],
    ),
    Rule(
        "not.list_marker",
        _is_small
        & (
            starts("after", r"\)") & ~ends("before", r"\([^()]+")
            | starts("after", r"[.:](?: |$)") & ends("before", "^|[:;,.] |and ")
        ),
        False,
        finds=["It is (⟦1⟧) fast and ⟦2⟧) small.", "Two aims: ⟦1⟧. speed."],
        ignores=["It needs few views (at most ⟦4⟧)."],
    ),
    Rule(
        "not.formula",
        (ends("before", r"(?:[OΘΩo]|log|ln|exp|sqrt|poly|√|[A-Z])\((?:[^()]|\([^()]*\))*") & _is_small)
        | (_is_bare | (_unit == "times"))
        & ~_is_precise
        & (
            ends("before", r"[A-Za-zα-ω)][+*/−]|[ (][a-zA-Zα-ω] [+*/−-] |[√{∞]|[\[{][0-9.−-]+, ?")
            | starts(
                "after", r" ?[+*/−–-] ?(?:[α-ωϵ√(]|[a-zA-Z](?:[^A-Za-z]|$)|eps|sqrt|log|[0-9]/)|[(√ϵ]|,[0-9]+[\])}]"
            )
        ),
        False,
        finds=["The regret is O(⟦1⟧/T).", "We get a (⟦1⟧+ε) bound.", "It needs n+⟦1⟧ queries."],
        ignores=["The error is small (⟦3⟧ pixels)."],
    ),
    Rule(
        "not.fraction",
        _is_bare
        & _is_whole
        & (
            starts("after", "[/:][0-9]") & _is_small & ~starts("after", "/[0-9]+/")
            | ends("before", "(?:^|[^0-9/.])[0-9][/:]")
        ),
        False,
        finds=["It keeps ⟦1/8⟧ of the weights.", "We use ⟦2:4⟧ sparsity."],
        ignores=["It scores ⟦71/64⟧ on the two splits."],
    ),
    Rule(
        "claim.measured",
        _has_unit & ~_text.str.contains("^[0-9]+-(?:point|fold)|^[0-9]+[sxXmgl]$|^[x×]"),
        True,
        finds=["It runs on Jetson ⟦30 fps⟧."],
        ignores=[],
    ),
    Rule(
        "claim.named_score",
        ends("before", rf"{EDGE}{_SCORE}(?:{_RELATION}|:? )"),
        True,
        finds=["It reaches FID ⟦2.1⟧ at last."],
        ignores=["We ask Gemini ⟦2.5⟧ to judge."],
    ),
    Rule(
        "not.version",
        ends("before", rf"{EDGE}{_NAME}(?: [0-9.]+)?(?: |/)|[A-Za-z]-?[0-9.]+ \(?")
        & ~ends("before", rf"(?:^|[:.)] ){_SENTENCE_OPENER} ")
        & ~_is_precise
        & ~_has_unit
        & ~(ends("before", "[a-zA-Z]s |^[A-Z][a-z]+ ") & pl.col("noun").is_not_null() & _is_whole),
        False,
        finds=["We ask Gemini ⟦2.5⟧ to judge.", "We tune Llama ⟦3 70B⟧ on it."],
        ignores=["Across ⟦12⟧ tasks it wins."],
    ),
    Rule(
        "not.label",
        _is_bare & _is_whole & ends("before", rf"{EDGE}(?i-u:{_LABEL})s?\.? ") & pl.col("noun").is_null()
        | _is_small & ends("before", rf"{EDGE}(?:type|level|stage|phase|grade|rank|top|[Nn]o\.) "),
        False,
        finds=["We study type ⟦2⟧ diabetes."],
        ignores=["We study ⟦2⟧ diabetes cohorts."],
    ),
    Rule(
        "not.equation",
        _is_bare
        & ~_is_precise
        & (
            ends("before", rf"{_VARIABLE}{_RELATION}")
            & ~ends("before", rf"(?:{EDGE}(?:at|with|using) |\()[^ ]+ ?= ?|{EDGE}[nN] ?= ?")
            | starts("after", _RELATION)
        ),
        False,
        finds=["This holds for all k > ⟦1⟧.", "The origin W = ⟦0⟧ is a saddle."],
        ignores=["Recall peaks at k = ⟦4⟧."],
    ),
    Rule(
        "not.term",
        ~_has_magnitude
        & _is_whole
        & (_number < 10)
        & starts("after", "-[A-Za-z]")
        & ~starts("after", rf"-(?:{_CONFIGURED}{EDGE}|to-)")
        | _is_bare
        & starts("after", rf"(?:-[0-9])?[ -]{one_of('approx[a-z]* competitive norm loss Lipschitz regret')}{EDGE}")
        & ~_is_precise,
        False,
        finds=["We give a ⟦2⟧-approximation.", "The map is ⟦1⟧-Lipschitz."],
        ignores=["We train a ⟦4⟧-step sampler."],
    ),
    Rule(
        "not.constant",
        _is_bare
        & _text.is_in(["0", "1", "-1", "−1", "+1", "2"])
        & ~ends("before", "= ?")
        & (starts("after", rf"[^ –-]|$| (?:{FUNCTION_WORD}|and|or) [^0-9]") | (_number == 0) & ~starts("after", " to "))
        & ~ends("before", "[0-9%] to |[0-9][–-]|factor of "),
        False,
        finds=["The ratio tends to ⟦1⟧ as depth grows."],
        ignores=["It needs only ⟦1⟧ demonstration."],
    ),
    Rule("claim.in_digits", OTHERWISE, True, finds=["We label ⟦412⟧ scenes."], ignores=[]),
]
