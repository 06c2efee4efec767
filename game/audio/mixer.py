"""Add the effects and the music into one stereo stream."""

import math
import threading

import numpy as np

from game.audio.music import MusicFiles, MusicLoop
from game.audio.stream import RATE, Fader
from game.audio.voices import Cue, VoicePool
from game.content.sound_files import Samples, Sound

CROSS_FADE_SECONDS = 1.5
VOLUME_SECONDS = 0.2
"""The time that the music's gain takes to go from 0 to 1."""
CEILING = 0.98
LIMITER_RELEASE_SECONDS = 0.5


class Mixer:
    """The game's thread says what to play, and the output's thread calls `mix`. Time passes only in `mix`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices = VoicePool()
        self._loops: dict[MusicFiles, tuple[MusicLoop, Fader]] = {}
        self._piece: MusicFiles | None = None
        self._fighting = False
        self._music_gain = Fader(0, VOLUME_SECONDS, VOLUME_SECONDS)
        self._limiter_gain = 1.0

    def play_effect(self, cue: Cue, sound: Sound) -> None:
        with self._lock:
            self._voices.start(cue, sound)

    def stop_effects(self) -> None:
        with self._lock:
            self._voices = VoicePool()

    def set_music_gain(self, gain: float) -> None:
        with self._lock:
            self._music_gain.target = gain

    def set_music(self, piece: MusicFiles | None, *, fighting: bool) -> None:
        """Fade every other piece out. This one fades in as soon as `add_loop` has supplied it."""
        with self._lock:
            self._piece, self._fighting = piece, fighting

    def needs_loop(self, piece: MusicFiles) -> bool:
        with self._lock:
            return piece == self._piece and piece not in self._loops

    def add_loop(self, piece: MusicFiles, loop: MusicLoop) -> None:
        with self._lock:
            # With no device nothing fades out, so drop the pieces that were never heard.
            self._loops = {other: playing for other, playing in self._loops.items() if playing[1].value}
            self._loops[piece] = loop, Fader(0, CROSS_FADE_SECONDS, CROSS_FADE_SECONDS)

    def mix(self, count: int) -> Samples:
        """The next `count` frames."""
        block = np.zeros((2, count), np.float32)
        with self._lock:
            self._add_music(block)
            self._voices.add_to(block)
            return self._limited(block)

    def _add_music(self, block: Samples) -> None:
        count = block.shape[1]
        for piece, (loop, fade) in list(self._loops.items()):
            fade.target = float(piece == self._piece)
            # The sine keeps the power of two pieces constant while they cross-fade.
            block += loop.read(count, fighting=self._fighting) * np.sin(fade.advance(count) * (math.pi / 2))
            if fade.value == fade.target == 0:
                del self._loops[piece]
        block *= self._music_gain.advance(count)

    def _limited(self, block: Samples) -> Samples:
        """Turn the gain down at once where the mix would clip, and let it recover slowly."""
        if self._limiter_gain == 1 and np.abs(block).max() <= CEILING:
            return block
        allowed = CEILING / np.maximum(np.abs(block).max(axis=0), CEILING)
        # Each frame's gain is min(allowed, previous gain + one step of recovery). With the recovery
        # subtracted, that is a running minimum, which numpy computes without a Python loop.
        recovery = np.arange(1, block.shape[1] + 1) / (LIMITER_RELEASE_SECONDS * RATE)
        gains = recovery + np.minimum(np.minimum.accumulate(allowed - recovery), self._limiter_gain)
        self._limiter_gain = round(float(gains[-1]), 9)
        return block * gains.astype(np.float32)
