"""Runs batches side by side, with progress on a terminal and silence in a log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Condition
from typing import TypeVar

import polars as pl
from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each batch in flight costs about 300 MB. Past two, add workers instead.
BATCHES_AT_ONCE = 2

_under_way: set[str] = set()
_one_ended = Condition()


@contextmanager
def one_at_a_time(work: str) -> Iterator[None]:
    """Wait while another thread does the work of this name."""
    with _one_ended:
        _one_ended.wait_for(lambda: work not in _under_way)
        _under_way.add(work)
    try:
        yield
    finally:
        with _one_ended:
            _under_way.remove(work)
            _one_ended.notify_all()


def progress(label: str, items: Iterable[Item], total: int, unit: str = "batch") -> Iterable[Item]:
    return tqdm(items, desc=label, total=total, unit=unit, disable=None, leave=False, delay=0.5)


def map_batches(label: str, work: Callable[[Item], Result], batches: Sequence[Item]) -> list[Result]:
    pool = ThreadPoolExecutor(BATCHES_AT_ONCE)
    try:
        return list(progress(label, pool.map(work, batches), len(batches)))
    finally:
        pool.shutdown(cancel_futures=True)


def one_ahead(frames: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """Make the next frame in another thread, while the caller writes this one."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, frames, None)
        while (frame := coming.result()) is not None:
            coming = pool.submit(next, frames, None)
            yield frame
