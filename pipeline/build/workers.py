"""Runs batches side by side, with progress on a terminal and silence in a log."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")

# Polars spreads each batch over the cores; a second batch fills the gaps. More would only cost memory.
BATCHES_AT_ONCE = 2


def progress(label: str, items: Iterable[Item], total: int, unit: str = "batch") -> Iterable[Item]:
    return tqdm(items, desc=label, total=total, unit=unit, disable=None, leave=False, delay=0.5)


def map_batches(label: str, work: Callable[[Item], Result], batches: Sequence[Item]) -> list[Result]:
    pool = ThreadPoolExecutor(BATCHES_AT_ONCE)
    try:
        return list(progress(label, pool.map(work, batches), len(batches)))
    finally:
        pool.shutdown(cancel_futures=True)
