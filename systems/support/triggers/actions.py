"""The "do" of a trigger."""

from dataclasses import dataclass
from typing import Annotated

import esper
from annotated_types import Interval

from components import Brain, EncounterMember, Hand, Seat, Team, requests
from components.requests import Attacker, Award
from components.units import (
    NO_SEAT,
    ArchetypeName,
    CardName,
    Damage,
    Points,
    Radius,
    RelicName,
    Several,
    StatusName,
    Vec,
)
from systems.support.archetypes import part_of
from systems.support.bodies import living_knights, seats_in_use
from systems.support.dice import pick
from systems.support.geometry import contains
from systems.support.query import query
from systems.support.spawning import announce_arrival, drop
from systems.support.tick import Tick
from systems.support.triggers.occasions import Occasion
from systems.support.triggers.trigger import Action


def seats_concerned(occasion: Occasion) -> list[int]:
    """The occasion's seat, or every seat in use."""
    return [occasion.seat] if occasion.seat != NO_SEAT else [seat.index for seat in seats_in_use()]


def bodies_concerned(occasion: Occasion) -> list[int]:
    """The enemy that the occasion is about, or else the knights of the seats concerned."""
    if not occasion.concerns_party:
        return [occasion.body]
    seats = seats_concerned(occasion)
    return [entity for entity, seat, _ in living_knights() if seat in seats]


def place_of(tick: Tick, occasion: Occasion) -> Vec:
    """Where it happened, or else where the party is."""
    return occasion.at or tick.board.lookout.rally


def _fight_at(tick: Tick, occasion: Occasion) -> str:
    """The zone that a spawned enemy joins. One that appears beyond the barriers must not hold the zone."""
    active = tick.board.encounters.active
    if active is None:
        return ""
    member = esper.try_component(occasion.body, EncounterMember)
    by_a_fighter = occasion.seat != NO_SEAT or bool(member)
    in_the_fight = by_a_fighter or occasion.at is None or contains(active.zone.area, occasion.at)
    return active.zone.name if in_the_fight else ""


@dataclass(frozen=True, kw_only=True)
class Spawn(Action):
    """Puts pickups or enemies where it happened. Enemies give warning, and join any fight there."""

    archetype: ArchetypeName
    count: Annotated[int, Interval(ge=1, le=32)] = 1

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        if not self.archetype:
            return
        fights = part_of(tick.content.archetypes[self.archetype], Brain) is not None
        for _ in range(self.count):
            if fights:
                announce_arrival(tick, self.archetype, place_of(tick, occasion), _fight_at(tick, occasion))
            else:
                drop(tick, self.archetype, place_of(tick, occasion))


@dataclass(frozen=True, kw_only=True)
class Blast(Action):
    """An explosion where it happened, which hits the other side."""

    radius: Radius = 2.0
    damage: Damage = 1.0
    statuses: tuple[StatusName, ...] = ()

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        team = esper.try_component(occasion.body, Team)
        hostile = not occasion.concerns_party and team is not None and team.hostile
        by = Attacker(seat=occasion.seat, archetype="blast", hostile=hostile)
        at = place_of(tick, occasion)
        tick.blasts.append(
            requests.Blast(at=at, by=by, radius=self.radius, damage=self.damage, statuses=self.statuses)
        )


@dataclass(frozen=True, kw_only=True)
class Prompt(Action):
    """Tells the players something."""

    text: str
    """A key under `[prompts]` in the words, or the words themselves."""

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        tick.gifts.prompts.append(self.text)


@dataclass(frozen=True, kw_only=True)
class GivePoints(Action):
    """Adds to the score."""

    points: Points

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        tick.gifts.awards += [
            Award(seat=seat, source="reward", points=self.points) for seat in seats_concerned(occasion)
        ]


@dataclass(frozen=True, kw_only=True)
class GiveEmbers(Action):
    """Adds to the party's embers."""

    count: Several = 1

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        tick.gifts.embers.append(self.count)


@dataclass(frozen=True, kw_only=True)
class GiveLife(Action):
    """Adds a shared life, up to the most that the party can hold."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        return tick.lives.left + len(tick.gifts.lives) >= tick.rules.lives.most

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        tick.gifts.lives.append(1)


@dataclass(frozen=True, kw_only=True)
class GiveRelic(Action):
    """Gives the party a relic."""

    relic: RelicName = ""
    """Empty for one at random that the party lacks."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        wanted = [self.relic] if self.relic else tick.content.relics
        return sum(name not in tick.hoard.relics for name in wanted) <= len(tick.gifts.relics)

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        tick.gifts.relics.append(self.relic)


@dataclass(frozen=True, kw_only=True)
class GiveCard(Action):
    """Puts a card in a hand that has room."""

    card: CardName = ""
    """Empty for the top of the deck."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        held = sum(len(hand.cards) for _, (each, hand) in query(Seat, Hand) if each.index == seat)
        owed = sum(to == seat for to, _ in tick.gifts.cards)
        return not tick.board.level.cards or held + owed >= tick.rules.hand_size

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        tick.gifts.cards += [(seat, self.card) for seat in seats_concerned(occasion)]


@dataclass(frozen=True, kw_only=True)
class Cast(Action):
    """Starts a card's effect, as if it had been played."""

    card: CardName = ""
    """Empty for one at random."""

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        name = self.card or pick(tick.dice.triggers, sorted(tick.content.cards))
        card = tick.content.cards[name]
        tick.gifts.buffs += [(body, card.as_buff(name, tick.now)) for body in bodies_concerned(occasion)]


@dataclass(frozen=True, kw_only=True)
class GiveShield(Action):
    """Raises a body's shield to a number of charges."""

    charges: Several = 1

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        tick.gifts.shields += [(body, self.charges) for body in bodies_concerned(occasion)]


@dataclass(frozen=True, kw_only=True)
class GiveStatus(Action):
    """Gives a body a status."""

    status: StatusName

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        tick.gifts.statuses += [(body, self.status) for body in bodies_concerned(occasion) if self.status]
