"""Conditions on the bodies that an event is about."""

from dataclasses import dataclass
from typing import Literal

import esper

from components import Intent, Statuses, Weapon
from components.board import Ground
from components.units import StatusName, Tiles, ticks
from systems.bodies.lookups import position
from systems.bodies.teams import opponents, team_of
from systems.physics.geometry import distance
from systems.physics.ground import in_sight
from systems.support.tick import Tick
from systems.triggers.targets import other_of, own_bodies
from systems.triggers.trigger import Condition
from systems.triggers.trigger_events import TriggerEvent

BODY_CONDITION_READS = (Intent, Statuses, Weapon)
"""A system that tests these conditions must read these, as well as `Transform`, `Team` and the like."""

FIRING_SECONDS = 0.5


@dataclass(frozen=True, kw_only=True)
class Doing(Condition):
    """The body is doing this."""

    what: Literal["firing", "not_firing", "standing_still"]
    """It counts as firing for half a second after a shot, so that tapping is the same as holding."""

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        return any(self._matches(tick, body) for body in own_bodies(event))

    def _matches(self, tick: Tick, body: int) -> bool:
        intent, weapon = esper.try_component(body, Intent), esper.try_component(body, Weapon)
        if self.what == "standing_still":
            return intent is None or intent.move == (0.0, 0.0)
        slots = weapon.armed.values() if weapon else ()
        has_fired = any(tick.now - slot.fired_at <= ticks(FIRING_SECONDS) for slot in slots)
        return (has_fired or bool(intent and intent.fire)) == (self.what == "firing")


@dataclass(frozen=True, kw_only=True)
class FoeInSight(Condition):
    """The body can see one of another team."""

    within: Tiles = 12.0
    """How near it must be, in tiles."""

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        return any(
            distance(here, (foe.x, foe.y)) <= self.within and in_sight(tick[Ground], here, (foe.x, foe.y))
            for body in own_bodies(event)
            for here in [position(body)]
            for foe in opponents()[team_of(body)].values()
        )


@dataclass(frozen=True, kw_only=True)
class OtherAt(Condition):
    """The other body in a hit is between two distances away."""

    near: Tiles = 0.0
    far: Tiles = 512.0

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        other = other_of(event)
        gaps = (distance(position(body), position(other)) for body in own_bodies(event) if other)
        return any(self.near <= gap <= self.far for gap in gaps)


@dataclass(frozen=True, kw_only=True)
class OtherHas(Condition):
    """The other body in a hit has a status."""

    status: StatusName

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        statuses = esper.try_component(other_of(event), Statuses)
        return statuses is not None and self.status in statuses.active
