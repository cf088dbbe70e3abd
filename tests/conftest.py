import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.s3 import bucket, s3_server

__all__ = ["bucket", "s3_server"]

os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_collection_modifyitems(items):
    """The files that mostly wait on other processes go first, so that the rest run meanwhile."""
    items.sort(key=lambda item: item.path.name not in ("test_workers.py", "test_daemon.py"))


@pytest.fixture(scope="session")
def shared():
    """The folder of real corpora and labels, which the project may not ship."""
    if not SHARED.is_dir():
        pytest.skip("needs the real corpora in ../shared, which is absent")
    return SHARED
