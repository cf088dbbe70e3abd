"""Begins a build from a user's paths, or from the bundled sample while there is no input."""

from pathlib import Path

from assets.resources import RunSettings
from pipeline.build.discover import find_sources, list_files
from pipeline.build.state import Build
from pipeline.build.versions import code_digest
from pipeline.parse import ReadOptions
from pipeline.storage import locate

_IN_WHEEL = Path(__file__).with_name("invented-abstracts.txt")
SAMPLE = _IN_WHEEL if _IN_WHEEL.exists() else Path(__file__).parents[1] / "data" / "sample" / _IN_WHEEL.name


def start_build(settings: RunSettings) -> Build:
    raw, out = Path(settings.raw), settings.out_folder()
    is_sample = not settings.paths and not list_files(raw, out)
    paths = [SAMPLE] if is_sample else [locate(path) for path in settings.paths] or [raw]
    options = ReadOptions() if is_sample else settings.read_options()
    return Build(code_digest=code_digest(), options=options, is_sample=is_sample, sources=find_sources(paths, out))
