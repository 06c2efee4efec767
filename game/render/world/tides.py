"""Tides. Those that are in step are drawn as one body of water, with foam only at its real banks."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile, cells, centre
from components.scene import Fixture
from game.render.grid import Floats
from game.render.stage import Stage

FAR = 9.0
"""Tiles to a bank that is not there."""

LAP = 0.7
"""Tiles over which a tide fades into a pool beside it, covering the pool's own foam."""

OVERHANG = 0.33
KEPT_SHAPES = 64


def tide_rows(areas: tuple[Rect, ...], tiles: NDArray[np.uint8]) -> Floats:
    """For each tile that these tides cover: its box, its banks, its corner, and room for a state."""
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


class Tides:
    """Remembers the shapes that the tides of a board have made."""

    def __init__(self, tiles: NDArray[np.uint8]) -> None:
        self._tiles = tiles
        self._shapes: dict[tuple[Rect, ...], Floats] = {}

    def stage(self, stage: Stage, tides: list[tuple[Fixture, float]]) -> None:
        """Those in view that are in, or coming. Each comes with how flooded it looks."""
        in_step = defaultdict(list)
        for tide, amount in tides:
            warning = 0.0 if amount == 1 else max(tide.warning, float(tide.active))
            near = stage.shows(*centre(tide.area), 3 + max(tide.area.width, tide.area.height) / 2)
            if near and (amount or warning):
                in_step[amount, warning].append(tide.area)
        if len(self._shapes) > KEPT_SHAPES:
            self._shapes.clear()
        for state, members in in_step.items():
            if (areas := tuple(members)) not in self._shapes:
                self._shapes[areas] = tide_rows(areas, self._tiles)
            self._shapes[areas][:, 10:] = state
            stage.tides.frombytes(self._shapes[areas].tobytes())
