"""Spawners that make no bullets: beams, lobbed shots and hazards on the ground.

Their `projectile` gives the damage, knockback and statuses, so modifiers work on them as they do on bullets.
"""

from abc import ABC
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from components.units import Radius, Tiles, Vec
from systems.weapons.spawners import Spawner

Duration = Annotated[float, Interval(ge=0.02, le=60)]
AreaCount = Annotated[int, Interval(ge=1, le=32)]


@dataclass(frozen=True, kw_only=True)
class BeamSpawner(Spawner):
    """A ray that stops at walls. It shows a fixed warning line first, and ends if its owner dies."""

    follows_aim: ClassVar = False

    count: AreaCount = 1
    """Beams, spaced evenly round the circle."""
    warning: Duration = 0.7
    """Seconds for which the line is shown. An enemy's is at least the rules' `least_telegraph`."""
    duration: Duration = 1.0
    """Seconds for which it hurts."""
    sweep: Annotated[float, Interval(ge=-1440, le=1440)] = 0.0
    """Degrees clockwise that it turns meanwhile. It passes the aim half way through."""
    width: Annotated[float, Interval(ge=0.1, le=4)] = 0.5
    """Tiles."""
    length: Annotated[float, Interval(ge=1, le=64)] = 24.0
    """Tiles."""

    def angles(self, volley: int) -> list[float]:
        return [360 * index / self.count - self.sweep / 2 for index in range(self.count)]

    def seconds_held(self) -> float:
        return self.warning + self.duration


@dataclass(frozen=True, kw_only=True)
class CircleSpawner(Spawner, ABC):
    """Marks circles on the ground."""

    telegraph: ClassVar = ""

    at: Literal["target", "self"] = "target"
    """Where the circles are centred. A knight has no target, so its circles go `reach` along its aim."""
    reach: Tiles = 16.0
    """The furthest that the centre can be, in tiles."""
    radius: Radius = 1.2
    """The radius of each circle, in tiles."""
    count: AreaCount = 1
    spread: Tiles = 0.0
    """Tiles from the centre to each circle. Several make an even ring."""
    advance: Tiles = 0.0
    """Tiles added to `spread` with each volley, which makes a line or a growing ring."""
    warning: Duration = 1.0
    """Seconds for which the mark is shown first. An enemy's is at least the rules' `least_telegraph`."""

    def angles(self, volley: int) -> list[float]:
        return [360 * index / self.count for index in range(self.count)]

    def offsets(self, volley: int) -> list[Vec] | None:
        return [(self.spread + self.advance * volley, 0.0)] * self.count


@dataclass(frozen=True, kw_only=True)
class LobSpawner(CircleSpawner):
    """A shot thrown over walls and heads, which hits once where it lands and can burst there."""


@dataclass(frozen=True, kw_only=True)
class HazardSpawner(CircleSpawner):
    """A patch of ground that hurts whoever stands in it."""

    duration: Duration = 4.0
    """Seconds for which it hurts."""
