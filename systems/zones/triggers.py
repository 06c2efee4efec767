"""When, if, do."""

from collections.abc import Iterator

import esper

from components import Dead, EncounterMember, Identity, Pilot, Seat, Transform, Triggers
from components.board import Encounters, Lookout, Sky, SpentTriggers, Whereabouts
from components.events import ArrivalBegan
from components.level import Area
from components.requests import ALL_GIFTS, Arrivals, Blasts
from components.run import Dice, Hoard, Lives, Outcome
from systems.support.bodies import position, seat_of
from systems.support.geometry import contains
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.support.triggers import Trigger
from systems.support.triggers.occasions import HEARD, HEARD_BY_ALL, Occasion, occasions

MAX_PER_TICK = 64
"""So that triggers which set each other off cannot run away."""

Listener = tuple[tuple[str, int], Trigger]
"""A trigger, after the key by which it is remembered as spent."""


class TriggerSystem(System):
    """Answer this tick's events with the triggers of the level, its areas, the relics and the bodies."""

    reads = (
        Transform,
        Identity,
        Pilot,
        Seat,
        Dead,
        EncounterMember,
        Hoard,
        Lives,
        Sky,
        Encounters,
        Whereabouts,
        Lookout,
        Outcome,
        *HEARD,
    )
    writes = (SpentTriggers, Triggers)
    appends = (Blasts, Arrivals, Dice, *ALL_GIFTS, ArrivalBegan)

    def process(self, tick: Tick) -> None:
        level = tick.board.level
        if tick.outcome.result or not (level.triggers or level.areas or tick.hoard.relics or query(Triggers)):
            return
        happened, left = occasions(tick.events), MAX_PER_TICK
        for occasion in happened:
            for listener in _listeners(tick, occasion):
                if left and _run(tick, listener, occasion):
                    left -= 1
        # These come once to each entity, so they need no limit, and none in a crowd is left out.
        for occasion in _for_each_entity(happened):
            for listener in _own_triggers(tick, occasion.body):
                _run(tick, listener, occasion)


def _run(tick: Tick, listener: Listener, occasion: Occasion) -> bool:
    (key, trigger), spent = listener, tick.board.spent_triggers
    if not trigger.answers(tick, occasion) or key in spent:
        return False
    trigger.perform(tick, occasion)
    if trigger.once:
        spent.append(key)
    return True


def _listeners(tick: Tick, occasion: Occasion) -> Iterator[Listener]:
    """The triggers of the entity concerned, and if a knight is concerned, all that hear the party."""
    if occasion.concerns_party:
        for relic in tick.hoard.relics:
            for number, trigger in enumerate(tick.content.relics[relic].triggers, 1):
                yield (relic, number), trigger
    yield from _own_triggers(tick, occasion.body)
    if occasion.concerns_party:
        for knight, (pilot, _) in query(Pilot, Triggers):
            if pilot.seat == occasion.seat and knight != occasion.body:
                yield from _own_triggers(tick, knight)
        level = tick.board.level
        in_areas = [name for area in level.areas if _hears(tick, area, occasion) for name in area.triggers]
        yield from _named(tick, (*level.triggers, *in_areas))


def _hears(tick: Tick, area: Area, occasion: Occasion) -> bool:
    if occasion.when in ("enter_area", "leave_area"):
        return occasion.name == area.name
    if occasion.at:
        return contains(area.area, occasion.at)
    # An event with no place, such as the Eclipse, is heard where a knight is.
    return any((False, area.name) in places for places in tick.board.whereabouts.places.values())


def _for_each_entity(happened: list[Occasion]) -> Iterator[Occasion]:
    """Each entity's own arrival, and its own copy of the events that everything hears."""
    shared = [occasion for occasion in happened if occasion.when in HEARD_BY_ALL]
    for entity, (own, identity) in query(Triggers, Identity):
        if (own.arrived and not shared) or esper.has_component(entity, Dead):
            continue
        at, seat = position(entity), seat_of(entity)
        if not own.arrived:
            own.arrived = True
            yield Occasion("arrive", at, seat, entity, identity.archetype)
        yield from (occasion._replace(at=at, seat=seat, body=entity) for occasion in shared)


def _own_triggers(tick: Tick, entity: int) -> Iterator[Listener]:
    own = esper.try_component(entity, Triggers)
    return _named(tick, own.names if own else ())


def _named(tick: Tick, names: tuple[str, ...]) -> Iterator[Listener]:
    return (((name, 0), tick.content.triggers[name]) for name in names if name)
