"""Places the decorations of a hexagonal board, whose floor moves and so has no lamps of its own."""

from collections.abc import Iterator
from math import dist

import numpy as np

from components.level import Tile
from components.units import Vec
from game.render.grid import hash_fraction
from game.render.terrain.basalt import Basalt

LAMP_SPACING = 8.5
"""The smallest gap between lamps, in tiles."""
HEAP = ((-0.45, -0.42), (0.45, -0.42), (0.0, -0.05), (-0.45, 0.32), (0.45, 0.32))
"""Where the stones that fill one hexagon of rubble lie, from its centre."""


def lamp_spots(basalt: Basalt) -> list[Vec]:
    """Spots on top of the walls that border open ground, well apart."""
    grid, spots = basalt.grid, dict[tuple[int, int], list[Vec]]()
    is_open = (basalt.cells != Tile.WALL).ravel()
    cells = np.flatnonzero(is_open).tolist()
    walls = np.array(sorted({cell + step for cell in cells for step in grid.steps(cell)}), np.int64)
    walls = walls[~is_open[walls]]
    for cell in walls[np.argsort(hash_fraction(walls), kind="stable")].tolist():
        x, y = grid.centre(cell)
        across, down = int(x / LAMP_SPACING), int(y / LAMP_SPACING)
        near = (spots.get((across + dx, down + dy), ()) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        if all(dist((x, y), other) > LAMP_SPACING for each in near for other in each):
            spots.setdefault((across, down), []).append((x, y - basalt.height_of(cell) - 0.3))
    return [spot for each in spots.values() for spot in each]


def obstacle_spots(basalt: Basalt, tile: Tile) -> Iterator[tuple[float, float, float]]:
    """The position and scale of each sprite that shows the rubble or the arches of one kind."""
    for cell in np.flatnonzero(basalt.cells == tile).tolist():
        x, y = basalt.grid.centre(cell)
        if tile == Tile.ARCH:
            yield x, y, 1.9
        else:
            yield from ((x + dx, y + dy, 1.05) for dx, dy in HEAP)
