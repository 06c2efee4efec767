"""One hidden window and one renderer for all the tests that look at pixels."""

from functools import cache
from unittest.mock import patch

import numpy as np
import pytest

from game.content import load
from game.screens.launch import import_arcade

import_arcade()


@pytest.fixture(scope="package")
def library():
    return load()


@pytest.fixture(scope="package")
def read_built_in_sheet():
    from game.render.sheets import read_sheet

    return cache(read_sheet)


@pytest.fixture(scope="module", autouse=True)
def decode_each_sheet_once(read_built_in_sheet):
    """Every module has an atlas of its own, and the built-in pictures do not change between them."""
    from game.render import atlas, sheets

    def read_sheet(path, place):
        return (read_built_in_sheet if path.parent == atlas.BUILT_IN else sheets.read_sheet)(path, place)

    with patch.object(atlas, "read_sheet", read_sheet):
        yield


@pytest.fixture(scope="module")
def window():
    from game.render.hidden_window import open_hidden_window

    opened = open_hidden_window(640, 360)
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def shared_renderer(window, library):
    from game.render import Renderer

    return Renderer(window, library.sprites, library.biomes)


@pytest.fixture
def renderer(shared_renderer):
    from game.render import RenderSettings

    shared_renderer.settings, shared_renderer.free_camera = RenderSettings(quality="low"), None
    shared_renderer.eye = None
    return shared_renderer


@pytest.fixture
def photograph(renderer):
    """Draws a Scene, or else what was last observed, as rows of RGB at 20 pixels to a tile."""

    def take(scene=None, blend=1.0, hud=False):
        if scene:
            renderer.jump(scene)
        renderer.draw(blend, hud)
        return np.asarray(renderer.screenshot()).astype(int)

    return take
