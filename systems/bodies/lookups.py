"""Small queries about bodies that several systems share."""

import esper

from components import Buffs, Dash, Dead, Hurtbox, Identity, PlayerControlled, Seat, Statuses, Team, Transform
from components.props import StatModifiers
from components.requests import Attacker
from components.units import NO_SEAT, Vec, ticks
from systems.support.query import cached_query, query

IDS_PER_TICK = 2**20
"""An attack's id is its tick times this, plus its attacker's entity id."""


def position(entity: int) -> Vec:
    """Where an entity is."""
    transform = esper.component_for_entity(entity, Transform)
    return transform.x, transform.y


def seat_of(entity: int) -> int:
    """The seat that drives a body, or `NO_SEAT`."""
    player = esper.try_component(entity, PlayerControlled)
    return player.seat if player else NO_SEAT


def living_knights() -> list[tuple[int, int, Vec]]:
    """The entity, seat and position of each knight that is not dead."""
    return [(entity, seat, (body.x, body.y)) for entity, seat, body in _living_knights()]


@cached_query
def _living_knights() -> list[tuple[int, int, Transform]]:
    return [
        (entity, player.seat, body)
        for entity, (player, body) in query(PlayerControlled, Transform)
        if not esper.has_component(entity, Dead)
    ]


def knight_position(seat: int) -> Vec | None:
    """Where a seat's knight is, or None if it has none alive."""
    return next(((body.x, body.y) for _, each, body in _living_knights() if each == seat), None)


def seats_in_use() -> list[Seat]:
    """The seats that have an occupant."""
    return [seat for _, (seat,) in query(Seat) if seat.occupant]


def attacker(entity: int) -> Attacker:
    """A body, as the source of an attack."""
    identity, seat = esper.component_for_entity(entity, Identity), seat_of(entity)
    return Attacker(
        body=entity,
        seat=identity.owner_seat if seat == NO_SEAT else seat,
        archetype=identity.archetype,
        team=esper.component_for_entity(entity, Team).id,
    )


def attack_id(entity: int, began_at: int) -> int:
    """A unique id for the attack that a body began on a tick."""
    return began_at * IDS_PER_TICK + entity


def attack_began_at(attack: int) -> int:
    """The tick on which the attack with this id began."""
    return attack // IDS_PER_TICK


def hurtbox_centre(transform: Transform, box: Hurtbox) -> Vec:
    """Where one of a body's hurtboxes is."""
    x, y = transform.facing
    return transform.x + x * box.ahead - y * box.aside, transform.y + y * box.ahead + x * box.aside


def dash_capacity(entity: int, dash: Dash) -> int:
    """The charges that a body can hold now."""
    capacity = dash.capacity
    for effect in effects_on(entity):
        capacity += effect.extra_dashes
    return capacity


def dash_recharge_ticks(entity: int, dash: Dash) -> int:
    """How long one of a body's dash charges now takes to come back."""
    seconds = dash.recharge
    for effect in effects_on(entity):
        seconds *= effect.dash_recharge
    return ticks(seconds)


def is_dashing(entity: int, now: int) -> bool:
    """Whether a body is in the moving part of a dash."""
    dash = esper.try_component(entity, Dash)
    return dash is not None and dash.starts_at <= now < dash.ends_at


def is_stunned(entity: int) -> bool:
    """Whether a status stops a body acting."""
    statuses = esper.try_component(entity, Statuses)
    return statuses is not None and statuses.stunned


def damage_multiplier(entity: int) -> float:
    """What the damage that a body deals is multiplied by."""
    statuses = esper.try_component(entity, Statuses)
    return statuses.power if statuses else 1.0


def effects_on(entity: int) -> list[StatModifiers]:
    """The effects of a body's active buffs, oldest first."""
    buffs = esper.try_component(entity, Buffs)
    return [buff.effect for buff in buffs.running] if buffs and buffs.running else []
