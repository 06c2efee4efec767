"""The squares of a board in which far-off things sleep."""

from components.board import Lookout
from components.level import Rect
from components.units import Vec
from systems.support.geometry import intersects

CHUNK = 8
"""Tiles along a side."""


def chunk_of(point: Vec) -> tuple[int, int]:
    """The chunk that a point is in."""
    return int(point[0] // CHUNK), int(point[1] // CHUNK)


def is_awake(lookout: Lookout, area: Rect) -> bool:
    """Whether any of a rectangle of tiles is near enough to be simulated."""
    return lookout.awake is not None and intersects(area, Rect(*(side * CHUNK for side in lookout.awake)))
