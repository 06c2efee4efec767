"""Reading files, mixing, and sharing out the voices."""

import wave
from pathlib import Path

import numpy as np
import pytest

from game.audio.clips import Clip, ClipError, read_clip
from game.audio.mixing import FALL_SECONDS, RISE_SECONDS, Loop, panned, without_orphans
from game.audio.voices import MOST_COPIES, MOST_VOICES, REPEAT_SECONDS, Cue, Rank, Voice, Voices

RATE = 8000


def write(path, data, width=2, channels=1, rate=RATE):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(data)
    return path


def stereo(values, rate=RATE):
    return Clip(np.column_stack([values, values]).astype(np.int16), rate)


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_every_sample_width_reads_alike(tmp_path, width):
    values = [-32768, -256, 0, 16384]
    if width == 1:
        data = bytes(value // 256 + 128 for value in values)
    else:
        data = b"".join((value << 8 * (width - 2)).to_bytes(width, "little", signed=True) for value in values)

    clip = read_clip(write(tmp_path / "a.wav", data, width, channels=2))

    assert clip.frames.tolist() == [values[:2], values[2:]]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "cannot be read"),
        (lambda path: path.write_bytes(b""), "cut off"),
        (lambda path: path.write_bytes(b"OggS" + bytes(99)), "16-bit PCM"),
        (lambda path: write(path, b""), "no sound"),
        (lambda path: write(path, bytes(24), channels=6), "6 channels"),
        (lambda path: write(path, bytes(24), rate=50), "50 Hz"),
        (lambda path: write(path, bytes(601 * RATE), width=1), "longer than 600"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, make, cause):
    make(tmp_path / "a.wav")

    with pytest.raises(ClipError, match=cause):
        read_clip(tmp_path / "a.wav")


def test_panning_keeps_the_power():
    clip = Clip(np.array([[10_000]], np.int16), RATE)

    assert [panned(clip, pan)[0].tolist() for pan in (-1, 0, 1)] == [[10_000, 0], [7071, 7071], [0, 10_000]]


def test_a_loop_comes_round_without_losing_a_frame():
    loop = Loop(stereo(np.arange(7)), None)

    assert np.concatenate([loop.read(count) for count in (5, 13, 3)])[:, 0].tolist() == [*range(7)] * 3


def test_the_fight_stem_joins_in_step_and_leaves_gradually():
    ramp = np.arange(999)
    loop = Loop(stereo(ramp), stereo(1000 - ramp))
    assert loop.read(123)[:, 0].tolist() == list(range(123))

    loop.fighting = True
    loop.read(int(RISE_SECONDS * RATE) + 1)
    assert (loop.read(2000) == 1000).all()

    loop.fighting = False
    assert (loop.read(80) >= 995).all()
    loop.read(int(FALL_SECONDS * RATE))
    assert sorted(loop.read(999)[:, 0]) == ramp.tolist()


def test_a_fight_stem_at_another_rate_keeps_time():
    loop = Loop(stereo(np.zeros(10)), stereo(np.arange(20), rate=2 * RATE))
    loop.fighting = True
    loop.read(RATE)

    assert loop.read(10)[:, 0].tolist() == list(range(0, 20, 2))


def test_a_fight_stem_of_another_length_restarts_with_its_piece():
    loop = Loop(stereo(np.zeros(10)), stereo(np.arange(13)))
    loop.fighting = True
    loop.read(RATE)

    assert loop.read(20)[:, 0].tolist() == [*range(10)] * 2


@pytest.mark.parametrize(
    ("folder", "seconds", "kept"), [("mod", 2, False), ("mod", 1, True), ("built_in", 2, True)]
)
def test_a_replaced_piece_does_not_inherit_a_fight_stem_that_cannot_fit(folder, seconds, kept):
    paths = {"boss": Path(folder, "boss.wav"), "boss_fight": Path("built_in", "boss_fight.wav")}
    stems = {"boss": stereo(np.zeros(seconds * RATE)), "boss_fight": stereo(np.zeros(RATE))}

    assert list(without_orphans(paths, stems)) == (["boss", "boss_fight"] if kept else ["boss"])


def test_widening_cancels_on_one_speaker():
    mono = np.random.default_rng(0).integers(-9000, 9000, (1000, 1), np.int16)

    left, right = Loop(Clip(mono, RATE), None).read(1000).T

    assert np.abs(left - right).mean() > 1000
    np.testing.assert_allclose((left + right) / 2, mono[:, 0], atol=1)


def test_an_effect_cannot_repeat_at_once_and_its_oldest_copy_gives_way():
    voices, cue = Voices(), Cue("lance")
    stopped = [voices.add(Voice(cue, second, second, 99)) for second in range(MOST_COPIES + 1)]

    assert stopped == [None] * MOST_COPIES + [0]
    assert not voices.admits(cue, MOST_COPIES + REPEAT_SECONDS / 2)
    assert voices.admits(cue, MOST_COPIES + REPEAT_SECONDS * 2)
    assert voices.admits(Cue("dash"), MOST_COPIES)


def test_with_every_voice_taken_only_an_equal_or_lesser_one_gives_way():
    voices = Voices()
    for index in range(MOST_VOICES):
        voices.add(Voice(Cue(str(index), Rank.ACTION if index == 5 else Rank.VITAL), index, 0, 1 + index))
    warning = Cue("crawler_warn", Rank.WARNING)

    assert voices.room_for(Cue("lance")) < 0.6
    assert voices.room_for(warning) == Voices().room_for(Cue("lance")) == 1
    assert not voices.admits(Cue("hit", Rank.DETAIL), 0)
    assert voices.admits(warning, 0)
    assert voices.add(Voice(warning, "new", 0, 99)) == 5
    assert len(voices.sounding) == MOST_VOICES
    assert voices.expire(2) == [0, 1]
    assert voices.admits(Cue("hit", Rank.DETAIL), 2)
