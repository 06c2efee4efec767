"""The patterns in which bullets leave a weapon. A new kind is one class here."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval, Len

from components.board import Ground
from components.markers import Variant
from components.units import Degrees, Offset, PositiveCount, Seconds, Tiles, Turn, Vec
from systems.bullets.shot import Projectile
from systems.physics.geometry import offset_from, rotated, toward
from systems.physics.ground import last_clear_point


def fan(count: int, angle: float) -> list[float]:
    """Return `count` angles spread evenly over `angle` degrees, centred on 0."""
    return [angle * (index / (count - 1) - 0.5) for index in range(count)] if count > 1 else [0.0]


@dataclass(frozen=True, kw_only=True)
class Spawner(Variant, ABC):
    """Picks the projectile, how many, and which ways they fly."""

    telegraph: ClassVar[Literal["shot", "ring", "wall", ""]] = "shot"
    follows_aim: ClassVar[bool] = True
    """Whether later volleys turn with the aim, or keep that of the first."""

    projectile: Projectile = field(default_factory=Projectile)
    muzzle: Tiles = 0.6
    """Tiles from the body's centre at which bullets start."""
    volleys: PositiveCount = 1
    """How many times the pattern is fired for one pull of the trigger."""
    gap: Seconds = 0.15
    """Seconds between volleys."""
    delay: Seconds = 0.0
    """Seconds from the pull of the trigger to the first volley."""
    aim: Literal["usual", "target", "first", "down"] = "usual"
    """What each volley is aimed by: the target as it is then, the first volley's aim, or straight down the
    screen. Usually rings, spirals, walls and beams keep the first aim, and the rest follow the shooter's."""
    rotate: Turn = 0.0
    """Degrees clockwise from the aim."""
    spin: Turn = 0.0
    """Further degrees clockwise for each volley after the first."""
    ahead: Offset = 0.0
    """Tiles along the aim from the body to the centre of the pattern."""
    aside: Offset = 0.0
    """Tiles to the right of the aim."""
    speed_gain: Annotated[float, Interval(ge=-20, le=20)] = 0.0
    """Tiles a second by which each volley is faster than the one before."""

    def placed(
        self, ground: Ground, at: Vec, aim: Vec, first_aim: Vec, target: Vec | None
    ) -> tuple[Vec, Vec]:
        """The centre of the pattern and the way that it faces, for a shooter at a point."""
        if self.aim == "down":
            aim = 0.0, 1.0
        elif self.aim == "first" or (self.aim == "usual" and not self.follows_aim):
            aim = first_aim
        if self.ahead or self.aside:
            at = last_clear_point(ground, at, offset_from(at, aim, (self.ahead, self.aside)))
        if self.aim == "target" and target:
            aim = toward(at, target) or aim
        return at, rotated(aim, self.rotate) if self.rotate else aim

    def offsets(self, volley: int) -> list[Vec] | None:
        """Tiles ahead and to the right at which each bullet starts. None if they all start at the muzzle."""
        return None

    def seconds_held(self) -> float:
        """For how long after a volley the shooter is still busy with it."""
        return 0.0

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


@dataclass(frozen=True, kw_only=True)
class WallSpawner(Spawner):
    """A row of bullets that fly side by side, with an opening to slip through."""

    telegraph: ClassVar = "wall"
    follows_aim: ClassVar = False

    width: Annotated[float, Interval(ge=0.5, le=64)] = 12.0
    """Tiles from one end to the other. Terrain cuts it short."""
    spacing: Annotated[float, Interval(ge=0.2, le=8)] = 0.5
    """Tiles between neighbours."""
    opening: Tiles = 2.5
    """Tiles left empty."""
    opening_at: Annotated[tuple[Offset, ...], Len(1, 32)] = (0.0,)
    """Tiles to the right of the aim at which the opening is centred, for each volley in turn."""

    def angles(self, volley: int) -> list[float]:
        return [0.0] * len(self.offsets(volley))

    def offsets(self, volley: int) -> list[Vec]:
        middle = self.opening_at[volley % len(self.opening_at)]
        places = fan(int(self.width / self.spacing) + 1, self.width)
        return [(0.0, place) for place in places if abs(place - middle) >= self.opening / 2]
