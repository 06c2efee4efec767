"""A weapon is ordered constraints, then a spawner, then ordered modifiers. Knights and enemies share it."""

from dataclasses import dataclass

from components.units import SoundName
from systems.support.weapons.constraints import Constraint
from systems.support.weapons.modifiers import Modifier
from systems.support.weapons.spawners import Spawner

__all__ = ["Constraint", "Modifier", "Spawner", "WeaponPlan"]


@dataclass(frozen=True, kw_only=True)
class WeaponPlan:
    """A file in `weapons/`."""

    constraints: tuple[Constraint, ...] = ()
    """Asked in order. The first to fail stops the shot, with nothing spent."""
    spawner: Spawner
    modifiers: tuple[Modifier, ...] = ()
    """Each passes over all of the new bullets, in order."""
    sound: SoundName = ""
