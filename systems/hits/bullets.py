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
            step, cells = _advance(tick, bullets, passes)
            if targets:
                margin = pool.top_radius + pool.top_speed / passes
                bullet, target = candidates(tick.board.ground, bullets, cells, targets.table, margin)
                if len(bullet):
                    _queue_hits(
                        tick, bullets, targets, *swept(bullets, step, targets.table, bullet, target), met
                    )


def _advance(tick: Tick, bullets: Floats, passes: int) -> tuple[Floats, Indices]:
    """Move the bullets by their share of a tick, and return the step that each really took, and its tile."""
    ground, position = tick.board.ground, bullets[X : Y + 1]
    step = bullets[VX : VY + 1] / passes
    if passes > 1:
        step *= bullets[EXPIRES] != LONG_AGO
    position += step
    cells = _cells(ground, position)
    strikes = wall_strikes(ground, position, step, bullets[CELL].astype(np.intp), cells)
    if strikes:
        struck = strikes.bullets
        overshoot = step[:, struck] * (1 - strikes.share)
        position[:, struck] -= overshoot
        step[:, struck] -= overshoot
        cells[struck] = _cells(ground, position[:, struck])
        _rebound(tick, bullets, strikes)
    bullets[CELL] = cells
    return step, cells


def _cells(ground: Ground, position: Floats) -> Indices:
    column, row = position.astype(np.intp)
    cells: Indices = row * ground.width + column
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
    bullets[BOUNCES, struck] = np.maximum(bounces - 1, 0)
    bullets[EXPIRES, struck[bounces == 0]] = LONG_AGO


def _queue_hits(
    tick: Tick, bullets: Floats, targets: Targets, bullet: Indices, target: Indices, met: set[tuple[int, int]]
) -> None:
    pool = tick.board.bullets
    for column, box, row in zip(bullet.tolist(), target.tolist(), bullets[:, bullet].T.tolist(), strict=True):
        entity, hurtbox = targets.owners[box]
        if (column, entity) in met or entity in pool.passed.get(int(row[ID]), ()):
            continue
        met.add((column, entity))
        style = pool.styles[int(row[STYLE])]
        by = Attacker(
            body=int(row[OWNER]), seat=int(row[SEAT]), archetype=style.source, hostile=bool(row[HOSTILE])
        )
        tick.hits.append(
            Hit(
                target=entity,
                by=by,
                means="shot",
                damage=row[DAMAGE],
                at=(row[X], row[Y]),
                direction=unit(row[VX], row[VY]) or (0.0, 0.0),
                attack_id=int(row[ATTACK]),
                hurtbox=hurtbox,
                knockback=row[KNOCKBACK],
                statuses=style.statuses,
                bullet=column,
                pierces=int(row[PIERCES]),
                ignored_before=row[IGNORED_BY] == entity,
            )
        )
