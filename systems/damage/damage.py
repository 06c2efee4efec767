"""Resolves queued hits. All damage goes through this system."""

from collections.abc import Iterable
from itertools import chain

import esper

from components import (
    Block,
    Boss,
    Dash,
    Dead,
    Guard,
    Health,
    Hurtboxes,
    Identity,
    Knockback,
    Look,
    Marked,
    PlayerControlled,
    Protection,
    Shield,
    Statuses,
    Transform,
    Voice,
)
from components.events import Died, Events, HitOutcome, HitResolved
from components.offers import Offers
from components.requests import BossWound, BossWounds, Hit, Hits, ResolvedHits, ShotBatch
from components.run import Cheats
from systems.bodies.lookups import seat_of
from systems.bosses.wounds import health_after_hit, resisted_damage
from systems.damage.plain_shots import resolve_plain_shots
from systems.damage.victims import Victim, victims
from systems.support.query import attach
from systems.support.system import System
from systems.support.tick import Tick

UNDEFENDED: tuple[HitOutcome, str] = "landed", ""


class DamageSystem(System):
    """Pass each queued hit through the defences, take health for those that land, and mark the dead."""

    reads = (
        Hurtboxes,
        PlayerControlled,
        Transform,
        Voice,
        Look,
        Identity,
        Dash,
        Protection,
        Guard,
        Block,
        Statuses,
        Cheats,
        Offers,
    )
    writes = (Hits, ShotBatch, ResolvedHits, BossWounds, Boss, Marked, Health, Shield, Knockback, Dead)
    appends = (HitResolved, Died)

    def process(self, tick: Tick) -> None:
        tick[ResolvedHits].clear()
        tick[BossWounds].clear()
        # A bullet can touch several bodies on one tick. Its count goes below 0 once it has been stopped.
        pierces_left: dict[int, int] = {}
        by_entity = victims()
        resolved = tick[ResolvedHits]
        for hit in _in_order(tick):
            victim = by_entity[hit.target]
            pierces = pierces_left.get(hit.bullet, hit.pierces)
            if victim is None or victim.health.points <= 0 or pierces < 0:
                continue
            _resolve(tick, hit, victim)
            resolved.append(hit)
            if hit.means == "shot" and hit.outcome != "ignored":
                pierces_left[hit.bullet] = pierces - 1 if hit.outcome == "landed" else -1
        tick[Hits].clear()


def _in_order(tick: Tick) -> Iterable[Hit]:
    """The hits to resolve one at a time. The plain ones in a batch are resolved as their turn comes."""
    hits, batch = tick[Hits], tick[ShotBatch]
    if not batch.bullets:
        return hits
    return chain(hits[: batch.place], resolve_plain_shots(tick, batch), hits[batch.place :])


def _resolve(tick: Tick, hit: Hit, victim: Victim) -> None:
    hit.outcome, hit.defence = _try_defences(tick, hit, victim) if victim.defences else UNDEFENDED
    if hit.outcome == "ignored" and hit.last_ignored_by == hit.target:
        return  # It is still passing through this body, which has had its event already.
    health, landed = victim.health, hit.outcome == "landed"
    multiplier = victim.boxes[hit.hurtbox].multiplier if hit.means in ("shot", "swing", "blast") else 1.0
    damage = 0.0 if not landed else _lethal_damage(victim) if hit.lethal else hit.damage * multiplier
    tick[Events].append(
        HitResolved(
            at=hit.at,
            body=hit.target,
            seat=victim.seat,
            outcome=hit.outcome,
            defence=hit.defence,
            damage=damage,
            direction=hit.direction,
            by_seat=hit.by.seat,
            by_body=hit.by.body,
            means=hit.means,
            weak_point=multiplier > 1,
        )
    )
    if not landed:
        return
    if victim.boss:
        _wound_boss(tick, hit, victim.boss, health, damage)
    else:
        if (marked := victim.marked) and marked.min_seconds and hit.means != "water":
            damage = resisted_damage(marked.resistance, health.full, marked.min_seconds, damage, tick.now)
        health.points = max(0.0, health.points - damage)
    if not health.points:
        _kill(tick, hit)
        return
    if hit.knockback:
        victim.shove(tick.now, hit.direction, hit.knockback)


def _try_defences(tick: Tick, hit: Hit, victim: Victim) -> tuple[HitOutcome, str]:
    """A hit's outcome, and the name of the defence that decided it."""
    for defence in victim.defences:
        if outcome := defence(tick, hit):
            return outcome, defence.__name__
    return UNDEFENDED


def _lethal_damage(victim: Victim) -> float:
    return victim.boss.dash_wound if victim.boss else victim.health.points


def _wound_boss(tick: Tick, hit: Hit, boss: Boss, health: Health, damage: float) -> None:
    health.points = health_after_hit(boss, health, damage, tick.now)
    lowest = min(boss.lowest, health.points / health.full)
    tick[BossWounds].append(BossWound(hit.target, hit.by.seat, boss.lowest - lowest))
    boss.lowest = lowest


def _kill(tick: Tick, hit: Hit) -> None:
    entity = hit.target
    attach(entity, Dead(killer=hit.by.seat, cause=hit.by.archetype))
    transform, voice = esper.component_for_entity(entity, Transform), esper.try_component(entity, Voice)
    tick[Events].append(
        Died(
            at=(transform.x, transform.y),
            body=entity,
            seat=seat_of(entity),
            archetype=esper.component_for_entity(entity, Identity).archetype,
            look=esper.try_component(entity, Look),
            facing=transform.facing,
            killer=hit.by.seat,
            cause=hit.by.archetype,
            sound=voice.die if voice else "",
        )
    )
