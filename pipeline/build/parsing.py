"""Turns source files into parts: a huge file into many, and many small files into one."""

from collections.abc import Iterator, Sequence
from functools import partial

import polars as pl

from pipeline.build.cache import Cache
from pipeline.build.state import Build, Part, SourceFile
from pipeline.dataset import Frozen, InputFile
from pipeline.errors import PaperclaimsError, UnreadableFileError
from pipeline.parse import ReadOptions, parse_file
from pipeline.schema.columns import dtypes
from pipeline.schema.stages import ParsedRecords
from pipeline.storage import local_copy, locate, sha256_of
from pipeline.threads import map_batches

# Each part pays once for compiling the rules, and is held in memory whole.
PART_ROWS = 45_000
PART_BYTES = 80 << 20
GROUP_BYTES = 64 << 20


class ParsedGroup(Frozen):
    options: ReadOptions
    inputs: tuple[InputFile, ...]
    unreadable: dict[str, str]
    parts: tuple[Part, ...]


def unparsed(build: Build, cache: Cache) -> list[Build]:
    """The parsing still to do, as builds of one group of files each."""
    return [build.model_copy(update={"sources": group}) for group in _plan(build, cache)[1]]


def parse(build: Build, cache: Cache) -> Build:
    reused, groups = _plan(build, cache)
    parsed = [*reused, *map_batches("Reading", partial(_parse_group, options=build.options, cache=cache), groups)]
    read = {file.name: file for group in parsed for file in group.inputs}
    return build.model_copy(
        update={
            "inputs": tuple(
                read[file.name].model_copy(update={"provenance": file.provenance}) for file in build.sources
            ),
            "unreadable": dict(sorted(item for group in parsed for item in group.unreadable.items())),
            "parts": tuple(sorted((part for group in parsed for part in group.parts), key=lambda p: p.source_files)),
        }
    )


def require_readable(build: Build) -> None:
    lines = [f"{name}: {cause}" for name, cause in build.unreadable.items()]
    if 0 < len(lines) < len(build.sources):
        lines.append("Pass --skip-bad-files to record unreadable files as rejects and go on.")
    if lines:
        raise PaperclaimsError("\n".join(lines))


def require_named_columns(build: Build) -> None:
    """A folder may mix formats, so a column need only be in one file. In none, it is a typing mistake."""
    matched = {field for file in build.inputs for field in file.matched_fields}
    for field, column in build.options.columns.items():
        if field not in matched and any(file.format for file in build.inputs):
            others = ", ".join(sorted({name for file in build.inputs for name in file.ignored_columns}))
            unused = f" Columns not in use: {others}." if others else ""
            raise PaperclaimsError(f"--column {field}={column}: no input file has that column.{unused}")


def _plan(build: Build, cache: Cache) -> tuple[list[ParsedGroup], list[tuple[SourceFile, ...]]]:
    """Split the sources into earlier groups that still hold them, and new groups."""
    waiting = {source.name: source for source in build.sources}
    reused = []
    for group in sorted(cache.results("parsed", ParsedGroup), key=lambda group: -len(group.inputs)):
        # An unreadable file is always tried afresh: the cause may have passed.
        read = {file.name: file.sha256 for file in group.inputs if not file.problem}
        same = {name for name, sha256 in read.items() if name in waiting and waiting[name].sha256 == sha256}
        # A group that is mostly stale is redone, or dead rows would pile up.
        if same and group.options == build.options and 2 * len(same) >= len(read):
            narrowed = _narrow(group, same)
            if cache.is_whole(narrowed):
                reused.append(narrowed)
                waiting = {name: source for name, source in waiting.items() if name not in same}
    return reused, list(_groups(list(waiting.values())))


def _narrow(group: ParsedGroup, names: set[str]) -> ParsedGroup:
    return ParsedGroup(
        options=group.options,
        inputs=tuple(file for file in group.inputs if file.name in names),
        unreadable={},
        parts=tuple(_keep_files(group.parts, names)),
    )


def _keep_files(parts: Sequence[Part], names: set[str]) -> Iterator[Part]:
    for part in parts:
        if kept := tuple(name for name in part.source_files if name in names):
            yield Part(source_files=kept, frames=part.frames)


def _groups(sources: Sequence[SourceFile]) -> Iterator[tuple[SourceFile, ...]]:
    group: list[SourceFile] = []
    size = 0
    for source in sources:
        if group and size + source.size > GROUP_BYTES:
            yield tuple(group)
            group, size = [], 0
        group.append(source)
        size += source.size
    if group:
        yield tuple(group)


def _parse_group(sources: Sequence[SourceFile], options: ReadOptions, cache: Cache) -> ParsedGroup:
    writer = _PartWriter(cache)
    inputs, unreadable = [], {}
    for source in sources:
        try:
            inputs.append(_parse_source(source, options, writer))
        except UnreadableFileError as error:
            writer.replace_file(source.name, _whole_file_reject(source.name, error.cause))
            inputs.append(
                InputFile(name=source.name, sha256=source.sha256, size=source.size, records=1, problem=error.cause)
            )
            unreadable[source.name] = error.explanation
    group = ParsedGroup(options=options, inputs=tuple(inputs), unreadable=unreadable, parts=writer.close())
    return cache.note("parsed", [options, sources], group)


def _parse_source(source: SourceFile, options: ReadOptions, writer: "_PartWriter") -> InputFile:
    if source.problem:
        raise UnreadableFileError(source.name, source.problem)
    records, file_format = 0, None
    ignored: set[str] = set()
    matched: set[str] = set()
    with local_copy(locate(source.address)) as path:
        try:
            for chunk in parse_file(path, source.name, options, PART_ROWS):
                writer.add(source.name, chunk.records)
                records, file_format = records + chunk.n_read, chunk.format
                ignored.update(chunk.ignored_columns)
                matched.update(options.columns.keys() - chunk.unmatched_fields)
        except UnreadableFileError:
            _require_unchanged(source, sha256_of(path))
            raise
        _require_unchanged(source, sha256_of(path))
    return InputFile(
        name=source.name,
        sha256=source.sha256,
        size=source.size,
        format=file_format,
        records=records,
        ignored_columns=tuple(sorted(ignored)),
        matched_fields=tuple(sorted(matched)),
    )


def _require_unchanged(source: SourceFile, sha256: str) -> None:
    # Otherwise the cache would keep the new rows under the old checksum.
    if sha256 != source.sha256:
        raise PaperclaimsError(f"{source.name}: the file changed while it was being read; run again")


def _whole_file_reject(name: str, cause: str) -> pl.DataFrame:
    reject = {"reject_reason": "unreadable_file", "reject_detail": cause}
    row = {"source_file": name, "position": 0, "source": "unknown", "flags": [], **reject}
    return pl.from_dicts([row], schema=dtypes(ParsedRecords))


class _PartWriter:
    """Gathers chunks of records, and stores them whenever they fill a part."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._parts: list[Part] = []
        self._chunks: list[tuple[str, pl.DataFrame]] = []
        self._rows = self._bytes = 0

    def add(self, name: str, records: pl.DataFrame) -> None:
        while records.height:
            fitting, records = records.head(PART_ROWS - self._rows), records.slice(PART_ROWS - self._rows)
            self._chunks.append((name, fitting))
            self._rows += fitting.height
            self._bytes += int(fitting.estimated_size())
            if self._rows == PART_ROWS or self._bytes > PART_BYTES:
                self._flush()

    def replace_file(self, name: str, records: pl.DataFrame) -> None:
        """Take back what a file gave before it turned out to be unreadable."""
        others = {other for part in self._parts for other in part.source_files} - {name}
        self._parts = list(_keep_files(self._parts, others))
        self._chunks = [chunk for chunk in self._chunks if chunk[0] != name]
        self.add(name, records)

    def close(self) -> tuple[Part, ...]:
        self._flush()
        return tuple(self._parts)

    def _flush(self) -> None:
        if self._chunks:
            names, chunks = zip(*self._chunks, strict=True)
            stored = self._cache.store(pl.concat(chunks, rechunk=True))
            self._parts.append(Part(source_files=tuple(dict.fromkeys(names)), frames={"parsed": stored}))
        self._chunks, self._rows, self._bytes = [], 0, 0
