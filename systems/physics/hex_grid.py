"""The grid of a board whose cells are regular hexagons. `Grid` says what each method is for.

Hexagons lie edge to edge in straight *lines*, and every other line is shifted by half a hexagon. The lines
are either the board's rows or its columns. To treat both alike, this module measures `u` along a line and `v`
across the lines, which are x and y if the lines are rows, and y and x if they are columns.

     / \\ / \\ / \\
    | 0 | 1 | 2 |      line 0
     \\ / \\ / \\ / \\
      | 3 | 4 | 5 |    line 1, shifted
       \\ / \\ / \\ /

A hexagon is two tiles across, so each of its edges is exactly one tile from its centre. A point is therefore
inside it if the dot product of its offset with each of the six directions is at most 1.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor, sqrt
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from components.grid import Floats, Grid, Impacts, Indices, Places
from components.level import Rect
from components.units import Vec
from systems.physics.limits import MAX_RADIUS, MIN_RADIUS, SUB_STEP, WALL_GAP

LINE_GAP = sqrt(3.0)
"""Tiles from one line of centres to the next."""
SIDE = 2 / LINE_GAP
"""The length of an edge, which is also the distance from a centre to a corner."""
FIRST_U, FIRST_V = 1.5, SIDE
"""The first centre of a first line that is not shifted. The half keeps every centre off a whole `u`, so a
rectangle of whole tiles never has one on its edge."""

_SLANT = LINE_GAP / 2
_IN_ROWS = ((1.0, 0.0), (-1.0, 0.0), (0.5, _SLANT), (-0.5, -_SLANT), (-0.5, _SLANT), (0.5, -_SLANT))
_IN_COLUMNS = tuple((v, u) for u, v in _IN_ROWS)
_NORMALS = np.array(_IN_ROWS), np.array(_IN_COLUMNS)
_CORNERS = ((1.0, SIDE / 2), (0.0, SIDE), (-1.0, SIDE / 2), (-1.0, -SIDE / 2), (0.0, -SIDE), (1.0, -SIDE / 2))


@dataclass(frozen=True, slots=True)
class HexGrid(Grid):
    """A grid of hexagons. In its `Impacts`, a face is the index of the direction that entered the wall."""

    in_columns: bool
    """Whether the lines are columns, so that the hexagons have flat tops."""
    shifts_even: bool
    """Whether the lines that are shifted are 0, 2, 4 and so on, and not 1, 3, 5."""

    spacing: ClassVar[float] = 2.0

    @property
    def size(self) -> tuple[int, int]:
        length, lines = (self.rows, self.columns) if self.in_columns else (self.columns, self.rows)
        along, across = 2 * length + 2, ceil((lines - 1) * LINE_GAP + 2 * SIDE)
        return (across, along) if self.in_columns else (along, across)

    def place_at(self, x: float, y: float) -> tuple[int, int]:
        """The column and row of the hexagon that holds a point, as if the board had no end."""
        u, v = (y - FIRST_U, x - FIRST_V) if self.in_columns else (x - FIRST_U, y - FIRST_V)
        # The point lies between two lines. Find the nearest centre in the first, and the one in the second
        # is half a hexagon to one side. The edge between those two says which holds the point.
        line = floor(v / LINE_GAP)
        shift = (line + self.shifts_even) & 1
        place = floor((u - shift + 1) / 2)
        offset = u - shift - 2 * place
        if 0.5 * abs(offset) + _SLANT * (v - line * LINE_GAP) > 1:
            place, line = place + shift - (offset < 0), line + 1
        return (line, place) if self.in_columns else (place, line)

    def cell_at(self, x: float, y: float) -> int:
        column, row = self.place_at(x, y)
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return row * self.columns + column
        return 0  # The board's edge is jagged, and its notches count as the wall beside them.

    def centre(self, cell: int) -> Vec:
        row, column = divmod(cell, self.columns)
        place, line = (row, column) if self.in_columns else (column, row)
        u, v = FIRST_U + 2 * place + ((line + self.shifts_even) & 1), FIRST_V + line * LINE_GAP
        return (v, u) if self.in_columns else (u, v)

    def centres(self, places: Places) -> Floats:
        """The middle of each of many cells."""
        place, line = places[::-1] if self.in_columns else places
        u, v = FIRST_U + 2 * place + ((line + self.shifts_even) & 1), FIRST_V + line * LINE_GAP
        return np.array((v, u) if self.in_columns else (u, v))

    def corners(self, cell: int) -> list[Vec]:
        x, y = self.centre(cell)
        return [(x + v, y + u) if self.in_columns else (x + u, y + v) for u, v in _CORNERS]

    def cells(self, area: Rect) -> tuple[Any, Any]:
        return _cells_in(self, area)

    @property
    def directions(self) -> tuple[Vec, ...]:
        return _IN_COLUMNS if self.in_columns else _IN_ROWS

    def steps(self, cell: int) -> tuple[int, ...]:
        line = cell % self.columns if self.in_columns else cell // self.columns
        return self._steps((line + self.shifts_even) & 1)

    def _steps(self, shift: int) -> tuple[int, ...]:
        along, across = (self.columns, 1) if self.in_columns else (1, self.columns)
        ahead, behind = shift * along, (shift - 1) * along
        return along, -along, across + ahead, behind - across, across + behind, ahead - across

    def shifted(self, cells: int, direction: int) -> int:
        in_shifted_lines = cells & _shifted_lines(self)
        moved = 0
        for shift, part in enumerate((cells ^ in_shifted_lines, in_shifted_lines)):
            step = self._steps(shift)[direction]
            moved |= part << step if step > 0 else part >> -step
        return moved

    def beside(self, cells: int) -> int:
        along, across = (self.columns, 1) if self.in_columns else (1, self.columns)
        in_shifted_lines = cells & _shifted_lines(self)
        # In each line next to its own, a cell touches the cell in the same place and one more.
        touched = cells | in_shifted_lines << along | (cells ^ in_shifted_lines) >> along
        return cells << along | cells >> along | touched << across | touched >> across

    def sweep(
        self, flags: bytes, x: float, y: float, dx: float, dy: float, radius: float, blocking: int
    ) -> Vec:
        radius = min(max(radius, MIN_RADIUS), MAX_RADIUS)
        steps = 1 + floor(sqrt(dx * dx + dy * dy) / SUB_STEP)
        dx, dy = dx / steps, dy / steps
        for _ in range(steps):
            cell = self.cell_at(x + dx, y + dy)
            if flags[cell] & blocking:
                break
            x, y = self._pushed_clear(flags, cell, x + dx, y + dy, radius, blocking)
        return x, y

    def pushed_clear(self, flags: bytes, x: float, y: float, radius: float, blocking: int) -> Vec:
        return self._pushed_clear(flags, self.cell_at(x, y), x, y, radius, blocking)

    def _pushed_clear(self, flags: bytes, cell: int, x: float, y: float, radius: float, blocking: int) -> Vec:
        """Push the circle away from the nearest point of each edge that has a blocking cell behind it."""
        centre_x, centre_y = self.centre(cell)
        edges = [
            (gap, out_x, out_y)
            for step, (out_x, out_y) in zip(self.steps(cell), self.directions, strict=True)
            if (gap := 1 - (x - centre_x) * out_x - (y - centre_y) * out_y) < radius
            and flags[cell + step] & blocking
        ]
        # There are two at most, which meet at a corner. Clearing the nearer can only help with the other.
        for _, out_x, out_y in sorted(edges):
            gap = 1 - (x - centre_x) * out_x - (y - centre_y) * out_y
            aside = (y - centre_y) * out_x - (x - centre_x) * out_y
            if abs(aside) <= SIDE / 2:
                push = max(0.0, radius - gap)
                x, y = x - out_x * push, y - out_y * push
                continue
            aside = SIDE / 2 if aside > 0 else -SIDE / 2
            corner_x, corner_y = centre_x + out_x - out_y * aside, centre_y + out_y + out_x * aside
            gap = sqrt((x - corner_x) * (x - corner_x) + (y - corner_y) * (y - corner_y))
            if 0 < gap < radius:
                x, y = corner_x + (x - corner_x) * radius / gap, corner_y + (y - corner_y) * radius / gap
        return x, y

    def ray(self, flags: bytes, start: Vec, end: Vec, blocking: int) -> float:
        """Visit each cell on the line in turn. The line leaves a cell by whichever edge it reaches first."""
        cell = self.cell_at(*start)
        if flags[cell] & blocking:
            return 0.0
        dx, dy = end[0] - start[0], end[1] - start[1]
        # It can leave only by the edges that it is moving toward. Each has the rate at which it nears it.
        exits = [
            (direction, out_x, out_y, rate)
            for direction, (out_x, out_y) in enumerate(self.directions)
            if (rate := dx * out_x + dy * out_y) > 0
        ]
        centre_x, centre_y = self.centre(cell)
        x, y = start[0] - centre_x, start[1] - centre_y
        while True:
            fraction, taken = 1.0, None
            for edge in exits:
                reached_at = (1 - x * edge[1] - y * edge[2]) / edge[3]
                if reached_at < fraction:
                    fraction, taken = reached_at, edge
            if taken is None:
                return 1.0
            cell += self.steps(cell)[taken[0]]
            if flags[cell] & blocking:
                return max(fraction, 0.0)
            x, y = x - 2 * taken[1], y - 2 * taken[2]

    def locate(self, points: Floats) -> Places:
        """`place_at`, for arrays. A point off the board gets the nearest column and row."""
        u, v = points[::-1] if self.in_columns else points
        u, v = u - FIRST_U, v - FIRST_V
        line = np.floor(v / LINE_GAP).astype(np.int32)
        shift = (line + self.shifts_even) & 1
        place = np.floor((u - shift + 1) / 2).astype(np.int32)
        offset = u - shift - 2 * place
        in_next_line = 0.5 * abs(offset) + _SLANT * (v - line * LINE_GAP) > 1
        place += in_next_line * (shift - (offset < 0))
        line += in_next_line
        places = np.array((line, place) if self.in_columns else (place, line))
        for row, count in zip(places, (self.columns, self.rows), strict=True):
            np.minimum(np.maximum(row, 0), count - 1, out=row)
        return places

    def may_cut_corners(self, left: Places, reached: Places) -> NDArray[np.bool_]:
        changed = left != reached
        either: NDArray[np.bool_] = changed[0] | changed[1]
        return either

    def impacts(self, solid: NDArray[np.bool_], left: Places, end: Floats, step: Floats) -> Impacts:
        """`ray`, for arrays. A line is shorter than an edge, so it enters two cells at most."""
        normals, each = _NORMALS[self.in_columns], np.arange(left.shape[1])
        steps = np.array((self._steps(0), self._steps(1)))
        cell = (left[1] * self.columns + left[0]).astype(np.intp)
        shift = (left[0 if self.in_columns else 1] + self.shifts_even) & 1
        offset = end - step - self.centres(left)
        # These have a row for each direction, and a column for each line.
        rates = normals[:, :1] * step[0] + normals[:, 1:] * step[1]
        # A line that began inside a solid cell, because a column rose under it, completes none of its step.
        stopped, completed, faces = solid.take(cell), np.zeros(len(each)), rates.argmax(axis=0)
        for _ in range(2):
            gaps = 1 - normals[:, :1] * offset[0] - normals[:, 1:] * offset[1]
            reached_at = np.divide(gaps, rates, out=np.full(rates.shape, 2.0), where=rates > 1e-12)
            direction = reached_at.argmin(axis=0)
            fraction = reached_at[direction, each]
            # The margin stops a line that ends on the very edge, which rounding might put on either side.
            crosses = (fraction <= 1 + WALL_GAP / 2) & ~stopped
            cell += steps[shift, direction] * crosses
            shift = shift ^ (crosses & (direction > 1))
            offset -= 2 * normals.take(direction, 0).T * crosses
            hit = crosses & solid.take(cell)
            completed[hit], faces[hit] = fraction[hit] - WALL_GAP, direction[hit]
            stopped |= hit
        lines = stopped.nonzero()[0]
        return Impacts(lines, np.maximum(completed.take(lines), 0.0), faces.take(lines))

    def reflect(self, velocity: Floats, lines: Indices, faces: NDArray[Any]) -> None:
        normal, before = _NORMALS[self.in_columns].take(faces, 0).T, velocity.take(lines, 1)
        velocity[:, lines] = before - 2 * (before[0] * normal[0] + before[1] * normal[1]) * normal


@lru_cache(maxsize=16)
def _shifted_lines(grid: HexGrid) -> int:
    """The set of cells that are in shifted lines."""
    lines = np.indices((grid.rows, grid.columns))[int(grid.in_columns)]
    return int.from_bytes(np.packbits((lines + grid.shifts_even) & 1, bitorder="little").tobytes(), "little")


@lru_cache(maxsize=256)
def _cells_in(grid: HexGrid, area: Rect) -> tuple[Indices, Indices]:
    left, top, right, bottom = area.x, area.y, area.x + area.width, area.y + area.height
    (first_column, first_row), (last_column, last_row) = (
        grid.place_at(left, top),
        grid.place_at(right, bottom),
    )
    columns = np.arange(max(first_column - 1, 0), min(last_column + 2, grid.columns))
    rows = np.arange(max(first_row - 1, 0), min(last_row + 2, grid.rows))
    near = np.array(np.meshgrid(columns, rows), np.int32).reshape(2, -1)
    x, y = grid.centres(near)
    column, row = near[:, (left <= x) & (x < right) & (top <= y) & (y < bottom)]
    return row.astype(np.intp), column.astype(np.intp)
