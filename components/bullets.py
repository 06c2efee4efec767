"""The bullet pool. Bullets are not entities: each is one column of a numpy table, with these rows."""

from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from annotated_types import Interval
from numpy.typing import NDArray

from components.resource import Resource
from components.scene import ShotRow, ShotStyle
from components.units import Speed, Turn

MAX_BULLETS = 200_000
"""Shots past this many are not fired."""

X, Y, VX, VY, RADIUS, STYLE, SEAT, TEAM = range(len(ShotRow))
"""The rows that are copied to the Scene.

`TEAM` holds a `Team.id`, which the Scene reduces to hostile or not.
"""
ID = 8
EXPIRES = 9
"""The last tick on which it flies."""
OWNER = 10
"""The entity that fired it."""
ATTACK = 11
"""The id of the attack that it belongs to."""
DAMAGE = 12
KNOCKBACK = 13
PIERCES = 14
BOUNCES = 15
SPLITS = 16
BLAST = 17
"""The radius of its explosion in tiles, or 0."""
HOMING = 18
"""How fast it turns toward its target, in radians a tick."""
IGNORED_BY = 19
"""The body that it last flew harmlessly through, or 0."""
PATH = 20
"""Its place on its `FlightPath` (see `systems/bullets/paths.py`), 0 if it has none, or a constant below."""
ROWS = 21

HELD = -1
"""The `PATH` of a bullet that orbits its owner."""
OUTBOUND = -2
"""The `PATH` of a boomerang on its way out. It turns back where any other bullet would end."""
RETURNING = -3
"""The `PATH` of a boomerang on its way back."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PathStep:
    """One stretch of a bullet's flight."""

    seconds: Annotated[float, Interval(ge=0, le=30)] = 0.0
    """How long the step lasts. With 0, it takes effect at once."""
    speed: Speed | None = None
    """Tiles a second that the bullet reaches, evenly, by the end of the step. Leave it out for no change."""
    curve: Annotated[float, Interval(ge=-720, le=720)] = 0.0
    """Degrees a second that it turns clockwise throughout the step."""
    aim: bool = False
    """Whether it points at the nearest opponent as the step begins."""
    turn: Turn = 0.0
    """Degrees that it turns clockwise as the step begins, after any aiming."""


@dataclass(frozen=True, slots=True)
class FlightPath:
    """The speed at which a bullet starts, in tiles a second, and the steps that it then takes."""

    speed: float
    steps: tuple[PathStep, ...]

    def __hash__(self) -> int:
        # Paths are looked up on every tick, and hashing each step would cost more than following it.
        return hash((self.speed, len(self.steps)))


@dataclass(slots=True, kw_only=True, eq=False)
class BulletPool(Resource):
    """Every live bullet."""

    table: NDArray[np.float64] = field(default_factory=lambda: np.zeros((ROWS, 256)))
    count: int = 0
    """How many bullets are live. They fill the first columns of the table."""
    next_id: int = 1
    styles: tuple[ShotStyle, ...] = ()
    top_speed: float = 0.0
    """An upper bound on the speed of live bullets, in tiles a tick."""
    top_radius: float = 0.0
    """An upper bound on the radius of live bullets, in tiles."""
    any_homing: bool = False
    """False if no live bullet homes."""
    paths: tuple[FlightPath, ...] = ()
    """Every path that a bullet has taken in this match."""
    any_paths: bool = False
    """False if no live bullet is on a path."""
    any_bursts: bool = False
    """False if no live bullet bursts."""
    any_thrown: bool = False
    """False once `ReturnSystem` has seen that no live bullet is outbound or returning."""
    passed: dict[float, tuple[int, ...]] = field(default_factory=dict)
    """By bullet id, the bodies that it has pierced or split on, and so cannot hit again."""
