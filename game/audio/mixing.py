"""The arithmetic of playback: an effect placed between the speakers, and two stems as one endless loop."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.audio.clips import FULL_SCALE, Clip

FIGHT_SUFFIX = "_fight"
RISE_SECONDS = 0.8
FALL_SECONDS = 3.0
WIDENING_SECONDS = 0.017
WIDENING = 0.25


def panned(clip: Clip, pan: float) -> NDArray[np.int16]:
    """The clip in stereo at constant power, from -1 (left) to 1 (right)."""
    angle = (pan + 1) * math.pi / 4
    stereo = np.empty((len(clip.frames), 2), np.int16)
    stereo[:, 0] = clip.frames[:, 0] * np.float32(math.cos(angle))
    stereo[:, 1] = clip.frames[:, -1] * np.float32(math.sin(angle))
    return stereo


def without_orphans(music: Mapping[str, Path], stems: Mapping[str, Clip]) -> dict[str, Clip]:
    """Drop a fight stem whose piece a mod has replaced with another tune."""

    def is_orphan(name: str) -> bool:
        calm = name.removesuffix(FIGHT_SUFFIX)
        apart = calm in stems and music[calm].parent != music[name].parent
        return apart and not math.isclose(stems[calm].seconds, stems[name].seconds, abs_tol=0.01)

    return {name: stem for name, stem in stems.items() if not is_orphan(name)}


class Loop:
    """A piece of music. Its stems are mixed here, at one cursor, so they cannot drift or leave a gap."""

    def __init__(self, calm: Clip, fight: Clip | None) -> None:
        self.rate = calm.rate
        self.fighting = False
        self._calm = calm
        self._fight = fight
        self._cursor = 0
        self._intensity = 0.0

    def read(self, count: int) -> NDArray[np.int16]:
        """The next `count` stereo frames."""
        steps = np.arange(count)
        slope = 1 / RISE_SECONDS if self.fighting else -1 / FALL_SECONDS
        intensity = np.clip(self._intensity + (steps + 1) * slope / self.rate, 0, 1)
        cursors = (self._cursor + steps) % len(self._calm.frames)
        mix = self._stereo(self._calm, cursors)
        if self._fight is not None:
            mix += self._stereo(self._fight, cursors) * intensity[:, None]
        self._cursor += count
        self._intensity = float(intensity[-1])
        return np.clip(mix, -FULL_SCALE, FULL_SCALE).astype(np.int16)

    def _stereo(self, stem: Clip, cursors: NDArray[np.int64]) -> NDArray[np.float64]:
        rows = cursors * stem.rate // self.rate
        direct = stem.frames[rows % len(stem.frames)].astype(np.float64)
        if stem.frames.shape[1] == 2:
            return direct
        # An echo of opposite sign on each side widens a mono stem, and cancels on a single speaker.
        echo = stem.frames[(rows - int(WIDENING_SECONDS * stem.rate)) % len(stem.frames)] * WIDENING
        return np.hstack([direct + echo, direct - echo])
