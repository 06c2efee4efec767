"""What must hold for a weapon to fire, or for a modifier to act. A new kind is one class here."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from components.combat import ConstraintState
from components.units import TICK_RATE, Fraction, PositiveCount, Seconds, SpriteName, Variant, ticks


@dataclass(slots=True)
class FireContext:
    """One pull of a trigger."""

    now: int
    interval_scale: float = 1.0
    """The difficulty's factor on waits."""
    charged_for: int = 0
    """Ticks."""
    eclipse: bool = False
    volley: int = 0
    """How many volleys the weapon has fired before."""


class Constraint(Variant, ABC):
    """A condition on firing. What it remembers is in a `ConstraintState` that the body carries."""

    @abstractmethod
    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        """Whether to go on. This changes nothing."""

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        """Pay, once every constraint has allowed the shot."""
        state.at = context.now

    def refuse(self, state: ConstraintState) -> None:
        """Take note of having stopped a shot. Most kinds have nothing to note."""


ConstraintsWithState = Sequence[tuple[Constraint, ConstraintState]]


def first_to_fail(with_state: ConstraintsWithState, context: FireContext) -> Constraint | None:
    """Ask the constraints in order, and return the one that stops the shot, if any."""
    for constraint, state in with_state:
        if not constraint.allows(state, context):
            constraint.refuse(state)
            return constraint
    return None


def spend_all(with_state: ConstraintsWithState, context: FireContext) -> None:
    """Pay for a shot."""
    for constraint, state in with_state:
        constraint.spend(state, context)


@dataclass(frozen=True, kw_only=True)
class Cadence(Constraint):
    """At most once in an interval."""

    interval: Seconds
    """Seconds."""

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return context.now - state.at >= ticks(self.interval * context.interval_scale)


@dataclass(frozen=True, kw_only=True)
class Ammunition(Constraint):
    """A number of shots, which come back while the weapon rests."""

    capacity: PositiveCount
    reload: Annotated[float, Interval(ge=0.02, le=3600)]
    """Seconds of rest that bring them all back."""
    one_by_one: bool = False
    """Whether that rest brings back only one."""
    sprite: SpriteName = ""
    """Drawn circling the body, once for each shot left."""

    def left(self, state: ConstraintState, context: FireContext) -> int:
        """Shots in hand."""
        rests = (context.now - state.at) // max(1, ticks(self.reload * context.interval_scale))
        return min(
            self.capacity,
            self.capacity - int(state.level) + rests * (1 if self.one_by_one else self.capacity),
        )

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return self.left(state, context) > 0

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        state.level, state.at = self.capacity - self.left(state, context) + 1, context.now


@dataclass(frozen=True, kw_only=True)
class Heat(Constraint):
    """Each shot heats the weapon. At a heat of 1 it jams for a while."""

    per_shot: Fraction
    cooling: Annotated[float, Interval(gt=0, le=60)]
    """Heat lost each second."""
    jam: Seconds = 1.0
    """Seconds."""

    def heat(self, state: ConstraintState, now: int) -> float:
        """The heat now."""
        return max(0.0, state.level - (now - state.at) * self.cooling / TICK_RATE)

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return self.heat(state, context.now) < 1

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        heat = self.heat(state, context.now) + self.per_shot
        state.level, state.at = heat if heat < 1 else 1 + self.jam * self.cooling, context.now


@dataclass(frozen=True, kw_only=True)
class ChargeUp(Constraint):
    """The trigger must be held for a while after the earlier constraints allow. This is the telegraph."""

    duration: Seconds
    """Seconds. Letting go starts it over."""

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return context.charged_for >= ticks(self.duration)


@dataclass(frozen=True, kw_only=True)
class EclipseConstraint(Constraint):
    """Only in Eclipse."""

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return context.eclipse


@dataclass(frozen=True, kw_only=True)
class Every(Constraint):
    """One try in several: on a modifier, every so many bullets."""

    nth: PositiveCount

    def allows(self, state: ConstraintState, context: FireContext) -> bool:
        return state.level + 1 >= self.nth

    def spend(self, state: ConstraintState, context: FireContext) -> None:
        state.level = 0

    def refuse(self, state: ConstraintState) -> None:
        state.level += 1
