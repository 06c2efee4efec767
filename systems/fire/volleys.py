"""One volley, from a spawner and through every modifier to the bullets or hazards that it makes."""

from collections.abc import Callable
from typing import NamedTuple

from components.board import Ground
from components.events import ShotFired
from components.requests import Attacker
from components.units import Vec
from systems.bodies.lookups import attack_id
from systems.bodies.teams import opponents
from systems.bullets.pool import launch
from systems.bullets.shot import Shot
from systems.fire.areas import place_beams, place_circles
from systems.physics.geometry import ahead, distance, offset_from, rotated, toward
from systems.physics.ground import in_sight, last_clear_point
from systems.support.tick import Tick
from systems.weapons import Volley, WeaponPlan
from systems.weapons.area_spawners import BeamSpawner, CircleSpawner
from systems.weapons.spawners import Spawner


class Shooter(NamedTuple):
    """The body or emitter that fires a volley."""

    by: Attacker
    body: int
    """0 for an emitter."""
    at: Vec
    aim: Vec
    opening_aim: Vec
    """The aim when the trigger was pulled."""
    target: Vec | None
    modify: Callable[[list[Shot]], list[Shot]]
    """Applies the shooter's modifiers to the new shots."""
    has_muzzle: bool = True
    """False if the shots start exactly at `at`, as they do from a burst or an orbit."""


def fire_volley(tick: Tick, plan: WeaponPlan, volley: Volley, shooter: Shooter) -> ShotFired:
    """Fire a volley, and return the event that would announce it."""
    spawner, by, ground = volley.spawner, shooter.by, tick[Ground]
    here, aim = spawner.placed(ground, shooter.at, shooter.aim, shooter.opening_aim, shooter.target)
    shots = shooter.modify(shots_of(spawner, volley.number, aim, plan.needs_dash))
    # A muzzle that reached past an opponent pressed against the shooter would never hit it.
    muzzle = spawner.muzzle if shooter.has_muzzle else 0.0
    reach = muzzle
    for opponent in opponents()[by.team].values():
        if -muzzle <= opponent.x - here[0] <= muzzle:
            reach = min(reach, distance(here, (opponent.x, opponent.y)))
    if isinstance(spawner, BeamSpawner):
        place_beams(tick, spawner, shots, by, shooter.at, here, shooter.body)
    elif isinstance(spawner, CircleSpawner):
        centre = here if spawner.at == "self" else _landing_point(tick, here, aim, shooter.target, spawner)
        place_circles(tick, spawner, shots, by, here, centre)
    else:
        launch(tick, _starts(ground, shots, here, reach), by, attack_id(by.body, tick.now))
    at = last_clear_point(ground, here, ahead(here, aim, reach))
    return ShotFired(
        at=at, body=shooter.body, seat=by.seat, direction=aim, count=len(shots), sound=plan.sound
    )


def shots_of(spawner: Spawner, number: int, aim: Vec, needs_dash: bool) -> list[Shot]:
    """The shots of one of a spawner's volleys, before any modifier."""
    spin = spawner.spin * number
    shots = [Shot.of(spawner.projectile, rotated(aim, angle + spin)) for angle in spawner.angles(number)]
    for shot, offset in zip(shots, spawner.offsets(number) or (), strict=False):
        shot.offset = offset
    for shot in shots:
        shot.speed += spawner.speed_gain * number
        shot.needs_dash = needs_dash
    return shots


def _starts(ground: Ground, shots: list[Shot], here: Vec, reach: float) -> list[tuple[Vec, Shot]]:
    """Each shot with where it starts. The part of a wall of shots that terrain cuts off is left out."""
    starts = []
    for shot in shots:
        start = muzzle = last_clear_point(ground, here, ahead(here, shot.direction, reach))
        if shot.offset:
            start = offset_from(muzzle, shot.direction, shot.offset)
        if start is muzzle or in_sight(ground, muzzle, start):
            starts.append((start, shot))
    return starts


def _landing_point(tick: Tick, here: Vec, aim: Vec, target: Vec | None, spawner: CircleSpawner) -> Vec:
    if target is None:
        return last_clear_point(tick[Ground], here, ahead(here, aim, spawner.reach))
    return ahead(here, toward(here, target) or aim, min(spawner.reach, distance(here, target)))
