"""Hexagonal boards as they are drawn, in a hidden window of 20 pixels to a tile."""

from dataclasses import replace

import numpy as np
import pytest

from components.columns import Column
from components.level import Rect, Tile
from components.scene import Fixture, Room
from game.render.fog_of_war import FogOfWar
from game.render.tile_map import sampled
from systems.physics.grids import grid_of
from tests.render.staging import knight, scene, terrain
from tests.render.test_pixels import TILE, changed, pink, watery

ROWS = ["#" * 20] + ["#" + "." * 18 + "#"] * 10 + ["#" * 20]
CELL = 4 * 20 + 7
SHAPES = ["odd_rows", "even_rows", "odd_columns", "even_columns"]


def board(shape, rows=ROWS, **more):
    square = terrain(rows, biome="causeway", **more)
    return replace(square, shape=shape, key=square.key + shape)


def pixels_of(ground, chosen):
    """Which of the picture's pixels lie in some cells."""
    return sampled(grid_of(ground), chosen, TILE)[:360, :640]


def only(cell):
    return np.arange(240).reshape(12, 20) == cell


@pytest.mark.parametrize("shape", SHAPES)
def test_water_is_drawn_in_the_hexagons_that_drown(photograph, shape):
    ground = board(shape, [row[:6] + "~" * 4 + row[10:] if 3 <= y < 7 else row for y, row in enumerate(ROWS)])
    wet, drowns = watery(photograph(scene(ground))), pixels_of(ground, ground.tiles == Tile.WATER)
    assert (wet & ~drowns).sum() < 0.01 * drowns.sum()
    assert wet[drowns].mean() > 0.65  # The rest is foam, and the sides of the columns to the north.


@pytest.mark.parametrize("shape", ["odd_rows", "even_columns"])
def test_a_column_warns_on_its_own_hexagon_and_then_shows_water_or_cover(photograph, shape):
    ground = board(shape)
    own, at_rest = pixels_of(ground, only(CELL)), photograph(scene(ground))

    def picture(*, rises, moves_at):
        return photograph(scene(ground, columns=(Column(CELL, rises, moves_at - 90, moves_at, 300),)))

    sinking, rising = picture(rises=False, moves_at=120), picture(rises=True, moves_at=120)
    for warning in sinking, rising:
        marked = changed(at_rest, warning, 25)
        assert marked[own].mean() > 0.3 and marked[~own].sum() < 20
    assert pink(sinking).any() and not pink(rising).any()
    assert watery(picture(rises=False, moves_at=50))[own].mean() > 0.4
    assert changed(at_rest, picture(rises=True, moves_at=50), 15)[own].mean() > 0.8


@pytest.mark.parametrize("kind", ["barrier", "door", "tide"])
def test_a_fixture_is_drawn_on_the_hexagons_that_it_changes(photograph, kind):
    ground = board("odd_rows")
    x, y = grid_of(ground).centre(CELL)
    off, on = (
        photograph(scene(ground, fixtures=(Fixture(kind, Rect(int(x), int(y), 1, 1), active),)))
        for active in (False, True)
    )
    assert changed(off, on, 15)[pixels_of(ground, only(CELL))].mean() > 0.8


@pytest.mark.parametrize("shape", SHAPES)
def test_fog_hides_a_room_until_it_is_entered(shape):
    rooms = tuple(
        Room(name, Rect(x, 0, 17, 26), "fight", not x, False, True, False, False)
        for name, x in (("a", 0), ("b", 17))
    )
    fog = FogOfWar(scene(board(shape, fog=True), rooms=rooms, actors=(knight(6, 8),)))
    assert not fog.hides(14, 16) and fog.hides(28, 16)
