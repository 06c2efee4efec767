"""Adds bullets to the pool, and removes them."""

from collections.abc import Sequence
from math import ceil, pi, sqrt

import numpy as np

from components.bullets import (
    HELD,
    HOMING,
    ID,
    MAX_BULLETS,
    OUTBOUND,
    PATH,
    RADIUS,
    ROWS,
    TEAM,
    VX,
    VY,
    BulletPool,
    X,
    Y,
)
from components.grid import Floats, Indices
from components.requests import Attacker
from components.scene import ShotStyle
from components.units import TICK_RATE, Vec, ticks
from systems.bullets.paths import first_column, ticks_to_fly
from systems.bullets.shot import Shot
from systems.support.tick import Tick

MAX_SHOT_RADIUS = 4.0
"""The largest radius that stacked modifiers can give, in tiles."""
MIN_SHOT_SPEED, MAX_SHOT_SPEED = 0.1, 600.0
"""The limits on speed after modifiers, in tiles a second."""
MAX_ADDED_IN_A_LOOP = 8
"""Up to this many new bullets, a plain loop is quicker than starting array operations."""
MAX_MOVED_AT_ONCE = 200
"""With more gaps than this to fill, going a row at a time is kinder to the processor's cache."""


def live(pool: BulletPool) -> Floats:
    """The columns that hold live bullets. It is a view, so writing to it changes the pool."""
    return pool.table[:, : pool.count]


def style_number(pool: BulletPool, style: ShotStyle) -> int:
    """Return a style's index in the pool's list, adding the style if it is new."""
    if style not in pool.styles:
        pool.styles += (style,)
    return pool.styles.index(style)


def launch(tick: Tick, shots: Sequence[tuple[Vec, Shot]], by: Attacker, attack_id: int) -> None:
    """Add new bullets to the pool. Each comes with its starting point."""
    pool = tick[BulletPool]
    columns = []
    for start, shot in shots:
        step = min(max(shot.speed, MIN_SHOT_SPEED), MAX_SHOT_SPEED) / TICK_RATE
        look = ShotStyle(
            shot.sprite,
            by.archetype,
            shot.marks,
            shot.statuses,
            shot.bursts_into,
            shot.needs_dash,
            shot.drawn_as,
        )
        style = style_number(pool, look)
        vx, vy = shot.direction[0] * step, shot.direction[1] * step
        expires = tick.now + _life(shot, step) - 1
        path = first_column(pool, shot.path) if shot.path else OUTBOUND if shot.returns else 0
        pool.any_thrown = pool.any_thrown or path == OUTBOUND
        pool.any_paths = pool.any_paths or path > 0
        pool.any_bursts = pool.any_bursts or bool(shot.bursts_into)
        homing = shot.homing * pi / 180 / TICK_RATE
        # In the order of the rows in components.bullets.
        shown = *start, vx, vy, min(shot.radius, MAX_SHOT_RADIUS), style, by.seat, by.team
        hidden = 0, expires, by.body, attack_id, shot.damage, shot.knockback
        columns.append(
            (*shown, *hidden, shot.pierces, shot.bounces, shot.splits, shot.blast, homing, 0, path)
        )
    if columns:
        add(pool, np.array(columns).T)


def _life(shot: Shot, step: float) -> int:
    """Ticks until a shot that starts at `step` tiles a tick has used up its range or its lifetime."""
    if shot.path is None:
        flight = ceil(shot.range / step)
    else:
        # A path scales whatever speed the modifiers left, so the range is scaled the other way.
        flight = ticks_to_fly(shot.path, shot.range * shot.path.speed / (step * TICK_RATE))
    return max(1, min(flight, ticks(shot.lifetime)) if shot.lifetime else flight)


def held_columns(pool: BulletPool) -> dict[int, int]:
    """The column of each orbiting bullet, by its id."""
    columns = (live(pool)[PATH] == HELD).nonzero()[0]
    return dict(zip(pool.table[ID].take(columns).astype(np.int64).tolist(), columns.tolist(), strict=True))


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
    if count <= MAX_ADDED_IN_A_LOOP:
        for bullet in added.T.tolist():
            pool.top_speed = max(pool.top_speed, sqrt(bullet[VX] * bullet[VX] + bullet[VY] * bullet[VY]))
            pool.top_radius = max(pool.top_radius, bullet[RADIUS])
            pool.any_homing = pool.any_homing or bool(bullet[HOMING])
    else:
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
    if len(gone) == 1:
        pool.table[:, gone.item()] = pool.table[:, remaining]
    elif len(holes := gone[: gone.searchsorted(remaining)]):
        stays = np.ones(len(gone), np.bool_)
        stays[gone[len(holes) :] - remaining] = False
        movers = pool.table.take(stays.nonzero()[0] + remaining, 1)
        if len(holes) <= MAX_MOVED_AT_ONCE:
            pool.table[:, holes] = movers
        else:
            for row, values in zip(pool.table, movers, strict=True):
                row[holes] = values
    pool.count = remaining
    if not remaining:
        pool.top_speed = pool.top_radius = 0.0
        pool.any_homing = pool.any_paths = pool.any_bursts = False


def remove_opposing(pool: BulletPool, team: int, centre: Vec, radius: float) -> None:
    """Remove other teams' bullets from a circle. They do not explode or burst."""
    bullets = live(pool)
    dx, dy = bullets[X] - centre[0], bullets[Y] - centre[1]
    remove(pool, np.flatnonzero((bullets[TEAM] != team) & (dx * dx + dy * dy <= radius * radius)))


def empty(pool: BulletPool) -> None:
    """Remove every bullet. Styles and the id counter are kept, because Scenes rely on them being stable."""
    remove(pool, np.arange(pool.count))
