"""Comparing a new release's totals with the last one's: warnings for jumps, and a refusal for a large loss."""

from pipeline.errors import PaperclaimsError
from pipeline.publish.manifest import Manifest

MAX_LOSS = 0.25
PAPERS_JUMP = 0.20
CLAIMS_PER_PAPER_JUMP = 0.15
REJECT_RATE_JUMP = 0.05


def refuse_loss(old: Manifest, new: Manifest, allow_shrink: bool) -> None:
    if old.is_sample:
        return
    before, after = old.row_counts["papers"], new.row_counts["papers"]
    if new.is_sample:
        raise PaperclaimsError(
            f"Nothing was published: the invented sample would replace the real papers of release {old.version}. "
            "Put the input files back, or choose another --out."
        )
    if after < before * (1 - MAX_LOSS) and not allow_shrink:
        raise PaperclaimsError(
            f"Nothing was published: papers would fall from {before:,} in release {old.version} to {after:,}. "
            "If that is meant, pass --allow-shrink, or choose another --out."
        )


def drift_warnings(old: Manifest, new: Manifest) -> list[str]:
    warnings = []
    before, after = old.row_counts["papers"], new.row_counts["papers"]
    if _jumped(before, after, PAPERS_JUMP):
        warnings.append(f"Papers went from {before:,} to {after:,}.")
    elif new.changes and (gone := new.changes.count("papers", "removed")) > before * PAPERS_JUMP:
        warnings.append(f"{gone:,} of the previous {before:,} papers are gone, and others took their place.")
    if _jumped(_claims_per_paper(old), _claims_per_paper(new), CLAIMS_PER_PAPER_JUMP):
        warnings.append(f"Claims per paper went from {_claims_per_paper(old):.2f} to {_claims_per_paper(new):.2f}.")
    if abs(_reject_rate(new) - _reject_rate(old)) > REJECT_RATE_JUMP:
        warnings.append(f"The reject rate went from {_reject_rate(old):.1%} to {_reject_rate(new):.1%}.")
    return warnings


def _jumped(before: float, after: float, share: float) -> bool:
    return abs(after - before) > before * share


def _claims_per_paper(release: Manifest) -> float:
    return release.row_counts["claims"] / max(release.row_counts["papers"], 1)


def _reject_rate(release: Manifest) -> float:
    return release.row_counts["rejects"] / max(release.row_counts["papers"] + release.row_counts["rejects"], 1)
