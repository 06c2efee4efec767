"""Places the decorations of a hexagonal board, whose floor moves and so has no lamps of its own."""

from math import dist

import numpy as np

from components.level import Tile
from components.units import Vec
from game.render.grid import hash_fraction
from game.render.terrain.basalt import Basalt

LAMP_SPACING = 8.5
"""The smallest gap between lamps, in tiles."""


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


def obstacle_spots(basalt: Basalt, tile: Tile) -> list[Vec]:
    """The centre of each hexagon that has one kind of rubble, or an arch."""
    return [basalt.grid.centre(cell) for cell in np.flatnonzero(basalt.cells == tile).tolist()]
