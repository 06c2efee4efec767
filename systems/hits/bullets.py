"""Bullets fly."""

import numpy as np

from components import Health, Hurtboxes, Team, Transform
from components.board import Ground
from components.bullets import (
    ATTACK,
    BOUNCES,
    CELL,
    DAMAGE,
    EXPIRES,
    HOSTILE,
    ID,
    IGNORED_BY,
    KNOCKBACK,
    OWNER,
    PIERCES,
    SEAT,
    STYLE,
    VX,
    VY,
    BulletPool,
    X,
    Y,
)
from components.events import ShotStopped
from components.requests import Attacker, Hit, Hits
from components.units import LONG_AGO
from systems.support.bullets.homing import steer
from systems.support.bullets.pool import live
from systems.support.bullets.targets import candidates, swept
from systems.support.bullets.walls import WallStrikes, wall_strikes
from systems.support.geometry import unit
from systems.support.hurtboxes import Targets, gather_targets
from systems.support.pairs import Floats, Indices
from systems.support.system import System
from systems.support.tick import Tick

LONGEST_STEP = 0.95
"""Tiles. A faster bullet flies in several passes, so that it cannot skip a wall."""
WALL_EVENTS = 8


class BulletSystem(System):
    """Move every bullet, stop or bounce it at walls, and queue a hit for each hurtbox in its path."""

    reads = (Transform, Hurtboxes, Team, Health, Ground)
    writes = (BulletPool,)
    appends = (Hits, ShotStopped)

    def process(self, tick: Tick) -> None:
        pool = tick.board.bullets
        if not pool.count:
            return
        bullets, targets = live(pool), gather_targets()
        if pool.any_homing and targets:
            pool.any_homing = steer(tick.board.ground, bullets, targets.table, tick.now)
        passes = 1 + int(pool.top_speed / LONGEST_STEP)
        met: set[tuple[int, int]] = set()
        for _ in range(passes):
            shares, cells, strikes = _advance(tick.board.ground, pool, passes)
            if targets:
                margin = pool.top_radius + pool.top_speed / passes
                near = candidates(tick.board.ground, bullets, cells, targets.table, margin)
                if len(near[0]):
                    _queue_hits(tick, targets, *swept(pool.table, shares, targets.table, *near), met)
            if strikes:
                _rebound(tick, bullets, strikes)


def _advance(ground: Ground, pool: BulletPool, passes: int) -> tuple[Floats, Indices, WallStrikes | None]:
    """Move the bullets by one pass, up to any wall. Returns the share of its velocity that each covered."""
    bullets = live(pool)
    position, velocity = bullets[X : Y + 1], bullets[VX : VY + 1]
    if passes == 1:
        shares = np.ones(pool.count)
        position += velocity
    else:
        shares = (bullets[EXPIRES] != LONG_AGO) / passes
        position += velocity * shares
    cells = _cells(ground, position)
    if strikes := wall_strikes(ground, pool.table, cells, passes):
        struck = strikes.bullets
        flight, share = pool.table[X : VY + 1].take(struck, 1), shares.take(struck)
        stops = flight[:2] - flight[2:] * (share * (1 - strikes.share))
        (position[0][struck], position[1][struck]), shares[struck] = stops, share * strikes.share
        cells[struck] = _cells(ground, stops)
    bullets[CELL] = cells
    return shares, cells, strikes


def _cells(ground: Ground, position: Floats) -> Indices:
    column, row = position.astype(np.intp)
    cells: Indices = row * ground.width
    cells += column
    return cells


def _rebound(tick: Tick, bullets: Floats, strikes: WallStrikes) -> None:
    """Turn bullets from the wall, and end those with no bounce left. Their splinters fly the turned way."""
    struck = strikes.bullets
    bounces = bullets[BOUNCES].take(struck)
    for (x, y, vx, vy, *_, seat, _), left in zip(
        bullets[:ID, struck[:WALL_EVENTS]].T.tolist(), bounces.tolist(), strict=False
    ):
        tick.events.append(
            ShotStopped(at=(x, y), seat=int(seat), direction=unit(vx, vy) or (0.0, 0.0), bounced=left > 0)
        )
    bullets[VY - strikes.sideways, struck] *= -1
    bullets[BOUNCES][struck[bounces > 0]] -= 1
    bullets[EXPIRES][struck[bounces == 0]] = LONG_AGO


def _queue_hits(
    tick: Tick, targets: Targets, bullet: Indices, target: Indices, met: set[tuple[int, int]]
) -> None:
    pool = tick.board.bullets
    columns = pool.table.take(bullet, 1)
    speed = np.maximum(np.sqrt(columns[VX] * columns[VX] + columns[VY] * columns[VY]), 1e-12)
    columns[VX : VY + 1] /= speed
    exact = columns.take((X, Y, VX, VY, DAMAGE, KNOCKBACK), 0).T.tolist()
    whole = (
        columns.take((ID, STYLE, OWNER, SEAT, HOSTILE, ATTACK, PIERCES, IGNORED_BY), 0)
        .astype(np.int64)
        .T.tolist()
    )
    for column, box, floats, ints in zip(bullet.tolist(), target.tolist(), exact, whole, strict=True):
        x, y, dx, dy, damage, knockback = floats
        number, style, owner, seat, hostile, attack, pierces, ignored_by = ints
        entity, hurtbox = targets.owners[box]
        if (column, entity) in met or entity in pool.passed.get(number, ()):
            continue
        met.add((column, entity))
        _, source, _, statuses = pool.styles[style]
        by = Attacker(body=owner, seat=seat, archetype=source, hostile=hostile == 1)
        tick.hits.append(
            Hit(
                target=entity,
                by=by,
                means="shot",
                damage=damage,
                at=(x, y),
                direction=(dx, dy),
                attack_id=attack,
                hurtbox=hurtbox,
                knockback=knockback,
                statuses=statuses,
                bullet=column,
                pierces=pierces,
                ignored_before=ignored_by == entity,
            )
        )
