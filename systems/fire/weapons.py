"""Weapons fire."""

import esper

from components import (
    Buffs,
    Dead,
    Health,
    Identity,
    Intent,
    PlayerControlled,
    Protection,
    Statuses,
    Targeting,
    Team,
    Transform,
    Voice,
    Weapon,
)
from components.board import Ground, SharedCamera, Sky
from components.bullets import BulletPool
from components.combat import WeaponSlot
from components.control import EVERY_SLOT
from components.events import ShotFired, Telegraphed
from components.units import LONG_AGO, ticks
from systems.bodies.fair_attacks import announce_wind_up, has_clear_shot, target_in_play
from systems.bodies.lookups import effects_on, is_stunned
from systems.fire.volleys import fire_volley
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.weapons import WeaponPlan
from systems.weapons.constraints import ChargeUp, FireContext, first_to_fail, spend_all
from systems.weapons.slots import armed_slot, constraints_with_state


class WeaponSystem(System):
    """Pull held triggers through their constraints, and fire the volleys that are due."""

    reads = (
        Intent,
        Buffs,
        PlayerControlled,
        Voice,
        Transform,
        Targeting,
        Protection,
        Statuses,
        Identity,
        Team,
        Dead,
        Health,
        Sky,
        SharedCamera,
        Ground,
    )
    writes = (Weapon, BulletPool)
    appends = (ShotFired, Telegraphed)

    def process(self, tick: Tick) -> None:
        buffed = {entity for entity, _ in query(Buffs)}
        for entity, (weapon, intent) in query(Weapon, Intent):
            if entity in buffed or not weapon.armed:
                _arm(tick, entity, weapon)
            held = intent.fire
            for name, slot in weapon.armed.items():
                if held and not slot.volleys_left and (name in held or EVERY_SLOT in held):
                    _pull_trigger(tick, entity, weapon, slot)
                else:
                    slot.charging_since = None
                if slot.volleys_left and tick.now >= slot.next_volley_at:
                    _next_volley(tick, entity, weapon, slot)


def _arm(tick: Tick, entity: int, weapon: Weapon) -> None:
    """Put in each slot the weapon that belongs there: its own, or in the first, the latest boon's."""
    granted = [effect.weapon for effect in effects_on(entity) if effect.weapon]
    for name, own in weapon.slots.items():
        wanted, granted = granted[-1] if granted else own, []
        slot = weapon.armed.get(name)
        if wanted and (slot is None or slot.weapon != wanted):
            fired_at = slot.fired_at if slot else LONG_AGO
            weapon.armed[name] = armed_slot(wanted, tick.definitions[WeaponPlan][wanted], tick.now, fired_at)


def _pull_trigger(tick: Tick, entity: int, weapon: Weapon, slot: WeaponSlot) -> None:
    now, plan = tick.now, tick.definitions[WeaponPlan][slot.weapon]
    if slot.charging_since is not None and now < slot.charged_at:
        return
    has_brain = not esper.has_component(entity, PlayerControlled)
    with_state = constraints_with_state(plan, slot)
    charged_for = 0 if slot.charging_since is None else now - slot.charging_since
    context = FireContext(now, weapon.interval_scale, charged_for, tick[Sky].eclipse)
    failed = first_to_fail(with_state, context)
    # Whatever its weapon, a body that no player controls gives fair warning.
    warning = ticks(tick.rules.least_telegraph) if has_brain else 0
    if isinstance(failed, ChargeUp) or (failed is None and charged_for < warning):
        if slot.charging_since is None:
            slot.charging_since = now
            announce_wind_up(tick, entity)
        slot.charged_at = slot.charging_since + max(warning, ticks(failed.duration) if failed else 0)
        return
    if failed is None:
        slot.charging_since = None
        if not has_brain or has_clear_shot(tick, entity):
            spend_all(with_state, context)
            slot.fired_at = slot.next_volley_at = now
            slot.volleys_left = plan.spawner.volleys
            slot.opening_aim = esper.component_for_entity(entity, Transform).aim


def _next_volley(tick: Tick, entity: int, weapon: Weapon, slot: WeaponSlot) -> None:
    plan = tick.definitions[WeaponPlan][slot.weapon]
    if is_stunned(entity) or not (
        esper.has_component(entity, PlayerControlled) or target_in_play(tick, entity)
    ):
        slot.volleys_left = 0
        return
    context = FireContext(tick.now, weapon.interval_scale, 0, tick[Sky].eclipse, slot.volleys_fired)
    fire_volley(tick, entity, plan, slot, context)
    slot.volleys_fired += 1
    slot.volleys_left -= 1
    slot.next_volley_at = tick.now + ticks(plan.spawner.gap)
