"""What reaches the sound card, recorded by OpenAL Soft's wave writer."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from scripts.bake_sounds import write_wave

RATE = 22_050
TONES = {"sounds/shot": 3000, "music/tune": 400, "music/tune_fight": 1000}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="chooses the sound card through OpenAL Soft")


def rehearse(folder, driver, script="rehearsal.py"):
    for name, hertz in TONES.items():
        write_wave(
            folder / f"{name}.wav", 0.2 * np.sin(2 * np.pi * hertz * np.arange(RATE // 5) / RATE), RATE
        )
    (folder / "alsoft.conf").write_text(
        f"[general]\nfrequency={RATE}\nchannels=stereo\nsample-type=int16\n"
        f"[wave]\nfile={folder / 'heard.wav'}\n"
    )
    environment = os.environ | {
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "ALSOFT_CONF": str(folder / "alsoft.conf"),
        "ALSOFT_DRIVERS": driver,
        "ALSA_CONFIG_PATH": os.devnull,
        "ARCADE_SOUND_BACKENDS": "openal,silent",
    }
    command = [sys.executable, Path(__file__).with_name(script), folder]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=True)


def test_without_a_sound_card_nothing_is_played_or_said(tmp_path):
    run = rehearse(tmp_path, "alsa")

    assert (run.stdout, run.stderr) == ("silent\n", "")


def test_both_stems_and_a_panned_effect_reach_the_card_past_a_damaged_file(tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "damaged.wav").write_bytes(b"RIFF")

    run = rehearse(tmp_path, "wave")
    if run.stdout == "silent\n":
        pytest.skip("OpenAL Soft is not installed")

    recording = (tmp_path / "heard.wav").read_bytes()
    heard = np.frombuffer(recording[recording.index(b"data") + 8 :], np.int16).reshape(-1, 2) / 32767
    power, hertz = np.abs(np.fft.rfft(heard, axis=0)) ** 2, np.fft.rfftfreq(len(heard), 1 / RATE)
    shot, calm, fight = (power[np.abs(hertz / tone - 1) < 0.1].sum(axis=0) for tone in TONES.values())

    assert shot[0] > 10 * shot[1]
    assert min(shot.sum(), calm.sum(), fight.sum()) > 0.005 * power.sum()
    assert np.abs(heard).max() < 0.9
    assert run.stderr.count("\n") == 1
    assert "damaged.wav: is not a PCM WAV file" in run.stderr


def test_sounds_that_are_cut_short_leave_no_buffers_behind(tmp_path):
    run = rehearse(tmp_path, "null", "interruptions.py")
    if run.stdout == "silent\n":
        pytest.skip("OpenAL Soft is not installed")

    assert 0 < int(run.stdout) < 10
