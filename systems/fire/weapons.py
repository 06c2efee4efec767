"""Fires the weapons whose triggers are held."""

import esper
import numpy as np

from components import (
    Buffs,
    ConstraintState,
    Dead,
    Health,
    Hidden,
    Hurtboxes,
    Identity,
    Intent,
    PlayerControlled,
    Protection,
    Statuses,
    Summoned,
    Targeting,
    Team,
    Transform,
    Voice,
    Weapon,
    WeaponSlot,
)
from components.board import Ground, SharedCamera, Sky
from components.bullets import BulletPool, X, Y
from components.control import EVERY_SLOT
from components.events import Events, GunStalled, ShotFired, Telegraphed
from components.hazards import Hazards
from components.requests import Reloads
from components.units import LONG_AGO, NO_SEAT, ticks
from systems.bodies.fair_attacks import announce_wind_up, has_clear_shot, target_if_on_screen
from systems.bodies.lookups import attacker, damage_multiplier, effects_on, is_stunned, position, seat_of
from systems.bullets.pool import held_columns, remove
from systems.bullets.shot import Shot
from systems.fire.volleys import Shooter, fire_volley
from systems.items import ItemDefinition
from systems.physics.geometry import ahead, distance, toward
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.relics import Relic
from systems.weapons import WeaponPlan
from systems.weapons.constraints import (
    Ammunition,
    ChargeUp,
    Constraint,
    FireContext,
    Heat,
    first_to_fail,
    spend_all,
)
from systems.weapons.modifiers import modified
from systems.weapons.slots import armed_slot, constraints_with_state, is_firing


class WeaponSystem(System):
    """Check each held weapon's constraints, and fire the volleys that are due."""

    reads = (
        Hurtboxes,
        Hidden,
        Intent,
        Buffs,
        PlayerControlled,
        Voice,
        Transform,
        Targeting,
        Protection,
        Statuses,
        Summoned,
        Identity,
        Team,
        Dead,
        Health,
        Sky,
        SharedCamera,
        Ground,
    )
    writes = (Weapon, BulletPool, Hazards, Reloads)
    appends = (ShotFired, Telegraphed, GunStalled)

    def process(self, tick: Tick) -> None:
        for entity, fraction in tick[Reloads]:
            _reload(tick, entity, fraction)
        tick[Reloads].clear()
        buffed = {entity for entity, _ in query(Buffs)}
        for entity, (weapon, intent) in query(Weapon, Intent):
            if entity in buffed or not weapon.armed:
                _equip(tick, entity, weapon)
            held = intent.fire
            for name, slot in weapon.armed.items():
                if held and (EVERY_SLOT in held or name in held) and not is_firing(slot, tick.now):
                    _pull_trigger(tick, entity, weapon, slot)
                else:
                    slot.charging_since = None
                while slot.volleys_left and tick.now >= slot.next_volley_at:
                    _next_volley(tick, entity, weapon, slot)


def _reload(tick: Tick, entity: int, fraction: float) -> None:
    if weapon := esper.try_component(entity, Weapon):
        for slot in weapon.armed.values():
            for constraint, state in constraints_with_state(tick.definitions[WeaponPlan][slot.weapon], slot):
                constraint.refill(state, FireContext(tick.now, weapon.interval_scale), fraction)


def _equip(tick: Tick, entity: int, weapon: Weapon) -> None:
    """Equip each slot with its own weapon. The first takes the latest weapon granted, or else a found gun."""
    granted = found = ""
    for effect in effects_on(entity):
        granted = effect.weapon or granted
        if isinstance(effect, Relic):
            found = effect.gun or found
    first = weapon.swaps.get(granted, granted) if granted else found
    for name, own in weapon.slots.items():
        wanted, first = first or own, ""  # Only the first slot is replaced.
        slot = weapon.armed.get(name)
        if wanted and (slot is None or slot.weapon != wanted):
            fired_at = slot.fired_at if slot else LONG_AGO
            weapon.armed[name] = armed_slot(wanted, tick.definitions[WeaponPlan][wanted], tick.now, fired_at)


def _pull_trigger(tick: Tick, entity: int, weapon: Weapon, slot: WeaponSlot) -> None:
    """If the constraints allow a shot, charge the weapon if it needs that, and then schedule its volleys."""
    now, plan = tick.now, tick.definitions[WeaponPlan][slot.weapon]
    if slot.charging_since is not None and now < slot.charged_at:
        return
    with_state = constraints_with_state(plan, slot)
    charged_for = 0 if slot.charging_since is None else now - slot.charging_since
    context = FireContext(now, weapon.interval_scale, charged_for, tick[Sky].eclipse)
    for effect in effects_on(entity):
        context.fire_rate *= effect.fire_rate
    failed = first_to_fail(with_state, context)
    if failed is not None and not isinstance(failed, ChargeUp):
        return
    has_brain = not esper.has_component(entity, PlayerControlled)
    # Whatever its weapon, a body that no player controls gives fair warning, unless a player summoned it.
    warning = ticks(tick.rules.least_telegraph) if has_brain and seat_of(_owner(entity)) == NO_SEAT else 0
    if failed is not None or charged_for < warning:
        if slot.charging_since is None:
            slot.charging_since = now
            announce_wind_up(tick, entity)
        slot.charged_at = slot.charging_since + max(warning, ticks(failed.duration) if failed else 0)
        return
    slot.charging_since = None
    if has_brain and not has_clear_shot(tick, entity):
        return
    spend_all(with_state, context)
    slot.fired_at, slot.next_volley_at = now, now + plan.schedule[0].delay
    slot.volleys_left = len(plan.schedule)
    slot.opening_aim = esper.component_for_entity(entity, Transform).aim
    if plan.limit and not has_brain:
        number, limit = plan.limit
        _announce_stall(tick, entity, limit, slot.states[number,], context)


def _owner(entity: int) -> int:
    """The body that summoned this one, or else the body itself."""
    summoned = esper.try_component(entity, Summoned)
    return summoned.owner if summoned else entity


def _announce_stall(
    tick: Tick, knight: int, limit: Constraint, state: ConstraintState, context: FireContext
) -> None:
    if isinstance(limit, Ammunition | Heat) and not limit.allows(state, context):
        overheated = isinstance(limit, Heat)
        tick[Events].append(
            GunStalled(at=position(knight), body=knight, seat=seat_of(knight), overheated=overheated)
        )


def _next_volley(tick: Tick, entity: int, weapon: Weapon, slot: WeaponSlot) -> None:
    plan = tick.definitions[WeaponPlan][slot.weapon]
    if (
        is_stunned(entity)
        or esper.has_component(entity, Hidden)
        or not (esper.has_component(entity, PlayerControlled) or target_if_on_screen(tick, entity))
    ):
        slot.volleys_left = 0
        return
    context = FireContext(tick.now, weapon.interval_scale, 0, tick[Sky].eclipse, slot.volleys_fired)
    volley, shooter = plan.schedule[-slot.volleys_left], _shooter(entity, weapon, slot, plan, context)
    if slot.held and volley.spawner is plan.spawner:
        shooter = _release_orbiting_shot(tick, slot, shooter, plan.spawner.muzzle)
    tick[Events].append(fire_volley(tick, plan, volley, shooter))
    slot.volleys_fired += 1
    slot.volleys_left -= 1
    slot.busy_until = max(slot.busy_until, tick.now + ticks(volley.spawner.seconds_held()))
    if slot.volleys_left:
        slot.next_volley_at = tick.now + plan.schedule[-slot.volleys_left].delay - volley.delay


def _shooter(
    entity: int, weapon: Weapon, slot: WeaponSlot, plan: WeaponPlan, context: FireContext
) -> Shooter:
    def modify(shots: list[Shot]) -> list[Shot]:
        shots = modified(shots, plan.modifiers, slot.states, slot.armed_at, context)
        buffs, power = esper.try_component(_owner(entity), Buffs), damage_multiplier(entity)
        for buff in buffs.running if buffs else ():
            if isinstance(buff.effect, ItemDefinition):
                states = weapon.item_states.setdefault((buff.source, buff.name), {})
                shots = modified(shots, buff.effect.modifiers, states, buff.since, context)
        for shot in shots:
            shot.damage *= power
        return shots

    body, targeting = esper.component_for_entity(entity, Transform), esper.try_component(entity, Targeting)
    target = targeting.target if targeting else None
    at = position(target) if target and esper.entity_exists(target) else None
    return Shooter(attacker(entity), entity, (body.x, body.y), body.aim, slot.opening_aim, at, modify)


def _release_orbiting_shot(tick: Tick, slot: WeaponSlot, shooter: Shooter, muzzle: float) -> Shooter:
    """Remove the orbiting bullet that is nearest to the muzzle. The volley starts from its position."""
    pool, front = tick[BulletPool], ahead(shooter.at, shooter.aim, muzzle)
    columns = held_columns(pool)
    places = {
        place: (pool.table.item(X, columns[held.bullet]), pool.table.item(Y, columns[held.bullet]))
        for place, held in slot.held.items()
        if held.bullet in columns
    }
    if not places:
        return shooter
    nearest = min(places, key=lambda place: distance(places[place], front))
    remove(pool, np.array([columns[slot.held.pop(nearest).bullet]]))
    aim = (shooter.target and toward(places[nearest], shooter.target)) or shooter.aim
    return shooter._replace(at=places[nearest], aim=aim, has_muzzle=False)
