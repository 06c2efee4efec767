"""A piece of music as an endless loop of two stems: the calm one, and one that joins it in a fight."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.audio.stream import RATE, Fader
from game.audio.streamed_sound import Stem
from game.content.sound_files import Samples, Sound

FIGHT_SUFFIX = "_fight"
FIGHT_RISE_SECONDS = 0.8
FIGHT_FALL_SECONDS = 3.0
ECHO_SECONDS = 0.017
ECHO_GAIN = 0.25


class MusicFiles(NamedTuple):
    """The files of a piece of music."""

    calm: Path
    fight: Path | None

    @classmethod
    def named(cls, name: str, music: Mapping[str, Path]) -> "MusicFiles":
        return cls(music[name], music.get(name + FIGHT_SUFFIX))

    def fits(self, calm: Stem, fight: Stem) -> bool:
        """False if a mod has replaced the calm stem with another tune, and left the fight stem as it was."""
        made_together = self.fight is not None and self.fight.parent == self.calm.parent
        return made_together or math.isclose(calm.seconds, fight.seconds, abs_tol=0.01)


class MusicLoop:
    """Both stems are read from one cursor, so they cannot drift apart or leave a gap."""

    def __init__(self, calm: Stem, fight: Stem | None) -> None:
        self._calm = _in_stereo(calm)
        self._fight = fight and _in_stereo(fight)
        self._fight_gain = Fader(0, FIGHT_RISE_SECONDS, FIGHT_FALL_SECONDS)
        self._played = 0

    def read(self, count: int, *, fighting: bool) -> Samples:
        """The next `count` frames of the stream."""
        frames = np.arange(self._played, self._played + count)
        self._played += count
        positions = frames * self._calm.rate % (self._calm.frames * RATE) / RATE
        block = self._calm.at(positions, looping=True)
        self._fight_gain.target = float(fighting)
        # The fight stem is read even while it is silent, so that its stream is ready when a fight starts.
        if self._fight:
            positions = positions * (self._fight.rate / self._calm.rate) % self._fight.frames
            block += self._fight.at(positions, looping=True) * self._fight_gain.advance(count)
        return block


def _in_stereo(stem: Stem) -> Stem:
    """Widen a mono stem with a short echo. Its sign differs on each side, so it cancels on one speaker."""
    if not isinstance(stem, Sound) or len(stem.samples) == 2:
        return stem
    echo = np.roll(stem.samples, int(ECHO_SECONDS * stem.rate)) * np.float32(ECHO_GAIN)
    return Sound(np.vstack([stem.samples + echo, stem.samples - echo]), stem.rate)
