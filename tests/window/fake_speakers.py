"""A sound card that only notes what it is given."""

from dataclasses import dataclass

from game.audio import audio


@dataclass
class Channel:
    volume: float
    playing: bool = True

    def release(self):
        self.playing = False


class Speakers:
    def __init__(self, window):
        self.effects, self.pieces = [], []
        audio.has_sound_card = lambda: True
        audio.start_effect = lambda clip, volume, pan, pitch: self._start(self.effects, volume)
        audio.start_music = lambda loop: self._start(self.pieces, 0.0)
        window.audio.load(window.session.library.sounds, window.session.library.music)

    @property
    def music(self):
        """The volume of each piece that was ever started, or None once it has stopped."""
        return [each.volume if each.playing else None for each in self.pieces]

    def _start(self, channels, volume):
        channels.append(Channel(volume))
        return channels[-1]
