"""Where bullets meet walls."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.board import SOLID, Ground
from components.bullets import BLAST, BOUNCES, EXPIRES, VX, VY, BulletPool, X, Y
from components.units import LONG_AGO
from systems.bullets.flight import Flight
from systems.physics.broad_phase import Floats, Indices

SHORT_OF_WALL = 1e-6
ANNOUNCED = 8
"""How many of a pass's strikes get an event."""
MANY_STRIKES = 500
"""Past this many, it pays to pick out those whose point of impact matters."""


class WallStrikes(NamedTuple):
    """Bullets that were stopped at a wall."""

    bullets: Indices
    sideways: NDArray[np.bool_]
    """Whether the face that each met is an east or west one."""


def solid_tiles(ground: Ground) -> NDArray[np.bool_]:
    """Whether each tile stops shots."""
    solid: NDArray[np.bool_] | None = ground.derived.get("solid")
    if solid is None:
        solid = ground.derived["solid"] = np.frombuffer(ground.flags, np.uint8) & SOLID != 0
    return solid


def stop_at_walls(ground: Ground, pool: BulletPool, flight: Flight, near_foes: Indices) -> WallStrikes | None:
    """Move each bullet that met a wall back to where it did, and cut its share of the flight short."""
    solid, table = solid_tiles(ground), pool.table
    inside = solid.take(flight.cells)
    # A step that changes both row and column also passes through a third tile.
    changed = flight.left != flight.reached
    suspect = inside | (changed[0] & changed[1])
    if flight.passes == 1 and np.count_nonzero(inside) > MANY_STRIKES:
        spent = _simply_spent(table, inside, near_foes)
        table[EXPIRES][spent], suspect[spent] = LONG_AGO, False
    suspects = suspect.nonzero()[0]
    if not len(suspects):
        return None

    state, tile = table[X : VY + 1].take(suspects, 1), flight.left.take(suspects, 1)
    end, velocity = state[X : Y + 1], state[VX : VY + 1]
    step, crossed = velocity / flight.passes, np.floor(end) - tile
    # For each axis, the share of the step at which it crosses into the next tile.
    fractions = np.full(step.shape, 2.0)
    np.divide(tile + (crossed > 0) - (end - step), step, out=fractions, where=crossed != 0)
    column_first = fractions[0] < fractions[1]
    before = tile[1] * ground.width + tile[0]
    at_first = solid.take(
        before + np.where(column_first, crossed[0], crossed[1] * ground.width).astype(np.intp)
    )
    struck = (at_first | inside.take(suspects)).nonzero()[0]
    if not len(struck):
        return None

    sideways = column_first == at_first
    # One that a barrier has closed on crosses nothing.
    share = np.maximum(np.where(sideways, fractions[0], fractions[1]) - SHORT_OF_WALL, 0.0) * ~solid.take(
        before
    )
    flown, bullets = flight.fractions.take(suspects), suspects.take(struck)
    table[X : Y + 1, bullets] = (end - velocity * (flown * (1 - share))).take(struck, 1)
    flight.fractions[bullets] = (flown * share).take(struck)
    return WallStrikes(bullets, sideways.take(struck))


def _simply_spent(table: Floats, inside: NDArray[np.bool_], near_foes: Indices) -> Indices:
    """The bullets in a wall that can hit nobody on the way, and neither bounce, split nor explode."""
    alone = inside.copy()
    alone[near_foes] = False
    bullets = alone.nonzero()[0][ANNOUNCED:]
    spent: Indices = bullets[~table[BOUNCES : BLAST + 1].take(bullets, 1).any(axis=0)]
    return spent
