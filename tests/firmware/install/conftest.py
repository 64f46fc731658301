import pytest

from tests.firmware.install.desk import Desk


@pytest.fixture(autouse=True)
def desk(tmp_path_factory, monkeypatch):
    """No test here can find a real board, even if one is plugged in, or leave a backup behind."""
    monkeypatch.chdir(tmp_path_factory.mktemp("here"))
    return Desk(tmp_path_factory.mktemp("desk") / "media", monkeypatch)
