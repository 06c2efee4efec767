"""Turning an archetype into an entity."""

import dataclasses
from typing import Any

import esper

from components import (
    Boss,
    Brain,
    Dash,
    DashVictims,
    Health,
    Identity,
    Jostle,
    Melee,
    Motion,
    Pickup,
    Protection,
    Stock,
    Team,
    Transform,
    Weapon,
)
from components.definitions import Archetype
from components.events import ArrivalBegan
from components.requests import Arrival
from components.units import Vec, ticks
from systems.support.bodies import seats_in_use
from systems.support.query import create
from systems.support.tick import Tick

MOST_ENTITIES = 5000
"""Arrivals wait while this many things exist."""


def bundle(archetype: Archetype, at: Vec, *extra: object) -> tuple[object, ...]:
    """An archetype's components, fresh unless frozen, at a point. Extras replace those of their type."""
    parts: dict[type, Any] = {Transform: Transform(), Identity: Identity(archetype=archetype.name)}
    prototype: Any
    for prototype in archetype.components:
        frozen = prototype.__dataclass_params__.frozen
        parts[type(prototype)] = prototype if frozen else dataclasses.replace(prototype)
    parts[Transform].x, parts[Transform].y = at
    if Pickup in parts:
        parts[Stock] = Stock(restocks=False)
    if Motion in parts:
        parts[Motion].origin = at
        if Brain in parts:
            parts[Jostle] = Jostle(radius=parts[Motion].radius)
    if Health in parts:
        parts[Health].full = parts[Health].points
    if Dash in parts:
        parts[Dash].charges = parts[Dash].capacity
        parts[DashVictims] = DashVictims()
    return tuple((parts | {type(part): part for part in extra}).values())


def spawn(tick: Tick, archetype: Archetype, at: Vec, *extra: object) -> int:
    """Create an entity. A hostile one is fitted to the difficulty and the party."""
    components = bundle(archetype, at, *extra)
    fit_to_run(tick, components)
    entity = create(*components)
    if protection := esper.try_component(entity, Protection):
        protect(tick, protection)
    return entity


def protect(tick: Tick, protection: Protection) -> None:
    """Have a body's protection last its whole time from the next tick."""
    protection.until = tick.now + 1 + ticks(protection.duration)


def fit_to_run(tick: Tick, components: tuple[object, ...]) -> None:
    """Scale a hostile body's speed and attacks by the difficulty, and a boss's health by the party."""
    parts: dict[type, Any] = {type(part): part for part in components}
    if Team not in parts or not parts[Team].hostile:
        return
    tuning = tick.director.tuning
    if Motion in parts:
        parts[Motion].speed *= tuning.enemy_speed
    for attack in parts.keys() & {Weapon, Melee}:
        parts[attack].interval_scale = tuning.attack_interval
    if Boss in parts and Health in parts:
        scale = 1 + parts[Boss].health_per_seat * max(0, len(seats_in_use()) - 1)
        parts[Health].points *= scale
        parts[Health].full *= scale


def announce_arrival(tick: Tick, archetype: str, at: Vec, zone: str) -> None:
    """Start the warning after which an enemy appears."""
    due_at = tick.now + ticks(tick.rules.waves.arrival)
    tick.board.arrivals.append(
        Arrival(archetype=archetype, at=at, begins_at=tick.now, due_at=due_at, zone=zone)
    )
    tick.events.append(ArrivalBegan(at=at))


def drop(tick: Tick, archetype: str, at: Vec, zone: str = "") -> None:
    """Have something appear with no warning, as soon as the spawning stage next runs."""
    tick.board.arrivals.append(
        Arrival(archetype=archetype, at=at, begins_at=tick.now, due_at=tick.now, zone=zone)
    )
