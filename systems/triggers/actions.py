"""The "do" of a trigger."""

from dataclasses import dataclass
from typing import Annotated

import esper
from annotated_types import Interval

from components import Brain, EncounterMember, Hand, Seat, Team
from components.board import Encounters, SharedCamera
from components.definitions import Archetype
from components.level import Level
from components.requests import (
    Attacker,
    Award,
    Awards,
    Blast,
    Blasts,
    BuffGrants,
    CardGrants,
    EmberGrants,
    LifeGrants,
    PromptGrants,
    RelicGrants,
    ShieldGrants,
    StatusGrants,
)
from components.run import Inventory, Lives, RandomStreams
from components.units import (
    NO_SEAT,
    PARTY_TEAM,
    ArchetypeName,
    CardName,
    Damage,
    Points,
    PositiveCount,
    Radius,
    RelicName,
    StatusName,
    Vec,
)
from systems.bodies.archetypes import component_of
from systems.bodies.arrivals import announce_arrival, drop
from systems.bodies.lookups import living_knights, seats_in_use
from systems.bodies.teams import team_of_seat
from systems.items import Card
from systems.physics.geometry import contains
from systems.support.query import query
from systems.support.randomness import pick
from systems.support.tick import Tick
from systems.triggers.relics import Relic
from systems.triggers.trigger import Action
from systems.triggers.trigger_events import TriggerEvent


def seats_concerned(trigger_event: TriggerEvent) -> list[int]:
    """The occasion's seat, or every seat in use."""
    return [trigger_event.seat] if trigger_event.seat != NO_SEAT else [seat.index for seat in seats_in_use()]


def bodies_concerned(trigger_event: TriggerEvent) -> list[int]:
    """The enemy that the occasion is about, or else the knights of the seats concerned."""
    if not trigger_event.concerns_party:
        return [trigger_event.body]
    seats = seats_concerned(trigger_event)
    return [entity for entity, seat, _ in living_knights() if seat in seats]


def place_of(tick: Tick, trigger_event: TriggerEvent) -> Vec:
    """Where it happened, or else where the party is."""
    return trigger_event.at or tick[SharedCamera].respawn_anchor


def _fight_at(tick: Tick, trigger_event: TriggerEvent) -> str:
    """The zone that a spawned enemy joins. One that appears beyond the barriers must not hold the zone."""
    active, at = tick[Encounters].active, trigger_event.at
    if active is None:
        return ""
    member = esper.try_component(trigger_event.body, EncounterMember)
    by_a_fighter = trigger_event.seat != NO_SEAT or member is not None
    return active.zone.name if by_a_fighter or at is None or contains(active.zone.area, at) else ""


@dataclass(frozen=True, kw_only=True)
class SpawnAction(Action):
    """Puts pickups or enemies where it happened. Enemies give warning, and join any fight there."""

    archetype: ArchetypeName
    count: Annotated[int, Interval(ge=1, le=32)] = 1

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        if not self.archetype:
            return
        fights = component_of(tick.definitions[Archetype][self.archetype], Brain) is not None
        for _ in range(self.count):
            if fights:
                announce_arrival(
                    tick, self.archetype, place_of(tick, trigger_event), _fight_at(tick, trigger_event)
                )
            else:
                drop(tick, self.archetype, place_of(tick, trigger_event))


@dataclass(frozen=True, kw_only=True)
class BlastAction(Action):
    """An explosion where it happened, which hits the other teams."""

    radius: Radius = 2.0
    damage: Damage = 1.0
    statuses: tuple[StatusName, ...] = ()

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        if trigger_event.seat != NO_SEAT:
            team = team_of_seat(tick.mode, trigger_event.seat)
        else:
            own = esper.try_component(trigger_event.body, Team)
            team = own.id if own else PARTY_TEAM
        by = Attacker(seat=trigger_event.seat, archetype="blast", team=team)
        at = place_of(tick, trigger_event)
        tick[Blasts].append(
            Blast(at=at, by=by, radius=self.radius, damage=self.damage, statuses=self.statuses)
        )


@dataclass(frozen=True, kw_only=True)
class PromptAction(Action):
    """Tells the players something."""

    text: str
    """A key under `[prompts]` in the words, or the words themselves."""

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        tick[PromptGrants].append(self.text)


@dataclass(frozen=True, kw_only=True)
class GivePoints(Action):
    """Adds to the score."""

    points: Points

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        tick[Awards] += [
            Award(seat=seat, source="reward", points=self.points) for seat in seats_concerned(trigger_event)
        ]


@dataclass(frozen=True, kw_only=True)
class GiveEmbers(Action):
    """Adds to the party's embers."""

    count: PositiveCount = 1

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        tick[EmberGrants].append(self.count)


@dataclass(frozen=True, kw_only=True)
class GiveLife(Action):
    """Adds a shared life, up to the most that the party can hold."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        return tick[Lives].left + len(tick[LifeGrants]) >= tick.rules.lives.most

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        tick[LifeGrants].append(1)


@dataclass(frozen=True, kw_only=True)
class GiveRelic(Action):
    """Gives the party a relic."""

    relic: RelicName = ""
    """Empty for one at random that the party lacks."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        wanted = [self.relic] if self.relic else tick.definitions[Relic]
        return sum(name not in tick[Inventory].relics for name in wanted) <= len(tick[RelicGrants])

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        tick[RelicGrants].append(self.relic)


@dataclass(frozen=True, kw_only=True)
class GiveCard(Action):
    """Puts a card in a hand that has room."""

    card: CardName = ""
    """Empty for the top of the deck."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        held = sum(len(hand.cards) for _, (each, hand) in query(Seat, Hand) if each.index == seat)
        owed = sum(to == seat for to, _ in tick[CardGrants])
        return not tick[Level].cards or held + owed >= tick.rules.hand_size

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        tick[CardGrants] += [(seat, self.card) for seat in seats_concerned(trigger_event)]


@dataclass(frozen=True, kw_only=True)
class Cast(Action):
    """Starts a card's effect, as if it had been played."""

    card: CardName = ""
    """Empty for one at random."""

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        name = self.card or pick(tick[RandomStreams].triggers, sorted(tick.definitions[Card]))
        card = tick.definitions[Card][name]
        tick[BuffGrants] += [(body, card.as_buff(name, tick.now)) for body in bodies_concerned(trigger_event)]


@dataclass(frozen=True, kw_only=True)
class GiveShield(Action):
    """Raises a body's shield to a number of charges."""

    charges: PositiveCount = 1

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        tick[ShieldGrants] += [(body, self.charges) for body in bodies_concerned(trigger_event)]


@dataclass(frozen=True, kw_only=True)
class GiveStatus(Action):
    """Gives a body a status."""

    status: StatusName

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        tick[StatusGrants] += [(body, self.status) for body in bodies_concerned(trigger_event) if self.status]
