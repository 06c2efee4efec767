"""What reaches the sound device, through the real SDL. Its `disk` driver writes the stream to a pipe."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from components.events import ShotFired
from components.hud import Hud
from components.scene import View
from game.audio import output
from game.audio.audio import Audio
from game.audio.stream import RATE

TONES = {"shot": 3000, "tune": 400, "tune_fight": 1000}
SCENE = SimpleNamespace(
    tick=0,
    terrain=SimpleNamespace(biome="temple"),
    view=View(0, 0, 32, 18),
    hud=Hud(5, 5, music="tune", fighting=True),
    events=[ShotFired(at=(-16, 0), direction=(1, 0), count=1, sound="shot")] * 300,
    result=None,
)

needs_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="the device is a named pipe")


class Headset:
    """A sound device that can be unplugged: SDL's writes then fail, and so does opening it."""

    def __init__(self, folder):
        self.path = folder / "plugged" / "pipe"
        self._unplugged = folder / "unplugged"

    def plug_in(self):
        self._unplugged.mkdir()
        os.mkfifo(self._unplugged / "pipe")
        self._unplugged.rename(self.path.parent)
        self._pipe = os.fdopen(os.open(self.path, os.O_RDONLY | os.O_NONBLOCK), "rb")
        os.set_blocking(self._pipe.fileno(), True)

    def unplug(self):
        shutil.rmtree(self.path.parent)
        self._pipe.close()

    def record(self):
        """Three seconds of the stream, a row for each channel."""
        return np.frombuffer(self._pipe.read(3 * RATE * output.FRAME_BYTES), np.float32).reshape(-1, 2).T


def wait_until(condition):
    give_up = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def powers(recording):
    """The fraction of the power that each tone has on each side."""
    power, hertz = np.abs(np.fft.rfft(recording)) ** 2, np.fft.rfftfreq(recording.shape[1], 1 / RATE)
    return {name: power[:, abs(hertz / f - 1) < 0.15].sum(axis=1) / power.sum() for name, f in TONES.items()}


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.setattr(output, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(output, "CLOSE_SECONDS", None)  # A busy machine may need longer.
    monkeypatch.setattr("game.audio.audio.Random", lambda: Random(0))
    paths = {name: tmp_path / f"{name}.wav" for name in TONES}
    for name, hertz in TONES.items():
        soundfile.write(paths[name], 0.2 * np.sin(2 * np.pi * hertz * np.arange(RATE) / RATE), RATE)
    return {"shot": paths.pop("shot")}, paths


@pytest.fixture
def headset(tmp_path, monkeypatch):
    headset = Headset(tmp_path)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(headset.path))
    return headset


def listen_for(headset, audio, names):
    """A starved mixer leaves gaps, so a busy machine may need more than one recording."""
    for _ in range(40):
        audio.hear(SCENE)
        heard = powers(headset.record() + 1e-9)
        if all(heard[name].sum() > 0.02 for name in names):
            return heard
    raise AssertionError(f"heard only {heard}")


@needs_pipes
def test_play_goes_on_without_a_device_and_sound_returns_with_one(files, headset):
    with closing(Audio(*files)) as audio:
        for _ in range(2):
            audio.hear(SCENE)
            audio.play("shot")
            audio.set_paused(False)

            headset.plug_in()
            wait_until(lambda: audio.output.connected)
            left, right = listen_for(headset, audio, TONES)["shot"]
            assert left > 10 * right

            headset.unplug()
            wait_until(lambda: not audio.output.connected)

    assert "sound output" not in [thread.name for thread in threading.enumerate()]


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is the library that prints errors")
def test_a_machine_with_no_device_keeps_looking_and_prints_nothing(files, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    attempts, init = [], output.sdl2.SDL_AudioInit
    monkeypatch.setattr(output.sdl2, "SDL_AudioInit", lambda name: attempts.append(name) or init(name))

    with closing(Audio(*files)) as audio:
        wait_until(lambda: len(attempts) > 2)
        audio.play("shot")

        assert not audio.mixer.mix(RATE).any(), "an effect must not wait for a device, and be heard late"
    assert capfd.readouterr() == ("", "")


def test_an_effect_is_not_read_until_it_is_wanted_and_a_damaged_one_is_named_once(files, caplog):
    sounds, music = files
    sounds["shot"].write_bytes(b"RIFF")

    with closing(Audio(sounds, music)) as audio:
        assert not caplog.messages
        audio.play("shot")
        audio.play("shot")
    assert [f"{sounds['shot']}: is not a whole" in message for message in caplog.messages] == [True]


def test_a_file_damaged_since_it_was_checked_is_named_once_and_the_rest_plays(files, caplog):
    sounds, music = files
    music["tune_fight"].write_bytes(b"RIFF")

    with closing(Audio(sounds, music)) as audio:
        audio.output.close()
        audio.hear(SCENE)
        audio.hear(SCENE)
        audio.decoder.submit(lambda: None).result()

        assert powers(audio.mixer.mix(RATE))["tune"].sum() > 0.9
    assert [f"{music['tune_fight']}: is not a whole" in message for message in caplog.messages] == [True]


@pytest.mark.skipif(sys.platform != "linux", reason="arcade is imported without a display, through EGL")
def test_pyglet_is_kept_from_opening_the_sound_device_as_well():
    program = (
        "from game.screens.launch import import_arcade; import_arcade();"
        "import pyglet; print(type(pyglet.media.get_audio_driver()).__name__)"
    )
    environment = os.environ | {"ARCADE_HEADLESS": "1", "ALSOFT_DRIVERS": "null"}
    del environment["PYGLET_AUDIO"]
    command, root = [sys.executable, "-c", program], Path(__file__).parents[2]

    assert subprocess.check_output(command, cwd=root, env=environment, text=True) == "SilentDriver\n"


def test_a_late_thread_mixes_further_ahead_before_the_queue_is_empty_and_then_creeps_back():
    block = output.DEVICE_FRAMES
    extra = output.extra_frames(0, 2 * block, block)

    assert output.extra_frames(0, block, block) == 0
    assert output.QUEUED_BLOCKS * block + extra > 4 * block, "a delay of twice the length must leave no gap"
    assert output.extra_frames(extra, 0, block) == extra - output.CREEP_FRAMES
    assert output.extra_frames(0, RATE, block) == output.MAX_EXTRA_FRAMES
