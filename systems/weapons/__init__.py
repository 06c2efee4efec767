"""Weapon definitions, which knights and enemies share: constraints, then a spawner, then modifiers."""

from dataclasses import dataclass
from functools import cached_property

from components.units import SoundName
from systems.weapons.constraints import Ammunition, Constraint
from systems.weapons.modifiers import Modifier
from systems.weapons.spawners import Spawner

__all__ = ["Constraint", "Modifier", "Spawner", "WeaponPlan"]


@dataclass(frozen=True, kw_only=True)
class WeaponPlan:
    """A file in `weapons/`.

    Its constraints say when it may fire, the spawner makes bullets, and modifiers change them.
    """

    constraints: tuple[Constraint, ...] = ()
    """Checked in order. The first that fails stops the shot, and nothing is spent."""
    spawner: Spawner
    modifiers: tuple[Modifier, ...] = ()
    """Applied in order, each to all of the new bullets."""
    sound: SoundName = ""

    @cached_property
    def ammunition(self) -> tuple[int, Ammunition] | None:
        """Its ammunition constraint, if it has one, and that constraint's number."""
        return next(
            ((n, each) for n, each in enumerate(self.constraints) if isinstance(each, Ammunition)), None
        )
