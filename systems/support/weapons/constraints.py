"""What must hold for a weapon to fire, or for a modifier to act. A new kind is one class here."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from components.combat import Gauge
from components.units import TICK_RATE, Fraction, Seconds, Several, SpriteName, Variant, ticks


@dataclass(slots=True)
class Pull:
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
    """A condition on firing. What it remembers is in a `Gauge` that the body carries."""

    @abstractmethod
    def allows(self, gauge: Gauge, pull: Pull) -> bool:
        """Whether to go on. This changes nothing."""

    def spend(self, gauge: Gauge, pull: Pull) -> None:
        """Pay, once every constraint has allowed the shot."""
        gauge.at = pull.now

    def refuse(self, gauge: Gauge) -> None:
        """Take note of having stopped a shot. Most kinds have nothing to note."""


Gauged = Sequence[tuple[Constraint, Gauge]]


def first_to_fail(gauged: Gauged, pull: Pull) -> Constraint | None:
    """Ask the constraints in order, and return the one that stops the shot, if any."""
    for constraint, gauge in gauged:
        if not constraint.allows(gauge, pull):
            constraint.refuse(gauge)
            return constraint
    return None


def spend_all(gauged: Gauged, pull: Pull) -> None:
    """Pay for a shot."""
    for constraint, gauge in gauged:
        constraint.spend(gauge, pull)


@dataclass(frozen=True, kw_only=True)
class Cadence(Constraint):
    """At most once in an interval."""

    interval: Seconds
    """Seconds."""

    def allows(self, gauge: Gauge, pull: Pull) -> bool:
        return pull.now - gauge.at >= ticks(self.interval * pull.interval_scale)


@dataclass(frozen=True, kw_only=True)
class Ammunition(Constraint):
    """A number of shots, which come back while the weapon rests."""

    capacity: Several
    reload: Annotated[float, Interval(ge=0.02, le=3600)]
    """Seconds of rest that bring them all back."""
    one_by_one: bool = False
    """Whether that rest brings back only one."""
    sprite: SpriteName = ""
    """Drawn circling the body, once for each shot left."""

    def left(self, gauge: Gauge, pull: Pull) -> int:
        """Shots in hand."""
        rests = (pull.now - gauge.at) // max(1, ticks(self.reload * pull.interval_scale))
        return min(
            self.capacity,
            self.capacity - int(gauge.level) + rests * (1 if self.one_by_one else self.capacity),
        )

    def allows(self, gauge: Gauge, pull: Pull) -> bool:
        return self.left(gauge, pull) > 0

    def spend(self, gauge: Gauge, pull: Pull) -> None:
        gauge.level, gauge.at = self.capacity - self.left(gauge, pull) + 1, pull.now


@dataclass(frozen=True, kw_only=True)
class Heat(Constraint):
    """Each shot heats the weapon. At a heat of 1 it jams for a while."""

    per_shot: Fraction
    cooling: Annotated[float, Interval(gt=0, le=60)]
    """Heat lost each second."""
    jam: Seconds = 1.0
    """Seconds."""

    def heat(self, gauge: Gauge, now: int) -> float:
        """The heat now."""
        return max(0.0, gauge.level - (now - gauge.at) * self.cooling / TICK_RATE)

    def allows(self, gauge: Gauge, pull: Pull) -> bool:
        return self.heat(gauge, pull.now) < 1

    def spend(self, gauge: Gauge, pull: Pull) -> None:
        heat = self.heat(gauge, pull.now) + self.per_shot
        gauge.level, gauge.at = heat if heat < 1 else 1 + self.jam * self.cooling, pull.now


@dataclass(frozen=True, kw_only=True)
class ChargeUp(Constraint):
    """The trigger must be held for a while after the earlier constraints allow. This is the telegraph."""

    duration: Seconds
    """Seconds. Letting go starts it over."""

    def allows(self, gauge: Gauge, pull: Pull) -> bool:
        return pull.charged_for >= ticks(self.duration)


@dataclass(frozen=True, kw_only=True)
class Eclipse(Constraint):
    """Only in Eclipse."""

    def allows(self, gauge: Gauge, pull: Pull) -> bool:
        return pull.eclipse


@dataclass(frozen=True, kw_only=True)
class Every(Constraint):
    """One try in several: on a modifier, every so many bullets."""

    nth: Several

    def allows(self, gauge: Gauge, pull: Pull) -> bool:
        return gauge.level + 1 >= self.nth

    def spend(self, gauge: Gauge, pull: Pull) -> None:
        gauge.level = 0

    def refuse(self, gauge: Gauge) -> None:
        gauge.level += 1
