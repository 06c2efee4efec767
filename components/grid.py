"""The interface through which the game asks about a board's geometry, whatever the shape of its cells.

Two words are kept apart here. A *tile* is the unit of distance, and every position and rectangle is in tiles.
A *cell* is one square or hexagon of terrain, numbered `row * columns + column`. A square cell is one tile
across, so on a square board the two coincide. A hexagon is two tiles across.

A grid knows only geometry. What lies in each cell is passed in, as one byte of flags for each. The two forms
are in `systems/physics/`, and `grid_of` there gives the grid of a Level or a Terrain.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.level import Rect
from components.units import Vec

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Places = NDArray[np.int32]
"""Many cells, as a row of their columns and a row of their rows."""


class Impacts(NamedTuple):
    """The result of testing many short lines against the walls."""

    lines: Indices
    """The index of each line that ran into a solid cell."""
    completed: Floats
    """For each, the fraction of its length that lies before the wall."""
    faces: NDArray[Any]
    """For each, the way that the wall faces, in the form that `Grid.reflect` takes."""


@dataclass(frozen=True, slots=True)
class Grid(ABC):
    """The cells of one board. Its outermost cells are always solid, so nothing here leaves the board."""

    columns: int
    rows: int

    spacing: ClassVar[float]
    """Tiles between the centres of two neighbours."""

    # Where things are.

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]:
        """The board's width and height, in tiles."""

    @abstractmethod
    def cell_at(self, x: float, y: float) -> int:
        """The cell that holds a point on the board."""

    @abstractmethod
    def centre(self, cell: int) -> Vec:
        """The middle of a cell."""

    @abstractmethod
    def corners(self, cell: int) -> list[Vec]:
        """A cell's outline, in order round it."""

    @abstractmethod
    def cells(self, area: Rect) -> tuple[Any, Any]:
        """The cells whose centres lie in a rectangle, as an index into an array of [row, column].

        Indexing with it may give a copy, so write with `array[index] = values`.
        """

    # Neighbours. A set of cells is an integer with one bit for each: see `systems.physics.navigation`.

    @property
    @abstractmethod
    def directions(self) -> tuple[Vec, ...]:
        """The unit vector toward each of a cell's neighbours. Directions `d` and `d ^ 1` are opposite."""

    @abstractmethod
    def steps(self, cell: int) -> tuple[int, ...]:
        """What to add to a cell to get its neighbour, for each of the directions."""

    @abstractmethod
    def shifted(self, cells: int, direction: int) -> int:
        """A set of cells, each moved one step in the direction of that number."""

    @abstractmethod
    def beside(self, cells: int) -> int:
        """The set of cells that share an edge with any in a set."""

    # Collision. A cell blocks if it has any of the flags in `blocking`.

    @abstractmethod
    def sweep(
        self, flags: bytes, x: float, y: float, dx: float, dy: float, radius: float, blocking: int
    ) -> Vec:
        """Where a moving circle ends up, sliding along the cells that block it."""

    @abstractmethod
    def pushed_clear(self, flags: bytes, x: float, y: float, radius: float, blocking: int) -> Vec:
        """Push a circle whose centre is in a free cell out of that cell's neighbours."""

    @abstractmethod
    def ray(self, flags: bytes, start: Vec, end: Vec, blocking: int) -> float:
        """The fraction of a line that lies before the first cell that blocks it, or 1 if none does."""

    # The same for thousands of bullets at once. Points are a row of x and a row of y, and each line is
    # shorter than a tile.

    @abstractmethod
    def locate(self, points: Floats) -> Places:
        """The cell that holds each point."""

    @abstractmethod
    def may_cut_corners(self, left: Places, reached: Places) -> NDArray[np.bool_]:
        """Whether each line may have passed through a third cell, between those at its ends."""

    @abstractmethod
    def impacts(self, solid: NDArray[np.bool_], left: Places, end: Floats, step: Floats) -> Impacts:
        """Find which lines hit a solid cell. Each began in the cell `left`, and moved by `step` to `end`."""

    @abstractmethod
    def reflect(self, velocity: Floats, lines: Indices, faces: NDArray[Any]) -> None:
        """Turn some of many velocities, in place, as if each had bounced off its wall."""
