"""Weapons fire."""

import esper

from components import (
    Buffs,
    Health,
    Hurtboxes,
    Intent,
    Pilot,
    Protection,
    Statuses,
    Targeting,
    Team,
    Transform,
    Weapon,
)
from components.board import Ground, Lookout, Sky
from components.bullets import BulletPool
from components.combat import Slot
from components.events import ShotFired, Telegraphed
from components.mind import EVERY_SLOT
from components.units import LONG_AGO, ticks
from systems.support.bodies import announce_wind_up, boons_of, has_clear_shot, is_stunned, target_in_play
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.support.weapons.constraints import ChargeUp, Pull, first_to_fail, spend_all
from systems.support.weapons.slots import armed_slot, gauged_constraints
from systems.support.weapons.volleys import fire_volley


class WeaponSystem(System):
    """Pull held triggers through their constraints, and fire the volleys that are due."""

    reads = (
        Intent,
        Transform,
        Targeting,
        Team,
        Pilot,
        Statuses,
        Protection,
        Hurtboxes,
        Health,
        Ground,
        Lookout,
        Sky,
        Buffs,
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
    granted = [boon.weapon for boon in boons_of(entity) if boon.weapon]
    for name, own in weapon.slots.items():
        wanted, granted = granted[-1] if granted else own, []
        slot = weapon.armed.get(name)
        if wanted and (slot is None or slot.weapon != wanted):
            fired_at = slot.fired_at if slot else LONG_AGO
            weapon.armed[name] = armed_slot(wanted, tick.content.weapons[wanted], tick.now, fired_at)


def _pull_trigger(tick: Tick, entity: int, weapon: Weapon, slot: Slot) -> None:
    now, plan = tick.now, tick.content.weapons[slot.weapon]
    if slot.charging_since is not None and now < slot.charged_at:
        return
    is_enemy = not esper.has_component(entity, Pilot)
    gauged = gauged_constraints(plan, slot)
    charged_for = 0 if slot.charging_since is None else now - slot.charging_since
    pull = Pull(now, weapon.interval_scale, charged_for, tick.board.sky.eclipse)
    failed = first_to_fail(gauged, pull)
    # Whatever its weapon, an enemy gives fair warning.
    warning = ticks(tick.rules.least_telegraph) if is_enemy else 0
    if isinstance(failed, ChargeUp) or (failed is None and charged_for < warning):
        if slot.charging_since is None:
            slot.charging_since = now
            announce_wind_up(tick, entity)
        slot.charged_at = slot.charging_since + max(warning, ticks(failed.duration) if failed else 0)
        return
    if failed is None:
        slot.charging_since = None
        if not is_enemy or has_clear_shot(tick, entity):
            spend_all(gauged, pull)
            slot.fired_at = slot.next_volley_at = now
            slot.volleys_left = plan.spawner.volleys
            slot.opening_aim = esper.component_for_entity(entity, Transform).aim


def _next_volley(tick: Tick, entity: int, weapon: Weapon, slot: Slot) -> None:
    plan = tick.content.weapons[slot.weapon]
    if is_stunned(entity) or not (esper.has_component(entity, Pilot) or target_in_play(tick, entity)):
        slot.volleys_left = 0
        return
    pull = Pull(tick.now, weapon.interval_scale, 0, tick.board.sky.eclipse, slot.volleys_fired)
    fire_volley(tick, entity, plan, slot, pull)
    slot.volleys_fired += 1
    slot.volleys_left -= 1
    slot.next_volley_at = tick.now + ticks(plan.spawner.gap)
