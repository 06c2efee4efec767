"""Finds which bullets hit which hurtboxes: first a cheap broad phase, and then an exact swept test.

`targets` has one column for each hurtbox, with the rows x, y, radius and team. A list of pairs is two arrays
of the same length: pair `i` is bullet `bullet[i]` and hurtbox `target[i]`.
"""

import numpy as np

from components.board import Ground
from components.bullets import RADIUS, TEAM, VX, VY, X, Y
from components.grid import Floats, Indices
from components.units import ENEMY_TEAM
from systems.physics.broad_phase import pairs_by_cell, stamped_cells

MAX_PAIRS_WITHOUT_A_GRID = 24_000
"""Up to this many pairs, a few large array operations are quicker than the grid's many small ones."""
NO_PAIRS = np.zeros(0, np.intp), np.zeros(0, np.intp)


def candidates(
    ground: Ground, bullets: Floats, tiles: Indices, targets: Floats, margin: float
) -> tuple[Indices, Indices]:
    """Return the pairs of a bullet and another team's hurtbox that are near enough to test exactly.

    `tiles` is each bullet's tile. `margin` is added to every hurtbox, to allow for a bullet's size and step.
    """
    centres, reach, teams = targets[:2], targets[2] + margin, targets[3]
    # With few pairs, compare them all. Broadcasting gives arrays indexed by [hurtbox, bullet].
    if len(tiles) * len(reach) <= MAX_PAIRS_WITHOUT_A_GRID:
        gaps = bullets[X : Y + 1, None] - centres[:, :, None]
        gaps *= gaps
        close = (gaps[0] + gaps[1] <= (reach * reach)[:, None]) & (bullets[TEAM] != teams[:, None])
        target, bullet = np.divmod(close.ravel().nonzero()[0], len(tiles))
        return bullet, target
    # With many, use the tile grid. Most bullets near a body are enemies' bullets near other enemies, which
    # can never hit. So each tile is marked 1 if it is near enemies alone, and 2 if it is near anyone else.
    # An enemy's bullet needs a mark above 1, and any other bullet a mark above 0.
    layer = ground.width * ground.height
    stamped, owners = stamped_cells(ground, centres, reach)
    others = (teams != ENEMY_TEAM).take(owners).nonzero()[0]
    marks = np.zeros(layer, np.uint8)
    marks[stamped], marks[stamped.take(others)] = 1, 2
    from_enemy = bullets[TEAM] == ENEMY_TEAM
    near = (marks.take(tiles, mode="clip") > from_enemy.view(np.uint8)).nonzero()[0]
    # The grid gets a second layer without the enemies' hurtboxes, in which enemies' bullets look.
    stamped = np.concatenate((stamped, stamped.take(others) + layer))
    owners = np.concatenate((owners, owners.take(others)))
    bullet, target = pairs_by_cell(
        tiles.take(near) + from_enemy.take(near) * layer, stamped, owners, 2 * layer
    )
    bullet = near.take(bullet)
    # Sharing a tile is a rough test. Keep the pairs that are really within reach, and on different teams.
    dx, dy = (
        bullets[X].take(bullet) - centres[0].take(target),
        bullets[Y].take(bullet) - centres[1].take(target),
    )
    kept = (dx * dx + dy * dy <= (reach * reach).take(target)).nonzero()[0]
    bullet, target = bullet.take(kept), target.take(kept)
    opposed = bullets[TEAM].take(bullet) != teams.take(target)
    return bullet.compress(opposed), target.compress(opposed)


def swept(
    table: Floats, fractions: Floats, targets: Floats, bullet: Indices, target: Indices
) -> tuple[Indices, Indices]:
    """Return the pairs in which the bullet touched the hurtbox at some point of its last step.

    They are sorted by bullet, and then in the order that the bullet met them. `fractions` gives each bullet's
    step as a fraction of its velocity.
    """
    circles, flight = targets.take(target, 1), table[X : RADIUS + 1].take(bullet, 1)
    # 1. The step is a line segment that ends where the bullet is now. `path` runs along it, and `to_centre`
    # runs from its start to the hurtbox's centre.
    path = flight[VX : VY + 1] * fractions.take(bullet)
    to_centre = circles[:2] - flight[X : Y + 1] + path
    reach = circles[2] + flight[RADIUS]
    # 2. Project the centre onto that line. `nearest` is 0 at the start of the step and 1 at its end.
    dot_terms, length_terms = to_centre * path, path * path
    squared_length = np.maximum(length_terms[0] + length_terms[1], 1e-18)
    nearest = (dot_terms[0] + dot_terms[1]) / squared_length
    # 3. Clamp that to the segment. The circles touched if the distance left is within the sum of their radii.
    miss = to_centre - np.minimum(np.maximum(nearest, 0), 1) * path
    miss *= miss
    touched = (miss[0] + miss[1] <= reach * reach).nonzero()[0]
    if len(touched) > 1:
        # 4. lexsort sorts by its last key first: by bullet, and then by distance along the step.
        touched = touched.take(np.lexsort((nearest.take(touched), bullet.take(touched))))
    return bullet.take(touched), target.take(touched)
