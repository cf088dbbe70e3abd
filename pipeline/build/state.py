"""What a run knows so far. It is small, since the rows themselves stay in the cache."""

from collections.abc import Iterator

from pipeline.dataset import Frozen, InputFile, StoredFile
from pipeline.parse import ReadOptions
from pipeline.provenance import Provenance


class SourceFile(Frozen):
    """An input file as found. `problem` says why it could not even be opened."""

    name: str
    address: str
    sha256: str = ""
    size: int = 0
    problem: str | None = None
    provenance: Provenance | None = None


class Part(Frozen):
    """A batch of records, and the frames that the stages have made from it.

    Only the rows of `source_files` count. A reused part may also hold rows of files that have since changed or gone.
    """

    source_files: tuple[str, ...]
    frames: dict[str, StoredFile]


class Build(Frozen):
    # A digest of the code that began the build. Frames from other code are never mixed in.
    code_digest: str
    options: ReadOptions
    is_sample: bool
    sources: tuple[SourceFile, ...]
    inputs: tuple[InputFile, ...] = ()
    unreadable: dict[str, str] = {}
    parts: tuple[Part, ...] = ()
    vocabulary_digest: str = ""
    tables: dict[str, StoredFile] = {}

    def stored_files(self) -> Iterator[StoredFile]:
        for part in self.parts:
            yield from part.frames.values()
        yield from self.tables.values()
