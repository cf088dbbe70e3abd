import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty project folder, which is also the working folder."""
    monkeypatch.chdir(tmp_path)
    for variable in ("PAPERCLAIMS_HOME", "PAPERCLAIMS_BROKER"):
        monkeypatch.delenv(variable, raising=False)
    return tmp_path
