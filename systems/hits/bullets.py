"""Moves bullets, and turns their collisions into hits."""

from functools import lru_cache
from math import sqrt

import numpy as np

from components import Health, Hurtboxes, Team, Transform
from components.board import Ground
from components.bullets import (
    ATTACK,
    BOUNCES,
    DAMAGE,
    EXPIRES,
    ID,
    IGNORED_BY,
    KNOCKBACK,
    OWNER,
    PIERCES,
    SEAT,
    STYLE,
    TEAM,
    VX,
    VY,
    BulletPool,
    X,
    Y,
)
from components.events import Events, ShotStopped
from components.grid import Floats
from components.requests import Attacker, Hit, Hits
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
from systems.bullets.targets import NO_PAIRS, candidates, swept
from systems.bullets.walls import MAX_IMPACT_EVENTS, WallStrikes, stop_at_walls
from systems.physics.geometry import unit
from systems.physics.square_grid import SquareGrid
from systems.support.system import System
from systems.support.tick import Tick

MAX_STEP = 0.95
"""Tiles. A faster bullet flies in several passes, so that it cannot skip a wall."""
MAX_HITS_IN_A_LOOP = 12
FLOAT_ROWS = np.array((X, Y, VX, VY, DAMAGE, KNOCKBACK))
INTEGER_ROWS = np.array((STYLE, OWNER, SEAT, TEAM, ATTACK, PIERCES, IGNORED_BY))


class BulletSystem(System):
    """Move every bullet, stop or bounce it at walls, and queue a hit for each hurtbox in its path."""

    reads = (Transform, Hurtboxes, Team, Health, Ground)
    writes = (BulletPool,)
    appends = (Hits, ShotStopped)

    def process(self, tick: Tick) -> None:
        pool, ground = tick[BulletPool], tick[Ground]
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
                touches = _first_meetings(pool, owners, touches, met)
            if touches[0]:
                queue = _queue_hits if len(touches[0]) <= MAX_HITS_IN_A_LOOP else _queue_many_hits
                queue(tick, touches[0], [owners[box] for box in touches[1]])
            if strikes:
                _rebound(tick, pool.table, strikes)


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


def _first_meetings(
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


def _queue_hits(tick: Tick, columns: list[int], struck: list[tuple[int, int]]) -> None:
    """Queue a hit from each of these bullets on a body and one of its hurtboxes."""
    pool, hits = tick[BulletPool], tick[Hits]
    bullets = pool.table.take(columns, 1).T.tolist()
    for column, (entity, hurtbox), bullet in zip(columns, struck, bullets, strict=True):
        style, vx, vy = pool.styles[int(bullet[STYLE])], bullet[VX], bullet[VY]
        speed = sqrt(vx * vx + vy * vy)
        speed = speed if speed > 1e-12 else 1e-12
        # In the order of a hit's fields, since keywords are slower.
        hits.append(
            Hit(
                entity,
                _shooter(bullet[OWNER], bullet[SEAT], style.source, bullet[TEAM]),
                "shot",
                bullet[DAMAGE],
                (bullet[X], bullet[Y]),
                (vx / speed, vy / speed),
                int(bullet[ATTACK]),
                hurtbox,
                bullet[KNOCKBACK],
                style.statuses,
                column,
                int(bullet[PIERCES]),
                int(bullet[IGNORED_BY]),
            )
        )


def _queue_many_hits(tick: Tick, bullets: list[int], struck: list[tuple[int, int]]) -> None:
    """`_queue_hits`, with the arithmetic done on arrays."""
    pool = tick[BulletPool]
    entities, hurtboxes = zip(*struck, strict=True)
    columns = pool.table.take(bullets, 1)
    columns[VX : VY + 1] /= np.maximum(np.sqrt(columns[VX] * columns[VX] + columns[VY] * columns[VY]), 1e-12)
    x, y, dx, dy, damages, knockbacks = columns.take(FLOAT_ROWS, 0).tolist()
    styles, owners, seats, teams, attacks, pierces, ignored_by = (
        columns.take(INTEGER_ROWS, 0).astype(np.int64).tolist()
    )
    sources, statuses = [each.source for each in pool.styles], [each.statuses for each in pool.styles]
    # One list for each of a hit's fields, in order, since keywords are slow at hundreds of hits a tick.
    tick[Hits] += map(
        Hit,
        entities,
        map(_shooter, owners, seats, map(sources.__getitem__, styles), teams),
        ["shot"] * len(bullets),
        damages,
        zip(x, y, strict=True),
        zip(dx, dy, strict=True),
        attacks,
        hurtboxes,
        knockbacks,
        map(statuses.__getitem__, styles),
        bullets,
        pierces,
        ignored_by,
    )


@lru_cache(maxsize=256)
def _shooter(body: float, seat: float, archetype: str, team: float) -> Attacker:
    return Attacker(body=int(body), seat=int(seat), archetype=archetype, team=int(team))


def _rebound(tick: Tick, table: Floats, strikes: WallStrikes) -> None:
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
