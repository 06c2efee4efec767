"""Reads the state of an equipped weapon, for the firing systems, behaviour trees and the Scene."""

from components import ConstraintState, ConstraintStates, Weapon, WeaponSlot
from components.board import Sky
from components.units import NEVER
from systems.support.tick import Tick
from systems.weapons import WeaponPlan
from systems.weapons.constraints import Ammunition, ConstraintsWithState, FireContext


def constraints_with_state(plan: WeaponPlan, slot: WeaponSlot) -> ConstraintsWithState:
    """Pair each of a weapon's constraints with its state in this slot."""
    return [(constraint, slot.states[number,]) for number, constraint in enumerate(plan.constraints)]


def armed_slot(name: str, plan: WeaponPlan, now: int, fired_at: int) -> WeaponSlot:
    """Make the slot for a newly equipped weapon.

    Its cooldowns count from the previous weapon's last shot, so that swapping never gives a free shot.
    """
    states: ConstraintStates = {
        (number,): ConstraintState(at=fired_at) for number in range(len(plan.constraints))
    }
    return WeaponSlot(weapon=name, armed_at=now, fired_at=fired_at, states=states)


def is_firing(slot: WeaponSlot, now: int) -> bool:
    """Whether the last pull of the trigger has volleys to come, or a beam that is still lit."""
    return slot.volleys_left > 0 or now < slot.busy_until


def is_ready(plan: WeaponPlan, weapon: Weapon, slot: WeaponSlot, tick: Tick) -> bool:
    """Whether the trigger, held for long enough, would fire."""
    context = FireContext(tick.now, weapon.interval_scale, NEVER, tick[Sky].eclipse)
    for number, constraint in enumerate(plan.constraints):
        if not constraint.allows(slot.states[number,], context):
            return False
    return True


def ammunition(plan: WeaponPlan, weapon: Weapon, slot: WeaponSlot, now: int) -> tuple[Ammunition, int] | None:
    """A weapon's ammunition and the shots left in it, if it has any."""
    if plan.ammunition is None:
        return None
    number, constraint = plan.ammunition
    return constraint, constraint.left(slot.states[number,], FireContext(now, weapon.interval_scale))
