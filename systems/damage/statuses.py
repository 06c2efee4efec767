"""Timed effects on speed, health and damage dealt."""

import esper

from components import Dead, Immunity, Pilot, Statuses, Team, Transform
from components.combat import Affliction
from components.events import Afflicted
from components.requests import Attacker, Hit, Hits, ResolvedHits, StatusGifts
from components.units import NEVER, NO_SEAT, ticks
from systems.support.bodies import position, seat_of
from systems.support.query import attach, query
from systems.support.system import System
from systems.support.tick import Tick


class StatusSystem(System):
    """Give the statuses of landed hits, queue their damage, end them, and add up what is left."""

    reads = (ResolvedHits, Immunity, Transform, Team, Pilot, Dead)
    writes = (Statuses, StatusGifts)
    appends = (Hits, Afflicted)

    def process(self, tick: Tick) -> None:
        for hit in tick.resolved:
            for name in hit.statuses if hit.outcome == "landed" else ():
                _afflict(tick, hit.target, name, hit.by.seat)
        for entity, name in tick.gifts.statuses:
            _afflict(tick, entity, name, NO_SEAT)
        tick.gifts.statuses.clear()
        for entity, (statuses,) in query(Statuses):
            if tick.now >= statuses.due_at:
                _run(tick, entity, statuses)


def _afflict(tick: Tick, entity: int, name: str, seat: int) -> None:
    if not (name and esper.entity_exists(entity)) or esper.has_component(entity, Dead):
        return
    immunity = esper.try_component(entity, Immunity)
    if immunity and name in immunity.statuses:
        return
    if not esper.has_component(entity, Statuses):
        attach(entity, Statuses())
    statuses = esper.component_for_entity(entity, Statuses)
    status, active = tick.content.statuses[name], statuses.active
    if status.stuns and (tick.rules.after_stun in active or _stun_ends_at(tick, statuses) != NEVER):
        return
    if name not in active:
        active[name] = Affliction(stacks=0, until=0, seat=seat, pulses_at=tick.now + ticks(status.pulse))
        tick.events.append(Afflicted(at=position(entity), body=entity, seat=seat_of(entity), status=name))
    affliction = active[name]
    if affliction.stacks < status.max_stacks:
        affliction.stacks += 1
        statuses.due_at = tick.now
    affliction.until, affliction.seat = tick.now + ticks(status.duration), seat


def _stun_ends_at(tick: Tick, statuses: Statuses) -> int:
    """A body has at most one stun at a time."""
    return next(
        (each.until for name, each in statuses.active.items() if tick.content.statuses[name].stuns), NEVER
    )


def _run(tick: Tick, entity: int, statuses: Statuses) -> None:
    if tick.now >= _stun_ends_at(tick, statuses):
        _afflict(tick, entity, tick.rules.after_stun, NO_SEAT)
    statuses.speed, statuses.power, statuses.stunned, statuses.due_at = 1.0, 1.0, False, NEVER
    for name, affliction in list(statuses.active.items()):
        status = tick.content.statuses[name]
        hurts = status.damage and seat_of(entity) == NO_SEAT
        if hurts and tick.now >= affliction.pulses_at:
            affliction.pulses_at = tick.now + ticks(status.pulse)
            by = Attacker(seat=affliction.seat, archetype=name, hostile=False)
            damage = status.damage * affliction.stacks
            tick.hits.append(Hit(target=entity, by=by, means="status", damage=damage, at=position(entity)))
        if tick.now >= affliction.until:
            del statuses.active[name]
            continue
        statuses.due_at = min(statuses.due_at, affliction.until, affliction.pulses_at if hurts else NEVER)
        statuses.stunned |= status.stuns
        for _ in range(affliction.stacks):
            statuses.speed *= status.speed
            statuses.power *= status.power
