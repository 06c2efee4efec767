"""Tiled's hexagonal maps, in each of its four layouts."""

from itertools import product

import numpy as np
import pytest

from components.level import Tile
from game.content import ContentError, load
from systems.physics.grids import grid_of
from tests.content.playing import played
from tests.content.reading import read
from tests.content.sketch import save, sketch, thing

LAYOUTS = list(product("xy", ("odd", "even")))
ROWS = """
    ################
    ################
    ##...#....~~...#
    ##...#....~~...#
    ##.........~...#
    ##...#....r~...#
    ##...#....~~...#
    ################
"""


class Editor:
    """Places objects in pixels, with the arithmetic by which Tiled draws a hexagonal map."""

    def __init__(self, axis, index, along=28, across=32, side=16):
        self.axis, self.index, self.along, self.across, self.side = axis, index, along, across, side

    def pixel(self, column, row, along=0.0, across=0.0):
        place, line = (row, column) if self.axis == "x" else (column, row)
        shifted = line % 2 == (self.index == "odd")
        u = (place + 0.5 + shifted / 2) * self.along + along
        v = line * (self.across + self.side) / 2 + self.across / 2 + across
        return (v, u) if self.axis == "x" else (u, v)

    def box(self, first, last):
        """The smallest rectangle that shows two corner cells whole."""
        half = self.along / 2, self.across / 2
        left, top = self.pixel(*first, -half[0], -half[1])
        right, bottom = self.pixel(*last, *half)
        return left, top, right - left, bottom - top

    def things(self):
        return [
            thing("player_start", *self.pixel(3, 4)),
            thing("zone", *self.box((2, 1), (4, 7)), name="first", waves="crawler"),
            thing("spawn", *self.pixel(3, 2)),
            thing("barrier", *self.box((5, 4), (5, 4)), zone="first"),
            thing("zone", *self.box((12, 1), (14, 7)), name="far shore"),
        ]

    def map(self, rows=ROWS, things=None):
        size = (self.across, self.along) if self.axis == "x" else (self.along, self.across)
        return sketch(rows, things or self.things(), tile=(1, 1)) | {
            "orientation": "hexagonal",
            "staggeraxis": self.axis,
            "staggerindex": self.index,
            "hexsidelength": self.side,
            "tilewidth": size[0],
            "tileheight": size[1],
        }


@pytest.mark.parametrize("size", [(28, 32, 16), (32, 32, 8), (64, 30, 22)])
@pytest.mark.parametrize(("axis", "index"), LAYOUTS)
def test_objects_stay_in_the_hexagons_where_they_were_put(tmp_path, axis, index, size):
    editor = Editor(axis, index, *size)
    along, across, side = size
    corners = [(0, across / 2), (0, -across / 2), *product((along / 2, -along / 2), (side / 2, -side / 2))]
    decals = [
        thing("decal", *editor.pixel(7, row, u * 0.97, v * 0.97), sprite="mosaic")
        for row in (3, 4)
        for u, v in corners
    ]
    level = read(save(editor.map(things=editor.things() + decals), tmp_path / "shore.tmx"))
    grid = grid_of(level)

    def cell(column, row):
        return (row - 1) * grid.columns + column - 1  # The map is cropped to one ring of wall.

    assert level.start == pytest.approx(grid.centre(cell(3, 4)), abs=1e-4)
    assert [grid.cell_at(*decal.at) for decal in level.decals] == [cell(7, 3)] * 6 + [cell(7, 4)] * 6
    assert level.tiles.item(cell(10, 5)) == Tile.RUBBLE_LOW
    numbers = np.arange(level.tiles.size).reshape(level.tiles.shape)
    assert numbers[grid.cells(level.barriers[0].area)].tolist() == [cell(5, 4)]


@pytest.mark.parametrize(("axis", "index"), LAYOUTS)
def test_a_bot_fights_and_crosses_the_water(tmp_path, axis, index):
    path = save(Editor(axis, index).map(), tmp_path / "shore.tmj")
    library = load(level=path)
    assert played(library.content, library.level_source).result == "victory"


@pytest.mark.parametrize(("axis", "index"), LAYOUTS)
def test_the_same_checks_apply(tmp_path, axis, index):
    editor = Editor(axis, index)
    wet = [*editor.things(), thing("spawn", *editor.pixel(5, 2))]
    with pytest.raises(ContentError, match=r"spawn \(id 6, at tile 5, 2\)"):
        read(save(editor.map(things=wet), tmp_path / "shore.tmx"))
    too_wide = "\n".join(row if "." not in row else row[:8] + "~~~~" + row[12:] for row in ROWS.split())
    with pytest.raises(ContentError, match=r"far shore.*cannot be reached"):
        read(save(editor.map(too_wide), tmp_path / "wide.tmx"))


@pytest.mark.parametrize("side", [0, 32, 40])
def test_cells_that_are_not_hexagons_are_refused_with_the_cause(tmp_path, side):
    with pytest.raises(ContentError, match=rf"Tile Side Length \(Hex\) is {side} and its tile height is 32"):
        read(save(Editor("y", "odd", side=side).map(), tmp_path / "shore.tmx"))


def test_a_staggered_map_is_called_isometric(tmp_path):
    with pytest.raises(ContentError, match=r"is isometric \(staggered\)"):
        read(save(sketch() | {"orientation": "staggered"}, tmp_path / "hall.tmx"))
