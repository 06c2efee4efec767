"""Gives each notice, prompt and label of a frame a place that nothing else has."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Protocol

GAP = 4
"""Left between a box that had to move and its neighbour, in canvas units."""
SIDEWAYS_COST = 3
"""Things are stacked in columns, so a move across counts this many times as far as a move up or down."""


class Box(NamedTuple):
    """A rectangle on the canvas."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        """The box with this centre."""
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is inside the box."""
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def inset(self, margin: float) -> "Box":
        """The box within a margin."""
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def overlaps(self, other: "Box") -> bool:
        """Whether the two share any area."""
        return (
            self.x < other.x + other.width
            and other.x < self.x + self.width
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )


class Viewport(Protocol):
    """The canvas's edges and scale, which change while it is zoomed."""

    left: float
    top: float
    right: float
    bottom: float
    density: float


class ScreenLayout:
    """The boxes that are taken in this frame. Whoever asks first keeps its place, so the important go first.

    Boxes are given in the canvas's current units and kept in pixels, so that every zoom shares one layout.
    """

    def __init__(self, canvas: Viewport) -> None:
        self._canvas = canvas
        self._taken: list[Box] = []

    def clear(self) -> None:
        """Begin a frame."""
        self._taken.clear()

    def reserve(self, box: Box) -> Box:
        """Take the place of something that never moves. Call it before anything is placed."""
        self._taken.append(self._in_pixels(box))
        return box

    def is_free(self, box: Box) -> bool:
        return not any(map(self._in_pixels(box).overlaps, self._taken))

    def place(
        self, wanted: Box, reach: float = math.inf, *, sideways: bool = True, avoid: Iterable[Box] = ()
    ) -> Box | None:
        """Take the nearest free place on screen, or return None if there is none within `reach`.

        It also keeps clear of the boxes in `avoid`, which stay free for others.
        """
        taken = [*self._taken, *map(self._in_pixels, avoid)]
        canvas, scale = self._canvas, self._canvas.density
        x, y, width, height = self._in_pixels(wanted)
        max_x, max_y = (
            (canvas.right - canvas.left) * scale - width,
            (canvas.bottom - canvas.top) * scale - height,
        )
        gap, best, limit = GAP * scale, None, reach * scale
        if 0 <= x <= max_x and 0 <= y <= max_y and not any(map(Box(x, y, width, height).overlaps, taken)):
            self._taken.append(Box(x, y, width, height))
            return wanted
        xs = {max(0.0, min(x, max_x))}
        if sideways:
            xs.update(edge for it in taken for edge in (it.x - width - gap, it.x + it.width + gap))
        for left in sorted(xs, key=lambda left: abs(left - x)):
            if (across := abs(left - x) * SIDEWAYS_COST) > limit:
                break
            if not 0 <= left <= max_x + 1e-6:
                continue
            column = [it for it in taken if left < it.x + it.width and it.x < left + width]
            ys = {max(0.0, min(y, max_y))}
            ys.update(edge for it in column for edge in (it.y - height - gap, it.y + it.height + gap))
            for top in sorted(ys, key=lambda top: abs(top - y)):
                if (distance := across + abs(top - y)) > limit:
                    break
                box = Box(left, top, width, height)
                if 0 <= top <= max_y and not any(map(box.overlaps, column)):
                    best, limit = box, distance
                    break
        if best is None:
            return None
        self._taken.append(best)
        return wanted._replace(x=canvas.left + best.x / scale, y=canvas.top + best.y / scale)

    def _in_pixels(self, box: Box) -> Box:
        canvas, scale = self._canvas, self._canvas.density
        return Box(
            (box.x - canvas.left) * scale, (box.y - canvas.top) * scale, box.width * scale, box.height * scale
        )
