"""The camera on screen. It follows the Scene's view smoothly, and can shake."""

import math

from components.scene import View

FOLLOW_RATE = 0.11
"""The fraction of the distance to its target that the camera covers each tick."""

MAX_SHAKE = 0.22
"""In tiles."""

SNAP_DISTANCE = 0.002
"""Within this many tiles of its target, the camera stops exactly on it."""

STACKING = 0.1
"""The fraction of each new shake that is added on top of the strongest."""

TRAUMA_DECAY = 0.03
"""Trauma lost each tick. Trauma runs from 0 to 1, and the shake is proportional to its square."""


def between(start: View, end: View, fraction: float) -> View:
    """Interpolate between two views."""
    return View(*(a + (b - a) * fraction for a, b in zip(start, end, strict=True)))


def widened(view: View, aspect: float) -> View:
    """The smallest view with this aspect ratio that contains the given view."""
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
        arrived = max(abs(a - b) for a, b in zip(self._now, view, strict=True)) < SNAP_DISTANCE
        self._now = view if arrived else between(self._now, view, FOLLOW_RATE)
        self._trauma = max(0.0, self._trauma - TRAUMA_DECAY)

    def add_shake(self, trauma: float) -> None:
        """Shake the camera.

        Shakes that come together add only a little to the strongest, and never pass 1.
        """
        self._trauma = min(1.0, max(self._trauma, trauma) + trauma * STACKING)

    def view(self, blend: float) -> View:
        """Where it is between two ticks, without shake."""
        return between(self._last, self._now, blend)

    def shake(self, seconds: float) -> tuple[float, float]:
        """The offset that the shake gives the view, in tiles."""
        reach = MAX_SHAKE * self._trauma**2
        # Two unrelated frequencies look random, and need no random numbers.
        return reach * math.sin(seconds * 71), reach * math.sin(seconds * 59 + 1)
