"""The tone of a claim's sentence. Authors boast of their own work, and report on that of others."""

import polars as pl

from pipeline.extract.patterns import either, ends, holds
from pipeline.extract.subjects.actors import OUR, REPORT
from pipeline.extract.tagged.phrases import COMPARATIVE, FILLER, MODIFIER, NO_CLAIM, after, before, has

_FALLS = pl.col("direction") == "down"

_WORSE = either(
    " [CBM]:(?:drop|degrad|deteriorat|declin|fall|gap|underperform|lag|trail)| R:worse",
    f" R:lower(?: [a-z,.(]|{FILLER}* M:(?:performance|accuracy|success|score))",
    f" C:(?:reduc|decreas)[a-z]*(?: in)?{FILLER}* M:(?:performance|accuracy)",
)
WORSENS = either(before(_WORSE + NO_CLAIM), after(MODIFIER + "*" + _WORSE))
_WINS = either(
    " B:(?:outperform|surpass)",
    " (?:V:achiev[a-z]+|F:new) E:state-of",
    after(" M:win[~-]rate"),
    f" V:(?:achiev|offer|provid|deliver)[a-z]*{after(COMPARATIVE)}",
    after(f"{COMPARATIVE}{MODIFIER}* than(?: E:existing| E:pr| Y:baseline)"),
)
_GAINS = either(
    " C:(?:improv|boost|gain|enhanc|sav)",
    f" C:(?:increas|rais)[a-z]*(?: in)?{MODIFIER}* M:(?:performance|accuracy|success)",
    " Q:[^ ]*(?:fast|speed|accel)| R:fewer| N:(?:efficient|robust) ",
)
_CUTS = " C:(?:reduc|decreas|cut)| R:lower"
_OWN_DOING = either(
    OUR, " ours ", " it (?:[VBC]:|is)", " we (?:[^ ]+ )?(?:V:(?:propos|introduc|construct|achiev|obtain)|N:develop)"
)
_TURNS_TO_OTHERS = before(f" (?:while|whereas)(?: E:|{MODIFIER}? Y:baseline)[^,◆]*")


def add_tone(outcomes: pl.DataFrame) -> pl.DataFrame:
    """Add `boasts`: whether the sentence tells of a win, a benefit or the authors' own doing."""
    boasts = pl.col("boasts")
    gains = holds("tagged_before", _GAINS) | has(after(f"{MODIFIER}*{_GAINS}"))
    is_own_doing = pl.when(~boasts).then("tagged_before").add(" ").str.replace_all(REPORT, " ").str.contains(_OWN_DOING)
    falls = ~boasts & _FALLS
    cuts = has(either(before(f"{_CUTS}[^◆]*"), after(f"{MODIFIER}*{_CUTS}")), falls) & ~has(WORSENS, falls)
    loses_little = _FALLS & (pl.col("kind") == "change") & ends("list_before", "(?:only|just|less than) (?:an? )?")
    return outcomes.with_columns(boasts=has(_WINS) | gains).with_columns(
        boasts=(boasts | is_own_doing | cuts | loses_little).fill_null(False) & ~has(_TURNS_TO_OTHERS)
    )
