"""A bullet as a weapon file describes it, and as it is just before it enters the pool."""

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
    """How far it flies, in tiles."""
    radius: Radius = 0.18
    """The radius of its hitbox, in tiles."""
    damage: Damage = 1.0
    """Health points that a hit takes."""
    knockback: Speed = 0.0
    """The speed at which a hit pushes the target back, in tiles a second."""
    statuses: tuple[StatusName, ...] = ()
    """The statuses that a hit gives to the target."""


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
