import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.build.cache import Cache
from pipeline.validate.findings import Finding


def test_a_result_under_way_is_not_made_twice(tmp_path):
    both_inside, made = threading.Barrier(2), []

    def make():
        made.append(1)
        with pytest.raises(threading.BrokenBarrierError):
            both_inside.wait(0.2)
        return Finding(checked=7)

    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda _: Cache(tmp_path).remember("checks", [], Finding, make), range(2)))
    assert (made, results) == ([1], [Finding(checked=7)] * 2)
