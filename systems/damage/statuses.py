"""Applies timed statuses, such as burning and stun."""

import esper

from components import Dead, Immunity, PlayerControlled, Statuses, Transform
from components.combat import ActiveStatus
from components.definitions import Status
from components.events import Afflicted, Dashed, Events
from components.requests import Attacker, Hit, Hits, ResolvedHits, StatusGrants
from components.units import NEVER, NO_SEAT, ticks
from systems.bodies.lookups import position, seat_of
from systems.support.query import attach, query
from systems.support.system import System
from systems.support.tick import Tick


class StatusSystem(System):
    """Give the statuses of landed hits, queue their damage, end them, and add up what is left."""

    reads = (Immunity, Dead, Transform, PlayerControlled, ResolvedHits, Dashed)
    writes = (Statuses, StatusGrants)
    appends = (Hits, Afflicted)

    def process(self, tick: Tick) -> None:
        for dashed in tick[Events].of(Dashed):
            _end_on_dash(tick, dashed.body)
        for hit in tick[ResolvedHits]:
            for name in hit.statuses if hit.outcome == "landed" else ():
                _apply_status(tick, hit.target, name, hit.by.seat)
        for entity, name in tick[StatusGrants]:
            _apply_status(tick, entity, name, NO_SEAT)
        tick[StatusGrants].clear()
        for entity, (statuses,) in query(Statuses):
            if tick.now >= statuses.due_at:
                _update(tick, entity, statuses)


def _end_on_dash(tick: Tick, entity: int) -> None:
    if statuses := esper.try_component(entity, Statuses):
        for name in [name for name in statuses.active if tick.definitions[Status][name].ends_on_dash]:
            del statuses.active[name]
            statuses.due_at = tick.now


def _apply_status(tick: Tick, entity: int, name: str, seat: int) -> None:
    if not (name and esper.entity_exists(entity)) or esper.has_component(entity, Dead):
        return
    immunity = esper.try_component(entity, Immunity)
    if immunity and name in immunity.statuses:
        return
    if (statuses := esper.try_component(entity, Statuses)) is None:
        attach(entity, statuses := Statuses())
    status, active = tick.definitions[Status][name], statuses.active
    if status.stuns and (tick.rules.after_stun in active or _stun_ends_at(tick, statuses) != NEVER):
        return  # Otherwise a body could be kept stunned for ever.
    if status.final_damage and name in active:
        return
    if name not in active:
        active[name] = ActiveStatus(stacks=0, until=0, seat=seat, pulses_at=tick.now + ticks(status.pulse))
        tick[Events].append(Afflicted(at=position(entity), body=entity, seat=seat_of(entity), status=name))
    active_status = active[name]
    is_coop_knight = seat_of(entity) != NO_SEAT and not tick.mode.statuses_hurt_knights
    if active_status.stacks < (
        min(status.max_stacks, status.knight_stacks) if is_coop_knight else status.max_stacks
    ):
        active_status.stacks += 1
        statuses.due_at = tick.now
    active_status.until, active_status.seat = tick.now + ticks(status.duration), seat


def _stun_ends_at(tick: Tick, statuses: Statuses) -> int:
    """The tick on which a body's stun ends. It has at most one stun at a time."""
    return next(
        (each.until for name, each in statuses.active.items() if tick.definitions[Status][name].stuns), NEVER
    )


def _update(tick: Tick, entity: int, statuses: Statuses) -> None:
    """Queue the damage that is due, end what has run out, and recalculate the totals."""
    if tick.now >= _stun_ends_at(tick, statuses):
        _apply_status(tick, entity, tick.rules.after_stun, NO_SEAT)
    statuses.speed, statuses.power, statuses.stunned, statuses.due_at = 1.0, 1.0, False, NEVER
    for name, active_status in list(statuses.active.items()):
        status = tick.definitions[Status][name]
        hurts = status.damage and (tick.mode.statuses_hurt_knights or seat_of(entity) == NO_SEAT)
        if hurts and tick.now >= active_status.pulses_at:
            active_status.pulses_at = tick.now + ticks(status.pulse)
            _queue_hit(tick, entity, name, active_status.seat, status.damage * active_status.stacks)
        if tick.now >= active_status.until:
            if status.final_damage:
                _queue_hit(tick, entity, name, active_status.seat, status.final_damage)
            del statuses.active[name]
            continue
        statuses.due_at = min(
            statuses.due_at, active_status.until, active_status.pulses_at if hurts else NEVER
        )
        statuses.stunned |= status.stuns
        for _ in range(active_status.stacks):
            statuses.speed *= status.speed
            statuses.power *= status.power


def _queue_hit(tick: Tick, entity: int, status: str, seat: int, damage: float) -> None:
    by = Attacker(seat=seat, archetype=status)
    tick[Hits].append(Hit(target=entity, by=by, means="status", damage=damage, at=position(entity)))
