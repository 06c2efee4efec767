"""Finds free floor on which to spawn or teleport a body."""

from collections.abc import Iterator, Sequence
from itertools import islice

from components.board import IMPASSABLE, SOLID, UNSAFE, Ground
from components.units import Vec
from systems.physics.geometry import ahead, distance, heading
from systems.physics.ground import can_walk, cell_of, middle_of, overlaps
from systems.physics.limits import MAX_RADIUS
from systems.physics.navigation import cells_in, cells_without, wavefronts

SEARCH_STEPS = 8
"""How many cells away from a point to look for a spot."""


def nearest_floor(ground: Ground, point: Vec, unfit: int = UNSAFE) -> Vec:
    """The centre of the nearest cell that has no `unfit` flag. It looks through walls only if it must."""
    fit = cells_without(ground, unfit)
    for passable in cells_without(ground, SOLID), cells_without(ground, 0):
        for ring in wavefronts(passable, ground.grid, 1 << cell_of(ground, point)):
            if ring & fit:
                spots = [middle_of(ground, cell) for cell in cells_in(ring & fit)]
                return min(spots, key=lambda spot: distance(spot, point))
    return point


def spots_near(ground: Ground, point: Vec, unfit: int = UNSAFE) -> Iterator[Vec]:
    """Yield spots near a point that have no `unfit` flag, nearest first, starting with the point itself."""
    if overlaps(ground, point, MAX_RADIUS, unfit):
        point = nearest_floor(ground, point, unfit)
    yield point
    fit = cells_without(ground, unfit)
    around = wavefronts(cells_without(ground, IMPASSABLE), ground.grid, 1 << cell_of(ground, point))
    for ring in islice(around, 1, SEARCH_STEPS + 1):
        for cell in cells_in(ring & fit):
            yield middle_of(ground, cell)


def spots_around(ground: Ground, middle: Vec, count: int, radius: float) -> list[Vec]:
    """Spots spread evenly round a point. Any that cannot be walked to is replaced by the point."""
    spots = (ahead(middle, heading(360 * index / count), radius) for index in range(count))
    return [spot if can_walk(ground, middle, spot, IMPASSABLE) else middle for spot in spots]


def free_spot(ground: Ground, point: Vec, keep_from: Sequence[tuple[Vec, float]], unfit: int = UNSAFE) -> Vec:
    """Return the nearest spot that is far enough from every point in `keep_from`.

    Each entry is a point and a minimum distance. If no spot satisfies them all, return the best.
    """
    best, best_room = point, None
    for spot in spots_near(ground, point, unfit):
        room = min((distance(spot, other) - tiles for other, tiles in keep_from), default=0.0)
        if room >= 0:
            return spot
        if best_room is None or room > best_room:
            best, best_room = spot, room
    return best
