"""Ways round walls and water. A set of tiles is the bits of one integer, so a flood's step is four shifts."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components.board import IMPASSABLE, Ground
from components.units import Vec
from systems.physics.ground import can_walk, cell_of, middle_of

MAX_ROUTE_STEPS = 240
"""Steps. From further off, an enemy just walks toward its goal."""
ROUTES_KEPT = 48
LOOK_AHEAD = 6


def as_bits(mask: NDArray[np.bool_]) -> int:
    """A grid of booleans as a set of tiles."""
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def cells_in(tiles: int) -> Iterator[int]:
    """The indices in a set of tiles, lowest first."""
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest


def tiles_without(ground: Ground, flags: int) -> int:
    """The set of tiles that have none of these flags."""
    tiles: int | None = ground.derived.get(flags)
    if tiles is None:
        tiles = ground.derived[flags] = as_bits(np.frombuffer(ground.flags, np.uint8) & flags == 0)
    return tiles


def wavefronts(passable: int, width: int, start: int) -> Iterator[int]:
    """The tiles at each number of steps from a set of tiles, beginning with those themselves."""
    unreached, ring = passable & ~start, start
    while ring:
        yield ring
        ring = (ring << 1 | ring >> 1 | ring << width | ring >> width) & unreached
        unreached ^= ring


class DistanceField:
    """Distances from one tile, worked out only as far as they are asked for."""

    def __init__(self, passable: int, width: int, cell: int, longest: int = MAX_ROUTE_STEPS) -> None:
        self._width = width
        self._longest = longest
        self._rings = wavefronts(passable, width, 1 << cell)
        self._within = [next(self._rings)]

    def steps_from(self, cell: int) -> int | None:
        """How far a tile is, or None if there is no way."""
        within = self._within
        while not within[-1] >> cell & 1:
            ring = next(self._rings, 0) if len(within) <= self._longest else 0
            if not ring:
                return None
            within.append(within[-1] | ring)
        return bisect_left(within, 1, key=lambda tiles: tiles >> cell & 1)

    def path_from(self, cell: int, most: int = MAX_ROUTE_STEPS) -> list[int]:
        """The first tiles of a shortest way from a tile to the flood's source."""
        path = []
        steps = self.steps_from(cell) or 0
        across, down = (1, -1), (self._width, -self._width)
        moves = across + down
        for nearer in reversed(self._within[max(0, steps - most) : steps]):
            for move in moves:
                if cell + move >= 0 and nearer >> cell + move & 1:
                    break
            # Trying the other axis first next time gives a diagonal rather than two long legs.
            moves = down + across if move in across else across + down
            cell += move
            path.append(cell)
        return path


def distances_from(ground: Ground, point: Vec) -> DistanceField:
    """The walking distances from a point, shared by all who ask until the ground changes."""
    floods: dict[int, DistanceField] = ground.derived.setdefault("floods", {})
    cell = cell_of(ground, point)
    if cell not in floods:
        if len(floods) >= ROUTES_KEPT:
            del floods[next(iter(floods))]
        floods[cell] = DistanceField(tiles_without(ground, IMPASSABLE), ground.width, cell)
    return floods[cell]


def route(ground: Ground, start: Vec, goal: Vec, most: int = MAX_ROUTE_STEPS) -> list[Vec]:
    """The centres of the first tiles on the way to a goal. Empty if there is no way."""
    return [
        middle_of(ground, cell)
        for cell in distances_from(ground, goal).path_from(cell_of(ground, start), most)
    ]


def waypoint(ground: Ground, start: Vec, goal: Vec) -> Vec:
    """The point to walk straight at in order to reach a goal."""
    if can_walk(ground, start, goal, IMPASSABLE):
        return goal
    path = route(ground, start, goal, LOOK_AHEAD)
    for point in path[:0:-2]:
        if can_walk(ground, start, point, IMPASSABLE):
            return point
    return path[0] if path else goal
