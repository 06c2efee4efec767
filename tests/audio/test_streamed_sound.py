"""Music that is decoded as it plays."""

import tracemalloc
from pathlib import Path

import numpy as np
import pytest
import soundfile

from game.audio.music import MusicLoop
from game.audio.streamed_sound import BLOCK, StreamedSound, join_ends, read_stem
from game.content.sound_files import read_sound

MUSIC = Path(__file__).parents[2] / "assets" / "music"


def tune(path, frames, rate=44_100):
    soundfile.write(path, 0.3 * np.sin(np.arange(frames)[:, None] ** 1.1 * [0.011, 0.017]), rate)
    return path


@pytest.mark.parametrize(
    ("calm", "fight", "rate"),
    [(2 * BLOCK + 999,) * 2 + (44_100,), (BLOCK, 3 * BLOCK, 48_000), (500, 700, 22_050)],
)
def test_streamed_stems_sound_the_same_as_decoded_ones_round_the_loop(tmp_path, calm, fight, rate):
    paths = tune(tmp_path / "a.ogg", calm, rate), tune(tmp_path / "a_fight.ogg", fight, rate)
    stems = [read_stem(path) for path in paths]
    sounds = [read_sound(path) for path in paths]
    for sound in sounds:
        join_ends(sound.samples, sound.samples)
    streamed, whole = MusicLoop(*stems), MusicLoop(*sounds)

    assert all(isinstance(stem, StreamedSound) for stem in stems)
    for step in range(80):
        np.testing.assert_array_equal(*(loop.read(4096, fighting=step > 20) for loop in (streamed, whole)))


def test_a_damaged_stretch_does_not_stop_the_music(tmp_path):
    data = bytearray((MUSIC / "title.ogg").read_bytes())
    data[20_000:60_000] = bytes(40_000)
    (tmp_path / "title.ogg").write_bytes(data)
    loop = MusicLoop(read_stem(tmp_path / "title.ogg"), None)

    seconds = [loop.read(44_100, fighting=False) for _ in range(12)]

    assert np.abs(seconds).max() <= 1
    assert seconds[-1].std() > 0.01


def test_a_playing_piece_takes_a_few_megabytes():
    tracemalloc.start()
    loop = MusicLoop(read_stem(MUSIC / "boss.ogg"), read_stem(MUSIC / "boss_fight.ogg"))
    for _ in range(200):
        loop.read(4096, fighting=True)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert most < 10_000_000
