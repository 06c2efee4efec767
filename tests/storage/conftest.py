"""A home of its own for each test, with a name that is not ASCII."""

import pytest

from game.storage.store import Store


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë の home"
    monkeypatch.setenv("TIDEWICK_HOME", str(folder))
    return folder


@pytest.fixture
def store(home):
    return Store()
