"""Modifiers, which change bullets as they are fired. A new kind is one class here."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import Interval

from components import ConstraintState, ConstraintStates
from components.markers import Variant
from components.units import (
    Degrees,
    Factor,
    PositiveCount,
    Radius,
    Scale,
    Seconds,
    SpriteName,
    StatusName,
    Turn,
    TurnRate,
    ticks,
)
from systems.bullets.shot import Shot
from systems.physics.geometry import rotated
from systems.weapons.constraints import Constraint, FireContext, first_to_fail, spend_all

MAX_SPLITS = 3
"""The limit on how often a bullet splits, however effects stack. One shot becomes at most fifteen."""
MAX_IN_A_VOLLEY = 1000


@dataclass(frozen=True, kw_only=True)
class Modifier(Variant, ABC):
    """Changes each new bullet that its own constraints allow."""

    constraints: tuple[Constraint, ...] = ()
    """Checked for each bullet. `every` and `cadence` are the usual ones."""
    lasts: Seconds = 0.0
    """How long it works after the weapon is equipped or the card is played, in seconds. 0 means for ever."""
    mark: SpriteName = ""
    """Drawn on the bullets that it changes."""

    @abstractmethod
    def change(self, shot: Shot) -> Sequence[Shot] | None:
        """Change a bullet in place, and return any more to fire beside it."""


def modified(
    shots: list[Shot],
    modifiers: Sequence[Modifier],
    states: ConstraintStates,
    since: int,
    context: FireContext,
) -> list[Shot]:
    """Apply each modifier in turn to a whole volley. `since` is the tick from which `lasts` counts."""
    for number, modifier in enumerate(modifiers):
        if modifier.lasts and context.now >= since + ticks(modifier.lasts):
            continue
        with_state = [
            (each, states.setdefault((number, n), ConstraintState()))
            for n, each in enumerate(modifier.constraints)
        ]
        # Start one bullet later in each volley. Otherwise "every third bullet" of a fan of three would never
        # be the middle one.
        first = context.volley % len(shots) if shots else 0
        for shot in shots[first:] + shots[:first]:
            if first_to_fail(with_state, context) is None:
                spend_all(with_state, context)
                if modifier.mark and modifier.mark not in shot.marks:
                    shot.marks += (modifier.mark,)
                shots += modifier.change(shot) or ()
        del shots[MAX_IN_A_VOLLEY:]
    return shots


@dataclass(frozen=True, kw_only=True)
class Multiply(Modifier):
    """Multiplies a bullet's properties. Changing its speed does not change its range."""

    speed: Scale = 1.0
    damage: Factor = 1.0
    size: Scale = 1.0
    knockback: Factor = 1.0
    range: Scale = 1.0

    def change(self, shot: Shot) -> None:
        shot.speed *= self.speed
        shot.damage *= self.damage
        shot.radius *= self.size
        shot.knockback *= self.knockback
        shot.range *= self.range


@dataclass(frozen=True, kw_only=True)
class Explode(Modifier):
    """Explodes on each body that it hits, and wherever it ends, for its own damage."""

    radius: Radius = 1.6
    """The radius of the explosion, in tiles. If several modifiers give one, the largest is used."""

    def change(self, shot: Shot) -> None:
        shot.blast = max(shot.blast, self.radius)


@dataclass(frozen=True, kw_only=True)
class Bounce(Modifier):
    """Bounces off walls."""

    times: PositiveCount = 2

    def change(self, shot: Shot) -> None:
        shot.bounces += self.times


@dataclass(frozen=True, kw_only=True)
class Pierce(Modifier):
    """Passes through the bodies that it hurts."""

    bodies: PositiveCount = 2
    """How many bodies it passes through."""

    def change(self, shot: Shot) -> None:
        shot.pierces += self.bodies


@dataclass(frozen=True, kw_only=True)
class Home(Modifier):
    """Turns toward the nearest opponent ahead of it."""

    turn_rate: TurnRate = 240.0
    """Degrees a second."""

    def change(self, shot: Shot) -> None:
        shot.homing += self.turn_rate


@dataclass(frozen=True, kw_only=True)
class Split(Modifier):
    """Splits in two on the first body that it hits, or on a wall when it has no bounces left.

    The halves keep its other effects.
    """

    generations: Annotated[int, Interval(ge=1, le=MAX_SPLITS)] = 1
    """How many times in a row it can split. At 2, the halves split once more."""

    def change(self, shot: Shot) -> None:
        shot.splits = min(MAX_SPLITS, shot.splits + self.generations)


@dataclass(frozen=True, kw_only=True)
class ExtraShots(Modifier):
    """Fires copies of the bullet, to each side in turn."""

    count: Annotated[int, Interval(ge=1, le=16)] = 2
    angle: Degrees = 9.0
    """Degrees between neighbours."""

    def change(self, shot: Shot) -> list[Shot]:
        sides = [(index // 2 + 1) * (-1 if index % 2 else 1) for index in range(self.count)]
        return [replace(shot, direction=rotated(shot.direction, side * self.angle)) for side in sides]


@dataclass(frozen=True, kw_only=True)
class Veer(Modifier):
    """Fires the bullet to one side of the aim."""

    angle: Turn
    """Degrees clockwise."""

    def change(self, shot: Shot) -> None:
        shot.direction = rotated(shot.direction, self.angle)


@dataclass(frozen=True, kw_only=True)
class Inflict(Modifier):
    """Gives a status to whatever the bullet lands on."""

    status: StatusName

    def change(self, shot: Shot) -> None:
        if self.status and self.status not in shot.statuses:
            shot.statuses += (self.status,)
