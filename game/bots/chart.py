"""A bot's map of a board: what is underfoot, and what lies along a line."""

from collections.abc import Iterable
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile, cells
from components.scene import Fixture
from components.units import Vec
from game.bots.skill import DASH_LENGTH
from systems.support.navigation import as_bits

DRY, WARNED, WET, ARCH, RUBBLE, SOLID = range(6)
"""Kinds of ground, each a worse obstacle than the last."""

GROUND = np.full(len(Tile), DRY, np.uint8)
GROUND[[Tile.WALL, Tile.WATER, Tile.ARCH]] = SOLID, WET, ARCH
GROUND[[Tile.RUBBLE_LOW, Tile.RUBBLE_HIGH]] = RUBBLE

PROBE = 0.45
"""Tiles between the samples along a line, and about a knight's radius."""


class Chart:
    """The ground as it was last seen. What has never been seen counts as solid."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.width = shape[1]
        self.known = 0
        """The set of cells that have been seen."""
        self.unwalled = 0
        """Those of them that are not wall."""
        self.fixtures: tuple[Fixture, ...] = ()
        self._bare = np.full(shape, SOLID, np.uint8)
        self._coats: list[tuple[Rect, int | None]] = []
        self.ground = self._bare.tobytes()
        """The kind of each cell. It is replaced only when it changes."""

    def draw_terrain(self, kinds: NDArray[np.uint8], known: int) -> None:
        self._bare, self.known, self.unwalled = kinds, known, as_bits(kinds != SOLID)
        self._repaint()

    def draw_fixtures(self, fixtures: tuple[Fixture, ...]) -> None:
        """Take note of barriers, doors, bridges and tides."""
        self.fixtures = fixtures
        coats = [(fixture.area, _ground_of(fixture)) for fixture in fixtures]
        if coats != self._coats:
            self._coats = coats
            self._repaint()

    def _repaint(self) -> None:
        if (ground := self._painted(self._coats)) != self.ground:
            self.ground = ground

    def hoped_for(self) -> bytes:
        """The ground as it would be with every door open, bridge up and tide out."""
        return self._painted(
            (fixture.area, DRY if fixture.kind == "bridge" else SOLID)
            for fixture in self.fixtures
            if fixture.kind == "bridge" or (fixture.kind == "barrier" and fixture.active)
        )

    def _painted(self, coats: Iterable[tuple[Rect, int | None]]) -> bytes:
        ground = self._bare.copy()
        for area, kind in coats:
            patch = ground[cells(area)]
            if kind == DRY:
                patch[patch == WET] = DRY
            elif kind is not None:
                np.maximum(patch, kind, out=patch)
        return ground.tobytes()

    def cell(self, x: float, y: float) -> int:
        return int(y) * self.width + int(x)

    def centre(self, cell: int) -> Vec:
        row, column = divmod(cell, self.width)
        return column + 0.5, row + 0.5

    def under(self, x: float, y: float) -> int:
        """The kind of ground at a point, which may be off the board."""
        cell = int(y) * self.width + int(x)
        return self.ground[cell] if 0 <= x < self.width and 0 <= cell < len(self.ground) else SOLID

    def run(self, x: float, y: float, dx: float, dy: float, most: float, worst: int = DRY) -> float:
        """Tiles that a knight can go along a unit vector, up to `most`, on ground no worse than `worst`."""
        ground, width, gone = self.ground, self.width, 0.0
        while gone < most:
            ahead = gone + PROBE
            if ground[int(y + dy * ahead) * width + int(x + dx * ahead)] > worst:
                return max(0.0, gone - PROBE / 2)
            gone = ahead
        return most

    def can_walk(self, x: float, y: float, to_x: float, to_y: float, worst: int = DRY) -> bool:
        """Whether a straight walk is clear for both shoulders."""
        dx, dy, length = heading(to_x - x, to_y - y)
        side_x, side_y, most = -dy * 0.3, dx * 0.3, length - PROBE
        return (
            self.run(x + side_x, y + side_y, dx, dy, most, worst) == most
            and self.run(x - side_x, y - side_y, dx, dy, most, worst) == most
        )

    def can_shoot(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        dx, dy, length = heading(to_x - x, to_y - y)
        most = length - PROBE
        return self.run(x, y, dx, dy, most, RUBBLE) == most

    def landing(self, x: float, y: float, dx: float, dy: float) -> float:
        """Tiles that a dash would go, or 0 if it might end in water."""
        length = self.run(x, y, dx, dy, DASH_LENGTH, WET)
        ends = (max(0.0, length - PROBE), length + PROBE / 2)
        wet = any(self.under(x + dx * end, y + dy * end) in (WARNED, WET) for end in ends)
        return 0.0 if wet else length


def heading(dx: float, dy: float) -> tuple[float, float, float]:
    """A unit vector, and the length that it had. Nothing points right."""
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length, length) if length else (1.0, 0.0, 0.0)


def _ground_of(fixture: Fixture) -> int | None:
    if fixture.active:
        return {"bridge": DRY, "tide": WET}.get(fixture.kind, SOLID)
    return WARNED if fixture.warning else None
