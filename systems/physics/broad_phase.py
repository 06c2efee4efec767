"""The broad phase: which of many points are near which of some centres."""

import numpy as np
from numpy.typing import NDArray

from components.board import Ground

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

FEW_PAIRS = 3000
"""Up to this many, comparing every pair is quicker than a grid."""


def near_pairs(ground: Ground, points: Floats, centres: Floats, reach: Floats) -> tuple[Indices, Indices]:
    """The indices of each point and centre that are within its reach on both axes, and maybe of some more.

    Points and centres are a row of x and a row of y. Pairs come ordered by point, and then by centre.
    """
    if points.shape[1] * centres.shape[1] <= FEW_PAIRS:
        near = abs(points[:, :, None] - centres[:, None]) <= reach
        point, centre = (near[0] & near[1]).nonzero()
        return point, centre
    column, row = points.astype(np.intp)
    return pairs_by_cell(
        row * ground.width + column, *stamped_cells(ground, centres, reach), len(ground.flags)
    )


def stamped_cells(ground: Ground, centres: Floats, reach: Floats) -> tuple[Indices, Indices]:
    """The tiles under the square round each centre, and for each of them, which centre that is."""
    first = np.maximum(centres - reach, 0).astype(np.intp)
    past = np.minimum(centres + reach, [[ground.width - 1], [ground.height - 1]]).astype(np.intp) + 1
    wide, high = np.maximum(past - first, 0)
    areas = wide * high
    owners = np.arange(len(areas)).repeat(areas)
    row, column = np.divmod(_counting_up_to(areas, areas), wide.repeat(areas))
    return (first[1] * ground.width + first[0]).repeat(areas) + row * ground.width + column, owners


def pairs_by_cell(
    cells: Indices, stamped: Indices, owners: Indices, cell_count: int
) -> tuple[Indices, Indices]:
    """Pair each point with the owner of every stamp on its cell."""
    # numpy sorts 16-bit keys by radix, which is several times quicker.
    order = stamped.astype(np.min_scalar_type(cell_count)).argsort(kind="stable")
    stamps = np.bincount(stamped, minlength=cell_count)
    near = (stamps > 0).take(cells, mode="clip").nonzero()[0]  # A hurtbox may stick out of the map.
    cells = cells.take(near)
    counts = stamps.take(cells, mode="clip")
    places = _counting_up_to(stamps.cumsum().take(cells, mode="clip"), counts)
    return near.repeat(counts), owners.take(order).take(places)


def _counting_up_to(ends: Indices, lengths: Indices) -> Indices:
    """`range(end - length, end)` for each end and length, laid end to end."""
    numbers: Indices = (ends - lengths.cumsum()).repeat(lengths)
    numbers += np.arange(len(numbers))
    return numbers
