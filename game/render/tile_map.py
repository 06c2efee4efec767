"""A board's terrain with one value for each tile, for the fog, the light map and the map.

On a square board that is just its tiles. On a hexagonal one it is a sampling, so it is never drawn as ground.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.grid import Grid
from components.level import Level
from components.scene import Terrain
from systems.physics.grids import grid_of


@lru_cache(maxsize=2)
def tile_map(terrain: Terrain | Level) -> NDArray[np.uint8]:
    """The `Tile` at the middle of each tile, by [y, x]."""
    return terrain.tiles if terrain.shape == "square" else sampled(grid_of(terrain), terrain.tiles)


def sampled(grid: Grid, by_cell: NDArray[Any], samples: int = 1) -> NDArray[Any]:
    """Turn a value for each cell into so many values along each tile's side."""
    width, height = grid.size
    points = (np.indices((height * samples, width * samples))[::-1] + 0.5) / samples
    columns, rows = grid.locate(points)
    values: NDArray[Any] = by_cell[rows, columns]
    return values
