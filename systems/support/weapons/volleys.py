"""From a spawner, through every modifier, into the pool."""

import esper

from components import Buffs, Transform, Weapon
from components.combat import Slot
from components.events import ShotFired
from components.units import Vec
from systems.support.bodies import attack_id, attacker, foe_positions, power_of
from systems.support.bullets.pool import launch
from systems.support.charms import Charm
from systems.support.geometry import ahead, distance, rotated
from systems.support.ground import clear_share
from systems.support.tick import Tick
from systems.support.weapons import WeaponPlan
from systems.support.weapons.constraints import Pull
from systems.support.weapons.modifiers import modified
from systems.support.weapons.shot import Shot

SHORT_OF_WALL = 0.99


def fire_volley(tick: Tick, entity: int, plan: WeaponPlan, slot: Slot, pull: Pull) -> None:
    """Fire a weapon's next volley."""
    spawner, transform, by = plan.spawner, esper.component_for_entity(entity, Transform), attacker(entity)
    aim = transform.aim if spawner.follows_aim else slot.opening_aim
    angles = spawner.angles(max(0, spawner.volleys - slot.volleys_left))
    shots = [Shot.of(spawner.projectile, rotated(aim, angle)) for angle in angles]
    shots = modified(shots, plan.modifiers, slot.gauges, slot.armed_at, pull)
    buffs, weapon = esper.try_component(entity, Buffs), esper.component_for_entity(entity, Weapon)
    for buff in buffs.running if buffs else ():
        if isinstance(buff.boon, Charm):
            gauges = weapon.charm_gauges.setdefault((buff.source, buff.name), {})
            shots = modified(shots, buff.boon.modifiers, gauges, buff.since, pull)
    power = power_of(entity)
    for shot in shots:
        shot.damage *= power

    here = transform.x, transform.y
    # A muzzle that reached past a foe pressed against the shooter would never hit it.
    reach = min([spawner.muzzle, *(distance(here, foe) for foe in foe_positions(by.hostile))])
    starts = [_muzzle(tick, here, shot.direction, reach) for shot in shots]
    launch(tick, list(zip(starts, shots, strict=True)), by, attack_id(entity, tick.now))
    at = _muzzle(tick, here, aim, reach)
    tick.events.append(
        ShotFired(at=at, body=entity, seat=by.seat, direction=aim, count=len(shots), sound=plan.sound)
    )


def _muzzle(tick: Tick, here: Vec, direction: Vec, reach: float) -> Vec:
    muzzle = ahead(here, direction, reach)
    share = clear_share(tick.board.ground, here, muzzle)
    return muzzle if share == 1 else ahead(here, direction, reach * share * SHORT_OF_WALL)
