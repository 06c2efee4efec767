"""Works out how far, and in which direction, each body tries to move on this tick."""

from math import sqrt

import esper

from components import Buffs, Dash, Intent, Melee, Motion, Separation, ShoreSteering, Statuses, Traversal
from components.board import ARCH, IMPASSABLE, OBSTACLE, RUBBLE
from components.definitions import Attack
from components.units import TICK_RATE, Vec
from systems.physics.geometry import length
from systems.support.query import cached_query, query
from systems.support.system import System
from systems.support.tick import Tick

FIRM_PUSH = 0.015
"""A body cannot walk against a separation push this strong, in tiles a tick."""
FIRM_SQUARED = FIRM_PUSH * FIRM_PUSH


class VelocitySystem(System):
    """Choose each body's step for this tick: its dash, vault or slide, or else where it wants to walk."""

    reads = (ShoreSteering, Separation, Statuses, Intent, Dash, Traversal, Buffs, Melee)
    writes = (Motion,)

    def process(self, tick: Tick) -> None:
        forced, speed_scales = _forced_moves(tick.now), _speed_scales(tick)
        for entity, motion, intent, steering, separation, statuses in _movers():
            # Only a body with footing, which is also one with shore steering, can step into water.
            motion.blocked_by = OBSTACLE if steering else IMPASSABLE
            motion.is_walking = entity not in forced
            if motion.is_walking:
                scale = statuses.speed if statuses else 1.0
                if entity in speed_scales:
                    scale *= speed_scales[entity]
                step = motion.velocity = _accelerated(
                    motion, steering.move if steering else intent.move, scale
                )
                if separation and separation.push != (0.0, 0.0):
                    step = _with_separation(*step, separation.push)
                motion.step = step
            else:
                motion.step, passes = forced[entity]
                motion.blocked_by &= ~passes
                motion.velocity = _at_most(*motion.step, motion.speed / TICK_RATE)


@cached_query
def _movers() -> list[tuple[int, Motion, Intent, ShoreSteering | None, Separation | None, Statuses | None]]:
    maybe = esper.try_component
    return [
        (each, motion, intent, maybe(each, ShoreSteering), maybe(each, Separation), maybe(each, Statuses))
        for each, (motion, intent) in query(Motion, Intent)
    ]


def _forced_moves(now: int) -> dict[int, tuple[Vec, int]]:
    """For each body in a dash, vault or slide, its step and the tile flags that it may pass through."""
    forced: dict[int, tuple[Vec, int]] = {}
    for entity, (dash,) in query(Dash):
        if now < dash.ends_at:
            speed = dash.speed / TICK_RATE if now >= dash.starts_at else 0.0
            forced[entity] = (dash.heading[0] * speed, dash.heading[1] * speed), 0
    for entity, (traversal,) in query(Traversal):
        if traversal.step_length:
            step = traversal.heading[0] * traversal.step_length, traversal.heading[1] * traversal.step_length
            forced[entity] = step, ARCH if traversal.sliding else ARCH | RUBBLE
    return forced


def _speed_scales(tick: Tick) -> dict[int, float]:
    """What buffs and swings multiply a body's speed by."""
    speed_scales: dict[int, float] = {}
    for entity, (buffs,) in query(Buffs):
        for buff in buffs.running:
            speed_scales[entity] = speed_scales.get(entity, 1.0) * buff.effect.speed
    for entity, (melee,) in query(Melee):
        if melee.swing:
            speed_scales[entity] = (
                speed_scales.get(entity, 1.0) * tick.definitions[Attack][melee.swing.attack].mobility
            )
    return speed_scales


def _with_separation(dx: float, dy: float, push: Vec) -> Vec:
    """Add the separation push to a step, and weaken the part of the step that opposes it.

    Otherwise a pack that chases one target would squeeze into a single spot.
    """
    x, y = push
    against = dx * x + dy * y
    if against >= 0.0:
        return dx + x, dy + y
    squared = x * x + y * y
    keep = 1.0 - against / (squared if squared > FIRM_SQUARED else FIRM_SQUARED)
    return dx + x * keep, dy + y * keep


def _accelerated(motion: Motion, move: Vec, scale: float) -> Vec:
    """The velocity after one tick of accelerating toward the wanted one, at a constant rate."""
    top = motion.speed / TICK_RATE
    (x, y), (vx, vy) = move, motion.velocity
    wanted = x, y = x * top * scale, y * top * scale
    if x == vx and y == vy:
        return wanted
    dx, dy = x - vx, y - vy
    # The change takes `effort / top` ticks. Dividing is put off, because `top` can be 0.
    effort = sqrt(dx * dx + dy * dy) * motion.response * TICK_RATE
    if effort <= top:
        return wanted
    return vx + dx * top / effort, vy + dy * top / effort


def _at_most(dx: float, dy: float, top: float) -> Vec:
    size = length(dx, dy)
    return (dx, dy) if size <= top else (dx * top / size, dy * top / size)
