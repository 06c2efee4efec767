"""Stands in for the sound device, so that a test decides when the real mixer runs."""

import numpy as np

from game.audio.stream import RATE


class Speakers:
    connected = True

    def __init__(self, window):
        self.effects, self.loops = [], []
        self._audio = audio = window.audio
        audio.output.close()
        audio.output = self
        audio.mixer.play_effect = lambda cue, sound: self.effects.append(cue.name)

    def close(self):
        pass

    def music_level(self):
        """The root mean square of a long stretch of music, once any fade has finished."""
        self._audio.decoder.submit(lambda: None).result()
        self._audio.mixer.mix(4 * RATE)
        self.loops += [loop for loop, _ in self._audio.mixer._loops.values() if loop not in self.loops]
        return float(np.std(self._audio.mixer.mix(24 * RATE)))
