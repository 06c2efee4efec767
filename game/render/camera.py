"""The shared camera: it glides after the Scene's view, and shakes within a cap."""

import math

from components.scene import View

GLIDE = 0.11
"""The share of the way to its target that it covers each tick."""

MOST_SHAKE = 0.22
"""Tiles."""

SETTLING = 0.03
"""Trauma lost each tick."""


def between(start: View, end: View, share: float) -> View:
    """The view this far from one to the other."""
    return View(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))


def widened(view: View, aspect: float) -> View:
    """The smallest view of this shape that holds all of another."""
    width = max(view.width, view.height * aspect)
    return View(view.x, view.y, width, width / aspect)


class Camera:
    """Moves once a tick, so that it is the same at any frame rate."""

    def __init__(self) -> None:
        self.jump(View(16, 9, 32, 18))

    def jump(self, view: View) -> None:
        """Cut to a view."""
        self._last = self._now = view
        self._trauma = 0.0

    def follow(self, view: View) -> None:
        """Take one tick's step."""
        self._last = self._now
        arrived = max(abs(a - b) for a, b in zip(self._now, view, strict=True)) < 0.002
        self._now = view if arrived else between(self._now, view, GLIDE)
        self._trauma = max(0.0, self._trauma - SETTLING)

    def jolt(self, trauma: float) -> None:
        """Shake: 1 is the most that there can be, however many jolts come together."""
        self._trauma = min(1.0, max(self._trauma, trauma) + trauma * 0.1)

    def view(self, blend: float) -> View:
        """Where it is between two ticks, without shake."""
        return between(self._last, self._now, blend)

    def shake(self, seconds: float) -> tuple[float, float]:
        """How far it is thrown, in tiles."""
        reach = MOST_SHAKE * self._trauma**2
        return reach * math.sin(seconds * 71), reach * math.sin(seconds * 59 + 1)
