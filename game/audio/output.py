"""Send the mixed stream to the default sound device through SDL, whenever there is one."""

import sys
import threading
import time

from game.audio.mixer import Mixer
from game.audio.stream import RATE
from game.sdl import sdl2

FRAME_BYTES = 8
DEVICE_FRAMES = 512
"""How many frames the device is asked to take at a time. It may choose another number."""
QUEUED_BLOCKS = 3
"""How many of the device's blocks are mixed ahead. More would delay every effect."""
MAX_EXTRA_FRAMES = RATE // 10
"""How much further ahead the mix may run on a machine that is too busy to keep up."""
CREEP_FRAMES = 2
"""How much of that is given up at each poll."""
POLL_SECONDS = 0.005
RETRY_SECONDS = 1.0
CLOSE_SECONDS = 2.0
"""The longest wait for the thread to end. A hung driver must not stop the game from quitting."""
THREAD_SWITCH_SECONDS = 0.001
"""How long a busy game thread may keep ours waiting after each SDL or numpy call. The default is 5 ms."""


def extra_frames(extra: int, drained: int, block_frames: int) -> int:
    """How much further ahead to mix, now that the device has taken `drained` frames since the last look.

    It rises as soon as the thread is late, before the queue runs dry, and then creeps back.
    """
    needed = 2 * drained - (QUEUED_BLOCKS - 1) * block_frames
    return min(max(extra - CREEP_FRAMES, needed, 0), MAX_EXTRA_FRAMES)


class SoundOutput:
    """A thread that keeps the device's queue filled, so that a slow frame does not interrupt the sound.

    Every SDL audio call is made on that thread. The game never waits for a device or sees one fail.
    """

    def __init__(self, mixer: Mixer) -> None:
        self.connected = False
        self._mixer = mixer
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="sound output", daemon=True)
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(CLOSE_SECONDS)

    def _run(self) -> None:
        while not self._closing.is_set():
            # Unlike SDL_InitSubSystem, this touches no counters that the pads' thread also changes.
            if sdl2.SDL_AudioInit(None) == 0:
                self._play_until_lost()
                sdl2.SDL_AudioQuit()
            self._closing.wait(RETRY_SECONDS)

    def _play_until_lost(self) -> None:
        # Opening a device that is not there makes ALSA print errors, so ask first.
        if sdl2.SDL_GetNumAudioDevices(0) == 0:
            return
        wanted, given = (sdl2.SDL_AudioSpec(RATE, sdl2.AUDIO_F32SYS, 2, DEVICE_FRAMES) for _ in range(2))
        device = sdl2.SDL_OpenAudioDevice(None, 0, wanted, given, sdl2.SDL_AUDIO_ALLOW_SAMPLES_CHANGE)
        if not device:
            return
        sdl2.SDL_PauseAudioDevice(device, 0)
        self.connected = True
        try:
            self._feed(device, max(given.samples, DEVICE_FRAMES))
        finally:
            self.connected = False
            self._mixer.stop_effects()
            sdl2.SDL_CloseAudioDevice(device)

    def _feed(self, device: int, block_frames: int) -> None:
        extra, wanted = 0, 0
        while not self._closing.is_set() and sdl2.SDL_GetAudioDeviceStatus(device) == sdl2.SDL_AUDIO_PLAYING:
            queued = sdl2.SDL_GetQueuedAudioSize(device) // FRAME_BYTES
            extra = extra_frames(extra, wanted - queued, block_frames)
            wanted = QUEUED_BLOCKS * block_frames + extra
            missing = wanted - queued
            if missing >= block_frames // 2:
                data = self._mixer.mix(missing).T.tobytes()
                sdl2.SDL_QueueAudio(device, data, len(data))
            else:
                wanted = queued
            time.sleep(POLL_SECONDS)
