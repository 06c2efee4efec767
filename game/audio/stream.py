"""The format of the mixed stream, and a gain that changes smoothly along it."""

import numpy as np

from game.content.sound_files import Samples

RATE = 44_100
"""Stereo frames a second. SDL converts them to whatever the device needs."""


class Fader:
    """A gain that moves towards its target a little on every frame, because a sudden change clicks."""

    def __init__(self, value: float, rise_seconds: float, fall_seconds: float) -> None:
        """The times are for the whole way between 0 and 1."""
        self.value = self.target = value
        self._rise, self._fall = 1 / (rise_seconds * RATE), 1 / (fall_seconds * RATE)

    def advance(self, count: int) -> Samples:
        """The gain for each of the next `count` frames."""
        if self.value == self.target:
            return np.full(count, self.value, np.float32)
        slope = self._rise if self.target > self.value else -self._fall
        low, high = sorted((self.value, self.target))
        gains = np.clip(self.value + slope * np.arange(1, count + 1), low, high)
        self.value = float(gains[-1])
        return gains.astype(np.float32)
