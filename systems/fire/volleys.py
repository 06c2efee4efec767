"""From a spawner, through every modifier, into the pool."""

import esper

from components import Buffs, Transform, Weapon
from components.board import Ground
from components.combat import WeaponSlot
from components.events import Events, ShotFired
from components.units import Vec
from systems.bodies.lookups import attack_id, attacker, power_of
from systems.bodies.teams import opponents
from systems.bullets.pool import launch
from systems.bullets.shot import Shot
from systems.items import ItemDefinition
from systems.physics.geometry import ahead, distance, rotated
from systems.physics.ground import clear_fraction
from systems.support.tick import Tick
from systems.weapons import WeaponPlan
from systems.weapons.constraints import FireContext
from systems.weapons.modifiers import modified

SHORT_OF_WALL = 0.99


def fire_volley(tick: Tick, entity: int, plan: WeaponPlan, slot: WeaponSlot, context: FireContext) -> None:
    """Fire a weapon's next volley."""
    spawner, transform, by = plan.spawner, esper.component_for_entity(entity, Transform), attacker(entity)
    aim = transform.aim if spawner.follows_aim else slot.opening_aim
    angles = spawner.angles(max(0, spawner.volleys - slot.volleys_left))
    shots = [Shot.of(spawner.projectile, rotated(aim, angle)) for angle in angles]
    shots = modified(shots, plan.modifiers, slot.states, slot.armed_at, context)
    buffs, weapon = esper.try_component(entity, Buffs), esper.component_for_entity(entity, Weapon)
    for buff in buffs.running if buffs else ():
        if isinstance(buff.effect, ItemDefinition):
            states = weapon.item_states.setdefault((buff.source, buff.name), {})
            shots = modified(shots, buff.effect.modifiers, states, buff.since, context)
    power = power_of(entity)
    for shot in shots:
        shot.damage *= power

    here = transform.x, transform.y
    # A muzzle that reached past a foe pressed against the shooter would never hit it.
    reach = min(
        [spawner.muzzle, *(distance(here, (body.x, body.y)) for body in opponents()[by.team].values())]
    )
    starts = [_muzzle(tick, here, shot.direction, reach) for shot in shots]
    launch(tick, list(zip(starts, shots, strict=True)), by, attack_id(entity, tick.now))
    at = _muzzle(tick, here, aim, reach)
    tick[Events].append(
        ShotFired(at=at, body=entity, seat=by.seat, direction=aim, count=len(shots), sound=plan.sound)
    )


def _muzzle(tick: Tick, here: Vec, direction: Vec, reach: float) -> Vec:
    muzzle = ahead(here, direction, reach)
    share = clear_fraction(tick[Ground], here, muzzle)
    return muzzle if share == 1 else ahead(here, direction, reach * share * SHORT_OF_WALL)
