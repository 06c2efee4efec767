"""Weapon definitions, which knights and enemies share: constraints, then a spawner, then modifiers."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, NamedTuple

from annotated_types import Len

from components.units import SoundName, ticks
from systems.weapons import area_spawners  # Importing the kinds is what makes them known to the loader.
from systems.weapons.constraints import Ammunition, Constraint, Heat, InFlight
from systems.weapons.modifiers import Modifier
from systems.weapons.spawners import Spawner

__all__ = ["Constraint", "Modifier", "Spawner", "Volley", "WeaponPlan", "area_spawners"]


class Volley(NamedTuple):
    """One of the volleys that a pull of the trigger fires."""

    delay: int
    """Ticks after the pull."""
    spawner: Spawner
    number: int
    """Among that spawner's volleys, counted from 0."""


@dataclass(frozen=True, kw_only=True)
class WeaponPlan:
    """A file in `weapons/`.

    Its constraints say when it may fire, the spawner makes bullets, and modifiers change them.
    """

    constraints: tuple[Constraint, ...] = ()
    """Checked in order. The first that fails stops the shot, and nothing is spent."""
    spawner: Spawner
    layers: Annotated[tuple[Spawner, ...], Len(0, 16)] = ()
    """More spawners that the same pull fires, each with its own delay, offset and aim."""
    modifiers: tuple[Modifier, ...] = ()
    """Applied in order, each to all of the new bullets."""
    sound: SoundName = ""
    needs_dash: bool = False
    """Declares that the pattern cannot be walked through. Its shooter and its shots are marked to say so."""

    @property
    def spawners(self) -> tuple[Spawner, ...]:
        """The spawner and the layers."""
        return self.spawner, *self.layers

    @cached_property
    def schedule(self) -> tuple[Volley, ...]:
        """Every volley of one pull, earliest first."""
        volleys = (
            Volley(ticks(spawner.delay) + number * max(1, ticks(spawner.gap)), spawner, number)
            for spawner in self.spawners
            for number in range(spawner.volleys)
        )
        return tuple(sorted(volleys, key=lambda volley: volley.delay))

    @cached_property
    def orbits(self) -> bool:
        """Whether its ammunition circles the body as real bullets."""
        return self.ammunition is not None and self.ammunition[1].orbit > 0

    @cached_property
    def limit(self) -> tuple[int, Ammunition | Heat | InFlight] | None:
        """The constraint that a knight's gauge shows, if it has one, and that constraint's number."""
        found = [
            (n, c) for n, c in enumerate(self.constraints) if isinstance(c, Ammunition | Heat | InFlight)
        ]
        return min(found, key=lambda each: not isinstance(each[1], InFlight), default=None)

    @cached_property
    def ammunition(self) -> tuple[int, Ammunition] | None:
        """Its ammunition constraint, if it has one, and that constraint's number."""
        return next(
            ((n, each) for n, each in enumerate(self.constraints) if isinstance(each, Ammunition)), None
        )
