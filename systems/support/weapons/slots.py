"""The state of a weapon in hand, as the fire stage, brains and the Scene all need to read it."""

from components.combat import Gauge, Gauges, Slot, Weapon
from components.units import NEVER
from systems.support.tick import Tick
from systems.support.weapons import WeaponPlan
from systems.support.weapons.constraints import Ammunition, Gauged, Pull


def gauged_constraints(plan: WeaponPlan, slot: Slot) -> Gauged:
    """Each of a weapon's constraints with its gauge."""
    return [(constraint, slot.gauges[number,]) for number, constraint in enumerate(plan.constraints)]


def armed_slot(name: str, plan: WeaponPlan, now: int, fired_at: int) -> Slot:
    """A weapon just taken up. It counts from the last one's last shot, so a swap is never a free shot."""
    gauges: Gauges = {(number,): Gauge(at=fired_at) for number in range(len(plan.constraints))}
    return Slot(weapon=name, armed_at=now, fired_at=fired_at, gauges=gauges)


def is_ready(plan: WeaponPlan, weapon: Weapon, slot: Slot, tick: Tick) -> bool:
    """Whether the trigger, held for long enough, would fire."""
    pull = Pull(tick.now, weapon.interval_scale, NEVER, tick.board.sky.eclipse)
    for number, constraint in enumerate(plan.constraints):
        if not constraint.allows(slot.gauges[number,], pull):
            return False
    return True


def ammunition(plan: WeaponPlan, weapon: Weapon, slot: Slot, now: int) -> tuple[Ammunition, int] | None:
    """A weapon's ammunition and the shots left in it, if it has any."""
    if plan.ammunition is None:
        return None
    number, constraint = plan.ammunition
    return constraint, constraint.left(slot.gauges[number,], Pull(now, weapon.interval_scale))
