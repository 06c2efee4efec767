"""Where bullets meet hurtboxes."""

import numpy as np

from components.board import Ground
from components.bullets import HOSTILE, RADIUS, VX, VY, X, Y
from systems.support.pairs import FEW_PAIRS, Floats, Indices, near_pairs, pairs_by_cell, stamped_cells


def candidates(
    ground: Ground, bullets: Floats, cells: Indices, targets: Floats, margin: float
) -> tuple[Indices, Indices]:
    """Pairs of a bullet and a hurtbox of the other side that are near enough to be worth sweeping."""
    x, y, radius, hostile = targets
    if len(cells) * len(x) <= FEW_PAIRS:
        bullet, target = near_pairs(ground, bullets[X], bullets[Y], x, y, radius + margin)
        foes = (bullets[HOSTILE].take(bullet) != hostile.take(target)).nonzero()[0]
        return bullet.take(foes), target.take(foes)
    # A layer of the grid for each side.
    layer = len(ground.flags)
    stamped, owners = stamped_cells(ground, x, y, radius + margin)
    stamped += ((1 - hostile) * layer).astype(np.intp).take(owners)
    return pairs_by_cell(cells + (bullets[HOSTILE] * layer).astype(np.intp), stamped, owners, 2 * layer)


def swept(
    table: Floats, shares: Floats, targets: Floats, bullet: Indices, target: Indices
) -> tuple[Indices, Indices]:
    """The pairs in which the bullet's step touched the hurtbox: by bullet, and then in the order met.

    Each bullet's step was its velocity times its share.
    """
    circles, flight = targets.take(target, 1), table[X : RADIUS + 1].take(bullet, 1)
    path = flight[VX : VY + 1] * shares.take(bullet)
    gap = circles[:2] - flight[X : Y + 1] + path
    reach = circles[2] + flight[RADIUS]
    along, span = gap * path, path * path
    size = np.maximum(span[0] + span[1], 1e-18)
    nearest = (along[0] + along[1]) / size
    miss = gap - np.minimum(np.maximum(nearest, 0), 1) * path
    miss *= miss
    touched = (miss[0] + miss[1] <= reach * reach).nonzero()[0]
    if len(touched) > 1:
        touched = touched.take(np.lexsort((nearest.take(touched), bullet.take(touched))))
    return bullet.take(touched), target.take(touched)
