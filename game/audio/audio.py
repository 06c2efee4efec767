"""The one object through which the window plays effects and music."""

import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import TypeVar

from components.scene import Scene
from game.audio.cues import AudioListener, cues_of, music_of
from game.audio.mixer import Mixer
from game.audio.music import MusicFiles, MusicLoop
from game.audio.output import SoundOutput
from game.audio.streamed_sound import Stem, read_stem
from game.audio.voices import Cue, Priority
from game.content.sound_files import Sound, SoundError, read_sound

MUSIC_GAIN = 0.55
"""At full volume. It is low enough that an enemy's warning is heard over a fight's music."""
PAUSED_MUSIC_GAIN = 0.35

Loaded = TypeVar("Loaded", bound=Stem)

log = logging.getLogger(__name__)


class Audio:
    """Every call works with or without a sound device, and none waits for one."""

    def __init__(self, sounds: Mapping[str, Path], music: Mapping[str, Path]) -> None:
        self.mixer = Mixer()
        self.decoder = ThreadPoolExecutor(1, "music decoder")
        """Music is opened when it is first wanted, off the game's thread, since that can take a second."""
        self._preloader = ThreadPoolExecutor(1, "effect decoder")
        """An effect is decoded when it is first played, or on this thread once a run begins."""
        self.listener: AudioListener | None = None
        """Set in first person. Otherwise sounds are placed as they are on the screen."""
        self._music_name: str | None = None
        self._piece: MusicFiles | None = None
        self._fighting = self._paused = False
        self._previous_scene: Scene | None = None
        self._random = Random()
        self.set_volumes(1, 1, 1)
        self.load(sounds, music)
        self.output = SoundOutput(self.mixer)

    def load(self, sounds: Mapping[str, Path], music: Mapping[str, Path]) -> None:
        """Use other files, after the mods have changed. A piece whose files are the same plays on."""
        self._sounds, self._music = sounds, music
        self._read_effect: Callable[[Path], Sound | None] = cache(partial(_read_or_warn, read_sound))
        self._has_preloaded = False
        self.play_music(self._music_name, self._fighting)

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each runs from 0 to 1, and is squared so that a slider's steps sound even."""
        self._music_gain = MUSIC_GAIN * (master * music) ** 2
        self._effects_gain = (master * effects) ** 2
        self.set_paused(self._paused)

    def set_paused(self, paused: bool) -> None:
        """Turn the music down in a pause. It stays audible so that its volume can be set there."""
        self._paused = paused
        self.mixer.set_music_gain(self._music_gain * (PAUSED_MUSIC_GAIN if paused else 1))

    def play(self, name: str) -> None:
        """Play a menu's effect, in the centre and at its own pitch."""
        self._play_cue(Cue(name, Priority.VITAL))

    def hear(self, scene: Scene) -> None:
        """Play the effects of one tick's events, and the music for where the party is."""
        if not self._has_preloaded:
            self._has_preloaded = True
            for name in self._sounds:
                self._preloader.submit(self._effect, name)
        for cue in cues_of(scene, self._previous_scene, self._random, self.listener):
            self._play_cue(cue)
        self._previous_scene = scene
        self.play_music(music_of(scene, self._music), scene.hud.fighting)

    def play_music(self, name: str | None, fighting: bool = False) -> None:
        """Cross-fade to a piece, or to silence if it is None. A piece that is already playing plays on."""
        piece = MusicFiles.named(name, self._music) if name is not None and name in self._music else None
        self.mixer.set_music(piece, fighting=fighting)
        if piece and piece != self._piece:
            self.decoder.submit(self._decode, piece)
        self._music_name, self._piece, self._fighting = name, piece, fighting

    def close(self) -> None:
        self.output.close()
        self.decoder.shutdown(cancel_futures=True)
        self._preloader.shutdown(cancel_futures=True)

    def _effect(self, name: str) -> Sound | None:
        path = self._sounds.get(name)
        return self._read_effect(path) if path else None

    def _play_cue(self, cue: Cue) -> None:
        sound = self._effect(cue.name) or self._effect(cue.fallback)
        # With no device the mixer stands still, and the effect would be heard late.
        if sound and self._effects_gain and self.output.connected:
            self.mixer.play_effect(replace(cue, gain=cue.gain * self._effects_gain), sound)

    def _decode(self, piece: MusicFiles) -> None:
        if self.mixer.needs_loop(piece) and (calm := _read_or_warn(read_stem, piece.calm)):
            fight = _read_or_warn(read_stem, piece.fight) if piece.fight else None
            self.mixer.add_loop(piece, MusicLoop(calm, fight if fight and piece.fits(calm, fight) else None))


def _read_or_warn(read: Callable[[Path], Loaded], path: Path) -> Loaded | None:
    """Files are checked as the content loads, but may have changed since."""
    try:
        return read(path)
    except SoundError as error:
        log.warning("%s: %s", path, error)
        return None
