from pathlib import Path

import pytest

from pipeline.publish import publish
from tests.publish.datasets import PASSED, make_dataset


@pytest.fixture
def released(tmp_path):
    """Publish these papers, and return the release's folder."""
    return lambda rows, **fields: Path(publish(make_dataset(tmp_path, rows, **fields), PASSED, tmp_path / "out").folder)
