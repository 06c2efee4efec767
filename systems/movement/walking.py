"""Bodies move."""

from math import sqrt

import esper

from components import (
    Buffs,
    Dash,
    Footing,
    Intent,
    Jostle,
    Knockback,
    Melee,
    Motion,
    Pilot,
    Statuses,
    Transform,
    Traversal,
)
from components.board import IMPASSABLE, OBSTACLE, RUBBLE, SOLID, WET, Ground
from components.units import TICK_RATE, Vec
from systems.support.geometry import clamp, heading, length
from systems.support.ground import flags_at, walk
from systems.support.query import query, roster
from systems.support.system import System
from systems.support.tick import Tick

SHORE_GAP = 0.3
"""Tiles from the water at which edge assist turns a walker."""
FIRM_PUSH = 0.015
"""Tiles a tick of jostling that a body cannot walk against at all."""


class MovementSystem(System):
    """Move each body by its dash, vault or slide, or else by its intent, sliding along walls."""

    reads = (Intent, Dash, Traversal, Jostle, Knockback, Melee, Statuses, Buffs, Footing, Pilot, Ground)
    writes = (Transform, Motion)

    def process(self, tick: Tick) -> None:
        ground = tick.board.ground
        carried, haste = _carried(tick.now), _haste(tick)
        shoves = {entity: hit.shove for entity, (hit,) in query(Knockback) if tick.now < hit.until}
        party = {entity: transform for entity, (_, transform) in query(Pilot, Transform)}
        for entity, transform, motion, intent, footing, jostle in _movers():
            motion.origin = x, y = transform.x, transform.y
            blocking = OBSTACLE if footing else IMPASSABLE
            if entity in carried:
                (dx, dy), passes = carried[entity]
                blocking &= ~passes
                motion.velocity = _at_most(dx, dy, motion.speed / TICK_RATE)
            else:
                move = _along_shore(ground, (x, y), intent.move, footing) if footing else intent.move
                dx, dy = motion.velocity = _accelerated(motion, move, haste.get(entity, 1.0))
                if entity in shoves:
                    dx, dy = dx + shoves[entity][0], dy + shoves[entity][1]
                elif jostle and jostle.push != (0.0, 0.0):
                    dx, dy = _giving_way(dx, dy, jostle.push)
            if dx or dy:
                if entity in party and len(party) > 1:
                    dx, dy = _leashed(tick, transform, dx, dy, party)
                transform.x, transform.y = walk(ground, x, y, dx, dy, motion.radius, blocking)


@roster
def _movers() -> list[tuple[int, Transform, Motion, Intent, Footing | None, Jostle | None]]:
    return [
        (entity, *parts, esper.try_component(entity, Footing), esper.try_component(entity, Jostle))
        for entity, parts in query(Transform, Motion, Intent)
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
    """What the speed of each hurried or hindered body is multiplied by."""
    haste = {entity: statuses.speed for entity, (statuses,) in query(Statuses)}
    for entity, (buffs,) in query(Buffs):
        for buff in buffs.running:
            haste[entity] = haste.get(entity, 1.0) * buff.boon.speed
    for entity, (melee,) in query(Melee):
        if melee.swing:
            haste[entity] = haste.get(entity, 1.0) * tick.content.attacks[melee.swing.attack].mobility
    return haste


def _giving_way(dx: float, dy: float, push: Vec) -> Vec:
    """A jostled body's step. It stops pressing into the crowd, or a pack would squeeze into one spot."""
    x, y = push
    against = dx * x + dy * y
    keep = 1 - against / max(x * x + y * y, FIRM_PUSH * FIRM_PUSH) if against < 0 else 1.0
    return dx + x * keep, dy + y * keep


def _accelerated(motion: Motion, move: Vec, haste: float) -> Vec:
    top = motion.speed / TICK_RATE
    (vx, vy), wanted_x, wanted_y = motion.velocity, move[0] * top * haste, move[1] * top * haste
    if wanted_x == vx and wanted_y == vy:
        return wanted_x, wanted_y
    dx, dy = wanted_x - vx, wanted_y - vy
    ticks_needed = sqrt(dx * dx + dy * dy) * motion.response * TICK_RATE
    if ticks_needed <= top:
        return wanted_x, wanted_y
    return vx + dx * top / ticks_needed, vy + dy * top / ticks_needed


def _at_most(dx: float, dy: float, top: float) -> Vec:
    size = length(dx, dy)
    return (dx, dy) if size <= top else (dx * top / size, dy * top / size)


def _along_shore(ground: Ground, here: Vec, move: Vec, footing: Footing) -> Vec:
    """Edge assist: a shallow approach to water is turned to run beside it, at the same speed."""
    (x, y), (move_x, move_y) = here, move
    if not (move_x and move_y) or flags_at(ground, here) & WET:
        return move
    speed = length(move_x, move_y)
    shallow = speed * heading(footing.edge_assist)[1]
    sign_x, sign_y = 1 if move_x > 0 else -1, 1 if move_y > 0 else -1
    if abs(move_x) <= shallow and flags_at(ground, (x + sign_x * SHORE_GAP, y)) & WET:
        return 0.0, sign_y * speed
    if abs(move_y) <= shallow and flags_at(ground, (x, y + sign_y * SHORE_GAP)) & WET:
        return sign_x * speed, 0.0
    return move


def _leashed(tick: Tick, knight: Transform, dx: float, dy: float, party: dict[int, Transform]) -> Vec:
    """Cut short a step that would take the party wider than the view can show. It never adds one."""
    view = tick.rules.view
    wide, high = view.width * view.most_zoom - 2 * view.margin, view.height * view.most_zoom - 2 * view.margin
    for other in party.values():
        gap_x, gap_y = other.x - knight.x, other.y - knight.y
        dx = clamp(dx, min(0.0, gap_x - wide), max(0.0, gap_x + wide))
        dy = clamp(dy, min(0.0, gap_y - high), max(0.0, gap_y + high))
    return dx, dy
