"""Routes across a board, found by breadth-first search over sets of cells."""

from collections.abc import Iterator

import numpy as np

from game.bots.cells import beside
from game.bots.ground_map import ARCH, DRY, RUBBLE, SOLID, WET
from systems.physics.navigation import as_bits

DASH_CELLS = 4
"""Cells from the start of a dash to its end."""


class Pathfinder:
    """Finds shortest routes over one state of the ground.

    A `handedness` of -1 breaks every tie the opposite way, as if the board were turned by 180 degrees.
    """

    def __init__(self, ground: bytes, width: int, handedness: int = 1) -> None:
        self.ground = ground
        self._kinds = np.frombuffer(ground, np.uint8)
        self._width = width
        self._across, self._down = handedness, handedness * width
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
        width, front = self._width, 1 << start
        if not goal & (self.no_worse_than(worst) | front):
            return None
        reached, layers = front, [front]
        unreached = self.no_worse_than(worst) & ~(front | avoid)
        leaps: dict[int, list[tuple[int, int]]] = {}
        while not front & goal:
            front = beside(front, width) & unreached
            if not front:
                leaps[len(layers)] = list(self._leaps(reached))
                for _, landings in leaps[len(layers)]:
                    front |= landings & unreached
                if not front:
                    return None
            unreached ^= front
            reached |= front
            layers.append(front)
        ends = front & goal
        end = (ends if self._across > 0 else ends & -ends).bit_length() - 1  # The highest bit, or the lowest.
        return self._trace_back(start, end, layers, leaps)

    def _leaps(self, starts: int) -> Iterator[tuple[int, int]]:
        """For each vault and dash, its offset in cells and where it ends from any of `starts`."""
        dry, dashable = self.no_worse_than(DRY), self.no_worse_than(ARCH)
        rubble = self.no_worse_than(RUBBLE) ^ dashable
        arches = dashable ^ self.no_worse_than(WET)
        stops = self.no_worse_than(SOLID) ^ dashable
        for step in (self._across, -self._across, self._down, -self._down):
            over = _shifted(_shifted(starts, step) & rubble, step)
            yield 2 * step, over & dry
            yield 3 * step, _shifted(over & rubble, step) & dry
            sliding = _shifted(starts, step) & arches
            flying = _shifted(starts, step) & self.no_worse_than(WET)
            for length in range(2, DASH_CELLS + 1):
                sliding, flying = _shifted(sliding, step), _shifted(flying, step)
                yield length * step, sliding & dry
                yield length * step, flying & dry & (dry if length == DASH_CELLS else _shifted(stops, -step))
                sliding &= arches
                flying &= self.no_worse_than(WET)

    def _trace_back(
        self, start: int, cell: int, layers: list[int], leaps: dict[int, list[tuple[int, int]]]
    ) -> list[int]:
        """Walk back from the goal through the search's layers, to get the route."""
        width, path, depth = self._width, [cell], len(layers) - 1
        across, down = (self._across, -self._across), (self._down, -self._down)
        while depth:
            if depth in leaps:
                starts = [cell - offset for offset, landings in leaps[depth] if landings >> cell & 1]
                depth, cell = next(
                    (earlier, at) for earlier in range(depth) for at in starts if layers[earlier] >> at & 1
                )
            else:
                # Closing the wider gap first keeps the path near the diagonal.
                wide = abs(cell % width - start % width) >= abs(cell // width - start // width)
                depth -= 1
                steps = across + down if wide else down + across
                cell = next(cell + step for step in steps if layers[depth] >> (cell + step) & 1)
            path.append(cell)
        return path[::-1]


def _shifted(cells: int, step: int) -> int:
    return cells << step if step > 0 else cells >> -step
