"""Gives the grid that a board's shape names."""

from functools import lru_cache

from components.grid import Grid
from components.level import GridShape, Level
from components.scene import Terrain
from systems.physics.hex_grid import HexGrid
from systems.physics.square_grid import SquareGrid


@lru_cache(maxsize=64)
def make_grid(shape: GridShape, columns: int, rows: int) -> Grid:
    """A grid of a shape and a size in cells."""
    if shape == "square":
        return SquareGrid(columns, rows)
    return HexGrid(columns, rows, in_columns="columns" in shape, shifts_even="even" in shape)


def grid_of(board: Level | Terrain) -> Grid:
    """The grid of a level, or of the terrain in a Scene."""
    rows, columns = board.tiles.shape
    return make_grid(board.shape, columns, rows)
