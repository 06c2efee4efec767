import pytest

from game.play.session import Session


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("TIDEWICK_HOME", str(folder))
    return folder


@pytest.fixture
def session(home):
    """A new player's."""
    return Session()
