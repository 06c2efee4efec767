"""Steers homing bullets toward their targets."""

import numpy as np

from components.board import Ground
from components.bullets import HOMING, ID, TEAM, VX, VY, X, Y
from components.grid import Floats
from systems.bullets.walls import solid_tiles

INTERVAL = 3
"""Ticks between corrections."""
SEEK_RANGE = 9.0
"""How far away a bullet notices a target, in tiles."""
WALL_SAMPLES = np.arange(1, 13)[:, None] / 13
"""Twelve fractions of the way to a target, at which to look for a wall."""
MAX_PAIRS = 20_000
"""With more pairs of bullet and target than this, the bullets are split into groups that steer in turn."""


def steer(ground: Ground, bullets: Floats, targets: Floats, now: int) -> bool:
    """Turn each homing bullet toward the nearest opponent ahead of it, unless a wall is in the way.

    `targets` has one column for each hurtbox, with the rows x, y, radius and team. Return False on finding
    that no bullet homes, so that the caller can stop asking.
    """
    if now % INTERVAL:
        return True
    # 1. Choose the bullets that steer on this tick.
    seekers = (bullets[HOMING] > 0).nonzero()[0]
    if not len(seekers):
        return False
    groups = 1 + len(seekers) * targets.shape[1] // MAX_PAIRS
    if groups > 1:
        seekers = seekers[(bullets[ID].take(seekers).astype(np.intp) + now // INTERVAL) % groups == 0]
    x, y, vx, vy, team, rate = bullets[np.ix_((X, Y, VX, VY, TEAM, HOMING), seekers)]
    # 2. Measure from every bullet to every target. These arrays have a row for each bullet and a column for
    # each target.
    dx, dy = targets[0] - x[:, None], targets[1] - y[:, None]
    squared_distances = dx * dx + dy * dy
    # 3. Rule out teammates, and targets behind the bullet (a dot product of 0 or less). Keep the nearest of
    # the rest.
    squared_distances[(targets[3] == team[:, None]) | (dx * vx[:, None] + dy * vy[:, None] <= 0)] = np.inf
    nearest = np.arange(len(seekers)), squared_distances.argmin(axis=1)
    dx, dy, in_sight = dx[nearest], dy[nearest], squared_distances[nearest] < SEEK_RANGE * SEEK_RANGE
    # 4. Sample the cells along the line to that target. A solid one hides it.
    columns, rows = ground.grid.locate(np.array((x + dx * WALL_SAMPLES, y + dy * WALL_SAMPLES)))
    in_sight &= ~solid_tiles(ground).take(rows * ground.grid.columns + columns, mode="clip").any(axis=0)
    # 5. Cross product over dot product is the tangent of the angle to the target. Limit it to what the bullet
    # can turn, which is 0 for a bullet that sees no target.
    max_turn = np.minimum(rate * INTERVAL * groups, 1.0) * in_sight
    turn = ((vx * dy - vy * dx) / np.maximum(vx * dx + vy * dy, 1e-9)).clip(-max_turn, max_turn)
    # 6. Rotate the velocity. `scale` is the cosine of that angle, which keeps the speed the same.
    scale = 1 / np.sqrt(1 + turn * turn)
    bullets[VX, seekers], bullets[VY, seekers] = (vx - vy * turn) * scale, (vy + vx * turn) * scale
    return True
