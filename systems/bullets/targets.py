"""Where bullets meet hurtboxes."""

import numpy as np

from components.board import Ground
from components.bullets import RADIUS, TEAM, VX, VY, X, Y
from components.units import ENEMY_TEAM
from systems.physics.broad_phase import FEW_PAIRS, Floats, Indices, near_pairs, pairs_by_cell, stamped_cells

NO_PAIRS = np.zeros(0, np.intp), np.zeros(0, np.intp)


def candidates(
    ground: Ground, bullets: Floats, cells: Indices, targets: Floats, margin: float
) -> tuple[Indices, Indices]:
    """Pairs of a bullet and a hurtbox of another team that are near enough to be worth sweeping."""
    centres, reach, teams = targets[:2], targets[2] + margin, targets[3]
    if len(cells) * len(reach) <= FEW_PAIRS:
        bullet, target = near_pairs(ground, bullets[X : Y + 1], centres, reach)
        if not len(bullet):
            return NO_PAIRS
        opposed = (bullets[TEAM].take(bullet) != teams.take(target)).nonzero()[0]
        return bullet.take(opposed), target.take(opposed)
    # Most bullets that are near a body are enemies' bullets near other enemies. To spare those pairs, the
    # grid has a second layer for the enemies' bullets, which holds only the other teams' hurtboxes.
    layer = len(ground.flags)
    stamped, owners = stamped_cells(ground, centres, reach)
    others = (teams != ENEMY_TEAM).take(owners)
    stamped, owners = (
        np.concatenate((stamped, stamped[others] + layer)),
        np.concatenate((owners, owners[others])),
    )
    layers = (bullets[TEAM] == ENEMY_TEAM).astype(np.int32)
    layers *= layer
    bullet, target = pairs_by_cell(cells + layers, stamped, owners, 2 * layer)
    dx, dy = (
        bullets[X].take(bullet) - centres[0].take(target),
        bullets[Y].take(bullet) - centres[1].take(target),
    )
    close = dx * dx + dy * dy <= (reach * reach).take(target)
    close &= bullets[TEAM].take(bullet) != teams.take(target)
    kept = close.nonzero()[0]
    return bullet.take(kept), target.take(kept)


def swept(
    table: Floats, fractions: Floats, targets: Floats, bullet: Indices, target: Indices
) -> tuple[Indices, Indices]:
    """The pairs in which the bullet's step touched the hurtbox: by bullet, and then in the order met.

    Each bullet's step was its velocity times its share.
    """
    circles, flight = targets.take(target, 1), table[X : RADIUS + 1].take(bullet, 1)
    path = flight[VX : VY + 1] * fractions.take(bullet)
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
