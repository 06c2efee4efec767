"""Pickups are collected, refused and restocked."""

from operator import attrgetter

import esper

from components import Buffs, Dead, Identity, Look, Pickup, PickupState, PlayerControlled, Shield, Transform
from components.board import Waves
from components.events import Collected, Events, Refused
from components.level import Level
from components.props import Buff
from components.requests import Award, Awards, BuffGrants, CurrencyGrants, ShieldGrants
from components.run import Director
from components.units import EMBERS, NEVER, Vec, ticks
from systems.bodies.lookups import effects_on, living_knights
from systems.physics.geometry import distance
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

_reach = attrgetter("reach")

EQUALLY_NEAR = 1e-6
"""Two distances count as equal if they differ by less than this many tiles."""

KnightInReach = tuple[float, int, int]
"""A knight's distance, entity and seat."""


class PickupSystem(System):
    """Give each pickup to the nearest living knight who touches it and can use it."""

    reads = (
        Pickup,
        Transform,
        PlayerControlled,
        Dead,
        Identity,
        Look,
        Buffs,
        Shield,
        BuffGrants,
        ShieldGrants,
        Waves,
        Level,
        Director,
    )
    writes = (PickupState,)
    appends = (Awards, CurrencyGrants, BuffGrants, ShieldGrants, Collected, Refused)

    def process(self, tick: Tick) -> None:
        pickups = query(Pickup, PickupState, Transform)
        if not pickups:
            return
        knights = [
            (entity, seat, at, max(0.0, *map(_reach, effects)) if (effects := effects_on(entity)) else 0.0)
            for entity, seat, at in living_knights()
        ]
        for entity, (pickup, pickup_state, transform) in pickups:
            x, y = transform.x, transform.y
            touching = []
            for knight, seat, at, reach in knights:
                radius = pickup.radius + reach if pickup.embers else pickup.radius
                if -radius <= at[0] - x <= radius and (gap := distance(at, (x, y))) <= radius:
                    touching.append((gap, knight, seat))
            if pickup_state.must_step_off:
                pickup_state.must_step_off = tuple(
                    knight for _, knight, _ in touching if knight in pickup_state.must_step_off
                )
            if pickup_state.taken:
                waits_for_wave = pickup.once_a_wave and tick[Waves].begun == pickup_state.taken_in_wave
                pickup_state.taken = tick.now < pickup_state.back_at or waits_for_wave
            if not pickup_state.taken and (touching or pickup_state.refusal):
                _try_to_collect(tick, entity, pickup, pickup_state, (x, y), sorted(touching))


def _try_to_collect(
    tick: Tick, entity: int, pickup: Pickup, pickup_state: PickupState, at: Vec, touching: list[KnightInReach]
) -> None:
    name = esper.component_for_entity(entity, Identity).archetype
    refused = None
    takers = [
        (gap, knight, seat)
        for gap, knight, seat in touching
        if knight not in pickup_state.must_step_off and esper.has_component(knight, Buffs)
    ]
    for gap, knight, seat in takers:
        if reason := _refusal(tick, knight, name, pickup):
            refused = refused or Refused(at=at, body=entity, seat=seat, reason=reason)
            continue
        if tick.mode.contested_pickups and any(
            rival != knight
            and abs(rival_gap - gap) < EQUALLY_NEAR
            and not _refusal(tick, rival, name, pickup)
            for rival_gap, rival, _ in takers
        ):
            break  # A tie gives it to nobody, so that the order of the seats never decides.
        _give(tick, entity, name, pickup, knight, seat)
        returns = pickup_state.restocks and pickup.returns_after
        pickup_state.back_at = (
            tick.now + ticks(pickup.returns_after * tick[Director].tuning.pickup_interval)
            if returns
            else NEVER
        )
        pickup_state.taken, pickup_state.taken_in_wave, pickup_state.refusal = True, tick[Waves].begun, ""
        pickup_state.must_step_off = tuple(knight for _, knight, _ in touching)
        tick[Events].append(Collected(at=at, body=entity, seat=seat, archetype=name, sound=pickup.sound))
        return
    if refused and not pickup_state.refusal:
        tick[Events].append(refused)
    pickup_state.refusal = refused.reason if refused else ""


def _refusal(tick: Tick, knight: int, name: str, pickup: Pickup) -> str:
    """Why a knight cannot have a pickup, counting what it has been given on this very tick."""
    shield = esper.try_component(knight, Shield)
    is_shielded = (shield and shield.charges) or any(body == knight for body, _ in tick[ShieldGrants])
    # A tutorial asks for a shield to be taken, and some knights arrive with one.
    if pickup.shield and is_shielded and tick[Level].costs_lives:
        return "shielded"
    buffs = esper.component_for_entity(knight, Buffs).running + [
        buff for body, buff in tick[BuffGrants] if body == knight
    ]
    return "active" if any((buff.source, buff.name) == ("pickup", name) for buff in buffs) else ""


def _give(tick: Tick, entity: int, name: str, pickup: Pickup, knight: int, seat: int) -> None:
    if pickup.shield:
        tick[ShieldGrants].append((knight, pickup.shield))
    if pickup.points:
        tick[Awards].append(Award(seat=seat, source=name, points=pickup.points))
    if pickup.embers:
        tick[CurrencyGrants].append((EMBERS, pickup.embers))
    if pickup.duration:
        icon, until = esper.component_for_entity(entity, Look).sprite, tick.now + ticks(pickup.duration)
        tick[BuffGrants].append(
            (knight, Buff(source="pickup", name=name, icon=icon, effect=pickup, since=tick.now, until=until))
        )
