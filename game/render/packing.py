"""Finds room for rectangles in a texture."""

import math
from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MIN_GAP = 24
"""Pixels. A thinner gap is not worth searching."""

STEP = 4
"""Pixels. In a skyline, a rectangle's left edge is a multiple of this."""

SHRINK_STEP, MIN_SHRINK = 0.9, 0.02


class Place(NamedTuple):
    """A rectangle of a texture, in pixels."""

    x: int
    y: int
    width: int
    height: int


class ShelfPacker:
    """Packs rectangles from left to right, and starts a new row when one is full."""

    def __init__(self, width: int, top: int = 0) -> None:
        self.width = width
        self.x, self.y, self.bottom = 0, top, top

    def take(self, width: int, height: int) -> tuple[int, int]:
        """Reserve a rectangle, and return its top left corner."""
        if self.x + width > self.width:
            self.x, self.y = 0, self.bottom
        corner = self.x, self.y
        self.x += width
        self.bottom = max(self.bottom, self.y + height)
        return corner


class GapFillingPacker(ShelfPacker):
    """Also uses the space under the shorter rectangles of a row. It wastes least given the tallest first."""

    def __init__(self, width: int, top: int = 0) -> None:
        super().__init__(width, top)
        self._gaps: list[tuple[int, int, int, int]] = []

    def has_room(self, width: int, height: int, max_bottom: int) -> bool:
        """Whether `take` would put a rectangle wholly above this row of pixels."""
        if any(width <= across and height <= down for _, _, across, down in self._gaps):
            return True
        top = self.y if self.x + width <= self.width else self.bottom
        return width <= self.width and top + height <= max_bottom

    def take(self, width: int, height: int) -> tuple[int, int]:
        for index, (x, y, across, down) in enumerate(self._gaps):
            if width <= across and height <= down:
                rest = (x + width, y, across - width, height), (x, y + height, across, down - height)
                self._gaps[index : index + 1] = [gap for gap in rest if min(gap[2:]) >= MIN_GAP]
                return x, y
        if self.x + width > self.width:
            self._gaps.append((self.x, self.y, self.width - self.x, self.bottom - self.y))
        x, y = super().take(width, height)
        if self.bottom - y - height >= MIN_GAP:
            self._gaps.append((x, y + height, width, self.bottom - y - height))
        return x, y


class SkylinePacker:
    """Puts each rectangle as high as it can go without passing another. It suits small ones in any order."""

    def __init__(self, width: int, top: int = 0) -> None:
        self._bottoms = np.full(width // STEP, top, np.int32)
        """How far down it is filled at each `STEP` across."""
        self.bottom = top

    def has_room(self, width: int, height: int, max_bottom: int) -> bool:
        """Whether `take` would put a rectangle wholly above this row of pixels."""
        return width <= len(self._bottoms) * STEP and self._highest(width)[1] + height <= max_bottom

    def take(self, width: int, height: int) -> tuple[int, int]:
        """Reserve a rectangle, and return its top left corner."""
        x, y = self._highest(width)
        self._bottoms[x // STEP : math.ceil((x + width) / STEP)] = y + height
        self.bottom = max(self.bottom, y + height)
        return x, y

    def _highest(self, width: int) -> tuple[int, int]:
        tops = greatest_in_runs(self._bottoms, math.ceil(width / STEP))
        return int(tops.argmin()) * STEP, int(tops.min())


class ColumnPacker:
    """Fills a texture of a growing size: one column from top to bottom, and then the next."""

    def __init__(self, column_width: int, max_side: int, top: int = 0) -> None:
        self._column_width, self._max_side = min(column_width, max_side), max_side
        self._kind: type[GapFillingPacker | SkylinePacker] = GapFillingPacker
        self._columns: list[GapFillingPacker | SkylinePacker] = [self._kind(self._column_width, top)]

    @property
    def size(self) -> tuple[int, int]:
        """The size of texture that holds everything placed so far."""
        return len(self._columns) * self._column_width, max(column.bottom for column in self._columns)

    def take(self, width: int, height: int) -> Place | None:
        """Reserve a rectangle, or return None if the largest texture has no room for it."""
        for index in range(self._max_side // self._column_width):
            if index == len(self._columns):
                self._columns.append(self._kind(self._column_width))
            if self._columns[index].has_room(width, height, self._max_side):
                x, y = self._columns[index].take(width, height)
                return Place(index * self._column_width + x, y, width, height)
        return None

    def end_rows(self) -> None:
        """Pack as a skyline from now on. Rows waste less, but only if they are given the tallest first."""
        self._kind = SkylinePacker
        self._columns = [SkylinePacker(self._column_width, column.bottom) for column in self._columns]


def greatest_in_runs(values: NDArray[np.int32], length: int) -> NDArray[np.int32]:
    """The greatest value in each run of this length. Each pass up to doubles the length covered."""
    covered = 1
    while covered < length:
        shift = min(covered, length - covered)
        values, covered = np.maximum(values[:-shift], values[shift:]), covered + shift
    return values


def place_all(packer: ColumnPacker, sizes: Sequence[tuple[int, int]]) -> tuple[ColumnPacker, list[Place]]:
    """Place rectangles in a copy of a packer. If they do not fit, all are scaled down alike until they do.

    If they would be too small to see, it returns the same packer and no places.
    """
    tallest_first, shrink = sorted(range(len(sizes)), key=lambda index: -sizes[index][1]), 1.0
    while shrink > MIN_SHRINK:
        trial, places = deepcopy(packer), {}
        for index in tallest_first:
            width, height = (max(3, int(side * shrink)) for side in sizes[index])
            if not (place := trial.take(width, height)):
                break
            places[index] = place
        else:
            return trial, [places[index] for index in range(len(sizes))]
        shrink *= SHRINK_STEP
    return packer, []
