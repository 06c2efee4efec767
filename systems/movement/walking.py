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
FIRM_SQUARED = FIRM_PUSH * FIRM_PUSH


class MovementSystem(System):
    """Move each body by its dash, vault or slide, or else by its intent, sliding along walls."""

    reads = (Intent, Dash, Traversal, Jostle, Knockback, Melee, Statuses, Buffs, Footing, Pilot, Ground)
    writes = (Transform, Motion)

    def process(self, tick: Tick) -> None:
        ground, now = tick.board.ground, tick.now
        carried, haste = _carried(now), _haste(tick)
        party = {entity: (body.x, body.y) for entity, (_, body) in query(Pilot, Transform)}
        for entity, transform, motion, intent, footing, jostle, knockback, statuses in _movers():
            motion.origin = x, y = transform.x, transform.y
            blocking = OBSTACLE if footing else IMPASSABLE
            if entity in carried:
                (dx, dy), passes = carried[entity]
                blocking &= ~passes
                motion.velocity = _at_most(dx, dy, motion.speed / TICK_RATE)
            else:
                move = _along_shore(ground, (x, y), intent.move, footing) if footing else intent.move
                pace = statuses.speed if statuses else 1.0
                if entity in haste:
                    pace *= haste[entity]
                dx, dy = motion.velocity = _accelerated(motion, move, pace)
                if knockback and now < knockback.until:
                    dx, dy = dx + knockback.shove[0], dy + knockback.shove[1]
                elif jostle and jostle.push != (0.0, 0.0):
                    dx, dy = _giving_way(dx, dy, jostle.push)
            if dx or dy:
                is_leashed = entity in party and len(party) > 1 and entity not in carried
                if is_leashed and not flags_at(ground, (x, y)) & WET:
                    dx, dy = _leashed(tick, (x, y), dx, dy, party)
                transform.x, transform.y = walk(ground, x, y, dx, dy, motion.radius, blocking)


_Mover = tuple[
    int, Transform, Motion, Intent, Footing | None, Jostle | None, Knockback | None, Statuses | None
]


@roster
def _movers() -> list[_Mover]:
    maybe = esper.try_component
    return [
        (
            each,
            *parts,
            maybe(each, Footing),
            maybe(each, Jostle),
            maybe(each, Knockback),
            maybe(each, Statuses),
        )
        for each, parts in query(Transform, Motion, Intent)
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
    """What boons and swings multiply a body's speed by."""
    haste: dict[int, float] = {}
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


def _leashed(tick: Tick, knight: Vec, dx: float, dy: float, party: dict[int, Vec]) -> Vec:
    """Cut short a step that would take the party wider than the view can show. It never adds one."""
    view = tick.rules.view
    wide, high = view.width * view.most_zoom - 2 * view.margin, view.height * view.most_zoom - 2 * view.margin
    for other in party.values():
        gap_x, gap_y = other[0] - knight[0], other[1] - knight[1]
        if not (-wide < gap_x - dx < wide and -high < gap_y - dy < high):
            dx = clamp(dx, min(0.0, gap_x - wide), max(0.0, gap_x + wide))
            dy = clamp(dy, min(0.0, gap_y - high), max(0.0, gap_y + high))
    return dx, dy
