"""Where bullets meet walls."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.board import SOLID, Ground
from systems.support.pairs import Floats, Indices

SHORT_OF_WALL = 1e-6


class WallStrikes(NamedTuple):
    """The bullets whose step met a wall."""

    bullets: Indices
    share: Floats
    """Of the step, up to the wall."""
    sideways: NDArray[np.bool_]
    """Whether the face that each met is an east or west one."""


def solid_tiles(ground: Ground) -> NDArray[np.bool_]:
    """Whether each tile stops shots."""
    solid: NDArray[np.bool_] | None = ground.derived.get("solid")
    if solid is None:
        solid = ground.derived["solid"] = np.frombuffer(ground.flags, np.uint8) & SOLID != 0
    return solid


def wall_strikes(
    ground: Ground, end: Floats, step: Floats, before: Indices, after: Indices
) -> WallStrikes | None:
    """Which steps of under a tile, from one cell to another, meet a wall on the way or at the end.

    `end` and `step` each have a row for x and one for y.
    """
    solid, width = solid_tiles(ground), ground.width
    jump = abs(after - before)
    # A step that changes both row and column also passes through a third tile.
    suspects = (solid.take(after) | (abs(jump - width) == 1)).nonzero()[0]
    if not len(suspects):
        return None
    end, step, before, after = (
        end.take(suspects, 1),
        step.take(suspects, 1),
        before.take(suspects),
        after.take(suspects),
    )
    start = end - step
    row, column = np.divmod(before, width)
    tile = np.array((column, row))
    crossed = np.floor(end) - tile
    shares = np.divide(tile + (crossed > 0) - start, step, out=np.full(step.shape, 2.0), where=crossed != 0)
    column_first = shares[0] < shares[1]
    first = before + np.where(column_first, crossed[0], crossed[1] * width).astype(np.intp)
    at_first = solid.take(first)
    struck = (at_first | solid.take(after)).nonzero()[0]
    if not len(struck):
        return None
    sideways = (column_first == at_first).take(struck)
    share = np.where(sideways, shares[0].take(struck), shares[1].take(struck))
    # One that a barrier has closed on crosses nothing.
    share = np.where(solid.take(before.take(struck)), 0.0, np.maximum(share - SHORT_OF_WALL, 0.0))
    return WallStrikes(suspects.take(struck), share, sideways)
