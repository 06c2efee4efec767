import gc
import os
import tempfile

import pytest
from hypothesis.internal.conjecture import providers

from game.cli.main import GC_THRESHOLD
from game.content import load
from game.content.words import use_language
from game.screens.launch import loading_for_good
from game.storage import background
from game.testing.arena import Arena
from tests.built_in import share_built_in_content
from tests.repeatable import fix_seeds_and_date

# No test may play through the real speakers.
os.environ.update(SDL_AUDIODRIVER="dummy", PYGLET_AUDIO="silent")
# Or each program that a test starts would spend a second compiling the game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
share_built_in_content()
# Hypothesis mixes in constants from every loaded module, so its examples would depend on the order of tests.
providers._get_local_constants = lambda: providers._local_constants


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Collect garbage as seldom as the game does, and never scan the modules and the list of tests."""
    gc.set_threshold(GC_THRESHOLD)
    with loading_for_good():
        return (yield)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def private_home(homes, monkeypatch):
    """No test may touch the real user's options, records or mods."""
    # pytest's own mktemp lists all the folders that it has made, which is slow after thousands of tests.
    monkeypatch.setenv("TIDEWICK_HOME", tempfile.mkdtemp(dir=homes))
    yield
    background.wait()


@pytest.fixture(autouse=True)
def repeatable_runs(monkeypatch):
    fix_seeds_and_date(monkeypatch.setattr, seed=0)


@pytest.fixture(scope="session")
def built_in_library():
    return load()


@pytest.fixture(scope="session")
def content(built_in_library):
    return built_in_library.content


@pytest.fixture
def arena(built_in_library):
    arena = Arena(built_in_library)
    yield arena
    arena.close()


@pytest.fixture(autouse=True)
def built_in_words():
    """A Session puts its mods' words in use for the whole process."""
    yield
    use_language(None)
