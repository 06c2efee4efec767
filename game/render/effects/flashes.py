"""Large flashes, of which there are never more than three in a second."""

import math
from collections.abc import Callable
from time import monotonic

from game.render.palette import Rgb, rgb

LEAST_GAP = 0.34
"""Seconds."""

FADE = 0.3


class Flashes:
    """The one gate for anything that lights much of the screen at once."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._began = self._really_began = -math.inf
        self._light: Rgb = (0.0, 0.0, 0.0)

    def flash(self, seconds: float, colour: str, power: float) -> None:
        """Flash, unless the last was too recent in the game's time or, for a fast replay, in real time."""
        if min(seconds - self._began, self._clock() - self._really_began) >= LEAST_GAP:
            self._began, self._really_began = seconds, self._clock()
            red, green, blue = rgb(colour)
            self._light = red * power, green * power, blue * power

    def light(self, seconds: float) -> Rgb:
        """What is added to the light map now."""
        left = min(1.0, max(0.0, 1 - (seconds - self._began) / FADE)) ** 2
        red, green, blue = self._light
        return red * left, green * left, blue * left

    def forget(self) -> None:
        """The game's time has jumped. Real time has not, and still counts."""
        self._began = -math.inf
