"""A bullet as a weapon file describes it, and as it is just before it enters the pool."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from annotated_types import Interval, Len

from components.bullets import FlightPath, PathStep
from components.units import Damage, Radius, Speed, SpriteName, StatusName, Tiles, Vec, WeaponName


@dataclass(frozen=True, kw_only=True)
class Projectile:
    """What a spawner fires."""

    sprite: SpriteName = "orb"
    speed: Annotated[float, Interval(ge=0.1, le=600)] = 7.0
    """Tiles a second."""
    range: Tiles = 40.0
    """How far it flies, in tiles."""
    radius: Radius = 0.18
    """The radius of its hitbox, in tiles."""
    damage: Damage = 1.0
    """Health points that a hit takes."""
    knockback: Speed = 0.0
    """The speed at which a hit pushes the target back, in tiles a second."""
    statuses: tuple[StatusName, ...] = ()
    """The statuses that a hit gives to the target."""
    wait: Annotated[float, Interval(ge=0, le=30)] = 0.0
    """Seconds for which it hangs where it was fired before it sets off."""
    path: Annotated[tuple[PathStep, ...], Len(0, 16)] = ()
    """How its speed and heading change, step by step. After the last step it flies straight on."""
    lifetime: Annotated[float, Interval(ge=0, le=120)] = 0.0
    """Seconds after which it ends, if its range has not run out. 0 for no limit."""
    bursts_into: WeaponName = ""
    """A weapon that is fired where it ends or lands, unless it has hit a body."""
    returns: bool = False
    """Whether it flies back to its owner from where it would have ended, hitting again on the way."""
    drawn_as: Literal["shot", "stream", "spinning"] = "shot"
    """`stream` joins each bullet to the next, so that a quick gun looks like one beam."""

    @cached_property
    def flight_path(self) -> FlightPath | None:
        """Its wait and its path together, or None if it just flies straight."""
        waiting = PathStep(speed=0.0), PathStep(seconds=self.wait), PathStep(speed=self.speed)
        steps = (*waiting, *self.path) if self.wait else self.path
        return FlightPath(self.speed, steps) if steps else None


@dataclass(slots=True, kw_only=True)
class Shot:
    """One new bullet, which modifiers may still change."""

    direction: Vec
    sprite: str
    speed: float
    range: float
    radius: float
    damage: float
    knockback: float
    statuses: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    """Sprites drawn on the bullet, to show which modifiers changed it."""
    bounces: int = 0
    pierces: int = 0
    splits: int = 0
    blast: float = 0.0
    """The radius of its explosion in tiles, or 0 for none."""
    homing: float = 0.0
    """How fast it turns toward a target, in degrees a second."""
    offset: Vec | None = None
    """Tiles ahead of the muzzle, and to the right of it, at which it starts."""
    path: FlightPath | None = None
    lifetime: float = 0.0
    bursts_into: str = ""
    needs_dash: bool = False
    returns: bool = False
    drawn_as: Literal["shot", "stream", "spinning"] = "shot"

    @classmethod
    def of(cls, projectile: Projectile, direction: Vec) -> "Shot":
        """An unmodified bullet."""
        return cls(
            direction=direction,
            sprite=projectile.sprite,
            speed=projectile.speed,
            range=projectile.range,
            radius=projectile.radius,
            damage=projectile.damage,
            knockback=projectile.knockback,
            statuses=projectile.statuses,
            path=projectile.flight_path,
            lifetime=projectile.lifetime,
            bursts_into=projectile.bursts_into,
            returns=projectile.returns,
            drawn_as=projectile.drawn_as,
        )
