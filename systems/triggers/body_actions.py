"""Actions that are aimed at bodies. Triggers list them under `do`, and brains in a `do` node."""

from dataclasses import dataclass
from typing import Annotated, Literal

import esper
from annotated_types import Interval

from components import (
    Dead,
    Health,
    Hidden,
    Hurtboxes,
    PlayerControlled,
    Recovering,
    Targeting,
    Team,
    Transform,
)
from components.board import IMPASSABLE, UNSAFE, Ground
from components.hazards import Emitters
from components.requests import (
    DashRefills,
    Heals,
    Hides,
    Reloads,
    Removals,
    ShotClear,
    ShotClears,
    Teleport,
    Teleports,
)
from components.run import RandomStreams
from components.units import NO_SEAT, Damage, Fraction, Tiles, Vec, WeaponName, ticks
from systems.bodies.fair_attacks import in_view
from systems.bodies.lookups import attacker, position
from systems.physics.geometry import ahead, heading, toward
from systems.physics.ground import can_walk, overlaps
from systems.physics.limits import MAX_RADIUS
from systems.support.tick import Tick
from systems.triggers.targets import BodyAction, other_of
from systems.triggers.trigger_events import TriggerEvent
from systems.weapons import WeaponPlan
from systems.weapons.area_spawners import BeamSpawner, CircleSpawner
from systems.weapons.hazards import burst

BODY_ACTION_READS = (Health, Hurtboxes, Hidden, Recovering, Targeting)
BODY_ACTION_QUEUES = (Heals, Hides, Reloads, DashRefills, ShotClears, Removals, Teleports, Emitters)
"""A system that performs these actions must declare these, as well as `Transform`, `Team` and the like."""

TELEPORT_DIRECTIONS = 12


def _is_knight(body: int) -> bool:
    return esper.has_component(body, PlayerControlled)


@dataclass(frozen=True, kw_only=True)
class Heal(BodyAction):
    """Gives health back, up to what the body was spawned with."""

    points: Damage = 1.0
    fraction: Fraction = 0.0
    """A fraction of its full health to add as well."""

    def suits(self, tick: Tick, body: int) -> bool:
        health = esper.try_component(body, Health)
        return health is not None and 0 < health.points < health.full

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        tick[Heals].append(
            (body, self.points + self.fraction * esper.component_for_entity(body, Health).full)
        )


@dataclass(frozen=True, kw_only=True)
class ReloadAction(BodyAction):
    """Gives a body's guns ammunition back, and takes heat away. Only a full reload ends a jam."""

    fraction: Fraction = 1.0
    """How much of a full load, or of the heat at which it jams."""

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        tick[Reloads].append((body, self.fraction))


@dataclass(frozen=True, kw_only=True)
class RefillDash(BodyAction):
    """Gives a body one dash charge back at once."""

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        tick[DashRefills].append(body)


@dataclass(frozen=True, kw_only=True)
class ClearShots(BodyAction):
    """Makes the other teams' bullets vanish round a body. Beams and ground hazards stay."""

    within: Tiles = 3.0
    """Tiles from the body."""

    def suits(self, tick: Tick, body: int) -> bool:
        return esper.has_component(body, Team)

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        tick[ShotClears].append(ShotClear(position(body), self.within, attacker(body)))


@dataclass(frozen=True, kw_only=True)
class Hide(BodyAction):
    """Sinks a body into the floor, where it can walk but cannot attack, be hit or be targeted.

    A body that has come up stays up for at least a second. Knights cannot be hidden.
    """

    seconds: Annotated[float, Interval(ge=0.1, le=30)] = 2.0

    def suits(self, tick: Tick, body: int) -> bool:
        resting = esper.has_component(body, Hidden) or esper.has_component(body, Recovering)
        return esper.has_component(body, Hurtboxes) and not resting and not _is_knight(body)

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        tick[Hides].append((body, ticks(self.seconds)))


@dataclass(frozen=True, kw_only=True)
class TeleportAction(BodyAction):
    """Moves a body to a random spot in view, from which it could walk straight to the other body.

    With no other body, the spot is near where it stands. Unless it is a knight, a rune marks the spot first,
    for as long as an arrival's does.
    """

    distance: Annotated[float, Interval(ge=1, le=32)] = 5.0
    """Tiles from the other body. If there is no room, it tries half as far, and then stays."""

    def suits(self, tick: Tick, body: int) -> bool:
        return not esper.has_component(body, Dead)

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        other = event.body if self.who != "self" else other_of(event)
        centre = position(other if other and esper.entity_exists(other) else body)
        if spot := self._spot(tick, centre):
            due_at = tick.now + (0 if _is_knight(body) else ticks(tick.rules.waves.arrival))
            tick[Teleports].append(Teleport(body=body, near=spot, begins_at=tick.now, due_at=due_at))

    def _spot(self, tick: Tick, centre: Vec) -> Vec | None:
        ground, first = tick[Ground], int(tick[RandomStreams].triggers.random() * 360)
        for tiles in self.distance, self.distance / 2:
            for step in range(TELEPORT_DIRECTIONS):
                spot = ahead(centre, heading((first + 360 * step / TELEPORT_DIRECTIONS) % 360), tiles)
                is_free = in_view(tick, spot) and not overlaps(ground, spot, MAX_RADIUS, UNSAFE)
                if is_free and can_walk(ground, centre, spot, IMPASSABLE):
                    return spot
        return None


@dataclass(frozen=True, kw_only=True)
class Vanish(BodyAction):
    """Removes a body without killing it, so it pays nothing and leaves nothing. Knights are spared."""

    def suits(self, tick: Tick, body: int) -> bool:
        return not _is_knight(body)

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        tick[Removals].append(body)


@dataclass(frozen=True, kw_only=True)
class FireAction(BodyAction):
    """Fires a weapon once from where a body stands, toward the other body, even if the first then dies.

    The weapon's constraints are not asked. Unless a knight fires it, its bullets give warning first.
    """

    weapon: WeaponName
    at: Literal["body", "event"] = "body"
    """Where it is fired from. `event` is where the event happened, such as where a foe died."""

    def suits(self, tick: Tick, body: int) -> bool:
        return bool(self.weapon) and esper.has_component(body, Team)

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        by, at, other = attacker(body), position(body), other_of(event)
        aim = (other and toward(at, position(other))) or esper.component_for_entity(body, Transform).aim
        at = (self.at == "event" and event.at) or at
        spawners = tick.definitions[WeaponPlan][self.weapon].spawners
        # Beams and circles show warnings of their own.
        warns = by.seat == NO_SEAT and not all(isinstance(s, BeamSpawner | CircleSpawner) for s in spawners)
        burst(tick, self.weapon, by, at, aim, ticks(tick.rules.least_telegraph) if warns else 0)
