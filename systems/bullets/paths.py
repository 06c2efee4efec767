"""Bullets that speed up, slow down, stand still, curve and take aim.

A path is compiled into a table with one column for each tick. The column says how to scale and turn the
velocity on that tick, and which column comes next. A bullet's `PATH` row holds its current column, so every
bullet on every path moves on in the same few array operations. Column 0 means that a bullet has no path.
"""

from functools import lru_cache
from math import ceil, pi

import numpy as np

from components.bullets import PATH, TEAM, VX, VY, BulletPool, FlightPath, X, Y
from components.grid import Floats, Indices
from components.units import NEVER, TICK_RATE, ticks
from systems.physics.geometry import heading, rotated

STILL = 1e-6
"""Tiles a tick for a bullet that stands still. It is not zero, so that the velocity keeps its direction."""
MAX_STEP = 10.0
"""Tiles a tick, however a path and the modifiers multiply."""
COS, SIN, AIMS, NEXT, SPEED = range(5)
"""The rows of a compiled path. `COS` and `SIN` are multiplied by the change in speed."""


@lru_cache(maxsize=256)
def compiled(path: FlightPath) -> Floats:
    """The table for one path. `NEXT` is left for `_joined` to fill in."""
    columns = []
    speed = max(path.speed / TICK_RATE, STILL)
    for step in path.steps:
        first, count = speed, max(1, ticks(step.seconds))
        last = first if step.speed is None else max(step.speed / TICK_RATE, STILL)
        curve = _small_turn(step.curve / TICK_RATE if step.seconds else 0.0)
        for index in range(1, count + 1):
            cos, sin = rotated(curve, step.turn) if index == 1 else curve
            before, speed = speed, last if index == count else first + (last - first) * index / count
            columns.append((cos * speed / before, sin * speed / before, step.aim and index == 1, 0, speed))
    return np.array(columns, np.float64).T


def _small_turn(degrees: float) -> tuple[float, float]:
    """The cosine and sine of a small angle. The sine table's steps are too coarse for a gentle curve."""
    if not degrees:
        return heading(0)
    half = degrees * pi / 360
    tangent = half + half * half * half / 3
    square = tangent * tangent
    return (1 - square) / (1 + square), 2 * tangent / (1 + square)


@lru_cache(maxsize=8)
def _joined(paths: tuple[FlightPath, ...]) -> tuple[Floats, tuple[int, ...]]:
    """Join several paths' tables into one, after an unused column 0. Also return where each one starts."""
    tables = [np.zeros((SPEED + 1, 1)), *map(compiled, paths)]
    table, ends = np.concatenate(tables, axis=1), np.cumsum([each.shape[1] for each in tables])
    table[NEXT] = np.arange(1, table.shape[1] + 1)
    table[NEXT, ends - 1] = 0
    return table, tuple(ends[:-1].tolist())


def first_column(pool: BulletPool, path: FlightPath) -> int:
    """The value of `PATH` for a bullet that is starting a path. A new path is added to the pool's list."""
    if path not in pool.paths:
        pool.paths += (path,)
    return _joined(pool.paths)[1][pool.paths.index(path)]


@lru_cache(maxsize=256)
def ticks_to_fly(path: FlightPath, tiles: float) -> int:
    """How long a bullet on a path takes to cover a distance. It is `NEVER` if the bullet stops short."""
    flown = 0.0
    speeds: list[float] = compiled(path)[SPEED].tolist()
    for count, speed in enumerate(speeds, 1):
        flown += speed
        if flown >= tiles:
            return count
    return NEVER if speeds[-1] <= STILL else len(speeds) + ceil((tiles - flown) / speeds[-1])


def follow_paths(pool: BulletPool, bullets: Floats, targets: Floats | None) -> bool:
    """Give each bullet on a path its velocity for this tick. Returns False if there are none."""
    moving = (bullets[PATH] > 0).nonzero()[0]
    if not len(moving):
        return False
    steps = _joined(pool.paths)[0].take(bullets[PATH].take(moving).astype(np.intp), 1)
    if targets is not None and np.count_nonzero(steps[AIMS]):
        _take_aim(bullets, moving[steps[AIMS] > 0], targets)
    vx, vy = bullets[VX].take(moving), bullets[VY].take(moving)
    vx, vy = vx * steps[COS] - vy * steps[SIN], vx * steps[SIN] + vy * steps[COS]
    speeds = np.sqrt(vx * vx + vy * vy)
    if (fastest := float(speeds.max())) > MAX_STEP:
        scale = MAX_STEP / np.maximum(speeds, MAX_STEP)
        vx, vy, fastest = vx * scale, vy * scale, MAX_STEP
    bullets[VX, moving], bullets[VY, moving], bullets[PATH, moving] = vx, vy, steps[NEXT]
    pool.top_speed = max(pool.top_speed, fastest)
    return True


def _take_aim(bullets: Floats, columns: Indices, targets: Floats) -> None:
    """Point bullets at the nearest hurtbox of another team, keeping their speed."""
    x, y, vx, vy, team = bullets.take(columns, 1)[[X, Y, VX, VY, TEAM]]
    best, aim_x, aim_y = np.full(len(columns), np.inf), vx, vy
    for target_x, target_y, _, target_team in targets.T.tolist():
        dx, dy = target_x - x, target_y - y
        gap = dx * dx + dy * dy
        nearer = (gap < best) & (gap > 1e-12) & (team != target_team)
        best, aim_x, aim_y = np.where(nearer, (gap, dx, dy), (best, aim_x, aim_y))
    scale = np.sqrt((vx * vx + vy * vy) / (aim_x * aim_x + aim_y * aim_y))
    bullets[VX, columns], bullets[VY, columns] = aim_x * scale, aim_y * scale
