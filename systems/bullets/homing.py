"""Bullets that seek."""

import numpy as np

from components.board import Ground
from components.bullets import HOMING, ID, TEAM, VX, VY, X, Y
from systems.bullets.walls import solid_tiles
from systems.physics.broad_phase import Floats

INTERVAL = 3
"""Ticks between corrections."""
SIGHT = 9.0
"""Tiles."""
LINE = np.arange(1, 13)[:, None] / 13
"""The shares of the way to a foe at which a wall is looked for."""
MAX_PAIRS = 20_000
"""Past this many pairs of bullet and foe, bullets take turns to correct."""


def steer(ground: Ground, bullets: Floats, targets: Floats, now: int) -> bool:
    """Turn homing bullets toward the nearest foe ahead, unless a wall hides it. False if there are none."""
    if now % INTERVAL:
        return True
    seekers = (bullets[HOMING] > 0).nonzero()[0]
    if not len(seekers):
        return False
    turns = 1 + len(seekers) * targets.shape[1] // MAX_PAIRS
    if turns > 1:
        seekers = seekers[(bullets[ID].take(seekers).astype(np.intp) + now // INTERVAL) % turns == 0]
    x, y, vx, vy, team, rate = bullets[np.ix_((X, Y, VX, VY, TEAM, HOMING), seekers)]
    dx, dy = targets[0] - x[:, None], targets[1] - y[:, None]
    gaps = dx * dx + dy * dy
    gaps[(targets[3] == team[:, None]) | (dx * vx[:, None] + dy * vy[:, None] <= 0)] = np.inf
    nearest = np.arange(len(seekers)), gaps.argmin(axis=1)
    dx, dy, in_sight = dx[nearest], dy[nearest], gaps[nearest] < SIGHT * SIGHT
    columns, rows = (x + dx * LINE).astype(np.intp), (y + dy * LINE).astype(np.intp)
    in_sight &= ~solid_tiles(ground).take(rows * ground.width + columns, mode="clip").any(axis=0)
    # The tangent of the angle to the foe, held to what the bullet can turn.
    most = np.minimum(rate * INTERVAL * turns, 1.0) * in_sight
    turn = ((vx * dy - vy * dx) / np.maximum(vx * dx + vy * dy, 1e-9)).clip(-most, most)
    scale = 1 / np.sqrt(1 + turn * turn)
    bullets[VX, seekers], bullets[VY, seekers] = (vx - vy * turn) * scale, (vy + vx * turn) * scale
    return True
