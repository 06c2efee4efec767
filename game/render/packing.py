"""Finds room for rectangles in a texture."""

from typing import NamedTuple

MIN_GAP = 24
"""Pixels. A thinner gap is not worth searching."""

SHRINK_STEP = 0.9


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


class ColumnPacker:
    """Fills a texture of a growing size: one column from top to bottom, and then the next."""

    def __init__(self, column_width: int, max_side: int, top: int = 0) -> None:
        self._column_width, self._max_side = min(column_width, max_side), max_side
        self._columns = [GapFillingPacker(self._column_width, top)]

    @property
    def size(self) -> tuple[int, int]:
        """The size of texture that holds everything placed so far."""
        return len(self._columns) * self._column_width, max(column.bottom for column in self._columns)

    def take(self, width: int, height: int) -> Place | None:
        """Reserve a rectangle, or return None if the largest texture has no room for it."""
        for index in range(self._max_side // self._column_width):
            if index == len(self._columns):
                self._columns.append(GapFillingPacker(self._column_width))
            if self._columns[index].has_room(width, height, self._max_side):
                x, y = self._columns[index].take(width, height)
                return Place(index * self._column_width + x, y, width, height)
        return None

    def take_or_shrink(self, width: int, height: int) -> Place | None:
        """Like `take`, but settles for a smaller rectangle of the same shape."""
        while not (place := self.take(width, height)) and min(width, height) > MIN_GAP:
            width, height = int(width * SHRINK_STEP), int(height * SHRINK_STEP)
        return place
