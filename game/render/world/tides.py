"""Tides. Those in the same state are drawn as one body of water, with foam only at its outer banks."""

from collections import defaultdict
from itertools import product

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile, cells, centre
from components.scene import Fixture
from game.render.draw_list import DrawList
from game.render.grid import Floats, grown

DRY, TIDAL, POOL, WALL = range(4)
"""The kinds of tile that `tide.vert` tells apart. Each fits in two bits."""
MAX_CACHED_SHAPES = 64


def tide_rows(areas: tuple[Rect, ...], tiles: NDArray[np.uint8]) -> Floats:
    """The instance data for `tide.vert`, with a row for each tile that these tides cover or wash onto.

    Columns 0 and 1 are the tile. Column 2 packs the kinds of the nine tiles round it, in reading order from
    the lowest bits. The caller puts the tide's state in columns 3 and 4.
    """
    kinds = np.select([tiles == Tile.WALL, tiles == Tile.WATER], [WALL, POOL], DRY)
    for area in areas:
        inside = kinds[cells(area)]
        inside[inside == DRY] = TIDAL
    y, x = np.nonzero(grown(kinds == TIDAL) & (kinds != WALL))
    padded = np.pad(kinds, 1, constant_values=WALL)
    rows = np.zeros((len(x), 5), np.float32)
    rows[:, 0], rows[:, 1] = x, y
    for place, (dy, dx) in enumerate(product(range(3), repeat=2)):
        rows[:, 2] += padded[y + dy, x + dx] << 2 * place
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
            self._shapes[areas][:, 3:] = state
            draw_list.tides.frombytes(self._shapes[areas].tobytes())
