"""A step for a few bullets on a square board, as a plain loop.

An array operation takes microseconds to start, however short the array, and a step needs about seventy. This
does the arithmetic of `flight`, `SquareGrid.impacts` and `targets` in the same order, and a test holds it
to the very same results. Those modules explain each part.
"""

from bisect import bisect_left

import numpy as np

from components.board import SOLID, Ground
from components.bullets import TEAM, BulletPool, X, Y
from systems.bullets.walls import WallStrikes, wall_impact

MAX_BULLETS_IN_A_LOOP, MAX_PAIRS_IN_A_LOOP = 64, 4000
"""With more bullets than this, or more pairs of a bullet and a hurtbox, arrays are quicker."""

STRIP_SLACK = 0.01
"""Tiles added to a search, so that rounding cannot leave a hurtbox out."""

Touches = tuple[list[int], list[int]]
"""Bullets' columns and the hurtboxes that they touched, by bullet and then in the order that it met them."""


def are_few(bullets: int, hurtboxes: int) -> bool:
    """Whether `step_few` is the quicker way."""
    return bullets <= MAX_BULLETS_IN_A_LOOP and bullets * hurtboxes <= MAX_PAIRS_IN_A_LOOP


def step_few(
    ground: Ground, pool: BulletPool, circles: list[tuple[float, float, float, int]], margin: float
) -> tuple[Touches, WallStrikes | None]:
    """Move each bullet by its whole velocity, stop it at a wall, and find the hurtboxes that it touched.

    Each circle is a hurtbox's x, y, radius and team.
    """
    bullets, flags, width = pool.table[: TEAM + 1, : pool.count], ground.flags, ground.width
    xs, ys, struck, faces = [], [], [], []
    touching: list[int] = []
    touched: list[int] = []
    # In order of x, so that each bullet looks only at the hurtboxes in a strip round it.
    by_x = sorted(zip(circles, range(len(circles)), strict=True))
    centres_x = [circle[0] for circle, _ in by_x]
    strip = max([size for _, _, size, _ in circles], default=0.0) + margin + STRIP_SLACK
    for bullet, (x, y, vx, vy, radius, _, _, team) in enumerate(bullets.T.tolist()):
        column, row = int(x), int(y)
        end_x, end_y = x, y = x + vx, y + vy
        new_column, new_row, completed = int(x), int(y), 1.0
        is_suspect = flags[new_row * width + new_column] & SOLID or (new_column != column and new_row != row)
        if is_suspect and (impact := wall_impact(ground, column, row, x, y, vx, vy)):
            completed, sideways = impact
            x, y = x - vx * (1 - completed), y - vy * (1 - completed)
            struck.append(bullet)
            faces.append(sideways)
        xs.append(x)
        ys.append(y)
        met = []
        in_strip = by_x[bisect_left(centres_x, end_x - strip) : bisect_left(centres_x, end_x + strip)]
        for (centre_x, centre_y, size, side), box in in_strip:
            near = size + margin
            if side != team and -near <= end_y - centre_y <= near and -near <= end_x - centre_x <= near:
                path_x, path_y, reach = vx * completed, vy * completed, size + radius
                to_x, to_y = centre_x - x + path_x, centre_y - y + path_y
                nearest = (to_x * path_x + to_y * path_y) / max(path_x * path_x + path_y * path_y, 1e-18)
                along = min(max(nearest, 0.0), 1.0)
                miss_x, miss_y = to_x - along * path_x, to_y - along * path_y
                if miss_x * miss_x + miss_y * miss_y <= reach * reach:
                    met.append((nearest, box))
        if met:
            touching += [bullet] * len(met)
            touched += [box for _, box in sorted(met)]
    bullets[X], bullets[Y] = xs, ys
    return (touching, touched), WallStrikes(np.array(struck, np.intp), np.array(faces)) if struck else None
