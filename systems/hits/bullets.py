"""Moves bullets, and turns their collisions into hits."""

from itertools import repeat

import numpy as np

from components import Health, Hurtboxes, Team, Transform
from components.board import Ground
from components.bullets import BOUNCES, EXPIRES, ID, SEAT, VX, VY, BulletPool
from components.events import Events, ShotStopped
from components.grid import Floats
from components.requests import Hits, ShotBatch
from components.units import LONG_AGO
from systems.bodies.hurtboxes import (
    Targets,
    any_body_has_several_hurtboxes,
    gather_circles,
    gather_targets,
    hurtbox_owners,
)
from systems.bullets.few import Touches, are_few, step_few
from systems.bullets.flight import fly
from systems.bullets.homing import steer
from systems.bullets.paths import follow_paths
from systems.bullets.pool import live
from systems.bullets.shot_hits import shot_hit
from systems.bullets.targets import NO_PAIRS, candidates, swept
from systems.bullets.walls import MAX_IMPACT_EVENTS, WallStrikes, stop_at_walls
from systems.physics.geometry import unit
from systems.physics.square_grid import SquareGrid
from systems.support.system import System
from systems.support.tick import Tick

MAX_STEP = 0.95
"""Tiles. A faster bullet flies in several passes, so that it cannot skip a wall."""
MIN_HITS_IN_A_BATCH = 100
"""With fewer hits than this on a tick, a `Hit` for each is quick enough."""


class BulletSystem(System):
    """Move every bullet, stop or bounce it at walls, and queue a hit for each hurtbox in its path."""

    reads = (Transform, Hurtboxes, Team, Health, Ground)
    writes = (BulletPool, ShotBatch)
    appends = (Hits, ShotStopped)

    def process(self, tick: Tick) -> None:
        pool, ground = tick[BulletPool], tick[Ground]
        if tick[ShotBatch].bullets:  # Nothing resolves hits once the match has ended.
            tick[ShotBatch].drop_hits()
        if not pool.count:
            return
        owners = hurtbox_owners()
        is_few = isinstance(ground.grid, SquareGrid) and are_few(pool.count, len(owners))
        targets = gather_targets() if pool.any_paths or pool.any_homing or not is_few else None
        if pool.any_paths:
            pool.any_paths = follow_paths(pool, live(pool), targets.table if targets else None)
        if pool.any_homing and targets:
            pool.any_homing = steer(ground, live(pool), targets.table, tick.now)
        passes = 1 + int(pool.top_speed / MAX_STEP)
        margin = pool.top_radius + pool.top_speed / passes
        met: set[tuple[float, int]] = set()
        for _ in range(passes):
            if is_few and passes == 1:
                touches, strikes = step_few(ground, pool, gather_circles(), margin)
            else:
                targets = targets or gather_targets()
                touches, strikes = _step_many(ground, pool, targets, margin, passes)
            if touches[0] and (pool.passed or passes > 1 or any_body_has_several_hurtboxes()):
                touches = _without_repeats(pool, owners, touches, met)
            if touches[0]:
                _queue_hits(tick, touches[0], [owners[box] for box in touches[1]], may_batch=passes == 1)
            if strikes:
                _bounce_off_walls(tick, pool.table, strikes)


def _step_many(
    ground: Ground, pool: BulletPool, targets: Targets | None, margin: float, passes: int
) -> tuple[Touches, WallStrikes | None]:
    bullets = live(pool)
    flight = fly(ground, bullets, passes)
    near, boxes = candidates(ground, bullets, flight.tiles, targets.table, margin) if targets else NO_PAIRS
    strikes = stop_at_walls(ground, pool, flight, near)
    if not (targets and len(near)):
        return ([], []), strikes
    near, boxes = swept(pool.table, flight.fractions, targets.table, near, boxes)
    return (near.tolist(), boxes.tolist()), strikes


def _without_repeats(
    pool: BulletPool, owners: list[tuple[int, int]], touches: Touches, met: set[tuple[float, int]]
) -> Touches:
    """Leave out each touch of a body that the bullet has already met on this tick, or been through before."""
    columns, boxes, passed = [], [], pool.passed
    for column, box, number in zip(*touches, pool.table[ID].take(touches[0]).tolist(), strict=True):
        entity = owners[box][0]
        if not (number in passed and entity in passed[number]) and (pair := (number, entity)) not in met:
            met.add(pair)
            columns.append(column)
            boxes.append(box)
    return columns, boxes


def _queue_hits(tick: Tick, columns: list[int], struck: list[tuple[int, int]], *, may_batch: bool) -> None:
    """Queue a hit from each of these bullets on a body and one of its hurtboxes."""
    pool, hits, batch = tick[BulletPool], tick[Hits], tick[ShotBatch]
    table = pool.table.take(columns, 1)
    if may_batch and batch.is_allowed and len(columns) >= MIN_HITS_IN_A_BATCH:
        batch.place, batch.bullets, batch.struck = len(hits), columns, struck
        batch.table, batch.styles = table, pool.styles
    else:
        hits += map(shot_hit, table.T.tolist(), columns, struck, repeat(pool.styles))


def _bounce_off_walls(tick: Tick, table: Floats, strikes: WallStrikes) -> None:
    """Reflect bullets off the wall, and end those with no bounces left.

    Those are reflected too, so that their splinters fly away from the wall.
    """
    struck = strikes.bullets
    bounces = table[BOUNCES].take(struck)
    x, y, vx, vy, _, _, seats = table[: SEAT + 1].take(struck[:MAX_IMPACT_EVENTS], 1).tolist()
    for at, direction, seat, left in zip(
        zip(x, y, strict=True), map(unit, vx, vy), seats, bounces[:MAX_IMPACT_EVENTS].tolist(), strict=True
    ):
        tick[Events].append(
            ShotStopped(at=at, seat=int(seat), direction=direction or (0.0, 0.0), bounced=left > 0)
        )
    tick[Ground].grid.reflect(table[VX : VY + 1], struck, strikes.faces)
    if len(struck) <= MAX_IMPACT_EVENTS:
        for bullet, left in zip(struck.tolist(), bounces.tolist(), strict=True):
            table[BOUNCES, bullet] = max(left - 1, 0)
            if not left:
                table[EXPIRES, bullet] = LONG_AGO
        return
    table[BOUNCES][struck] = np.maximum(bounces - 1, 0)
    table[EXPIRES][struck[bounces == 0]] = LONG_AGO
