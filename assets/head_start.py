"""Dagster takes seconds to load, on one core. Meanwhile the first stages fill the cache, as a worker would."""

import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import Any

from assets.settings import spreads_work
from pipeline.build.cache import Cache
from pipeline.build.discover import find_sources
from pipeline.build.parsing import parse
from pipeline.build.part_stages import NORMALISING
from pipeline.build.state import Build
from pipeline.build.versions import code_digest
from pipeline.parse import ReadOptions
from pipeline.storage import locate

# Each Polars call must win the interpreter back from the loading thread, which by default keeps it for 5 ms.
_SWITCH_SECONDS = 0.0002


def work_while_dagster_loads(settings: Mapping[str, Any]) -> None:
    """The job then runs in full, checks included, and finds this work done. It also meets any failure again."""
    paths = settings["paths"] or [settings["raw"]]
    # Remote files would be fetched twice.
    if "dagster" in sys.modules or spreads_work() or any("://" in place for place in (*paths, settings["out"])):
        return
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with ThreadPoolExecutor(1) as pool, suppress(Exception):
        pool.submit(_load_dagster).add_done_callback(lambda _: sys.setswitchinterval(usual))
        options = ReadOptions(**{name: settings[name] for name in ReadOptions.model_fields if name in settings})
        sources = find_sources([locate(path) for path in paths])
        cache = Cache(locate(settings["out"]).absolute())
        build = parse(Build(code_digest=code_digest(), options=options, is_sample=False, sources=sources), cache)
        if not build.unreadable:
            NORMALISING.run(build, cache)


def _load_dagster() -> None:
    import_module("assets.launch")
    # Making an instance loads its storage, which importing leaves for later.
    import_module("dagster").DagsterInstance.ephemeral().dispose()
