"""Converts Tiled's pixels to the game's tiles, on a square map or a hexagonal one."""

import math
from dataclasses import dataclass

from components.level import GridShape, Rect
from components.units import Vec
from game.content.tiled.cells import MapError
from systems.physics.hex_grid import FIRST_U, FIRST_V, LINE_GAP, SIDE, HexGrid

DECIMAL_PLACES = 4
"""Decimal places kept of a position, so that it comes out the same at any tile size or offset."""

Corners = tuple[Vec, Vec]
"""The top left and the bottom right of a box."""


@dataclass(frozen=True, slots=True)
class SquareGeometry:
    """A map of squares. Positions are measured from the cell that Tiled numbers (0, 0)."""

    cell: Vec
    """A cell's size in pixels."""

    def in_tiles(self, x: float, y: float) -> Vec:
        """A position in pixels, in tiles."""
        return x / self.cell[0], y / self.cell[1]

    def place_at(self, x: float, y: float) -> tuple[int, int]:
        """The column and row of the cell at a position in tiles."""
        return math.floor(x), math.floor(y)

    def shape(self, column: int, row: int) -> GridShape:
        """The shape of a level that begins at this cell."""
        return "square"

    def origin(self, column: int, row: int) -> Vec:
        """Where the top left of a level that begins at this cell is, in tiles."""
        return column, row

    def snapped(self, corners: Corners) -> Rect:
        """A box in a level, as whole tiles that hold the same cells. A thin box still covers one cell."""
        (x, width), (y, height) = (_snap(*span, 1) for span in zip(*corners, strict=True))
        return Rect(x, y, width, height)


@dataclass(frozen=True, slots=True)
class HexGeometry:
    """A map of hexagons, with the methods of `SquareGeometry`. `HexGrid` explains lines, `u` and `v`.

    Tiled's hexagons may be squashed or stretched. They are made regular, and each point stays in its own.
    """

    in_columns: bool
    shifts_even: bool
    half_width: int
    """Half of a hexagon's size along its line, in pixels."""
    side: int
    """Pixels across the lines that its two straight sides span."""
    tip: int
    """Pixels by which each of its tips sticks out beyond those sides."""

    @classmethod
    def of(cls, axis: str, index: str, cell: Vec, side: float) -> "HexGeometry":
        """From a map's settings, which are rounded to whole pixels as Tiled rounds them."""
        if axis not in ("x", "y") or index not in ("odd", "even"):
            raise MapError(
                "is hexagonal, but its Stagger Axis is not X or Y, or its Stagger Index is unknown"
            )
        along, across = cell[::-1] if axis == "x" else cell
        geometry = cls(axis == "x", index == "even", int(along) // 2, int(side), int(across - side) // 2)
        if min(geometry.half_width, geometry.side, geometry.tip) < 1:
            measure = "width" if axis == "x" else "height"
            raise MapError(
                f"its cells are not hexagons, since its Tile Side Length (Hex) is {side:g} and its tile"
                f" {measure} is {across:g}; in Map Properties, make the side about half of the {measure}"
            )
        return geometry

    def in_tiles(self, x: float, y: float) -> Vec:
        along, across = (y, x) if self.in_columns else (x, y)
        # Across the lines, bands of tips and bands of straight sides take turns. Each is scaled by itself.
        line, within = divmod(across, self.tip + self.side)
        in_band = within / self.tip / 2 if within < self.tip else 0.5 + (within - self.tip) / self.side
        u, v = FIRST_U - 1 + along / self.half_width, FIRST_V - SIDE + line * LINE_GAP + in_band * SIDE
        return (v, u) if self.in_columns else (u, v)

    def place_at(self, x: float, y: float) -> tuple[int, int]:
        return HexGrid(0, 0, self.in_columns, self.shifts_even).place_at(x, y)

    def shape(self, column: int, row: int) -> GridShape:
        if self.in_columns:
            return "even_columns" if (column + self.shifts_even) % 2 else "odd_columns"
        return "even_rows" if (row + self.shifts_even) % 2 else "odd_rows"

    def origin(self, column: int, row: int) -> Vec:
        return (column * LINE_GAP, row * 2.0) if self.in_columns else (column * 2.0, row * LINE_GAP)

    def snapped(self, corners: Corners) -> Rect:
        xs, ys = zip(*corners, strict=True)
        along, (low, high) = (ys, xs) if self.in_columns else (xs, ys)
        # With a whole hexagon's length in each line, the cells of a thin barrier still join up.
        u, length = _snap(along[0], along[1], 2)
        # Count in lines, and then put each edge on the whole tile that is nearest to halfway between two.
        first, lines = _snap((low - FIRST_V) / LINE_GAP + 0.5, (high - FIRST_V) / LINE_GAP + 0.5, 1)
        v, past = (round(FIRST_V + (line - 0.5) * LINE_GAP) for line in (first, first + lines))
        return Rect(v, u, past - v, length) if self.in_columns else Rect(u, v, length, past - v)


Geometry = SquareGeometry | HexGeometry


def _snap(low: float, high: float, min_count: int) -> tuple[int, int]:
    """Snap a span to whole numbers, as a first and a count. A short one grows round its middle."""
    first, last = math.floor(round(low, DECIMAL_PLACES) + 0.5), math.floor(round(high, DECIMAL_PLACES) + 0.5)
    if last - first >= min_count:
        return first, last - first
    return math.floor((low + high - min_count + 1) / 2), min_count
