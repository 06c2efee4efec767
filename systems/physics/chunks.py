"""Divides a board into square chunks, which sleep while the party is far away."""

from components.board import SharedCamera
from components.level import Rect
from components.units import Vec

CHUNK = 8
"""Tiles along a side."""


def chunk_of(point: Vec) -> tuple[int, int]:
    """The chunk that a point is in."""
    return int(point[0] // CHUNK), int(point[1] // CHUNK)


def is_awake(camera: SharedCamera, area: Rect) -> bool:
    """Whether any of a rectangle of tiles is near enough to be simulated."""
    if camera.awake is None:
        return False
    (x, y, width, height), (left, top, columns, rows) = area, camera.awake
    return (
        left * CHUNK - width < x < (left + columns) * CHUNK
        and top * CHUNK - height < y < (top + rows) * CHUNK
    )
