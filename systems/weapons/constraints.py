"""Conditions that must hold for a weapon to fire, or for a modifier to act. A new kind is one class here."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from components import ConstraintState
from components.markers import Variant
from components.units import TICK_RATE, Fraction, PositiveCount, Seconds, SpriteName, ticks


@dataclass(slots=True)
class FireContext:
    """What a constraint needs to know about one attempt to fire."""

    now: int
    interval_scale: float = 1.0
    """The difficulty's multiplier on the time between shots."""
    charged_for: int = 0
    """How long the trigger has been held, in ticks."""
    eclipse: bool = False
    volley: int = 0
    """How many volleys the weapon has fired before."""
    fire_rate: float = 1.0
    """What the shooter's buffs multiply its rate of fire by."""


class Constraint(Variant, ABC):
    """A condition on firing. What it remembers is in a `ConstraintState` that the body carries."""

    @abstractmethod
    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        """Return whether the shot may be fired. This must not change the state."""

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        """Record a shot, for example by using ammunition. Called once every constraint has allowed it."""
        state.at = context.now

    def refuse(self, state: ConstraintState) -> None:
        """Record that this constraint stopped a shot. Most kinds do nothing here."""

    def refill(self, state: ConstraintState, context: FireContext, fraction: float) -> None:
        """Undo some of what firing has used up. Most kinds do nothing here."""


ConstraintsWithState = Sequence[tuple[Constraint, ConstraintState]]


def first_to_fail(with_state: ConstraintsWithState, context: FireContext) -> Constraint | None:
    """Ask the constraints in order, and return the one that stops the shot, if any."""
    for constraint, state in with_state:
        if not constraint.allows(state, context):
            constraint.refuse(state)
            return constraint
    return None


def spend_all(with_state: ConstraintsWithState, context: FireContext) -> None:
    """Record a shot in every constraint."""
    for constraint, state in with_state:
        constraint.spend(state, context)


@dataclass(frozen=True, kw_only=True)
class Cadence(Constraint):
    """Limits the rate of fire."""

    interval: Seconds
    """The shortest time between shots, in seconds."""

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return context.now - state.at >= ticks(self.interval * context.interval_scale / context.fire_rate)


@dataclass(frozen=True, kw_only=True)
class Ammunition(Constraint):
    """Limits the number of shots. They reload while the weapon is not firing."""

    capacity: PositiveCount
    reload: Annotated[float, Interval(ge=0.02, le=3600)]
    """Seconds without firing that reload all of the shots."""
    one_by_one: bool = False
    """If true, each `reload` period restores only one shot."""
    sprite: SpriteName = ""
    """Drawn circling the body, once for each shot left."""
    orbit: Annotated[float, Interval(ge=0, le=8)] = 0.0
    """Above 0, the shots left are real bullets that circle the body this many tiles away until they are
    fired. One that hits something first is lost."""
    orbit_speed: Annotated[float, Interval(ge=-720, le=720)] = 120.0
    """Degrees a second, clockwise."""

    def left(self, state: ConstraintState, context: FireContext) -> int:
        """Return how many shots are left. `state.level` is how many were missing at the last shot."""
        rests = (context.now - state.at) // max(1, ticks(self.reload * context.interval_scale))
        return min(
            self.capacity,
            self.capacity - int(state.level) + rests * (1 if self.one_by_one else self.capacity),
        )

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return self.left(state, context) > 0

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        state.level, state.at = self.capacity - self.left(state, context) + 1, context.now

    def refill(self, state: ConstraintState, context: FireContext, fraction: float) -> None:
        state.level = max(0, int(state.level) - round(fraction * self.capacity))


@dataclass(frozen=True, kw_only=True)
class InFlight(Constraint):
    """Limits how many throws of a projectile that `returns` can be in the air at once."""

    capacity: PositiveCount

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return state.level < self.capacity

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        state.level += 1  # `ReturnSystem` counts it down again.


@dataclass(frozen=True, kw_only=True)
class Heat(Constraint):
    """Each shot heats the weapon. At a heat of 1 it jams for a while."""

    per_shot: Fraction
    """Heat added by each shot, from 0 to 1."""
    cooling: Annotated[float, Interval(gt=0, le=60)]
    """Heat lost each second."""
    jam: Seconds = 1.0
    """How long it stays jammed, in seconds."""
    vents: bool = False
    """If true, it is cold when a jam ends. Otherwise it is only just cool enough to fire."""

    def heat(self, state: ConstraintState, now: int) -> float:
        """The heat now."""
        if self.vents and state.level >= 1:
            return state.level if now - state.at < ticks(self.jam) else 0.0
        return max(0.0, state.level - (now - state.at) * self.cooling / TICK_RATE)

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return self.heat(state, context.now) < 1

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        heat = self.heat(state, context.now) + self.per_shot
        state.level, state.at = heat if heat < 1 else 1 + self.jam * self.cooling, context.now

    def refill(self, state: ConstraintState, context: FireContext, fraction: float) -> None:
        if (heat := self.heat(state, context.now)) < 1 or fraction == 1:
            state.level, state.at = max(0.0, min(heat, 1.0) - fraction), context.now


@dataclass(frozen=True, kw_only=True)
class ChargeUp(Constraint):
    """Makes the weapon charge before it fires, which warns the player.

    Charging starts once the earlier constraints allow the shot.
    """

    duration: Seconds
    """How long the trigger must be held, in seconds. Releasing it resets the charge."""

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return context.charged_for >= ticks(self.duration)


@dataclass(frozen=True, kw_only=True)
class EclipseConstraint(Constraint):
    """Allows firing only during the Eclipse."""

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return context.eclipse


@dataclass(frozen=True, kw_only=True)
class Every(Constraint):
    """Allows one attempt in every `nth`. On a modifier, that is one bullet in every `nth`."""

    nth: PositiveCount

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return state.level + 1 >= self.nth

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        state.level = 0

    def refuse(self, state: ConstraintState) -> None:
        state.level += 1
