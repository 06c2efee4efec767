"""The actions that a trigger can list under `do`."""

from dataclasses import dataclass, replace
from typing import Annotated

import esper
from annotated_types import Interval

from components import Brain, EncounterMember, Hand, Seat, Team
from components.board import Encounters, SharedCamera
from components.definitions import Archetype
from components.level import Level
from components.offers import OfferKind, OfferRequests
from components.requests import (
    Attacker,
    Award,
    Awards,
    Blast,
    Blasts,
    BuffGrants,
    CardGrants,
    CurrencyGrants,
    LifeGrants,
    PromptGrants,
    RelicGrants,
    ShieldGrants,
    StatusGrants,
)
from components.run import Inventory, Lives, RandomStreams
from components.units import (
    EMBERS,
    NO_SEAT,
    PARTY_TEAM,
    ArchetypeName,
    CardName,
    CurrencyName,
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
from systems.bodies.lookups import seats_in_use
from systems.bodies.teams import team_of_seat
from systems.items import Card, full_deck
from systems.physics.geometry import contains
from systems.run_status.currencies import Currency, balance
from systems.support.query import query
from systems.support.randomness import pick
from systems.support.tick import Tick
from systems.triggers.relic_pool import gift_pool
from systems.triggers.targets import BodyAction, own_bodies
from systems.triggers.trigger import Action
from systems.triggers.trigger_events import TriggerEvent


def seats_concerned(event: TriggerEvent) -> list[int]:
    """Return the event's seat, or every seat in use if it has none."""
    return [event.seat] if event.seat != NO_SEAT else [seat.index for seat in seats_in_use()]


def place_of(tick: Tick, event: TriggerEvent) -> Vec:
    """Where it happened, or else where the party is."""
    return event.at or tick[SharedCamera].respawn_anchor


def _fight_at(tick: Tick, event: TriggerEvent) -> str:
    """Return the zone whose fight a spawned enemy joins, or "" for none.

    An enemy outside the barriers must not join, because the party could never clear the zone.
    """
    active, at = tick[Encounters].active, event.at
    if active is None:
        return ""
    member = esper.try_component(event.body, EncounterMember)
    by_a_fighter = event.seat != NO_SEAT or member is not None
    return active.zone.name if by_a_fighter or at is None or contains(active.zone.area, at) else ""


@dataclass(frozen=True, kw_only=True)
class SpawnAction(Action):
    """Puts pickups, allies or enemies where it happened. Enemies give warning, and join any fight there."""

    archetype: ArchetypeName
    count: Annotated[int, Interval(ge=1, le=32)] = 1

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        if not self.archetype:
            return
        archetype = tick.definitions[Archetype][self.archetype]
        team = component_of(archetype, Team)
        is_friend = team is not None and team.id == PARTY_TEAM and not tick.mode.versus
        fights = component_of(archetype, Brain) is not None and not is_friend
        owner = next(iter(own_bodies(event)), 0)
        for _ in range(self.count):
            if fights:
                announce_arrival(tick, self.archetype, place_of(tick, event), _fight_at(tick, event), owner)
            else:
                drop(tick, self.archetype, place_of(tick, event), brought_by=owner)


@dataclass(frozen=True, kw_only=True)
class BlastAction(Action):
    """An explosion where it happened, which hits the other teams."""

    radius: Radius = 2.0
    """The radius of the explosion, in tiles."""
    damage: Damage = 1.0
    """Health points taken from each body that it hits."""
    statuses: tuple[StatusName, ...] = ()

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        if event.seat != NO_SEAT:
            team = team_of_seat(tick.mode, event.seat)
        else:
            own = esper.try_component(event.body, Team)
            team = own.id if own else PARTY_TEAM
        by = Attacker(seat=event.seat, archetype="blast", team=team)
        at = place_of(tick, event)
        tick[Blasts].append(
            Blast(at=at, by=by, radius=self.radius, damage=self.damage, statuses=self.statuses)
        )


@dataclass(frozen=True, kw_only=True)
class PromptAction(Action):
    """Shows the players a message."""

    text: str
    """A key under `[prompts]` in the words, or the words themselves."""

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        tick[PromptGrants].append(self.text)


@dataclass(frozen=True, kw_only=True)
class GivePoints(Action):
    """Adds to the score."""

    points: Points

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        tick[Awards] += [
            Award(seat=seat, source="reward", points=self.points) for seat in seats_concerned(event)
        ]


@dataclass(frozen=True, kw_only=True)
class GiveEmbers(Action):
    """Adds to the party's embers."""

    count: PositiveCount = 1

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        tick[CurrencyGrants].append((EMBERS, self.count))


@dataclass(frozen=True, kw_only=True)
class GiveCurrency(Action):
    """Adds to any of the party's currencies, such as its keys."""

    currency: CurrencyName
    count: PositiveCount = 1

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        name = self.currency or EMBERS
        return balance(tick, name) >= tick.definitions[Currency][name].limit

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        tick[CurrencyGrants].append((self.currency or EMBERS, self.count))


@dataclass(frozen=True, kw_only=True)
class OfferRelics(Action):
    """Has each player pick one of three relics."""

    of: OfferKind = "relic"
    """`relic` offers any, `rare` leaves out the common ones, and `gun` offers two guns and a relic."""

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        tick[OfferRequests].append(self.of)


@dataclass(frozen=True, kw_only=True)
class GiveLife(Action):
    """Adds a shared life, up to the party's maximum."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        return tick[Lives].left + len(tick[LifeGrants]) >= tick.rules.lives.most

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        tick[LifeGrants].append(1)


@dataclass(frozen=True, kw_only=True)
class GiveRelic(Action):
    """Gives every knight a relic."""

    relic: RelicName = ""
    """Leave it empty for each knight to get a random relic that it lacks."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        return all(self._lacking(tick, each.index) <= len(tick[RelicGrants]) for each in seats_in_use())

    def _lacking(self, tick: Tick, seat: int) -> int:
        return self.relic not in tick[Inventory].relics[seat] if self.relic else len(gift_pool(tick, seat))

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        tick[RelicGrants].append((NO_SEAT, self.relic))


@dataclass(frozen=True, kw_only=True)
class GiveCard(Action):
    """Puts a card in a hand that has room."""

    card: CardName = ""
    """Leave it empty to draw the top card of the deck."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        held = sum(len(hand.cards) for _, (each, hand) in query(Seat, Hand) if each.index == seat)
        pending = sum(to == seat for to, _ in tick[CardGrants])
        return not tick[Level].cards or held + pending >= tick.rules.hand_size

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        tick[CardGrants] += [(seat, self.card) for seat in seats_concerned(event)]


@dataclass(frozen=True, kw_only=True)
class Cast(BodyAction):
    """Starts a card's effect, as if it had been played."""

    card: CardName = ""
    """Leave it empty for a random card."""

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        if self.card:
            BodyAction.perform(self, tick, event)
        elif deck := full_deck(tick):
            BodyAction.perform(replace(self, card=pick(tick[RandomStreams].triggers, deck)), tick, event)

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        tick[BuffGrants].append((body, tick.definitions[Card][self.card].as_buff(self.card, tick.now)))


@dataclass(frozen=True, kw_only=True)
class GiveShield(BodyAction):
    """Raises a body's shield to a number of charges."""

    charges: PositiveCount = 1

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        tick[ShieldGrants].append((body, self.charges))


@dataclass(frozen=True, kw_only=True)
class GiveStatus(BodyAction):
    """Gives a body a status."""

    status: StatusName

    def act_on(self, tick: Tick, body: int, event: TriggerEvent) -> None:
        if self.status:
            tick[StatusGrants].append((body, self.status))
