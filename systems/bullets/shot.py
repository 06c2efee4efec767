"""A bullet between the spawner and the pool."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from components.units import Damage, Radius, Speed, SpriteName, StatusName, Tiles, Vec


@dataclass(frozen=True, kw_only=True)
class Projectile:
    """What a spawner fires."""

    sprite: SpriteName = "orb"
    speed: Annotated[float, Interval(ge=0.1, le=600)] = 7.0
    """Tiles a second."""
    range: Tiles = 40.0
    """Tiles that it flies."""
    radius: Radius = 0.18
    """Tiles."""
    damage: Damage = 1.0
    knockback: Speed = 0.0
    """Tiles a second at which the target is shoved."""
    statuses: tuple[StatusName, ...] = ()
    """Given to whatever it lands on."""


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
    bounces: int = 0
    pierces: int = 0
    splits: int = 0
    blast: float = 0.0
    homing: float = 0.0
    """Degrees a second."""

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
        )
