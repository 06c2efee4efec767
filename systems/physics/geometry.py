"""2D geometry that uses only exactly rounded operations, so that every machine gets the same results."""

from functools import lru_cache
from math import pi, sin, sqrt

from components.level import Rect
from components.units import Vec

STEPS_PER_DEGREE = 20
_STEPS = 360 * STEPS_PER_DEGREE
# Libraries differ in a sine's last bits; rounding to 30 of them removes the difference.
SINES = tuple(round(sin(2 * pi * step / _STEPS) * 2**30) / 2**30 for step in range(_STEPS))


@lru_cache(maxsize=512)
def heading(degrees: float) -> Vec:
    """The unit vector at an angle clockwise from the right."""
    step = round(degrees * STEPS_PER_DEGREE)
    return SINES[(step + _STEPS // 4) % _STEPS], SINES[step % _STEPS]


def rotated(vector: Vec, degrees: float) -> Vec:
    """A vector turned clockwise."""
    cos, sin = heading(degrees)
    x, y = vector
    return x * cos - y * sin, x * sin + y * cos


def length(x: float, y: float) -> float:
    """The length of a vector."""
    return sqrt(x * x + y * y)


def distance(a: Vec, b: Vec) -> float:
    """The distance between two points."""
    x, y = b[0] - a[0], b[1] - a[1]
    return sqrt(x * x + y * y)


def unit(x: float, y: float) -> Vec | None:
    """A vector's direction, or None if it has none."""
    size = sqrt(x * x + y * y)
    return (x / size, y / size) if size > 1e-9 else None


def toward(a: Vec, b: Vec) -> Vec | None:
    """The direction from one point to another, or None if they are the same."""
    return unit(b[0] - a[0], b[1] - a[1])


def nearest_direction(directions: tuple[Vec, ...], x: float, y: float) -> Vec:
    """The unit vector, of several, that points most nearly along a vector. The first wins a tie."""
    best, best_dot = directions[0], -1.0
    for direction in directions:
        dot = direction[0] * x + direction[1] * y
        if dot > best_dot:
            best, best_dot = direction, dot
    return best


def ahead(point: Vec, direction: Vec, tiles: float) -> Vec:
    """The point some way along a direction."""
    return point[0] + direction[0] * tiles, point[1] + direction[1] * tiles


def offset_from(point: Vec, direction: Vec, offset: Vec) -> Vec:
    """The point some tiles along a direction, and some tiles to the right of it."""
    (x, y), (forward, right) = direction, offset
    return point[0] + x * forward - y * right, point[1] + y * forward + x * right


def turned(facing: Vec, wanted: Vec, degrees: float) -> Vec:
    """A direction turned toward another by at most an angle."""
    cos, sin = heading(degrees)
    x, y = facing
    if x * wanted[0] + y * wanted[1] >= cos - 1e-7:
        return wanted
    if x * wanted[1] < y * wanted[0]:
        sin = -sin
    return x * cos - y * sin, x * sin + y * cos


def distance_to_segment(point: Vec, start: Vec, end: Vec) -> float:
    """How near a straight path comes to a point."""
    return distance(point, nearest_on_segment(point, start, end))


def nearest_on_segment(point: Vec, start: Vec, end: Vec) -> Vec:
    """Where a straight path comes nearest to a point."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    span = dx * dx + dy * dy
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / span if span else 0.0
    return ahead(start, (dx, dy), clamp(along, 0.0, 1.0))


def clamp(value: float, low: float, high: float) -> float:
    """A value kept within a range."""
    return low if value < low else high if value > high else value


def contains(area: Rect, point: Vec) -> bool:
    """Whether a point lies in a rectangle."""
    return area.x <= point[0] < area.x + area.width and area.y <= point[1] < area.y + area.height


def intersects(a: Rect, b: Rect) -> bool:
    """Whether two rectangles share a tile."""
    return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height


def touches(a: Rect, b: Rect) -> bool:
    """Whether two rectangles overlap or share an edge."""
    return a.x <= b.x + b.width and b.x <= a.x + a.width and a.y <= b.y + b.height and b.y <= a.y + a.height


def shifted(area: Rect, x: int, y: int) -> Rect:
    """The same rectangle, further right and down."""
    return Rect(area.x + x, area.y + y, area.width, area.height)


def grown(area: Rect, by: int) -> Rect:
    """The rectangle with a margin on every side."""
    return Rect(area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by)
