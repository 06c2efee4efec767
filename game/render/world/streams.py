"""Joins the bullets of a stream end to end, so that they look like one beam."""

import numpy as np

from game.render.grid import Floats
from game.render.quads import ANGLE, FRAME, POSITION, SCALE_X

GAP_TICKS = 2
"""A stream's bullets are expected this many ticks apart."""
MAX_BEND = 1.1
"""Tiles to the side by which a bullet's tail may be moved to meet the next bullet."""
MAX_JOINED = 200
"""Past this many bullets, each is drawn straight, because joining compares every pair."""
OVERLAP = 0.04
"""Tiles added to each piece, to hide the seams."""


def joined(quads: Floats, velocities: Floats, muzzles: Floats) -> Floats:
    """Stretch each quad back to the bullet behind it, or to the muzzle that it has just left.

    `velocities` and `muzzles` have a row of x and y for each bullet and each knight.
    """
    heads = quads[:, POSITION].copy()
    tails = heads - velocities * GAP_TICKS
    if len(heads) <= MAX_JOINED:
        misses = np.linalg.norm(tails[:, None] - heads[None], axis=2)
        misses[((heads[:, None] - heads[None]) * velocities[:, None]).sum(axis=2) <= 0] = np.inf
        meets = misses.min(axis=1) < MAX_BEND
        tails[meets] = heads[misses.argmin(axis=1)[meets]]
    for muzzle in muzzles:
        gaps = np.linalg.norm(heads - muzzle, axis=1)
        tails[gaps <= np.linalg.norm(velocities, axis=1) * GAP_TICKS * 1.05] = muzzle
    spans, frames = heads - tails, quads[:, FRAME]
    quads[:, POSITION] = (heads + tails) / 2
    quads[:, ANGLE] = np.arctan2(spans[:, 1], spans[:, 0])
    quads[:, SCALE_X] = (np.linalg.norm(spans, axis=1) + OVERLAP) / np.maximum(
        frames[:, 2] - frames[:, 0], 0.1
    )
    return quads
