import pytest

from pipeline.publish import publish
from tests.publish.datasets import PASSED, make_dataset


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def dataset(tmp_path):
    return lambda rows, **fields: make_dataset(tmp_path / "cache", rows, **fields)


@pytest.fixture
def release(dataset, out):
    """Publish these papers to `out`."""

    def release(rows, *, allow_shrink=False, keep=None, **fields):
        return publish(dataset(rows, **fields), PASSED, out, allow_shrink=allow_shrink, keep=keep)

    return release
