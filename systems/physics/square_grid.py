"""The grid of a board whose cells are squares, one tile across. `Grid` says what each method is for."""

from dataclasses import dataclass
from math import floor, sqrt
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from components.grid import Floats, Grid, Impacts, Indices, Places
from components.level import Rect, cells
from components.units import Vec
from systems.physics.limits import MAX_RADIUS, MIN_RADIUS, SUB_STEP, WALL_GAP

DIRECTIONS = ((1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0))
NO_IMPACTS = Impacts(np.zeros(0, np.intp), np.zeros(0), np.zeros(0, np.bool_))


@dataclass(frozen=True, slots=True)
class SquareGrid(Grid):
    """A grid of squares. In its `Impacts`, a face is True for a wall that faces east or west."""

    spacing: ClassVar[float] = 1.0

    @property
    def size(self) -> tuple[int, int]:
        return self.columns, self.rows

    def cell_at(self, x: float, y: float) -> int:
        return floor(y) * self.columns + floor(x)

    def centre(self, cell: int) -> Vec:
        row, column = divmod(cell, self.columns)
        return column + 0.5, row + 0.5

    def corners(self, cell: int) -> list[Vec]:
        y, x = divmod(cell, self.columns)
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]

    def cells(self, area: Rect) -> tuple[Any, Any]:
        return cells(area)

    @property
    def directions(self) -> tuple[Vec, ...]:
        return DIRECTIONS

    def steps(self, cell: int) -> tuple[int, ...]:
        return 1, -1, self.columns, -self.columns

    def shifted(self, cells: int, direction: int) -> int:
        step = 1 if direction < 2 else self.columns
        return cells >> step if direction & 1 else cells << step

    def beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.columns | cells >> self.columns

    def sweep(
        self, flags: bytes, x: float, y: float, dx: float, dy: float, radius: float, blocking: int
    ) -> Vec:
        width = self.columns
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
            if (
                flags[top + left] | flags[top + right] | flags[bottom + left] | flags[bottom + right]
            ) & blocking:
                if flags[floor(y) * width + floor(x)] & blocking:
                    return x - dx, y - dy
                x, y = self.pushed_clear(flags, x, y, radius, blocking)
        return x, y

    def pushed_clear(self, flags: bytes, x: float, y: float, radius: float, blocking: int) -> Vec:
        width = self.columns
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

    def ray(self, flags: bytes, start: Vec, end: Vec, blocking: int) -> float:
        """Visit each cell on the line in turn.

        `next_column` and `next_row` are the fractions at which the line next crosses a vertical and a
        horizontal grid line, and the smaller one says which cell comes next.
        """
        width = self.columns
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

    def locate(self, points: Floats) -> Places:
        return points.astype(np.int32)

    def may_cut_corners(self, left: Places, reached: Places) -> NDArray[np.bool_]:
        changed = left != reached
        both: NDArray[np.bool_] = changed[0] & changed[1]
        return both

    def impacts(self, solid: NDArray[np.bool_], left: Places, end: Floats, step: Floats) -> Impacts:
        """A line crosses at most one vertical grid line and one horizontal one, so it enters two cells."""
        # 1. `crossed` is how many cells each line moved on each axis: -1, 0 or 1.
        crossed = np.floor(end) - left
        # 2. For each axis, find the fraction of the step at which it crossed the grid line: the distance from
        # its start to the line, over the step's length. 2.0 stands for never.
        crossing_at = np.full(step.shape, 2.0)
        np.divide(left + (crossed > 0) - (end - step), step, out=crossing_at, where=crossed != 0)
        # 3. The earlier crossing says which neighbour it entered first. It hit a wall if that cell is solid,
        # or if the cell in which it ended is.
        column_first = crossing_at[0] < crossing_at[1]
        start_cell = left[1] * self.columns + left[0]
        across, down = crossed[0], crossed[1] * self.columns
        first_is_solid = solid.take(start_cell + np.where(column_first, across, down).astype(np.intp))
        lines = (first_is_solid | solid.take(start_cell + (across + down).astype(np.intp))).nonzero()[0]
        if not len(lines):
            return NO_IMPACTS
        # 4. It stopped at its first crossing if the first cell is solid, and otherwise at its second. So it
        # hit an east or west face if it changed column first and stopped there, or changed column second and
        # stopped there.
        sideways = column_first == first_is_solid
        completed = np.maximum(np.where(sideways, crossing_at[0], crossing_at[1]) - WALL_GAP, 0.0)
        # A line that began inside a solid cell, because a barrier closed on it, completes none of its step.
        completed *= ~solid.take(start_cell)
        return Impacts(lines, completed.take(lines), sideways.take(lines))

    def reflect(self, velocity: Floats, lines: Indices, faces: NDArray[Any]) -> None:
        velocity[1 - faces, lines] *= -1
