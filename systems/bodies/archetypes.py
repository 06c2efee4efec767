"""Looking inside an archetype, and copying its components for a new entity."""

import dataclasses
from typing import Any, TypeVar

from components import (
    Brain,
    Dash,
    DashVictims,
    Elite,
    Footing,
    Health,
    Identity,
    Motion,
    Pickup,
    PickupState,
    Separation,
    ShoreSteering,
    Transform,
)
from components.definitions import Archetype
from components.units import Vec
from systems.bodies.elites import apply_elite_factors

Component = TypeVar("Component")


def component_of(archetype: Archetype, kind: type[Component]) -> Component | None:
    """An archetype's component of one type, if it has one."""
    for part in archetype.components:
        if isinstance(part, kind):
            return part
    return None


def bundle(archetype: Archetype, at: Vec, *extra: object) -> tuple[object, ...]:
    """Return an archetype's components for a new entity at a point.

    Mutable components are copied, and frozen ones are shared. Each of `extra` replaces the one of its type.
    """
    parts: dict[type, Any] = {Transform: Transform(), Identity: Identity(archetype=archetype.name)}
    prototype: Any
    for prototype in archetype.components:
        frozen = prototype.__dataclass_params__.frozen
        parts[type(prototype)] = prototype if frozen else dataclasses.replace(prototype)
    parts[Transform].x, parts[Transform].y = at
    # Set the starting values, and add the internal components that go with these.
    if Elite in parts:
        apply_elite_factors(parts)
    if Pickup in parts:
        parts[PickupState] = PickupState(restocks=False)
    if Motion in parts:
        parts[Motion].origin = at
        if Brain in parts:
            parts[Separation] = Separation(radius=parts[Motion].radius)
    if Footing in parts:
        parts[ShoreSteering] = ShoreSteering()
    if Health in parts:
        parts[Health].full = parts[Health].points
    if Dash in parts:
        parts[Dash].charges = parts[Dash].capacity
        parts[DashVictims] = DashVictims()
    return tuple((parts | {type(part): part for part in extra}).values())
