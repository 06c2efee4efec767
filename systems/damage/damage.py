"""The one path by which anything is hurt."""

import esper

from components import (
    Boss,
    Dash,
    Dead,
    Guard,
    Health,
    Hurtboxes,
    Identity,
    Knockback,
    Look,
    Pilot,
    Protection,
    Shield,
    Statuses,
    Transform,
    Voice,
)
from components.events import Died, HitOutcome, HitResolved
from components.requests import Hit, Hits, ResolvedHits
from components.run import Outcome
from components.units import TICK_RATE
from systems.support import defences
from systems.support.bodies import seat_of
from systems.support.query import attach
from systems.support.system import System
from systems.support.tick import Tick

SHOVE_TICKS = 6


class DamageSystem(System):
    """Pass each queued hit through the defences, take health for those that land, and mark the dead."""

    reads = (Dash, Protection, Guard, Boss, Statuses, Hurtboxes, Transform, Pilot, Outcome)
    writes = (Hits, ResolvedHits, Health, Shield, Knockback, Dead)
    appends = (HitResolved, Died)

    def process(self, tick: Tick) -> None:
        tick.resolved.clear()
        pierces_left: dict[int, int] = {}
        for hit in () if tick.outcome.result else tick.hits:
            health = esper.try_component(hit.target, Health)
            pierces = pierces_left.get(hit.bullet, hit.pierces)
            if health is None or health.points <= 0 or pierces < 0:
                continue
            _resolve(tick, hit, health)
            tick.resolved.append(hit)
            if hit.means == "shot" and hit.outcome != "ignored":
                pierces_left[hit.bullet] = pierces - 1 if hit.outcome == "landed" else -1
        tick.hits.clear()


def _resolve(tick: Tick, hit: Hit, health: Health) -> None:
    hit.outcome, defence = _defended(tick, hit)
    if hit.outcome == "ignored" and hit.ignored_before:
        return
    multiplier = 1.0
    if hit.means in ("shot", "swing", "blast"):
        multiplier = esper.component_for_entity(hit.target, Hurtboxes).boxes[hit.hurtbox].multiplier
    damage = _damage(hit, health, multiplier) if hit.outcome == "landed" else 0.0
    tick.events.append(
        HitResolved(
            at=hit.at,
            body=hit.target,
            seat=seat_of(hit.target),
            outcome=hit.outcome,
            defence=defence,
            damage=damage,
            direction=hit.direction,
            by_seat=hit.by.seat,
            by_body=hit.by.body,
            means=hit.means,
            weak_point=multiplier > 1,
        )
    )
    if hit.outcome != "landed":
        return
    health.points = max(0.0, health.points - damage)
    if not health.points:
        _kill(tick, hit)
    elif hit.knockback and (knockback := esper.try_component(hit.target, Knockback)):
        pace = hit.knockback / knockback.weight / TICK_RATE
        knockback.shove = hit.direction[0] * pace, hit.direction[1] * pace
        knockback.until = tick.now + 1 + SHOVE_TICKS


def _defended(tick: Tick, hit: Hit) -> tuple[HitOutcome, str]:
    """A hit's outcome, and the name of the defence that decided it."""
    for defence in defences.DEFENCES:
        if outcome := defence(tick, hit):
            return outcome, defence.__name__
    return "landed", ""


def _damage(hit: Hit, health: Health, multiplier: float) -> float:
    if not hit.lethal:
        return hit.damage * multiplier
    boss = esper.try_component(hit.target, Boss)
    return boss.dash_wound if boss else health.points


def _kill(tick: Tick, hit: Hit) -> None:
    entity = hit.target
    attach(entity, Dead(killer=hit.by.seat, cause=hit.by.archetype))
    transform, voice = esper.component_for_entity(entity, Transform), esper.try_component(entity, Voice)
    tick.events.append(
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
