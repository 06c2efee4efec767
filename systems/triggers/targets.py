"""Chooses the bodies that an action applies to: itself, the other body, or its allies."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

import esper

from components import Dead, Health, Targeting, Team, Transform
from components.units import NO_SEAT, Tiles
from systems.bodies.lookups import living_knights, position
from systems.bodies.teams import team_of
from systems.physics.geometry import distance
from systems.support.query import query
from systems.support.tick import Tick
from systems.triggers.trigger import Action
from systems.triggers.trigger_events import TriggerEvent


@dataclass(frozen=True, kw_only=True)
class BodyAction(Action, ABC):
    """An action that is done to each of some bodies."""

    who: Literal["self", "other", "allies"] = "self"
    """`self` is the enemy or the knights that the event is about. `other` is the other side of a hit, or else
    the body's target. `allies` are the other bodies of its team."""
    radius: Tiles = 7.0
    """Tiles within which allies count."""

    def suits(self, tick: Tick, body: int) -> bool:
        """Whether the action can do anything to a body."""
        return True

    @abstractmethod
    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        """Do it to one body."""

    def bodies(self, tick: Tick, event: TriggerEvent) -> list[int]:
        """The bodies that it would act on."""
        if self.who == "other":
            found = [other_of(event)]
        else:
            found = own_bodies(event) if self.who == "self" else _allies(own_bodies(event), self.radius)
        return [body for body in found if body and esper.entity_exists(body) and self.suits(tick, body)]

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        for body in self.bodies(tick, event):
            self.act_on(tick, body, event)


def own_bodies(event: TriggerEvent) -> list[int]:
    """The enemy that an event is about, or else the knight of its seat, or else every knight."""
    if not event.concerns_party:
        return [event.body] if esper.entity_exists(event.body) else []
    return [entity for entity, seat, _ in living_knights() if event.seat in (seat, NO_SEAT)]


def other_of(event: TriggerEvent) -> int:
    """The other body in an event, or else the target of the body that it is about, or 0."""
    targeting = esper.try_component(event.body, Targeting)
    other = event.other or (targeting and targeting.target)
    return other if other and esper.entity_exists(other) else 0


def _allies(own: list[int], radius: float) -> list[int]:
    return [
        entity
        for entity, (body, team, _) in query(Transform, Team, Health)
        if entity not in own and not esper.has_component(entity, Dead)
        if any(team_of(one) == team.id and distance(position(one), (body.x, body.y)) <= radius for one in own)
    ]
