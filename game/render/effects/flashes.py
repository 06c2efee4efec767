"""Large flashes, of which there are never more than three in a second."""

import math
from collections.abc import Callable
from time import monotonic

from game.render.palette import Rgb, rgb

MIN_GAP = 0.34
"""Seconds between flashes. More than three a second is a risk to photosensitive players."""

FADE = 0.3
"""Seconds for which a flash lasts."""


class Flashes:
    """Anything that lights much of the screen must go through this, which enforces the limit."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._began = self._really_began = -math.inf
        self._light: Rgb = (0.0, 0.0, 0.0)

    def flash(self, seconds: float, colour: str, power: float) -> None:
        """Flash, unless the last was too recent in the game's time or, for a fast replay, in real time."""
        if min(seconds - self._began, self._clock() - self._really_began) >= MIN_GAP:
            self._began, self._really_began = seconds, self._clock()
            red, green, blue = rgb(colour)
            self._light = red * power, green * power, blue * power

    def light(self, seconds: float) -> Rgb:
        """What is added to the light map now."""
        left = min(1.0, max(0.0, 1 - (seconds - self._began) / FADE)) ** 2
        red, green, blue = self._light
        return red * left, green * left, blue * left

    def forget(self) -> None:
        """Reset after a jump in the game's time. The limit in real time still applies."""
        self._began = -math.inf
