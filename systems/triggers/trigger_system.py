"""When, if, do."""

from collections.abc import Iterator

import esper

from components import Dead, EncounterMember, Identity, PlayerControlled, Seat, Team, Transform, Triggers
from components.board import Encounters, SharedCamera, Sky, SpentTriggers, ZoneTracker
from components.events import ArrivalBegan, Events
from components.level import Area, Level
from components.requests import ALL_GRANTS, Arrivals, Blasts
from components.run import Inventory, Lives, RandomStreams
from systems.bodies.lookups import position, seat_of
from systems.physics.geometry import contains
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers import Trigger
from systems.triggers.relics import Relic
from systems.triggers.trigger_events import HEARD_BY_ALL, SOURCE_EVENTS, TriggerEvent, trigger_events

MAX_PER_TICK = 64
"""So that triggers which set each other off cannot run away."""

Listener = tuple[tuple[str, int], Trigger]
"""A trigger, after the key by which it is remembered as spent."""


class TriggerSystem(System):
    """Answer this tick's events with the triggers of the level, its areas, the relics and the bodies."""

    reads = (
        Identity,
        Dead,
        Transform,
        PlayerControlled,
        EncounterMember,
        Team,
        Seat,
        Level,
        Inventory,
        ZoneTracker,
        SharedCamera,
        Encounters,
        Sky,
        Lives,
        *SOURCE_EVENTS,
    )
    writes = (SpentTriggers, Triggers)
    appends = (Blasts, Arrivals, RandomStreams, *ALL_GRANTS, ArrivalBegan)

    def process(self, tick: Tick) -> None:
        level = tick[Level]
        if not (tick[Events].of(*SOURCE_EVENTS) or query(Triggers)):
            return
        if not (level.triggers or level.areas or tick[Inventory].relics or query(Triggers)):
            return
        happened, left = trigger_events(tick[Events]), MAX_PER_TICK
        for trigger_event in happened:
            for listener in _listeners(tick, trigger_event):
                if left and _run(tick, listener, trigger_event):
                    left -= 1
        # These come once to each entity, so they need no limit, and none in a crowd is left out.
        for trigger_event in _for_each_entity(happened):
            for listener in _own_triggers(tick, trigger_event.body):
                _run(tick, listener, trigger_event)


def _run(tick: Tick, listener: Listener, trigger_event: TriggerEvent) -> bool:
    (key, trigger), spent = listener, tick[SpentTriggers]
    if not trigger.answers(tick, trigger_event) or key in spent:
        return False
    trigger.perform(tick, trigger_event)
    if trigger.once:
        spent.append(key)
    return True


def _listeners(tick: Tick, trigger_event: TriggerEvent) -> Iterator[Listener]:
    """The triggers of the entity concerned, and if a knight is concerned, all that hear the party."""
    if trigger_event.concerns_party:
        for relic in tick[Inventory].relics:
            for number, trigger in enumerate(tick.definitions[Relic][relic].triggers, 1):
                yield (relic, number), trigger
    yield from _own_triggers(tick, trigger_event.body)
    if trigger_event.concerns_party:
        for knight, (player, _) in query(PlayerControlled, Triggers):
            if player.seat == trigger_event.seat and knight != trigger_event.body:
                yield from _own_triggers(tick, knight)
        level = tick[Level]
        in_areas = [
            name for area in level.areas if _hears(tick, area, trigger_event) for name in area.triggers
        ]
        yield from _named(tick, (*level.triggers, *in_areas))


def _hears(tick: Tick, area: Area, trigger_event: TriggerEvent) -> bool:
    if trigger_event.when in ("enter_area", "leave_area"):
        return trigger_event.name == area.name
    if trigger_event.at:
        return contains(area.area, trigger_event.at)
    # An event with no place, such as the Eclipse, is heard where a knight is.
    return any((False, area.name) in places for places in tick[ZoneTracker].places.values())


def _for_each_entity(happened: list[TriggerEvent]) -> Iterator[TriggerEvent]:
    """Each entity's own arrival, and its own copy of the events that everything hears."""
    shared = [trigger_event for trigger_event in happened if trigger_event.when in HEARD_BY_ALL]
    for entity, (own, identity) in query(Triggers, Identity):
        if (own.arrived and not shared) or esper.has_component(entity, Dead):
            continue
        at, seat = position(entity), seat_of(entity)
        if not own.arrived:
            own.arrived = True
            yield TriggerEvent("arrive", at, seat, entity, identity.archetype)
        yield from (trigger_event._replace(at=at, seat=seat, body=entity) for trigger_event in shared)


def _own_triggers(tick: Tick, entity: int) -> Iterator[Listener]:
    own = esper.try_component(entity, Triggers)
    return _named(tick, own.names if own else ())


def _named(tick: Tick, names: tuple[str, ...]) -> Iterator[Listener]:
    return (((name, 0), tick.definitions[Trigger][name]) for name in names if name)
