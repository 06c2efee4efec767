"""Stops bullets at walls, at the exact point of impact.

The grid does the geometry. This module picks out the few bullets that are worth asking it about.
"""

from math import floor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.board import SOLID, Ground
from components.bullets import BLAST, BOUNCES, EXPIRES, VX, VY, BulletPool, X, Y
from components.grid import Floats, Indices
from components.units import LONG_AGO
from systems.bullets.flight import Flight
from systems.physics.limits import WALL_GAP
from systems.physics.square_grid import SquareGrid

MAX_IMPACT_EVENTS = 8
"""How many wall hits in one pass get an event, and so a spark."""
MANY_STRIKES = 500
"""With more wall hits than this, it is quicker to drop those whose point of impact does not matter."""
MAX_SUSPECTS_IN_A_LOOP = 32
"""Up to this many bullets that may have hit a wall, a plain loop is quicker than array operations."""


class WallStrikes(NamedTuple):
    """Bullets that were stopped at a wall."""

    bullets: Indices
    faces: NDArray[Any]
    """For each, the way that the wall faces, in the form that `Grid.reflect` takes."""


def solid_tiles(ground: Ground) -> NDArray[np.bool_]:
    """Whether each cell stops shots."""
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
    # 1. Find the suspects: bullets that ended inside a wall, and those that may have cut a wall's corner.
    suspect = ground.grid.may_cut_corners(flight.left, flight.reached)
    suspect |= inside
    suspects = suspect.nonzero()[0]
    if flight.passes == 1 and np.count_nonzero(inside) > MANY_STRIKES:
        suspects = _end_plain_strikes(table, inside, suspects, near_targets)
    if not len(suspects):
        return None
    if len(suspects) <= MAX_SUSPECTS_IN_A_LOOP and flight.passes == 1 and isinstance(ground.grid, SquareGrid):
        return _stop_few(ground, table, flight, suspects)
    # 2. Ask which of them hit a wall. From here on, arrays have a row each for x and y.
    state = table[X : VY + 1].take(suspects, 1)
    end, velocity = state[X : Y + 1], state[VX : VY + 1]
    struck, completed, faces = ground.grid.impacts(
        solid, flight.left.take(suspects, 1), end, velocity / flight.passes
    )
    if not len(struck):
        return None
    # 3. Take back the part of the step that lay beyond the wall.
    bullets = suspects.take(struck)
    flown = flight.fractions.take(bullets)
    table[X : Y + 1, bullets] = end.take(struck, 1) - velocity.take(struck, 1) * (flown * (1 - completed))
    flight.fractions[bullets] = flown * completed
    return WallStrikes(bullets, faces)


def _end_plain_strikes(
    table: Floats, inside: NDArray[np.bool_], suspects: Indices, near_targets: Indices
) -> Indices:
    """End the bullets inside a wall that can hit nobody, and do not bounce, split or explode.

    Return the other suspects. The first few are among those, so that they still get their impact events.
    """
    inside[near_targets] = False
    alone = inside.take(suspects).nonzero()[0][MAX_IMPACT_EVENTS:]
    bounces, splits, blasts = table[BOUNCES : BLAST + 1].take(suspects.take(alone), 1)
    plain = alone.compress(bounces + splits + blasts == 0)
    table[EXPIRES].put(suspects.take(plain), LONG_AGO)
    remains = np.ones(len(suspects), np.bool_)
    remains[plain] = False
    return suspects.compress(remains)


def _stop_few(ground: Ground, table: Floats, flight: Flight, suspects: Indices) -> WallStrikes | None:
    """Steps 2 and 3 as a plain loop, for whole steps on a square board."""
    struck, faces = [], []
    left, states = flight.left.take(suspects, 1).tolist(), table[X : VY + 1].take(suspects, 1).tolist()
    for bullet, column, row, x, y, vx, vy in zip(suspects.tolist(), *left, *states, strict=True):
        if impact := wall_impact(ground, column, row, x, y, vx, vy):
            completed, sideways = impact
            table[X, bullet], table[Y, bullet] = x - vx * (1 - completed), y - vy * (1 - completed)
            flight.fractions[bullet] = completed
            struck.append(bullet)
            faces.append(sideways)
    return WallStrikes(np.array(struck, np.intp), np.array(faces)) if struck else None


def wall_impact(
    ground: Ground, column: int, row: int, x: float, y: float, vx: float, vy: float
) -> tuple[float, bool] | None:
    """`SquareGrid.impacts` for one step: the fraction completed, and whether it hit sideways."""
    flags, width = ground.flags, ground.width
    across, down = floor(x) - column, floor(y) - row
    column_at = (column + (across > 0) - (x - vx)) / vx if across and vx else 2.0
    row_at = (row + (down > 0) - (y - vy)) / vy if down and vy else 2.0
    column_first, start_cell = column_at < row_at, row * width + column
    first_is_solid = bool(flags[start_cell + (across if column_first else down * width)] & SOLID)
    if not (first_is_solid or flags[int(y) * width + int(x)] & SOLID):
        return None
    sideways = column_first == first_is_solid
    if flags[start_cell] & SOLID:
        return 0.0, sideways
    return max((column_at if sideways else row_at) - WALL_GAP, 0.0), sideways
