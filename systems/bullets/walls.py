"""Stops bullets at walls, at the exact point of impact.

A step is shorter than a tile, so it crosses at most one vertical grid line and one horizontal one. It
therefore enters at most two tiles, and the bullet stops at the first of them that is solid.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.board import SOLID, Ground
from components.bullets import BLAST, BOUNCES, EXPIRES, VX, VY, BulletPool, X, Y
from components.units import LONG_AGO
from systems.bullets.flight import Flight
from systems.physics.broad_phase import Floats, Indices

WALL_GAP = 1e-6
"""A bullet stops this fraction of a step early, so that rounding cannot leave it inside the wall."""
MAX_IMPACT_EVENTS = 8
"""How many wall hits in one pass get an event, and so a spark."""
MANY_STRIKES = 500
"""With more wall hits than this, it is quicker to drop those whose point of impact does not matter."""


class WallStrikes(NamedTuple):
    """Bullets that were stopped at a wall."""

    bullets: Indices
    sideways: NDArray[np.bool_]
    """For each, True if it hit an east or west face, and False if a north or south one."""


def solid_tiles(ground: Ground) -> NDArray[np.bool_]:
    """Whether each tile stops shots."""
    solid: NDArray[np.bool_] | None = ground.derived.get("solid")
    if solid is None:
        solid = ground.derived["solid"] = np.frombuffer(ground.flags, np.uint8) & SOLID != 0
    return solid


def stop_at_walls(
    ground: Ground, pool: BulletPool, flight: Flight, near_targets: Indices
) -> WallStrikes | None:
    """Move each bullet that hit a wall back to the point of impact, and shorten its step in `flight`.

    The shorter step keeps it from hitting a body behind the wall. `near_targets` lists the bullets that may
    hit a body during this step. Return None if no bullet was stopped.
    """
    solid, table = solid_tiles(ground), pool.table
    inside = solid.take(flight.cells)
    # 1. Find the suspects: bullets that ended inside a wall, and those that changed both row and column,
    # since they passed through a third tile and may have cut a wall's corner.
    changed = flight.left != flight.reached
    suspect = inside | (changed[0] & changed[1])
    if flight.passes == 1 and np.count_nonzero(inside) > MANY_STRIKES:
        spent = _removable_at_once(table, inside, near_targets)
        table[EXPIRES][spent], suspect[spent] = LONG_AGO, False
    suspects = suspect.nonzero()[0]
    if not len(suspects):
        return None

    # 2. From here on, arrays have one column for each suspect, and a row each for x and y. `crossed` is how
    # many tiles the bullet moved on each axis: -1, 0 or 1.
    state, tile = table[X : VY + 1].take(suspects, 1), flight.left.take(suspects, 1)
    end, velocity = state[X : Y + 1], state[VX : VY + 1]
    step, crossed = velocity / flight.passes, np.floor(end) - tile
    # 3. For each axis, find the fraction of the step at which it crossed the grid line: the distance from its
    # start to the line, over the step's length. 2.0 stands for never.
    crossing_at = np.full(step.shape, 2.0)
    np.divide(tile + (crossed > 0) - (end - step), step, out=crossing_at, where=crossed != 0)
    # 4. The earlier crossing says which neighbouring tile it entered first. It hit a wall if that tile is
    # solid, or if the tile in which it ended is.
    column_first = crossing_at[0] < crossing_at[1]
    start_cell = tile[1] * ground.width + tile[0]
    first_is_solid = solid.take(
        start_cell + np.where(column_first, crossed[0], crossed[1] * ground.width).astype(np.intp)
    )
    struck = (first_is_solid | inside.take(suspects)).nonzero()[0]
    if not len(struck):
        return None

    # 5. It stopped at its first crossing if the first tile is solid, and otherwise at its second. So it hit
    # an east or west face if it changed column first and stopped there, or changed column second and stopped
    # there.
    sideways = column_first == first_is_solid
    # A bullet that began inside a solid tile, because a barrier closed on it, completes none of its step.
    completed = np.maximum(np.where(sideways, crossing_at[0], crossing_at[1]) - WALL_GAP, 0.0) * ~solid.take(
        start_cell
    )
    # 6. Take back the part of the step that lay beyond the wall.
    flown, bullets = flight.fractions.take(suspects), suspects.take(struck)
    table[X : Y + 1, bullets] = (end - velocity * (flown * (1 - completed))).take(struck, 1)
    flight.fractions[bullets] = (flown * completed).take(struck)
    return WallStrikes(bullets, sideways.take(struck))


def _removable_at_once(table: Floats, inside: NDArray[np.bool_], near_targets: Indices) -> Indices:
    """Return the bullets inside a wall that can hit nobody, and do not bounce, split or explode.

    The first few are left out, so that they still get their impact events.
    """
    alone = inside.copy()
    alone[near_targets] = False
    bullets = alone.nonzero()[0][MAX_IMPACT_EVENTS:]
    spent: Indices = bullets[~table[BOUNCES : BLAST + 1].take(bullets, 1).any(axis=0)]
    return spent
