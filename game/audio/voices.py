"""Play effects on a limited number of voices, and decide which effect stops when they run out."""

import math
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from game.audio.stream import RATE, Fader
from game.content.sound_files import Samples, Sound

MAX_VOICES = 24
MAX_COPIES = 3
"""Voices that one effect may hold."""
CROWDED_VOICES = 8
"""With more voices than this in use, new shots and hits start quieter."""
MIN_REPEAT_SECONDS = 0.045
"""Two copies of an effect that start closer together than this sound like one, only louder."""
STOP_SECONDS = 0.005
"""An effect that loses its voice fades out over this time, so that it does not click."""
RESAMPLED_FRAMES = RATE // 10
"""How much of an effect is prepared at once. After each numpy call the mixer may have to wait for a busy
game thread, so a few long calls are much safer than many short ones."""


class Priority(IntEnum):
    """When the voices run out, a new effect replaces one of the same or a lower priority."""

    DETAIL = 0
    ACTION = 1
    WARNING = 2
    VITAL = 3


@dataclass(frozen=True, slots=True)
class Cue:
    """A request to play one effect."""

    name: str
    priority: Priority = Priority.ACTION
    gain: float = 1.0
    pan: float = 0.0
    """From -1 (left) to 1 (right)."""
    pitch: float = 1.0
    """A ratio of playback speed."""
    fallback: str = ""
    """The effect to play if there is none called `name`, as for a status that a mod adds."""


class EffectVoice:
    """One effect that is playing."""

    def __init__(self, cue: Cue, sound: Sound, gain: float) -> None:
        self.cue = cue
        self.played = 0
        """Frames of the stream that it has filled."""
        self._sound = sound
        self._step = cue.pitch * sound.rate / RATE
        self._length = math.ceil(sound.frames / self._step)
        # Cosine and sine keep the total power the same wherever the effect is panned.
        angle = (cue.pan + 1) * math.pi / 4
        self._gains = np.array([[gain * math.cos(angle)], [gain * math.sin(angle)]], np.float32)
        self._fade_out: Fader | None = None
        self._ready: Samples = np.zeros((2, 0), np.float32)
        """The frames from `played` on that are already resampled and panned."""

    @property
    def finished(self) -> bool:
        return self.played >= self._length

    def stop(self) -> None:
        self._fade_out = Fader(1, STOP_SECONDS, STOP_SECONDS)
        self._fade_out.target = 0
        self._length = min(self._length, self.played + math.ceil(STOP_SECONDS * RATE))

    def add_to(self, block: Samples) -> None:
        count = min(block.shape[1], self._length - self.played)
        if self._ready.shape[1] < count:
            end = min(self.played + max(count, RESAMPLED_FRAMES), self._length)
            self._ready = self._sound.at(np.arange(self.played, end) * self._step) * self._gains
        samples, self._ready = self._ready[:, :count], self._ready[:, count:]
        if self._fade_out:
            samples *= self._fade_out.advance(count)
        block[:, :count] += samples
        self.played += count


class VoicePool:
    """All the effects that are playing."""

    def __init__(self) -> None:
        self.playing: list[EffectVoice] = []
        """Oldest first."""
        self._stopping: list[EffectVoice] = []

    def start(self, cue: Cue, sound: Sound) -> bool:
        """Play an effect, unless it has only just started or every voice has a higher priority."""
        copies = [voice for voice in self.playing if voice.cue.name == cue.name]
        if any(voice.played < MIN_REPEAT_SECONDS * RATE for voice in copies):
            return False
        gain = cue.gain * self._crowd_gain(cue)
        if len(copies) >= MAX_COPIES:
            self._stop(_lowest_priority(copies))
        elif len(self.playing) >= MAX_VOICES:
            lowest = _lowest_priority(self.playing)
            if lowest.cue.priority > cue.priority:
                return False
            self._stop(lowest)
        self.playing.append(EffectVoice(cue, sound, gain))
        return True

    def add_to(self, block: Samples) -> None:
        for voice in self.playing + self._stopping:
            voice.add_to(block)
        self.playing = [voice for voice in self.playing if not voice.finished]
        self._stopping = [voice for voice in self._stopping if not voice.finished]

    def _crowd_gain(self, cue: Cue) -> float:
        """In a busy fight, shots and hits are turned down so that warnings can still be heard."""
        if cue.priority >= Priority.WARNING:
            return 1.0
        return math.sqrt(CROWDED_VOICES / max(CROWDED_VOICES, len(self.playing)))

    def _stop(self, voice: EffectVoice) -> None:
        self.playing.remove(voice)
        if voice.played:
            voice.stop()
            self._stopping.append(voice)


def _lowest_priority(voices: list[EffectVoice]) -> EffectVoice:
    """Of several with the same priority, the oldest."""
    return min(voices, key=lambda voice: voice.cue.priority)
