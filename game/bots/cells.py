"""Sets of a board's cells, held as the bits of one integer. A cell is `row * columns + column`."""

import numpy as np
from numpy.typing import NDArray

from components.grid import Grid
from components.level import Rect
from systems.physics.navigation import as_bits
from systems.physics.square_grid import SquareGrid


def cells_of(area: Rect, grid: Grid) -> int:
    """The set of cells whose centres lie in a rectangle."""
    if not isinstance(grid, SquareGrid):
        inside = np.zeros((grid.rows, grid.columns), np.bool_)
        inside[grid.cells(area)] = True
        return as_bits(inside)
    # Bots ask this often, and on squares a few shifts are quicker than an array.
    row, cells = (1 << area.width) - 1, 0
    for _ in range(area.height):
        cells = cells << grid.columns | row
    return cells << (area.y * grid.columns + area.x)


def grown(cells: int, grid: Grid) -> int:
    """These cells and all that touch them, even at a corner."""
    if not isinstance(grid, SquareGrid):
        return cells | grid.beside(cells)
    cells |= cells << 1 | cells >> 1
    return cells | cells << grid.columns | cells >> grid.columns


def as_mask(cells: int, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    """A set as a grid of booleans."""
    count = shape[0] * shape[1]
    packed = np.frombuffer(cells.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").reshape(shape).astype(np.bool_)
