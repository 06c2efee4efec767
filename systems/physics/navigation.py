"""Pathfinding round walls and water, by breadth-first search on bit sets.

A set of cells is one Python integer, in which bit `row * columns + column` is 1 if that cell is a member.
`a | b` is then a union, `a & b` an intersection, and `cells >> cell & 1` asks whether a cell is a member.
Shifting by 1 moves every cell one column, and shifting by `columns` moves every cell one row, so a few shifts
(`Grid.beside`) advance the whole search by a step. The map's border is impassable, so nothing wraps from one
row to the next.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from components.board import IMPASSABLE, Ground
from components.grid import Grid
from components.units import Vec
from systems.physics.ground import can_walk, cell_of, middle_of

MAX_ROUTE_STEPS = 240
"""The longest route that is searched for, in cells.

From further away, an enemy walks straight at its goal.
"""
MAX_CACHED_FIELDS = 48
LOOK_AHEAD = 6
"""How many cells along a route to look for a shortcut."""


def as_bits(mask: NDArray[np.bool_]) -> int:
    """A grid of booleans as a set of cells."""
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def cells_in(cells: int) -> Iterator[int]:
    """The indices in a set of cells, lowest first."""
    while cells:
        # In two's complement, this leaves only the lowest bit that is set.
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def cells_under(grid: Grid, points: Iterable[Vec]) -> int:
    """The set of cells that hold these points."""
    return sum({1 << grid.cell_at(x, y) for x, y in points})


def cells_without(ground: Ground, flags: int) -> int:
    """The set of cells that have none of these flags."""
    cells: int | None = ground.derived.get(flags)
    if cells is None:
        cells = ground.derived[flags] = as_bits(np.frombuffer(ground.flags, np.uint8) & flags == 0)
    return cells


def wavefronts(passable: int, grid: Grid, start: int) -> Iterator[int]:
    """Yield the set of cells 0 steps from `start`, then those 1 step away, and so on until none is left."""
    unreached, ring = passable & ~start, start
    while ring:
        yield ring
        # Spread to every neighbour, and keep the passable cells that have not been reached before.
        ring = grid.beside(ring) & unreached
        unreached ^= ring


def flood_fill(passable: int, grid: Grid, start: int) -> int:
    """The set of cells in `start`, and all that can be reached from them."""
    return sum(wavefronts(passable, grid, start))  # The rings never overlap, so their sum is their union.


class DistanceField:
    """Walking distances from one cell. The search goes only as far as a question needs."""

    def __init__(self, passable: int, grid: Grid, cell: int) -> None:
        self._grid = grid
        self._rings = wavefronts(passable, grid, 1 << cell)
        self._within = [next(self._rings)]
        """Entry `n` is the set of all cells within `n` steps."""

    def steps_from(self, cell: int) -> int | None:
        """Return how many steps away a cell is, or None if there is no route."""
        within = self._within
        while not within[-1] >> cell & 1:
            ring = next(self._rings, 0) if len(within) <= MAX_ROUTE_STEPS else 0
            if not ring:
                return None
            within.append(within[-1] | ring)
        # Each set contains the one before, so a binary search finds the first that has this cell.
        return bisect_left(within, 1, key=(1 << cell).__and__)

    def path_from(self, cell: int, max_steps: int = MAX_ROUTE_STEPS) -> list[int]:
        """Return the first cells of a shortest path from a cell to the field's source."""
        path = []
        steps = self.steps_from(cell) or 0
        first = 0
        # At each step, move to a neighbour that is in the set one step nearer to the source.
        for nearer in reversed(self._within[max(0, steps - max_steps) : steps]):
            moves = self._grid.steps(cell)
            for move in moves[first:] + moves[:first]:
                if cell + move >= 0 and nearer >> cell + move & 1:
                    break
            # Directions come in opposite pairs. Trying the next pair first next time gives a diagonal rather
            # than two long legs.
            first = (moves.index(move) // 2 * 2 + 2) % len(moves)
            cell += move
            path.append(cell)
        return path


def distances_from(ground: Ground, point: Vec) -> DistanceField:
    """Return the walking distances from a point. They are cached until the ground changes."""
    fields: dict[int, DistanceField] = ground.derived.setdefault("distance_fields", {})
    cell = cell_of(ground, point)
    if cell not in fields:
        if len(fields) >= MAX_CACHED_FIELDS:
            del fields[next(iter(fields))]
        fields[cell] = DistanceField(cells_without(ground, IMPASSABLE), ground.grid, cell)
    return fields[cell]


def route(ground: Ground, start: Vec, goal: Vec, max_steps: int = MAX_ROUTE_STEPS) -> list[Vec]:
    """The centres of the first cells on the way to a goal. Empty if there is no way."""
    return [
        middle_of(ground, cell)
        for cell in distances_from(ground, goal).path_from(cell_of(ground, start), max_steps)
    ]


def waypoint(ground: Ground, start: Vec, goal: Vec) -> Vec:
    """The point to walk straight at in order to reach a goal."""
    if can_walk(ground, start, goal, IMPASSABLE):
        return goal
    path = route(ground, start, goal, LOOK_AHEAD)
    # Try every other cell, furthest first, and head for the first that can be reached in a straight line.
    for point in path[:0:-2]:
        if can_walk(ground, start, point, IMPASSABLE):
            return point
    return path[0] if path else goal
