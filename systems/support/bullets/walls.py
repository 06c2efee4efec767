"""Where bullets meet walls."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.board import SOLID, Ground
from components.bullets import CELL, VY, X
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


def _diagonal_jumps(ground: Ground) -> NDArray[np.bool_]:
    """Whether two neighbouring cells meet only at a corner, indexed by their difference."""
    jumps: NDArray[np.bool_] | None = ground.derived.get("jumps")
    if jumps is None:
        width = ground.width
        jumps = ground.derived["jumps"] = np.zeros(2 * width + 4, np.bool_)
        jumps[[width - 1, width + 1, 1 - width, -1 - width]] = True
    return jumps


def wall_strikes(ground: Ground, table: Floats, after: Indices, passes: int) -> WallStrikes | None:
    """Which bullets met a wall in the step of under a tile that they just took from their `CELL`."""
    solid, width, before = solid_tiles(ground), ground.width, table[CELL, : len(after)].astype(np.intp)
    # A step that changes both row and column also passes through a third tile.
    suspects = (solid.take(after) | _diagonal_jumps(ground).take(after - before)).nonzero()[0]
    if not len(suspects):
        return None
    flight, before, after = table[X : VY + 1].take(suspects, 1), before.take(suspects), after.take(suspects)
    end, step = flight[:2], flight[2:] / passes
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
