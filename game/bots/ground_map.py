"""A bot's map of a board: the kind of ground in each cell, and how far a line is clear."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from components.columns import Column
from components.grid import Grid
from components.level import RUBBLE_TILES, Rect, Tile
from components.scene import Fixture, Scene, Terrain
from components.units import Vec
from game.bots.skill import DASH_LENGTH
from game.bots.vectors import direction_and_length
from systems.physics.grids import grid_of
from systems.physics.navigation import as_bits

DRY, WARNED, WET, ARCH, RUBBLE, SOLID = range(6)
"""Kinds of ground, each a worse obstacle than the last. WARNED is about to flood or sink."""

GROUND = np.full(len(Tile), DRY, np.uint8)
GROUND[[Tile.WALL, Tile.WATER, Tile.ARCH]] = SOLID, WET, ARCH
GROUND[list(RUBBLE_TILES)] = RUBBLE

SAMPLE_STEP = 0.45
"""Tiles between the samples along a line, and about a knight's radius."""


class GroundMap:
    """The ground as it was last seen. What has never been seen counts as solid."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._width, self._height = grid.size
        self.known = 0
        """The set of cells that have been seen."""
        self.unwalled = 0
        """The set of seen cells that are not wall."""
        self.fixtures: tuple[Fixture, ...] = ()
        self._terrain = np.full((grid.rows, grid.columns), SOLID, np.uint8)
        self._overlays: list[tuple[Rect, int | None]] = []
        self._columns: list[tuple[int, int]] = []
        self.ground = self._terrain.tobytes()
        """The kind of each cell. It is replaced only when it changes."""

    def draw_terrain(self, kinds: NDArray[np.uint8], known: int) -> None:
        """Replace the terrain, given the kind of each cell and the set that has been seen."""
        self._terrain, self.known, self.unwalled = kinds, known, as_bits(kinds != SOLID)
        self._repaint()

    def draw_fixtures(self, fixtures: tuple[Fixture, ...]) -> None:
        """Take note of barriers, doors, bridges and tides."""
        self.fixtures = fixtures
        overlays = [(fixture.area, _ground_of(fixture)) for fixture in fixtures]
        if overlays != self._overlays:
            self._overlays = overlays
            self._repaint()

    def draw_columns(self, columns: Iterable[Column], now: int) -> None:
        """Take note of the columns in view that are raised, sunk or about to sink.

        One that is about to rise is harmless, since it waits for anyone who stands on it.
        """
        kinds = [
            (column.cell, WARNED if now < column.moves_at else SOLID if column.rises else WET)
            for column in columns
            if now >= column.moves_at or not column.rises
        ]
        if kinds != self._columns:
            self._columns = kinds
            self._repaint()

    def _repaint(self) -> None:
        ground = bytearray(self._painted(self._overlays))
        for cell, kind in self._columns:
            ground[cell] = max(ground[cell], kind)
        if ground != self.ground:
            self.ground = bytes(ground)

    def with_everything_open(self) -> bytes:
        """The ground as it would be with every door open, bridge up and tide out."""
        return self._painted(
            (fixture.area, DRY if fixture.kind == "bridge" else SOLID)
            for fixture in self.fixtures
            if fixture.kind == "bridge" or (fixture.kind == "barrier" and fixture.active)
        )

    def _painted(self, overlays: Iterable[tuple[Rect, int | None]]) -> bytes:
        ground = self._terrain.copy()
        for area, kind in overlays:
            index = self.grid.cells(area)
            if kind == DRY:
                ground[index] = np.where(ground[index] == WET, DRY, ground[index])
            elif kind is not None:
                ground[index] = np.maximum(ground[index], kind)
        return ground.tobytes()

    def cell(self, x: float, y: float) -> int:
        """The index of the cell that holds a point."""
        return self.grid.cell_at(x, y)

    def centre(self, cell: int) -> Vec:
        """The middle of a cell."""
        return self.grid.centre(cell)

    def ground_at(self, x: float, y: float) -> int:
        """The kind of ground at a point, which may be off the board."""
        is_on_board = 0 <= x < self._width and 0 <= y < self._height
        return self.ground[self.grid.cell_at(x, y)] if is_on_board else SOLID

    def grounds_at(self, points: NDArray[np.float64]) -> NDArray[np.uint8]:
        """`ground_at` for a row of x and a row of y."""
        columns, rows = self.grid.locate(points.clip(0, ((self._width - 0.01,), (self._height - 0.01,))))
        cells: NDArray[np.int32] = rows * self.grid.columns + columns
        return np.frombuffer(self.ground, np.uint8).take(cells, mode="clip")

    def clear_distance(
        self, x: float, y: float, dx: float, dy: float, limit: float, worst: int = DRY
    ) -> float:
        """Tiles that are clear along a unit vector, up to `limit`, on ground no worse than `worst`."""
        ground, cell_at, gone = self.ground, self.grid.cell_at, 0.0
        while gone < limit:
            ahead = gone + SAMPLE_STEP
            if ground[cell_at(x + dx * ahead, y + dy * ahead)] > worst:
                return max(0.0, gone - SAMPLE_STEP / 2)
            gone = ahead
        return limit

    def can_walk(self, x: float, y: float, to_x: float, to_y: float, worst: int = DRY) -> bool:
        """Whether a straight walk is clear for the knight's whole width."""
        dx, dy, length = direction_and_length(to_x - x, to_y - y)
        side_x, side_y, limit = -dy * 0.3, dx * 0.3, length - SAMPLE_STEP
        return (
            self.clear_distance(x + side_x, y + side_y, dx, dy, limit, worst) == limit
            and self.clear_distance(x - side_x, y - side_y, dx, dy, limit, worst) == limit
        )

    def can_shoot(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        """Whether no wall or shut gate lies between two points."""
        dx, dy, length = direction_and_length(to_x - x, to_y - y)
        limit = length - SAMPLE_STEP
        return self.clear_distance(x, y, dx, dy, limit, RUBBLE) == limit

    def dash_length(self, x: float, y: float, dx: float, dy: float) -> float:
        """Tiles that a dash would go, or 0 if it might end in water."""
        length = self.clear_distance(x, y, dx, dy, DASH_LENGTH, WET)
        ends = (max(0.0, length - SAMPLE_STEP), length + SAMPLE_STEP / 2)
        wet = any(self.ground_at(x + dx * end, y + dy * end) in (WARNED, WET) for end in ends)
        return 0.0 if wet else length


def whole_ground(scene: Scene) -> GroundMap:
    """The ground of the whole board as it is now, seen or not. It is for first-person aids, not for bots."""
    ground = _whole_map(scene.terrain)
    ground.draw_fixtures(scene.fixtures)
    ground.draw_columns(scene.columns, scene.tick)
    return ground


@lru_cache(maxsize=1)
def _whole_map(terrain: Terrain) -> GroundMap:
    ground = GroundMap(grid_of(terrain))
    ground.draw_terrain(GROUND[terrain.tiles], (1 << terrain.tiles.size) - 1)
    return ground


def _ground_of(fixture: Fixture) -> int | None:
    """The kind of ground that a fixture makes, or None if it leaves the terrain as it is."""
    if fixture.active:
        return {"bridge": DRY, "tide": WET}.get(fixture.kind, SOLID)
    return WARNED if fixture.warning else None
