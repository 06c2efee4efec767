"""Collision against the tile map, for moving circles and for lines of sight."""

from math import floor, sqrt

from components.board import SOLID, Ground
from components.units import Vec

MIN_RADIUS, MAX_RADIUS = 0.26, 0.48
"""A body's radius against walls is kept in this range: above a sub-step, and below half a tile."""
SUB_STEP = 0.25
SHORT_OF_WALL = 0.99


def flags_at(ground: Ground, point: Vec) -> int:
    """The flags of the tile under a point. Off the map is solid."""
    x, y = point
    if 0 <= x < ground.width and 0 <= y < ground.height:
        return ground.flags[floor(y) * ground.width + floor(x)]
    return SOLID


def cell_of(ground: Ground, point: Vec) -> int:
    """The index of the tile under a point."""
    return floor(point[1]) * ground.width + floor(point[0])


def middle_of(ground: Ground, cell: int) -> Vec:
    """The centre of a tile."""
    row, column = divmod(cell, ground.width)
    return column + 0.5, row + 0.5


def walk(ground: Ground, x: float, y: float, dx: float, dy: float, radius: float, blocking: int) -> Vec:
    """Where a circle ends up, sliding along the tiles that block it."""
    flags, width = ground.flags, ground.width
    radius = MAX_RADIUS if radius > MAX_RADIUS else MIN_RADIUS if radius < MIN_RADIUS else radius
    steps = 1
    if not (-SUB_STEP < dx < SUB_STEP and -SUB_STEP < dy < SUB_STEP):
        steps += floor(max(abs(dx), abs(dy)) / SUB_STEP)
        dx, dy = dx / steps, dy / steps
    while steps:
        steps -= 1
        x += dx
        y += dy
        left, right = floor(x - radius), floor(x + radius)
        top, bottom = floor(y - radius) * width, floor(y + radius) * width
        if (flags[top + left] | flags[top + right] | flags[bottom + left] | flags[bottom + right]) & blocking:
            if flags[floor(y) * width + floor(x)] & blocking:
                return x - dx, y - dy
            x, y = _pushed_clear(ground, x, y, radius, blocking)
    return x, y


def overlaps(ground: Ground, point: Vec, radius: float, blocking: int) -> bool:
    """Whether a circle reaches into any tile with these flags."""
    if flags_at(ground, point) & (blocking | SOLID):
        return True
    x, y = point
    return _pushed_clear(ground, x, y, min(radius, MAX_RADIUS) - 1e-6, blocking) != point


def _pushed_clear(ground: Ground, x: float, y: float, radius: float, blocking: int) -> Vec:
    """Push a circle whose centre is in a free tile out of that tile's neighbours."""
    flags, width = ground.flags, ground.width
    column, row = floor(x), floor(y)
    cell = row * width + column
    across, edge_x = (1, column + 1) if x - column > 0.5 else (-1, column)
    down, edge_y = (1, row + 1) if y - row > 0.5 else (-1, row)
    if (edge_x - x) * across < radius and flags[cell + across] & blocking:
        x = edge_x - across * radius
    if (edge_y - y) * down < radius and flags[cell + down * width] & blocking:
        y = edge_y - down * radius
    if flags[cell + down * width + across] & blocking:
        gap = sqrt((x - edge_x) * (x - edge_x) + (y - edge_y) * (y - edge_y))
        if 0 < gap < radius:
            x, y = edge_x + (x - edge_x) * radius / gap, edge_y + (y - edge_y) * radius / gap
    return x, y


def clear_fraction(ground: Ground, start: Vec, end: Vec, blocking: int = SOLID) -> float:
    """Return the fraction of a line that lies before the first tile that blocks it, or 1 if none does.

    It visits each tile on the line in turn. `next_column` and `next_row` are the fractions at which the line
    next crosses a vertical and a horizontal grid line, and the smaller one says which tile comes next.
    """
    flags, width = ground.flags, ground.width
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    column, row = floor(x), floor(y)
    cell = row * width + column
    if flags[cell] & blocking:
        return 0.0
    across, down = 1 if dx > 0.0 else -1, width if dy > 0.0 else -width
    per_column, per_row = abs(1.0 / dx) if dx else 2.0, abs(1.0 / dy) if dy else 2.0
    next_column = (column + 1 - x if dx > 0.0 else x - column) * per_column if dx else 2.0
    next_row = (row + 1 - y if dy > 0.0 else y - row) * per_row if dy else 2.0
    while True:
        if next_column < next_row:
            fraction = next_column
            next_column += per_column
            cell += across
        else:
            fraction = next_row
            next_row += per_row
            cell += down
        if fraction >= 1.0:
            return 1.0
        if flags[cell] & blocking:
            return fraction


def last_clear_point(ground: Ground, start: Vec, end: Vec) -> Vec:
    """The end of a line, or the point just short of the first wall on it."""
    fraction = clear_fraction(ground, start, end)
    if fraction == 1:
        return end
    fraction *= SHORT_OF_WALL
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def in_sight(ground: Ground, start: Vec, end: Vec) -> bool:
    """Whether no wall lies between two points."""
    return clear_fraction(ground, start, end) == 1


def can_walk(ground: Ground, start: Vec, end: Vec, blocking: int) -> bool:
    """Whether a body can go straight from one point to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    size = sqrt(dx * dx + dy * dy)
    if not size:
        return True
    # Test a line on each side of the body. They lie just inside the narrowest body, so that one which touches
    # a wall can still walk along it.
    side_x, side_y = -dy * SUB_STEP / size, dx * SUB_STEP / size
    return (
        clear_fraction(
            ground, (start[0] + side_x, start[1] + side_y), (end[0] + side_x, end[1] + side_y), blocking
        )
        == 1
        and clear_fraction(
            ground, (start[0] - side_x, start[1] - side_y), (end[0] - side_x, end[1] - side_y), blocking
        )
        == 1
    )
