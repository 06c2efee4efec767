"""Hand stereo frames to pyglet."""

from pyglet.media import Player, get_audio_driver
from pyglet.media.codecs.base import AudioData, AudioFormat, Source, StaticMemorySource
from pyglet.media.drivers.silent.adaptation import SilentDriver

from game.audio.clips import Clip
from game.audio.mixing import Loop, panned

FRAME_BYTES = 4


def has_sound_card() -> bool:
    return not isinstance(get_audio_driver(), SilentDriver)  # type: ignore[no-untyped-call]


class Channel(Player):
    """A player that keeps time by the sound card.

    pyglet's own keeps time by the wall clock, for video, and drops or repeats samples to match it. That
    clicks in a long loop, and in any effect played off its pitch.
    """

    @property
    def time(self) -> float:
        card = self._audio_player
        return 0.0 if card is None else float(card.get_time())

    def release(self) -> None:
        """Stop for good. `delete` alone leaks the OpenAL buffers that have not finished playing."""
        self.pause()
        if self._audio_player is not None:
            self._audio_player.clear()
        self.delete()


class LoopSource(Source):
    """An endless source, read on pyglet's audio thread. `Player.loop` would leave a gap at each turn."""

    def __init__(self, loop: Loop) -> None:
        self.audio_format = _stereo(loop.rate)  # type: ignore[assignment]
        self._loop = loop

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data = self._loop.read(num_bytes // FRAME_BYTES).tobytes()
        return AudioData(data, len(data))


def start_effect(clip: Clip, volume: float, pan: float, pitch: float) -> Channel:
    # Panned here, because not every driver can place a sound.
    return _start(_Frames(panned(clip, pan).tobytes(), _stereo(clip.rate)), volume, pitch)


def start_music(loop: Loop) -> Channel:
    """Start a loop at no volume."""
    return _start(LoopSource(loop), volume=0.0, pitch=1.0)


class _Frames(StaticMemorySource):
    """Frames that are played once, and so need no copy for the queue."""

    def get_queue_source(self) -> StaticMemorySource:
        return self


def _stereo(rate: int) -> AudioFormat:
    return AudioFormat(channels=2, sample_size=16, sample_rate=rate)


def _start(source: Source, volume: float, pitch: float) -> Channel:
    channel = Channel()
    channel.volume = volume
    channel.pitch = pitch
    channel.queue(source)
    channel.play()
    return channel
