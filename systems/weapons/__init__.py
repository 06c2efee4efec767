"""A weapon is ordered constraints, then a spawner, then ordered modifiers. Knights and enemies share it."""

from dataclasses import dataclass
from functools import cached_property

from components.units import SoundName
from systems.weapons.constraints import Ammunition, Constraint
from systems.weapons.modifiers import Modifier
from systems.weapons.spawners import Spawner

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

    @cached_property
    def ammunition(self) -> tuple[int, Ammunition] | None:
        """Its ammunition constraint, if it has one, and that constraint's number."""
        return next(
            ((n, each) for n, each in enumerate(self.constraints) if isinstance(each, Ammunition)), None
        )
