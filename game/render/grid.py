"""Numpy operations on grids of tiles. Arrays are indexed by row and then column, so `[y, x]`."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]


def neighbour(mask: Mask, dx: int, dy: int) -> Mask:
    """Shift a mask, so that each cell holds the value of the cell at this offset. Off the grid is false."""
    reach = max(abs(dx), abs(dy))
    rows, columns = mask.shape
    return np.pad(mask, reach)[reach + dy : reach + dy + rows, reach + dx : reach + dx + columns]


def spread(mask: Mask) -> Mask:
    """Grow a mask by one cell to the north, south, east and west."""
    wider = mask.copy()
    wider[1:] |= mask[:-1]
    wider[:-1] |= mask[1:]
    wider[:, 1:] |= mask[:, :-1]
    wider[:, :-1] |= mask[:, 1:]
    return wider


def greatest_near(values: Floats, reach: int) -> Floats:
    """For each cell, the greatest value within `reach` cells. Each pass does one axis and transposes."""
    for _ in range(2):
        source, values = values, values.copy()
        for step in range(1, reach + 1):
            np.maximum(values[step:], source[:-step], out=values[step:])
            np.maximum(values[:-step], source[step:], out=values[:-step])
        values = values.T
    return values


def grown(mask: Mask, reach: int = 1) -> Mask:
    """Grow a mask by `reach` cells in all eight directions."""
    return greatest_near(mask.astype(np.float32), reach) > 0


def rectangles(mask: Mask) -> Floats:
    """Cover a mask exactly with a few rectangles, each a row of left, top, right and bottom.

    Comparing each row with itself shifted by one cell marks where its runs start and end, so the marks come
    in pairs. A run that has the same ends as one in the row above extends that rectangle.
    """
    changes = np.zeros((len(mask), mask.shape[1] + 1), bool)
    changes[:, 1:] = mask
    changes[:, :-1] ^= mask
    rows, edges = np.nonzero(changes)
    found: list[list[int]] = []
    latest: dict[tuple[int, int], list[int]] = {}
    for row, left, right in zip(rows[::2].tolist(), edges[::2].tolist(), edges[1::2].tolist(), strict=True):
        above = latest.get((left, right))
        if above and above[3] == row:
            above[3] = row + 1
        else:
            found.append([left, row, right, row + 1])
            latest[left, right] = found[-1]
    return np.array(found, np.float32).reshape(-1, 4)


def squat_rectangles(mask: Mask) -> Floats:
    """Like `rectangles`, by rows or by columns, whichever gives less edge for a rasteriser to shade twice."""
    covers = rectangles(mask), rectangles(mask.T)[:, [1, 0, 3, 2]]
    return min(covers, key=lambda boxes: float((boxes[:, 2:] - boxes[:, :2]).sum()))


def hash_fraction(*keys: NDArray[np.int64] | int) -> Floats:
    """Hash integers to a number from 0 to 1. The keys may be arrays, which are broadcast together.

    Unlike a random generator, it gives the same value for a tile whichever chunk asks, so chunks agree where
    they meet.
    """
    mixed = np.zeros(1, np.int64)
    for key in keys:
        mixed = ((mixed + key + 0x9E3779B9) & 0x7FFFFFFF) * 0x2C1B3C6D
        mixed = ((mixed ^ (mixed >> 29)) & 0x7FFFFFFF) * 0x297A2D39
        mixed ^= mixed >> 31
    return (mixed & 0xFFFFFF).astype(np.float32) / np.float32(0x1000000)
