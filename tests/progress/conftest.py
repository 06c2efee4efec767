from functools import cache

import pytest

from game.content import load
from game.play.session import Session

built_in = cache(load)


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("TIDEWICK_HOME", str(folder))
    monkeypatch.setattr(
        "game.play.session.load", lambda mods, level: load(mods, level) if mods else built_in()
    )
    return folder


@pytest.fixture
def session(home):
    """A new player's."""
    return Session()
