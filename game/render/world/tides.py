"""Tides. Those in the same state are drawn as one body of water, with foam only at its outer banks."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile, cells, centre
from components.scene import Fixture
from game.render.draw_list import DrawList
from game.render.grid import Floats

FAR = 9.0
"""The distance given to the shader for a side that has no bank, so that it draws no foam there."""

LAP = 0.7
"""Tiles over which a tide fades into a pool beside it, covering the pool's own foam."""

OVERHANG = 0.33
"""Tiles by which a wall's top covers the floor to its north. A tide stops short of that."""
MAX_CACHED_SHAPES = 64


def tide_rows(areas: tuple[Rect, ...], tiles: NDArray[np.uint8]) -> Floats:
    """The instance data for `tide.vert`, with a row for each tile that these tides cover.

    Columns 0 to 3 are the edges of the box to draw, and 4 to 7 are the banks, both in the order west, north,
    east, south. Columns 8 and 9 are the tile, and the caller puts the tide's state in 10 and 11.
    """
    covered = np.zeros(tiles.shape, bool)
    for area in areas:
        covered[cells(area)] = (tiles[cells(area)] != Tile.WALL) & (tiles[cells(area)] != Tile.WATER)
    y, x = np.nonzero(covered)
    rows = np.zeros((len(x), 12), np.float32)
    for index, (dx, dy, side) in enumerate(((-1, 0, x), (0, -1, y), (1, 0, x + 1), (0, 1, y + 1))):
        beside, outward = tiles[y + dy, x + dx], dx + dy
        pool = beside == Tile.WATER.value
        rows[:, index] = side + outward * (LAP * pool - OVERHANG * (beside == Tile.WALL.value) * (dy > 0))
        rows[:, 4 + index] = np.where(pool | covered[y + dy, x + dx], side + outward * FAR, rows[:, index])
    rows[:, 8], rows[:, 9] = x, y
    return rows


class TideRenderer:
    """Draws the tides, and caches the rows for each group of them."""

    def __init__(self, tiles: NDArray[np.uint8]) -> None:
        self._tiles = tiles
        self._shapes: dict[tuple[Rect, ...], Floats] = {}

    def draw(self, draw_list: DrawList, tides: list[tuple[Fixture, float]]) -> None:
        """Add the visible tides that are flooded or about to flood. Each comes with how flooded it looks."""
        in_step = defaultdict(list)
        for tide, amount in tides:
            warning = 0.0 if amount == 1 else max(tide.warning, float(tide.active))
            near = draw_list.shows(*centre(tide.area), 3 + max(tide.area.width, tide.area.height) / 2)
            if near and (amount or warning):
                in_step[amount, warning].append(tide.area)
        if len(self._shapes) > MAX_CACHED_SHAPES:
            self._shapes.clear()
        for state, members in in_step.items():
            if (areas := tuple(members)) not in self._shapes:
                self._shapes[areas] = tide_rows(areas, self._tiles)
            self._shapes[areas][:, 10:] = state
            draw_list.tides.frombytes(self._shapes[areas].tobytes())
