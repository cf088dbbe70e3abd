"""Decides which of a file's columns feed which of our fields."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from pipeline.parse.aliases import ALIASES, EXPORTS, LOOSE_ABSTRACT, TAGS, Aliases, simplify
from pipeline.parse.batch import FormatError

# Formats in which the user chose the names. In the others, a missing abstract is no sign of a misread.
_FREE_FORM = {"csv", "tsv", "xlsx", "xls", "parquet", "json", "jsonl", "xml"}
_NAMES_SHOWN = 25


@dataclass(frozen=True)
class ColumnPlan:
    format: str
    # Our field -> the columns that hold it, best first.
    sources: Mapping[str, Sequence[str]]
    ignored: tuple[str, ...]
    # The fields for which `--column` names a column that the file lacks.
    unmatched: tuple[str, ...]


def abstract_names(chosen: Mapping[str, str]) -> tuple[set[str], set[str]]:
    """The simplified names that surely mean the abstract, and those that do when no sure one is there."""
    named = [simplify(chosen["abstract"])] if "abstract" in chosen else []
    return {*named, *ALIASES["abstract"]}, set(LOOSE_ABSTRACT)


def plan_columns(
    container: str, names: Sequence[str], chosen: Mapping[str, str], earlier: ColumnPlan | None = None
) -> ColumnPlan:
    """`earlier` is the plan of the file's first batch: JSON records may bring new fields at any point."""
    by_alias: dict[str, list[str]] = {}
    for name in names:
        by_alias.setdefault(simplify(name), []).append(name)
    format_name, aliases = _recognise(container, by_alias)

    picked = {field: [column] for field, wanted in chosen.items() if (column := _find(wanted, names))}
    taken = {column for columns in picked.values() for column in columns}
    sources = {field: _matching(listed, by_alias, taken) for field, listed in aliases.items()} | picked
    if format_name == "papercopilot":
        sources["citation"] = by_alias.get("bibtex", [])
    if not sources["abstract"] and container in _FREE_FORM:
        sources["abstract"] = _loose_abstract(names, _matching(LOOSE_ABSTRACT, by_alias, taken), chosen, earlier)

    used = {column for columns in sources.values() for column in columns}
    return ColumnPlan(
        format=format_name,
        sources={field: columns for field, columns in sources.items() if columns},
        ignored=tuple(name for name in names if name not in used),
        unmatched=tuple(field for field in chosen if field not in picked),
    )


def no_abstract_column(names: Sequence[str], chosen: Mapping[str, str]) -> FormatError:
    shown = ", ".join(name[:40] for name in names[:_NAMES_SHOWN]) + (", …" if len(names) > _NAMES_SHOWN else "")
    problem = f"no column named '{chosen['abstract']}'" if "abstract" in chosen else "no abstract column"
    return FormatError(f"it has {problem}.", f"Name the right one with --column abstract=NAME (found: {shown}).")


def _recognise(container: str, present: Collection[str]) -> tuple[str, Aliases]:
    for export in EXPORTS:
        if container in export.containers and all(name in present for name in export.signature.split()):
            return export.name, export.aliases
    return container, TAGS.get(container, ALIASES)


def _find(wanted: str, names: Sequence[str]) -> str | None:
    if wanted in names:
        return wanted
    return next((name for name in names if simplify(name) == simplify(wanted)), None)


def _matching(aliases: Iterable[str], by_alias: Mapping[str, list[str]], taken: Collection[str]) -> list[str]:
    return [name for alias in aliases for name in by_alias.get(alias, ()) if name not in taken]


def _loose_abstract(
    names: Sequence[str], candidates: list[str], chosen: Mapping[str, str], earlier: ColumnPlan | None
) -> list[str]:
    if earlier and "abstract" in earlier.sources:
        if any(simplify(name) not in LOOSE_ABSTRACT for name in earlier.sources["abstract"]):
            return []
    elif names and (not candidates or "abstract" in chosen):
        raise no_abstract_column(names, chosen)
    if len({simplify(name) for name in candidates}) > 1:
        raise FormatError(
            "several columns could be the abstract.",
            f"Choose with --column abstract=NAME (found: {', '.join(candidates)}).",
        )
    return candidates
