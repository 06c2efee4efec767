"""The patterns in which bullets leave a weapon. A new kind is one class here."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from components.units import Degrees, PositiveCount, Seconds, Tiles, Turn, Variant
from systems.bullets.shot import Projectile


def fan(count: int, angle: float) -> list[float]:
    """Return `count` angles spread evenly over `angle` degrees, centred on 0."""
    return [angle * (index / (count - 1) - 0.5) for index in range(count)] if count > 1 else [0.0]


@dataclass(frozen=True, kw_only=True)
class Spawner(Variant, ABC):
    """Picks the projectile, how many, and which ways they fly."""

    telegraph: ClassVar[Literal["shot", "ring"]] = "shot"
    follows_aim: ClassVar[bool] = True
    """Whether later volleys turn with the aim, or keep that of the first."""

    projectile: Projectile = field(default_factory=Projectile)
    muzzle: Tiles = 0.6
    """Tiles from the body's centre at which bullets start."""
    volleys: PositiveCount = 1
    """How many times the pattern is fired for one pull of the trigger."""
    gap: Seconds = 0.15
    """Seconds between volleys."""

    @abstractmethod
    def angles(self, volley: int) -> list[float]:
        """Each bullet's degrees from the aim, in the volley of this number, counted from 0."""


@dataclass(frozen=True, kw_only=True)
class Single(Spawner):
    """One bullet, along the aim."""

    def angles(self, volley: int) -> list[float]:
        return [0.0]


@dataclass(frozen=True, kw_only=True)
class Burst(Single):
    """Single bullets in quick succession."""

    volleys: PositiveCount = 3
    """The number of bullets in the burst."""


@dataclass(frozen=True, kw_only=True)
class Spread(Spawner):
    """An even fan about the aim."""

    count: PositiveCount = 3
    angle: Degrees = 30.0
    """Degrees from the first bullet to the last."""

    def angles(self, volley: int) -> list[float]:
        return fan(self.count, self.angle)


@dataclass(frozen=True, kw_only=True)
class Ring(Spawner):
    """An even circle, with one bullet along the aim. Every other volley fills the last one's gaps."""

    telegraph: ClassVar = "ring"
    follows_aim: ClassVar = False

    count: PositiveCount = 8
    opening: Annotated[float, Interval(ge=0, le=80)] = 0.0
    """Degrees left empty in each quarter of the circle, as lanes to slip through."""

    def angles(self, volley: int) -> list[float]:
        angles = [360 * (index + volley % 2 / 2) / self.count for index in range(self.count)]
        return [angle for angle in angles if abs(angle % 90 - 45) >= self.opening / 2]


@dataclass(frozen=True, kw_only=True)
class Spiral(Spawner):
    """Evenly spaced arms that turn from volley to volley."""

    telegraph: ClassVar = "ring"
    follows_aim: ClassVar = False

    count: PositiveCount = 3
    """The number of arms."""
    turn: Turn = 12.0
    """Degrees clockwise from one volley to the next."""
    volleys: PositiveCount = 20
    """Bullets in each arm."""

    def angles(self, volley: int) -> list[float]:
        return [360 * index / self.count + volley * self.turn for index in range(self.count)]
