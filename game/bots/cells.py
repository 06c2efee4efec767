"""Sets of a board's cells, held as the bits of one integer. A cell is `row * width + column`."""

import numpy as np
from numpy.typing import NDArray

from components.level import Rect


def cells_of(area: Rect, width: int) -> int:
    """The set of a rectangle's cells."""
    row, cells = (1 << area.width) - 1, 0
    for _ in range(area.height):
        cells = cells << width | row
    return cells << (area.y * width + area.x)


def beside(cells: int, width: int) -> int:
    """The cells that share an edge with any of these."""
    return cells << 1 | cells >> 1 | cells << width | cells >> width


def grown(cells: int, width: int) -> int:
    """These cells and their eight neighbours."""
    cells |= cells << 1 | cells >> 1
    return cells | cells << width | cells >> width


def as_mask(cells: int, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    """A set as a grid of booleans."""
    count = shape[0] * shape[1]
    packed = np.frombuffer(cells.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").reshape(shape).astype(np.bool_)
