"""Directions and distances between the things that a bot sees."""

from math import sqrt

from components.scene import Actor
from systems.physics.geometry import distance


def direction_and_length(dx: float, dy: float) -> tuple[float, float, float]:
    """A vector's direction and length. The zero vector points right."""
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length, length) if length else (1.0, 0.0, 0.0)


def gap_between(one: Actor, other: Actor) -> float:
    """Tiles from centre to centre."""
    return distance((one.x, one.y), (other.x, other.y))
