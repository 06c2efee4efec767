"""Adds bullets to the pool, and removes them."""

from collections.abc import Sequence
from math import ceil, pi, sqrt

import numpy as np

from components.bullets import HOMING, ID, MAX_BULLETS, RADIUS, ROWS, VX, VY, BulletPool
from components.requests import Attacker
from components.scene import ShotStyle
from components.units import TICK_RATE, Vec
from systems.bullets.shot import Shot
from systems.physics.broad_phase import Floats, Indices
from systems.support.tick import Tick

MAX_SHOT_RADIUS = 4.0
"""The largest radius that stacked modifiers can give, in tiles."""
MIN_SHOT_SPEED, MAX_SHOT_SPEED = 0.1, 600.0
"""The limits on speed after modifiers, in tiles a second."""


def live(pool: BulletPool) -> Floats:
    """The columns that hold live bullets. It is a view, so writing to it changes the pool."""
    return pool.table[:, : pool.count]


def style_number(pool: BulletPool, style: ShotStyle) -> int:
    """Return a style's index in the pool's list, adding the style if it is new."""
    if style not in pool.styles:
        pool.styles += (style,)
    return pool.styles.index(style)


def launch(tick: Tick, shots: Sequence[tuple[Vec, Shot]], by: Attacker, attack_id: int) -> None:
    """Put new bullets, each with where it starts, into the pool."""
    pool = tick[BulletPool]
    columns = []
    for start, shot in shots:
        step = min(max(shot.speed, MIN_SHOT_SPEED), MAX_SHOT_SPEED) / TICK_RATE
        style = style_number(pool, ShotStyle(shot.sprite, by.archetype, shot.marks, shot.statuses))
        vx, vy = shot.direction[0] * step, shot.direction[1] * step
        expires = tick.now + max(1, ceil(shot.range / step)) - 1
        homing = shot.homing * pi / 180 / TICK_RATE
        # In the order of the rows in components.bullets.
        shown = *start, vx, vy, min(shot.radius, MAX_SHOT_RADIUS), style, by.seat, by.team
        hidden = 0, expires, by.body, attack_id, shot.damage, shot.knockback
        columns.append((*shown, *hidden, shot.pierces, shot.bounces, shot.splits, shot.blast, homing, 0))
    if columns:
        add(pool, np.array(columns).T)


def add(pool: BulletPool, columns: Floats) -> Floats:
    """Append as many bullets as there is room for, give them ids, and return them as a view."""
    columns = columns[:, : MAX_BULLETS - pool.count]
    first, count = pool.count, columns.shape[1]
    if first + count > pool.table.shape[1]:
        grown = np.zeros((ROWS, min(MAX_BULLETS, (first + count) * 3 // 2)))
        grown[:, :first] = live(pool)
        pool.table = grown
    added = pool.table[:, first : first + count]
    added[:] = columns
    added[ID] = np.arange(pool.next_id, pool.next_id + count)
    pool.count += count
    pool.next_id += count
    if count:
        pool.top_speed = max(pool.top_speed, sqrt((added[VX] * added[VX] + added[VY] * added[VY]).max()))
        pool.top_radius = max(pool.top_radius, float(added[RADIUS].max()))
        pool.any_homing = pool.any_homing or bool(added[HOMING].any())
    return added


def remove(pool: BulletPool, gone: Indices) -> None:
    """Take out the bullets in these columns, given in rising order, and fill the holes from the end."""
    if pool.passed:
        for bullet in pool.passed.keys() & pool.table[ID].take(gone).tolist():
            del pool.passed[bullet]
    remaining = pool.count - len(gone)
    # Only the gaps among the first `remaining` columns need filling. The survivors beyond those columns are
    # exactly as many, and move into them.
    holes = gone[: gone.searchsorted(remaining)]
    if len(holes):
        stays = np.ones(len(gone), np.bool_)
        stays[gone[len(holes) :] - remaining] = False
        pool.table[:, holes] = pool.table.take(stays.nonzero()[0] + remaining, 1)
    pool.count = remaining
    if not remaining:
        pool.top_speed = pool.top_radius = 0.0
        pool.any_homing = False


def empty(pool: BulletPool) -> None:
    """Remove every bullet. Styles and the id counter are kept, because Scenes rely on them being stable."""
    remove(pool, np.arange(pool.count))
