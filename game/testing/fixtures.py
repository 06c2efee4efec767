"""The `arena` fixture, for tests outside this repository."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from game.content import load
from game.plugins.loading import PluginSource, using_plugins
from game.testing.arena import Arena


def arena_fixture(*plugins: PluginSource, mods: Iterable[Path | str] = ()) -> object:
    """Write `arena = arena_fixture("my_plugin")` in a test file, or in a `conftest.py`.

    The plugins are in use during each test there, and the `arena` fixture has them and the mods.
    """
    import pytest

    mods = tuple(mods)
    library = cache(lambda: load(mods) if mods else None)

    @pytest.fixture(name="arena", autouse=True)
    def arena() -> Iterator[Arena]:
        with using_plugins(*plugins), Arena(library()) as made:
            yield made

    return arena
