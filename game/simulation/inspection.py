"""Collects what the inspector shows about a match, as plain data."""

import dataclasses
import re
from collections.abc import Iterator
from typing import Any

import esper

from components import Brain, Hurtboxes, Melee, Motion, Pickup, Transform
from components.board import IMPASSABLE, Ground
from components.definitions import Attack
from components.inspection import Circle, Inspection
from components.markers import kind_name
from components.units import LONG_AGO, NEVER, Vec
from systems.behaviour_trees.tree import BehaviourTree
from systems.bodies.lookups import hurtbox_centre
from systems.physics.geometry import ahead
from systems.physics.ground import can_walk
from systems.physics.limits import MAX_RADIUS
from systems.physics.navigation import route
from systems.support.query import query
from systems.support.tick import Tick


def inspection(
    tick: Tick, entity: int | None, system_times: tuple[tuple[str, float], ...], next_system: str
) -> Inspection:
    """Everything that the inspector draws, with the details of one entity."""
    parts: tuple[object, ...] = (
        esper.components_for_entity(entity) if entity and esper.entity_exists(entity) else ()
    )
    brain = next((part for part in parts if isinstance(part, Brain)), None)
    tree = tick.definitions[BehaviourTree][brain.tree].numbered_root.walk() if brain else ()
    return Inspection(
        circles=tuple(_circles(tick)),
        paths=tuple(_paths(tick)),
        candidates=tuple(spot for _, (each,) in query(Brain) for spot in each.candidates),
        components=tuple((type(part).__name__, _fields(part)) for part in parts),
        tree=tuple(
            (
                depth,
                kind_name(type(branch.node)),
                brain is not None and branch.number in brain.running,
            )
            for depth, branch in tree
        ),
        system_times=system_times,
        next_system=next_system,
    )


def _circles(tick: Tick) -> Iterator[Circle]:
    for entity, (body, motion) in query(Transform, Motion):
        yield Circle("body", body.x, body.y, min(motion.radius, MAX_RADIUS), entity)
    for entity, (body, hurtboxes) in query(Transform, Hurtboxes):
        for box in hurtboxes.boxes:
            yield Circle("hurtbox", *hurtbox_centre(body, box), box.radius, entity)
    for entity, (body, melee) in query(Transform, Melee):
        if melee.swing and tick.now < melee.swing.recovers_at:
            attack = tick.definitions[Attack][melee.swing.attack]
            yield Circle(
                "hitbox", *ahead((body.x, body.y), melee.swing.direction, attack.ahead), attack.radius, entity
            )
    for entity, (body, pickup) in query(Transform, Pickup):
        yield Circle("touch", body.x, body.y, pickup.radius, entity)


def _paths(tick: Tick) -> Iterator[tuple[Vec, ...]]:
    ground = tick[Ground]
    for _, (body, brain) in query(Transform, Brain):
        if brain.goal:
            here = body.x, body.y
            detour = [] if can_walk(ground, here, brain.goal, IMPASSABLE) else route(ground, here, brain.goal)
            yield here, *detour, brain.goal


def _fields(component: Any) -> tuple[tuple[str, str], ...]:
    return tuple(
        (field.name, _shown(getattr(component, field.name))) for field in dataclasses.fields(component)
    )


def _shown(value: object) -> str:
    if value in (LONG_AGO, NEVER):
        return "never"
    return re.sub(r"-?\d+\.\d+(e-?\d+)?", lambda number: f"{float(number[0]):.2f}", str(value))
