"""Papers by venue and year, folded so that any corpus fits on a page."""

from dataclasses import dataclass

import polars as pl

_NO_VENUE, _OTHER_VENUES, _NO_YEAR = "(no venue)", "(other venues)", "no year"


@dataclass(frozen=True)
class VenueCoverage:
    name: str
    papers: int
    papers_with_claims: int
    claims: int
    papers_by_year: dict[str, int]


@dataclass(frozen=True)
class Coverage:
    years: list[str]
    venues: list[VenueCoverage]

    @property
    def fullest(self) -> int:
        return max(count for venue in self.venues for count in venue.papers_by_year.values())

    @property
    def papers_with_claims(self) -> int:
        return sum(venue.papers_with_claims for venue in self.venues)


def coverage_of(papers: pl.LazyFrame, max_venues: int, max_years: int) -> Coverage:
    cells = (
        papers.group_by(pl.col("venue").fill_null(_NO_VENUE), "year")
        .agg(papers=pl.len(), papers_with_claims=(pl.col("n_claims") > 0).sum(), claims=pl.sum("n_claims"))
        .collect()
    )
    by_size = cells.group_by("venue").agg(pl.sum("papers")).sort("papers", "venue", descending=[True, False])
    named = by_size["venue"].head(max_venues).to_list()
    cells = cells.sort("year", nulls_last=True).with_columns(
        venue=pl.when(pl.col("venue").is_in(named)).then("venue").otherwise(pl.lit(_OTHER_VENUES)),
        year=_year_label(cells["year"].drop_nulls().unique().sort().to_list(), max_years),
    )
    venues = cells.partition_by("venue", as_dict=True)
    return Coverage(
        years=cells["year"].unique(maintain_order=True).to_list(),
        venues=[_venue(name, venues[(name,)]) for name in [*named, _OTHER_VENUES] if (name,) in venues],
    )


def _year_label(years: list[int], max_years: int) -> pl.Expr:
    label = pl.col("year").cast(pl.String).fill_null(_NO_YEAR)
    if len(years) <= max_years:
        return label
    last_folded = years[-max_years]
    return pl.when(pl.col("year") <= last_folded).then(pl.lit(f"{years[0]}–{last_folded}")).otherwise(label)


def _venue(name: str, cells: pl.DataFrame) -> VenueCoverage:
    totals = cells.select(pl.sum("papers", "papers_with_claims", "claims")).row(0, named=True)
    by_year = cells.group_by("year", maintain_order=True).agg(pl.sum("papers"))
    return VenueCoverage(name=name, papers_by_year=dict(by_year.iter_rows()), **totals)
