"""All that the window asks of sound."""

import logging
import math
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random

from components.scene import Scene
from game.audio.clips import Clip, ClipError, read_clip
from game.audio.cues import cues_of, music_of
from game.audio.mixing import FIGHT_SUFFIX, Loop, without_orphans
from game.audio.speakers import Channel, has_sound_card, start_effect, start_music
from game.audio.voices import Cue, Rank, Voice, Voices

MUSIC_GAIN = 0.55
"""At full volume, so that a telegraph is heard through a fight's music."""
CROSS_FADE_SECONDS = 1.5
DUCK_SECONDS = 0.25
PAUSED_MUSIC = 0.35
"""The music's gain behind the pause menu."""
RING_OUT_SECONDS = 0.15
"""How long a voice is kept past its end, for the sound card to catch up."""

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Track:
    """A piece of music that is playing, or fading in or out."""

    loop: Loop
    channel: Channel
    fade: float = 0.0


class Audio:
    """Plays effects and music. With no sound card it loads nothing, and every call does nothing."""

    def __init__(self, sounds: Mapping[str, Path], music: Mapping[str, Path]) -> None:
        self._music: Mapping[str, Path] = {}
        self._voices: Voices[Channel] = Voices()
        self._tracks: dict[str, Track] = {}
        self._piece: str | None = None
        self._music_gain = MUSIC_GAIN
        self._effects_gain = self._duck = 1.0
        self._paused = False
        self._last: Scene | None = None
        self._random = Random()
        self.load(sounds, music)

    def load(self, sounds: Mapping[str, Path], music: Mapping[str, Path]) -> None:
        """Take up other files, after the mods have changed. A piece whose files are the same plays on."""
        audible = has_sound_card()
        self._effects = _read_all(sounds) if audible else {}
        self._stems = without_orphans(music, _read_all(music)) if audible else {}
        for name in list(self._tracks):
            if any(music.get(stem) != self._music.get(stem) for stem in (name, name + FIGHT_SUFFIX)):
                self._tracks.pop(name).channel.release()
        self._music = music

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each runs from 0 to 1, and is squared so that a slider's steps sound even."""
        self._music_gain = MUSIC_GAIN * (master * music) ** 2
        self._effects_gain = (master * effects) ** 2

    def play(self, name: str) -> None:
        """Play a menu's effect, in the centre and at its own pitch."""
        self._start(Cue(name, Rank.VITAL))

    def hear(self, scene: Scene) -> None:
        """Answer one simulated tick: its events with effects, and its place and danger with music."""
        for cue in cues_of(scene, self._last, self._random):
            self._start(cue)
        self._last = scene
        self.play_music(music_of(scene, self._stems), scene.hud.fighting)

    def play_music(self, name: str | None, fighting: bool = False) -> None:
        """Cross-fade to a piece, or with None to silence. A piece that is already playing plays on."""
        self._piece = name
        if name is None or name not in self._stems:
            return
        if name not in self._tracks:
            loop = Loop(self._stems[name], self._stems.get(name + FIGHT_SUFFIX))
            loop.fighting = fighting
            self._tracks[name] = Track(loop, start_music(loop))
        self._tracks[name].loop.fighting = fighting

    def set_paused(self, paused: bool) -> None:
        """Lower the music for the pause menu, where its volume can still be judged. Effects ring out."""
        self._paused = paused

    def update(self, seconds: float) -> None:
        """Advance fades and free the finished voices. Call it every frame, paused or not."""
        for channel in self._voices.expire(time.monotonic()):
            channel.release()
        self._duck = _toward(self._duck, PAUSED_MUSIC if self._paused else 1.0, seconds / DUCK_SECONDS)
        for name, track in list(self._tracks.items()):
            track.fade = _toward(track.fade, float(name == self._piece), seconds / CROSS_FADE_SECONDS)
            track.channel.volume = math.sin(track.fade * math.pi / 2) * self._duck * self._music_gain
            if track.fade == 0 and name != self._piece:
                self._tracks.pop(name).channel.release()

    def close(self) -> None:
        """Stop everything."""
        for channel in self._voices.expire(math.inf):
            channel.release()
        while self._tracks:
            self._tracks.popitem()[1].channel.release()

    def _start(self, cue: Cue) -> None:
        clip = self._effects.get(cue.name) or self._effects.get(cue.otherwise)
        now = time.monotonic()
        volume = cue.gain * self._voices.room_for(cue) * self._effects_gain
        if clip is None or volume == 0 or not self._voices.admits(cue, now):
            return
        channel = start_effect(clip, volume, cue.pan, cue.pitch)
        end = now + clip.seconds / cue.pitch + RING_OUT_SECONDS
        if (loser := self._voices.add(Voice(cue, channel, now, end))) is not None:
            loser.release()


def _read_all(paths: Mapping[str, Path]) -> dict[str, Clip]:
    clips = {}
    for name, path in paths.items():
        try:
            clips[name] = read_clip(path)
        except ClipError as error:
            log.warning("%s: %s", path, error)
    return clips


def _toward(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
