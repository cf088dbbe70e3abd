import threading
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest

from pipeline.build.cache import Cache
from pipeline.build.frames import read_frame, write_frame
from pipeline.validate.findings import Finding

FRAME = pl.DataFrame({"text": ["a naïve text of some length", None, "", "last"], "tags": [["x"], [], None, ["y", "z"]]})


@pytest.mark.parametrize("compress", [False, True])
def test_a_frame_reads_back_whole_or_in_part(tmp_path, compress):
    path = tmp_path / "frame.arrow"
    write_frame(FRAME, path, compress=compress)
    assert read_frame(path, ()).equals(FRAME)
    assert read_frame(path, ["tags"], 2, 5).equals(FRAME.select("tags").tail(2))


def test_an_empty_frame_keeps_its_columns(tmp_path):
    cache = Cache(tmp_path)
    assert [rows.schema for rows in cache.read_in_slices(cache.store(FRAME.clear()), 10)] == [FRAME.schema]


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
