"""Begins a build from a user's paths, or from the bundled sample while there is no input."""

from pathlib import Path

from assets.resources import RunSettings
from pipeline.build.discover import find_sources, list_files
from pipeline.build.state import Build
from pipeline.build.versions import code_digest
from pipeline.errors import explained
from pipeline.parse import ReadOptions
from pipeline.storage import locate

_IN_WHEEL = Path(__file__).with_name("invented-abstracts.txt")
SAMPLE = _IN_WHEEL if _IN_WHEEL.exists() else Path(__file__).parents[1] / "data" / "sample" / _IN_WHEEL.name
# Backup and archiving tools pass over a folder with this mark.
_CACHE_TAG = b"Signature: 8a477f597d28d172789f06886806bc55\n"


def start_build(settings: RunSettings) -> Build:
    raw = Path(settings.raw)
    is_sample = not settings.paths and not list_files(raw)
    sources = find_sources([SAMPLE] if is_sample else [locate(path) for path in settings.paths] or [raw])
    options = ReadOptions() if is_sample else settings.read_options()
    # Only now, so that a mistyped input leaves no folder behind.
    with explained(f"publish to {settings.out}"):
        cache = settings.cache()
        cache.write(cache.root / "CACHEDIR.TAG", _CACHE_TAG)
    return Build(code_digest=code_digest(), options=options, is_sample=is_sample, sources=sources)
