"""Questions about bodies that several systems ask."""

import esper

from components import (
    Buffs,
    Dash,
    Dead,
    Health,
    Hurtbox,
    Identity,
    Pilot,
    Protection,
    Seat,
    Statuses,
    Targeting,
    Team,
    Transform,
    Voice,
)
from components.events import Telegraphed
from components.requests import Attacker
from components.things import Boon
from components.units import NO_SEAT, Vec
from systems.support.ground import in_sight
from systems.support.query import query
from systems.support.tick import Tick

VIEW_INSET = 0.5
"""Tiles by which an attacker must be inside the view."""


def position(entity: int) -> Vec:
    """Where an entity is."""
    transform = esper.component_for_entity(entity, Transform)
    return transform.x, transform.y


def seat_of(entity: int) -> int:
    """The seat that drives a body, or `NO_SEAT`."""
    pilot = esper.try_component(entity, Pilot)
    return pilot.seat if pilot else NO_SEAT


def living_knights() -> list[tuple[int, int, Vec]]:
    """The entity, seat and position of each knight that is neither dead nor leaving."""
    return [
        (entity, pilot.seat, (transform.x, transform.y))
        for entity, (pilot, transform) in query(Pilot, Transform)
        if not esper.has_component(entity, Dead)
    ]


def seats_in_use() -> list[Seat]:
    """The seats that have an occupant."""
    return [seat for _, (seat,) in query(Seat) if seat.occupant]


def attacker(entity: int) -> Attacker:
    """A body, as the source of an attack."""
    return Attacker(
        body=entity,
        seat=seat_of(entity),
        archetype=esper.component_for_entity(entity, Identity).archetype,
        hostile=esper.component_for_entity(entity, Team).hostile,
    )


def attack_id(entity: int, began_at: int) -> int:
    """A number for the attack that a body began on a tick."""
    return began_at * 2**20 + entity


def attack_began_at(attack: int) -> int:
    """The tick in an attack's number."""
    return attack // 2**20


def hurtbox_centre(transform: Transform, box: Hurtbox) -> Vec:
    """Where one of a body's hurtboxes is."""
    x, y = transform.facing
    return transform.x + x * box.ahead - y * box.aside, transform.y + y * box.ahead + x * box.aside


def foe_positions(hostile: bool) -> list[Vec]:
    """Where each body of the other side is."""
    if hostile:
        return [(body.x, body.y) for _, (_, body) in query(Pilot, Transform)]
    return [(body.x, body.y) for _, (body, team, _) in query(Transform, Team, Health) if team.hostile]


def dash_capacity(entity: int, dash: Dash) -> int:
    """The charges that a body can hold now."""
    capacity = dash.capacity
    for boon in boons_of(entity):
        capacity += boon.extra_dashes
    return capacity


def is_dashing(entity: int, now: int) -> bool:
    """Whether a body is in the moving part of a dash."""
    dash = esper.try_component(entity, Dash)
    return dash is not None and dash.starts_at <= now < dash.ends_at


def is_stunned(entity: int) -> bool:
    """Whether a status stops a body acting."""
    statuses = esper.try_component(entity, Statuses)
    return statuses is not None and statuses.stunned


def power_of(entity: int) -> float:
    """What the damage that a body deals is multiplied by."""
    statuses = esper.try_component(entity, Statuses)
    return statuses.power if statuses else 1.0


def boons_of(entity: int) -> list[Boon]:
    """The boons running on a body, oldest first."""
    buffs = esper.try_component(entity, Buffs)
    return [buff.boon for buff in buffs.running] if buffs else []


def in_view(tick: Tick, point: Vec) -> bool:
    """Whether the players can see a point."""
    x, y, width, height = tick.board.lookout.view
    return abs(point[0] - x) <= width / 2 - VIEW_INSET and abs(point[1] - y) <= height / 2 - VIEW_INSET


def target_in_play(tick: Tick, entity: int) -> int | None:
    """An enemy's target, provided that the enemy is on screen. Without one it holds fire."""
    targeting = esper.try_component(entity, Targeting)
    return targeting.target if targeting and in_view(tick, position(entity)) else None


def spares(tick: Tick, entity: int, knight: int) -> bool:
    """Whether an enemy holds off a fresh knight. Each adds its own delay, so they do not strike as one."""
    fresh = esper.try_component(knight, Protection)
    return fresh is not None and tick.now < fresh.until + fresh.regroup * (entity * 5 % 8) // 7


def has_clear_shot(tick: Tick, entity: int) -> bool:
    """Whether an enemy may begin an attack: it is on screen, and its target is neither fresh nor hidden."""
    target = target_in_play(tick, entity)
    if target is None or spares(tick, entity, target):
        return False
    return in_sight(tick.board.ground, position(entity), position(target))


def announce_wind_up(tick: Tick, entity: int) -> None:
    """Let the players hear that a body is about to attack, if it has a voice for that."""
    voice = esper.try_component(entity, Voice)
    if voice and voice.warn:
        tick.events.append(Telegraphed(at=position(entity), body=entity, sound=voice.warn))
