import json

import pytest

from tests.window.driver import Game, x_server


@pytest.fixture(scope="session")
def display():
    with x_server() as name:
        yield name


@pytest.fixture
def home(tmp_path):
    """The folder of a player who is past the opening and the tutorial, and has unlocked everything."""
    folder = tmp_path / "home"
    folder.mkdir()
    stored = {
        "format": "tidewick-options",
        "version": 1,
        "options": {"tutorial_offered": True, "unlock_all": True},
    }
    (folder / "options.json").write_text(json.dumps(stored))
    progress = {"format": "tidewick-progress", "version": 1, "seen": ["stories/opening"]}
    (folder / "progress.json").write_text(json.dumps(progress))
    return folder


@pytest.fixture
def launch(display, home):
    """Starts the program. Each launch that the test leaves open must then close cleanly."""
    games = []

    def start(*args):
        games.append(Game(display, home, *args))
        return games[-1]

    yield start
    assert not any([game.close() for game in games if game.process.returncode is None])  # noqa: C419
