"""Pickups are collected, refused and restocked."""

import esper

from components import Buffs, Dead, Identity, Look, Pickup, Pilot, Shield, Stock, Transform
from components.board import Waves
from components.events import Collected, Refused
from components.requests import Award, Awards, BuffGifts, EmberGifts, ShieldGifts
from components.run import Director, Outcome
from components.things import Buff
from components.units import NEVER, Vec, ticks
from systems.support.bodies import boons_of, living_knights
from systems.support.geometry import distance
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

Toucher = tuple[float, int, int]
"""A knight's distance, entity and seat."""


class PickupSystem(System):
    """Give each pickup to the nearest living knight who touches it and can use it."""

    reads = (Transform, Pickup, Pilot, Dead, Buffs, Shield, Waves, Director, Outcome, BuffGifts, ShieldGifts)
    writes = (Stock,)
    appends = (Awards, EmberGifts, BuffGifts, ShieldGifts, Collected, Refused)

    def process(self, tick: Tick) -> None:
        pickups = query(Pickup, Stock, Transform)
        if tick.outcome.result or not pickups:
            return
        knights = [
            (entity, seat, at, max((boon.reach for boon in boons_of(entity)), default=0.0))
            for entity, seat, at in living_knights()
        ]
        for entity, (pickup, stock, transform) in pickups:
            x, y = transform.x, transform.y
            touching = []
            for knight, seat, at, reach in knights:
                radius = pickup.radius + reach if pickup.embers else pickup.radius
                if -radius <= at[0] - x <= radius and (gap := distance(at, (x, y))) <= radius:
                    touching.append((gap, knight, seat))
            if stock.campers:
                stock.campers = tuple(knight for _, knight, _ in touching if knight in stock.campers)
            if stock.taken:
                waits_for_wave = pickup.once_a_wave and tick.board.waves.begun == stock.taken_in_wave
                stock.taken = tick.now < stock.back_at or waits_for_wave
            if not stock.taken and (touching or stock.refusal):
                _offer(tick, entity, pickup, stock, (x, y), sorted(touching))


def _offer(tick: Tick, entity: int, pickup: Pickup, stock: Stock, at: Vec, touching: list[Toucher]) -> None:
    name = esper.component_for_entity(entity, Identity).archetype
    refused = None
    for _, knight, seat in touching:
        if knight in stock.campers or not esper.has_component(knight, Buffs):
            continue
        if reason := _refusal(tick, knight, name, pickup):
            refused = refused or Refused(at=at, body=entity, seat=seat, reason=reason)
            continue
        _give(tick, entity, name, pickup, knight, seat)
        returns = stock.restocks and pickup.returns_after
        stock.back_at = (
            tick.now + ticks(pickup.returns_after * tick.director.tuning.pickup_interval)
            if returns
            else NEVER
        )
        stock.taken, stock.taken_in_wave, stock.refusal = True, tick.board.waves.begun, ""
        stock.campers = tuple(knight for _, knight, _ in touching)
        tick.events.append(Collected(at=at, body=entity, seat=seat, archetype=name, sound=pickup.sound))
        return
    if refused and not stock.refusal:
        tick.events.append(refused)
    stock.refusal = refused.reason if refused else ""


def _refusal(tick: Tick, knight: int, name: str, pickup: Pickup) -> str:
    """Why a knight cannot have a pickup, counting what it has been given on this very tick."""
    shield = esper.try_component(knight, Shield)
    if pickup.shield and (
        (shield and shield.charges) or any(body == knight for body, _ in tick.gifts.shields)
    ):
        return "shielded"
    buffs = esper.component_for_entity(knight, Buffs).running + [
        buff for body, buff in tick.gifts.buffs if body == knight
    ]
    return "active" if any((buff.source, buff.name) == ("pickup", name) for buff in buffs) else ""


def _give(tick: Tick, entity: int, name: str, pickup: Pickup, knight: int, seat: int) -> None:
    gifts = tick.gifts
    if pickup.shield:
        gifts.shields.append((knight, pickup.shield))
    if pickup.points:
        gifts.awards.append(Award(seat=seat, source=name, points=pickup.points))
    if pickup.embers:
        gifts.embers.append(pickup.embers)
    if pickup.duration:
        icon, until = esper.component_for_entity(entity, Look).sprite, tick.now + ticks(pickup.duration)
        gifts.buffs.append(
            (knight, Buff(source="pickup", name=name, icon=icon, boon=pickup, since=tick.now, until=until))
        )
