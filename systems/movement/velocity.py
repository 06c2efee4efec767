"""How fast, and which way, each body goes."""

from math import sqrt

import esper

from components import (
    Buffs,
    Dash,
    Intent,
    Melee,
    Motion,
    Separation,
    ShoreSteering,
    Statuses,
    Traversal,
)
from components.board import IMPASSABLE, OBSTACLE, RUBBLE, SOLID
from components.definitions import Attack
from components.units import TICK_RATE, Vec
from systems.physics.geometry import length
from systems.support.query import cached_query, query
from systems.support.system import System
from systems.support.tick import Tick

FIRM_PUSH = 0.015
"""Tiles a tick of separation that a body cannot walk against at all."""
FIRM_SQUARED = FIRM_PUSH * FIRM_PUSH


class VelocitySystem(System):
    """Choose each body's step for this tick: its dash, vault or slide, or else where it wants to walk."""

    reads = (ShoreSteering, Separation, Statuses, Intent, Dash, Traversal, Buffs, Melee)
    writes = (Motion,)

    def process(self, tick: Tick) -> None:
        carried, haste = _carried(tick.now), _haste(tick)
        for entity, motion, intent, steering, separation, statuses in _movers():
            # Only a body with footing, which is also one with shore steering, can step into water.
            motion.blocked_by = OBSTACLE if steering else IMPASSABLE
            motion.is_walking = entity not in carried
            if motion.is_walking:
                scale = statuses.speed if statuses else 1.0
                if entity in haste:
                    scale *= haste[entity]
                step = motion.velocity = _accelerated(
                    motion, steering.move if steering else intent.move, scale
                )
                if separation and separation.push != (0.0, 0.0):
                    step = _giving_way(*step, separation.push)
                motion.step = step
            else:
                motion.step, passes = carried[entity]
                motion.blocked_by &= ~passes
                motion.velocity = _at_most(*motion.step, motion.speed / TICK_RATE)


@cached_query
def _movers() -> list[tuple[int, Motion, Intent, ShoreSteering | None, Separation | None, Statuses | None]]:
    maybe = esper.try_component
    return [
        (each, motion, intent, maybe(each, ShoreSteering), maybe(each, Separation), maybe(each, Statuses))
        for each, (motion, intent) in query(Motion, Intent)
    ]


def _carried(now: int) -> dict[int, tuple[Vec, int]]:
    """The step of each body that is not in control of it, and the flags that it passes through."""
    carried: dict[int, tuple[Vec, int]] = {}
    for entity, (dash,) in query(Dash):
        if now < dash.ends_at:
            pace = dash.speed / TICK_RATE if now >= dash.starts_at else 0.0
            carried[entity] = (dash.heading[0] * pace, dash.heading[1] * pace), 0
    for entity, (traversal,) in query(Traversal):
        if traversal.pace:
            step = traversal.heading[0] * traversal.pace, traversal.heading[1] * traversal.pace
            carried[entity] = step, OBSTACLE & ~(SOLID | RUBBLE if traversal.sliding else SOLID)
    return carried


def _haste(tick: Tick) -> dict[int, float]:
    """What buffs and swings multiply a body's speed by."""
    haste: dict[int, float] = {}
    for entity, (buffs,) in query(Buffs):
        for buff in buffs.running:
            haste[entity] = haste.get(entity, 1.0) * buff.effect.speed
    for entity, (melee,) in query(Melee):
        if melee.swing:
            haste[entity] = haste.get(entity, 1.0) * tick.definitions[Attack][melee.swing.attack].mobility
    return haste


def _giving_way(dx: float, dy: float, push: Vec) -> Vec:
    """The step of a body in a crowd. It stops pressing inward, or a pack would squeeze into one spot."""
    x, y = push
    against = dx * x + dy * y
    if against >= 0.0:
        return dx + x, dy + y
    squared = x * x + y * y
    keep = 1.0 - against / (squared if squared > FIRM_SQUARED else FIRM_SQUARED)
    return dx + x * keep, dy + y * keep


def _accelerated(motion: Motion, move: Vec, haste: float) -> Vec:
    top = motion.speed / TICK_RATE
    wanted = move[0] * top * haste, move[1] * top * haste
    if wanted == motion.velocity:
        return wanted
    vx, vy = motion.velocity
    dx, dy = wanted[0] - vx, wanted[1] - vy
    ticks_needed = sqrt(dx * dx + dy * dy) * motion.response * TICK_RATE
    if ticks_needed <= top:
        return wanted
    return vx + dx * top / ticks_needed, vy + dy * top / ticks_needed


def _at_most(dx: float, dy: float, top: float) -> Vec:
    size = length(dx, dy)
    return (dx, dy) if size <= top else (dx * top / size, dy * top / size)
