"""The broad phase: which of many points are near which of some centres."""

import numpy as np
from numpy.typing import NDArray

from components.board import Ground

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

FEW_PAIRS = 3000
"""Up to this many, comparing every pair is quicker than a grid."""
OWNER_BITS = 20


def near_pairs(
    ground: Ground, x: Floats, y: Floats, centre_x: Floats, centre_y: Floats, reach: Floats
) -> tuple[Indices, Indices]:
    """The indices of each point and centre that are within its reach on both axes, and maybe of some more.

    They come ordered by point, and then by centre.
    """
    if len(x) * len(centre_x) <= FEW_PAIRS:
        near = (abs(x[:, None] - centre_x) <= reach) & (abs(y[:, None] - centre_y) <= reach)
        points, centres = near.nonzero()
        return points, centres
    cells = y.astype(np.intp) * ground.width + x.astype(np.intp)
    return pairs_by_cell(cells, *stamped_cells(ground, centre_x, centre_y, reach), len(ground.flags))


def stamped_cells(ground: Ground, x: Floats, y: Floats, reach: Floats) -> tuple[Indices, Indices]:
    """The tiles under the square round each centre, and for each of them, which centre that is."""
    left, top = np.maximum(x - reach, 0).astype(np.intp), np.maximum(y - reach, 0).astype(np.intp)
    wide = np.minimum(x + reach, ground.width - 1).astype(np.intp) - left + 1
    high = np.minimum(y + reach, ground.height - 1).astype(np.intp) - top + 1
    owners, within = _spread(np.maximum(wide, 0) * np.maximum(high, 0))
    row, column = np.divmod(within, wide[owners])
    return (top * ground.width + left)[owners] + row * ground.width + column, owners


def pairs_by_cell(
    cells: Indices, stamped: Indices, owners: Indices, cell_count: int
) -> tuple[Indices, Indices]:
    """Pair each point with the owner of every stamp on its cell."""
    if not len(stamped):
        return stamped, owners
    # Sorting one key keeps the owners in order within a cell, and needs no stable sort.
    keys = np.sort(stamped << OWNER_BITS | owners)
    stamped = keys >> OWNER_BITS
    bounds = np.concatenate(([0], (stamped[1:] != stamped[:-1]).nonzero()[0] + 1, [len(keys)]))
    run_in_cell = np.zeros(cell_count, np.int32)
    run_in_cell[stamped.take(bounds[:-1])] = np.arange(1, len(bounds))
    runs = run_in_cell.take(cells, mode="clip")  # A hurtbox may stick out of the map.
    near = (runs > 0).nonzero()[0]
    runs = runs.take(near)
    first = bounds.take(runs - 1)
    which, within = _spread(bounds.take(runs) - first)
    return near.take(which), keys.take(first.take(which) + within) & (1 << OWNER_BITS) - 1


def _spread(counts: Indices) -> tuple[Indices, Indices]:
    """For runs of these lengths laid end to end: each item's run, and its place in that run."""
    runs = np.arange(len(counts)).repeat(counts)
    return runs, np.arange(len(runs)) - (counts.cumsum() - counts).take(runs)
