"""Turn a volley's shots into beams, lobs and ground hazards."""

from components.board import SOLID, Ground
from components.events import HazardKind
from components.hazards import MAX_HAZARDS, Hazard, Hazards
from components.requests import Attacker
from components.units import NO_SEAT, Vec, ticks
from systems.bodies.lookups import attack_id
from systems.bullets.shot import Shot
from systems.physics.geometry import offset_from
from systems.physics.ground import flags_at
from systems.support.tick import Tick
from systems.weapons.area_spawners import BeamSpawner, CircleSpawner, HazardSpawner


def place_beams(
    tick: Tick, spawner: BeamSpawner, shots: list[Shot], by: Attacker, origin: Vec, at: Vec, held_by: int
) -> None:
    """Start a beam's warning for each shot. They start `at` a point, and move as `origin` does."""
    for shot in shots:
        beam = _hazard(tick, "beam", shot, by, origin, at, spawner.warning, ticks(spawner.duration))
        beam.radius, beam.reach, beam.sweep = spawner.width / 2, spawner.length, spawner.sweep
        beam.held_by = held_by
        _add(tick, beam)


def place_circles(
    tick: Tick, spawner: CircleSpawner, shots: list[Shot], by: Attacker, origin: Vec, centre: Vec
) -> None:
    """Mark a circle for each shot, unless it would be inside a wall."""
    for shot in shots:
        at = offset_from(centre, shot.direction, shot.offset or (0.0, 0.0))
        if flags_at(tick[Ground], at) & SOLID:
            continue
        if isinstance(spawner, HazardSpawner):
            circle = _hazard(tick, "ground", shot, by, origin, at, spawner.warning, ticks(spawner.duration))
        else:
            circle = _hazard(tick, "lob", shot, by, origin, at, spawner.warning, 1)
            circle.sprite = shot.sprite
        circle.radius = spawner.radius
        _add(tick, circle)


def _hazard(
    tick: Tick, kind: HazardKind, shot: Shot, by: Attacker, origin: Vec, at: Vec, warning: float, lasts: int
) -> Hazard:
    active_at = tick.now + ticks(max(warning, tick.rules.least_telegraph if by.seat == NO_SEAT else 0.0))
    return Hazard(
        kind=kind,
        by=by,
        attack_id=attack_id(by.body, tick.now),
        at=at,
        radius=0.0,
        warned_at=tick.now,
        active_at=active_at,
        ends_at=active_at + lasts,
        damage=shot.damage,
        knockback=shot.knockback,
        statuses=shot.statuses,
        needs_dash=shot.needs_dash,
        origin=origin,
        direction=shot.direction,
        bursts_into=shot.bursts_into,
    )


def _add(tick: Tick, hazard: Hazard) -> None:
    if len(tick[Hazards]) < MAX_HAZARDS:
        tick[Hazards].append(hazard)
