"""Runs the triggers that this tick's events set off."""

from collections.abc import Iterator

import esper

from components import Dead, EncounterMember, Identity, PlayerControlled, Seat, Team, Transform, Triggers
from components.board import Encounters, Ground, SharedCamera, Sky, SpentTriggers, ZoneTracker
from components.events import ArrivalBegan, Events, RewardGiven
from components.level import Area, Level
from components.requests import ALL_GRANTS, Arrivals, Blasts
from components.run import Inventory, Lives, RandomStreams, RelicTimers
from components.units import NO_SEAT, ticks
from systems.bodies.lookups import living_knights, position, seat_of, seats_in_use
from systems.physics.geometry import contains
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers import Trigger
from systems.triggers.body_actions import BODY_ACTION_QUEUES, BODY_ACTION_READS
from systems.triggers.body_conditions import BODY_CONDITION_READS
from systems.triggers.relics import Relic, RelicTrigger
from systems.triggers.rewards import give_rewards
from systems.triggers.trigger_events import HEARD_BY_ALL, SOURCE_EVENTS, TriggerEvent, When, trigger_events

MAX_PER_TICK = 64
"""The limit on triggers run in one tick, so that triggers which set each other off cannot run away."""

Listener = tuple[tuple[str, int], Trigger]
"""A trigger, paired with the key under which `SpentTriggers` records that it has run."""


class TriggerSystem(System):
    """Run the matching triggers of the level, its areas, each seat's relics and individual entities."""

    reads = (
        Identity,
        Dead,
        Transform,
        PlayerControlled,
        EncounterMember,
        Team,
        Seat,
        Ground,
        *BODY_ACTION_READS,
        *BODY_CONDITION_READS,
        Level,
        Inventory,
        ZoneTracker,
        SharedCamera,
        Encounters,
        Sky,
        Lives,
        *SOURCE_EVENTS,
    )
    appends = (*BODY_ACTION_QUEUES, Blasts, Arrivals, RandomStreams, *ALL_GRANTS, ArrivalBegan, RewardGiven)
    writes = (SpentTriggers, RelicTimers, Triggers)

    def process(self, tick: Tick) -> None:
        give_rewards(tick)
        level = tick[Level]
        if not (level.triggers or tick.vows or level.areas or any(tick[Inventory].relics) or query(Triggers)):
            return
        for listener, event in _due_timers(tick):
            _run(tick, listener, event)
        if not (tick[Events].of(*SOURCE_EVENTS) or query(Triggers)):
            return
        happened, budget = trigger_events(tick[Events]), MAX_PER_TICK
        for event in happened:
            for listener, heard in _deliveries(tick, event):
                if budget and _run(tick, listener, heard):
                    budget -= 1
        # Each entity gets these only once, so they need no limit. A limit would skip some of a large crowd.
        for event in _for_each_entity(happened):
            for listener in _own_triggers(tick, event.body):
                _run(tick, listener, event)


def _run(tick: Tick, listener: Listener, event: TriggerEvent) -> bool:
    (key, trigger), spent = listener, tick[SpentTriggers]
    if tick.now < tick[RelicTimers].ready_at.get(key, 0) or not trigger.matches(tick, event) or key in spent:
        return False
    if isinstance(trigger, RelicTrigger) and not _count_event(tick, key, trigger):
        return False
    trigger.perform(tick, event)
    if trigger.once:
        spent.append(key)
    return True


def _count_event(tick: Tick, key: tuple[str, int], trigger: RelicTrigger) -> bool:
    """Count a matching event. If it is the one that runs the trigger, start the cooldown and return True."""
    timers = tick[RelicTimers]
    if (count := timers.counts.pop(key, 0) + 1) < trigger.every:
        timers.counts[key] = count
        return False
    if trigger.cooldown:
        timers.ready_at[key] = tick.now + ticks(trigger.cooldown)
    return True


def _due_timers(tick: Tick) -> Iterator[tuple[Listener, TriggerEvent]]:
    """The timers that are due. A body's timers count from its arrival, and the rest from the run's start."""
    event = TriggerEvent("timer", None, NO_SEAT)
    for listener, heard in _deliveries(tick, event):
        if _is_due(listener[1], tick.run_time):
            yield listener, heard
    for entity, (own, _) in query(Triggers, Identity):
        own.age += 1
        for listener in _listeners_named(tick, own.names):
            if _is_due(listener[1], own.age) and not esper.has_component(entity, Dead):
                yield listener, TriggerEvent("timer", position(entity), seat_of(entity), entity)


def _is_due(trigger: Trigger, elapsed: int) -> bool:
    return trigger.when == "timer" and elapsed % ticks(trigger.seconds) == 0


def _deliveries(tick: Tick, event: TriggerEvent) -> Iterator[tuple[Listener, TriggerEvent]]:
    """Each trigger that listens for an event, with the version of the event that it is given."""
    if event.seat != NO_SEAT:
        yield from ((listener, event) for listener in _relic_triggers(tick, event.seat, event.when))
    elif event.concerns_party:
        # An event with no seat, such as a cleared wave, reaches each relic as if its owner had caused it.
        knights = {seat: (knight, at) for knight, seat, at in living_knights()}
        for seat in seats_in_use():
            knight, at = knights.get(seat.index, (0, None))
            for listener in _relic_triggers(tick, seat.index, event.when):
                yield listener, event._replace(seat=seat.index, body=knight, at=event.at or at)
    yield from ((listener, event) for listener in _listeners(tick, event))


def _relic_triggers(tick: Tick, seat: int, when: When) -> Iterator[Listener]:
    for relic in tick[Inventory].relics[seat]:
        for number, trigger in enumerate(tick.definitions[Relic][relic].triggers, 1):
            if trigger.when == when:
                yield (f"{relic}/{seat}", number), trigger


def _listeners(tick: Tick, event: TriggerEvent) -> Iterator[Listener]:
    """The triggers of the entity concerned, and if a knight is concerned, the level's and its areas'."""
    yield from _own_triggers(tick, event.body)
    if event.concerns_party:
        for knight, (player, _) in query(PlayerControlled, Triggers):
            if player.seat == event.seat and knight != event.body:
                yield from _own_triggers(tick, knight)
        level = tick[Level]
        in_areas = [name for area in level.areas if _area_hears(tick, area, event) for name in area.triggers]
        of_vows = [name for vow in tick.vows for name in vow.triggers]
        yield from _listeners_named(tick, (*level.triggers, *in_areas, *of_vows))


def _area_hears(tick: Tick, area: Area, event: TriggerEvent) -> bool:
    if event.when in ("enter_area", "leave_area"):
        return event.name == area.name
    if event.at:
        return contains(area.area, event.at)
    # An event with no place, such as the Eclipse, is heard where a knight is.
    return tick[ZoneTracker].is_anyone_in_area(area.name)


def _for_each_entity(happened: list[TriggerEvent]) -> Iterator[TriggerEvent]:
    """Yield `arrive` for each new entity, and give each entity a copy of the events that all of them hear."""
    shared = [event for event in happened if event.when in HEARD_BY_ALL]
    for entity, (own, identity) in query(Triggers, Identity):
        if (own.arrived and not shared) or esper.has_component(entity, Dead):
            continue
        at, seat = position(entity), seat_of(entity)
        if not own.arrived:
            own.arrived = True
            yield TriggerEvent("arrive", at, seat, entity, identity.archetype)
        yield from (event._replace(at=at, seat=seat, body=entity) for event in shared)


def _own_triggers(tick: Tick, entity: int) -> Iterator[Listener]:
    own = esper.try_component(entity, Triggers)
    return _listeners_named(tick, own.names if own else ())


def _listeners_named(tick: Tick, names: tuple[str, ...]) -> Iterator[Listener]:
    return (((name, 0), tick.definitions[Trigger][name]) for name in names if name)
