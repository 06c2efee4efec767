"""The collision broad phase: quickly finds which of many points are near which of some centres.

With few pairs it compares them all. Otherwise it uses whole tiles as a spatial grid, on any board: each
centre is stamped on every tile that its reach covers, and each point is paired with the stamps on its own.
"""

import numpy as np

from components.board import Ground
from components.grid import Floats, Indices

FEW_PAIRS = 3000
"""Up to this many pairs, comparing them all is quicker than using the grid."""


def near_pairs(ground: Ground, points: Floats, centres: Floats, reach: Floats) -> tuple[Indices, Indices]:
    """Return index pairs that include every point within a centre's reach on both axes.

    The result may include pairs that are a little further apart. `points` and `centres` are each a row of x
    and a row of y. Pairs are sorted by point, and then by centre.
    """
    if points.shape[1] * centres.shape[1] <= FEW_PAIRS:
        # Broadcasting gives an array indexed by [axis, point, centre].
        near = abs(points[:, :, None] - centres[:, None]) <= reach
        point, centre = (near[0] & near[1]).nonzero()
        return point, centre
    column, row = points.astype(np.intp)
    return pairs_by_cell(
        row * ground.width + column, *stamped_cells(ground, centres, reach), ground.width * ground.height
    )


def stamped_cells(ground: Ground, centres: Floats, reach: Floats) -> tuple[Indices, Indices]:
    """Return every tile under the square round each centre, and for each tile the index of that centre."""
    # Each square's first column and row, and those just past its last, kept inside the map.
    first = np.maximum(centres - reach, 0).astype(np.intp)
    past = np.minimum(centres + reach, [[ground.width - 1], [ground.height - 1]]).astype(np.intp) + 1
    wide, high = np.maximum(past - first, 0)
    areas = wide * high
    # One entry for each tile of each square. Areas of [2, 3] give owners of [0, 0, 1, 1, 1].
    owners = np.arange(len(areas)).repeat(areas)
    # Number the tiles within each square, [0, 1, 0, 1, 2], and divide by its width to get a row and a column.
    row, column = np.divmod(_counting_up_to(areas, areas), wide.repeat(areas))
    return (first[1] * ground.width + first[0]).repeat(areas) + row * ground.width + column, owners


def pairs_by_cell(
    cells: Indices, stamped: Indices, owners: Indices, cell_count: int
) -> tuple[Indices, Indices]:
    """Pair each point with the owner of every stamp on its tile. `cells` is each point's tile."""
    # 1. Sort the stamps by tile, so that each tile's stamps lie together. The cast is because numpy sorts
    # 16-bit keys by radix, which is several times quicker.
    order = stamped.astype(np.min_scalar_type(cell_count)).argsort(kind="stable")
    stamps = np.bincount(stamped, minlength=cell_count)
    # 2. Count the stamps on each point's tile. Clipping allows for a hurtbox that sticks out of the map.
    counts = stamps.take(cells, mode="clip")
    # 3. The running total of stamps says where each tile's group ends in the sorted list. List the positions
    # in that group for each point, and look up their owners.
    places = _counting_up_to(stamps.cumsum().take(cells, mode="clip"), counts)
    return np.arange(len(cells)).repeat(counts), owners.take(order).take(places)


def _counting_up_to(ends: Indices, lengths: Indices) -> Indices:
    """Concatenate `range(end - length, end)` for each end and length, with no Python loop.

    Ends of [5, 12] and lengths of [2, 3] give [3, 4, 9, 10, 11]. Each number is its own position in the
    result plus an offset, and the offset is the same throughout one range.
    """
    numbers: Indices = (ends - lengths.cumsum()).repeat(lengths)
    numbers += np.arange(len(numbers))
    return numbers
