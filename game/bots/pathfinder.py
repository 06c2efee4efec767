"""Routes across a board, found by breadth-first search over sets of cells."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from components.grid import Grid
from game.bots.ground_map import ARCH, DRY, RUBBLE, SOLID, WET
from systems.dash.traversal import MAX_RUBBLE_DEPTH
from systems.physics.navigation import as_bits

DASH_TILES = 4
"""Tiles from the start of a dash to its end."""


class Leap(NamedTuple):
    """One kind of vault or dash."""

    direction: int
    cells: int
    """How many cells it moves."""
    landings: int
    """The set of cells on which it can end."""


class Pathfinder:
    """Finds shortest routes over one state of the ground.

    A `handedness` of -1 breaks every tie the opposite way, as if the board were turned by 180 degrees.
    """

    def __init__(self, ground: bytes, grid: Grid, handedness: int = 1) -> None:
        self.ground = ground
        self._kinds = np.frombuffer(ground, np.uint8)
        self._grid = grid
        self._handedness = handedness
        # Opposite directions are numbered in pairs, so `^ 1` reverses one.
        self._directions = [each ^ (handedness < 0) for each in range(len(grid.directions))]
        self._no_worse: dict[int, int] = {}

    def no_worse_than(self, kind: int) -> int:
        """The set of cells with that ground or better."""
        if kind not in self._no_worse:
            self._no_worse[kind] = as_bits(self._kinds <= kind)
        return self._no_worse[kind]

    def find(self, start: int, goal: int, *, worst: int = DRY, avoid: int = 0) -> list[int] | None:
        """The cells from `start` to the nearest of a set, with as few vaults and dashes as can be.

        Two cells in a row that are not neighbours are the ends of a vault or a dash.
        """
        front = 1 << start
        if not goal & (self.no_worse_than(worst) | front):
            return None
        reached, layers = front, [front]
        unreached = self.no_worse_than(worst) & ~(front | avoid)
        leaps: dict[int, list[Leap]] = {}
        while not front & goal:
            front = self._grid.beside(front) & unreached
            if not front:
                leaps[len(layers)] = list(self._leaps(reached))
                for leap in leaps[len(layers)]:
                    front |= leap.landings & unreached
                if not front:
                    return None
            unreached ^= front
            reached |= front
            layers.append(front)
        ends = front & goal
        lowest_bit = ends & -ends
        end = (ends if self._handedness > 0 else lowest_bit).bit_length() - 1
        return self._trace_back(start, end, layers, leaps)

    def _leaps(self, starts: int) -> Iterator[Leap]:
        """Each vault and dash that can be made from any of `starts`."""
        dry, dashable = self.no_worse_than(DRY), self.no_worse_than(ARCH)
        rubble = self.no_worse_than(RUBBLE) ^ dashable
        arches = dashable ^ self.no_worse_than(WET)
        stops = self.no_worse_than(SOLID) ^ dashable
        shifted, spacing = self._grid.shifted, self._grid.spacing
        longest = int(DASH_TILES / spacing)
        for way in self._directions:
            over = first = shifted(starts, way)
            for depth in range(1, int(MAX_RUBBLE_DEPTH / spacing) + 1):
                over = shifted(over & rubble, way)
                yield Leap(way, depth + 1, over & dry)
            sliding, flying = first & arches, first & self.no_worse_than(WET)
            for length in range(2, longest + 1):
                sliding, flying = shifted(sliding, way), shifted(flying, way)
                yield Leap(way, length, sliding & dry)
                yield Leap(
                    way, length, flying & dry & (dry if length == longest else shifted(stops, way ^ 1))
                )
                sliding &= arches
                flying &= self.no_worse_than(WET)

    def _trace_back(
        self, start: int, cell: int, layers: list[int], leaps: dict[int, list[Leap]]
    ) -> list[int]:
        """Walk back from the goal through the search's layers, to get the route."""
        grid, path, depth = self._grid, [cell], len(layers) - 1
        start_x, start_y = grid.centre(start)
        # Closing the wider gap first keeps the path near the diagonal.
        level_first = sorted(self._directions, key=lambda way: abs(grid.directions[way][1]))
        upright_first = sorted(self._directions, key=lambda way: abs(grid.directions[way][0]))
        while depth:
            if depth in leaps:
                starts = [self._take_off(leap, cell) for leap in leaps[depth] if leap.landings >> cell & 1]
                depth, cell = next(
                    (earlier, at) for earlier in range(depth) for at in starts if layers[earlier] >> at & 1
                )
            else:
                (x, y), steps = grid.centre(cell), grid.steps(cell)
                depth -= 1
                ways = level_first if abs(x - start_x) >= abs(y - start_y) else upright_first
                cell = next(cell + steps[way] for way in ways if layers[depth] >> (cell + steps[way]) & 1)
            path.append(cell)
        return path[::-1]

    def _take_off(self, leap: Leap, cell: int) -> int:
        """Where a leap that lands on a cell began."""
        for _ in range(leap.cells):
            cell += self._grid.steps(cell)[leap.direction ^ 1]
        return cell
