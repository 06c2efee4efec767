"""Questions about the ground as it is now, for moving circles and for lines of sight.

Each joins the ground's flags to its `Grid`, so they work alike on squares and on hexagons.
"""

from math import sqrt

from components.board import SOLID, Ground
from components.units import Vec
from systems.physics.limits import MAX_RADIUS, SUB_STEP

SHORT_OF_WALL = 0.99
"""The fraction of the way to a wall at which `last_clear_point` stops."""


def flags_at(ground: Ground, point: Vec) -> int:
    """The flags of the cell under a point. Off the map is solid."""
    x, y = point
    if 0 <= x < ground.width and 0 <= y < ground.height:
        return ground.flags[ground.grid.cell_at(x, y)]
    return SOLID


def cell_of(ground: Ground, point: Vec) -> int:
    """The cell under a point."""
    return ground.grid.cell_at(point[0], point[1])


def middle_of(ground: Ground, cell: int) -> Vec:
    """The centre of a cell."""
    return ground.grid.centre(cell)


def overlaps(ground: Ground, point: Vec, radius: float, blocking: int) -> bool:
    """Whether a circle reaches into any cell with these flags."""
    if flags_at(ground, point) & (blocking | SOLID):
        return True
    x, y = point
    return ground.grid.pushed_clear(ground.flags, x, y, min(radius, MAX_RADIUS) - 1e-6, blocking) != point


def clear_fraction(ground: Ground, start: Vec, end: Vec, blocking: int = SOLID) -> float:
    """Return the fraction of a line that lies before the first cell that blocks it, or 1 if none does."""
    return ground.grid.ray(ground.flags, start, end, blocking)


def last_clear_point(ground: Ground, start: Vec, end: Vec) -> Vec:
    """The end of a line, or the point just short of the first wall on it."""
    fraction = clear_fraction(ground, start, end)
    if fraction == 1:
        return end
    fraction *= SHORT_OF_WALL
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def in_sight(ground: Ground, start: Vec, end: Vec) -> bool:
    """Whether no wall lies between two points."""
    return ground.grid.ray(ground.flags, start, end, SOLID) == 1


def can_walk(ground: Ground, start: Vec, end: Vec, blocking: int) -> bool:
    """Whether a body can go straight from one point to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    size = sqrt(dx * dx + dy * dy)
    if not size:
        return True
    # Test a line on each side of the body. They lie just inside the narrowest body, so that one which touches
    # a wall can still walk along it.
    side_x, side_y = -dy * SUB_STEP / size, dx * SUB_STEP / size
    (x, y), (to_x, to_y), grid = start, end, ground.grid
    return (
        grid.ray(ground.flags, (x + side_x, y + side_y), (to_x + side_x, to_y + side_y), blocking) == 1
        and grid.ray(ground.flags, (x - side_x, y - side_y), (to_x - side_x, to_y - side_y), blocking) == 1
    )
