"""The mixed stream, sample by sample."""

from pathlib import Path

import numpy as np
import pytest

from game.audio.mixer import CEILING, CROSS_FADE_SECONDS, Mixer
from game.audio.music import FIGHT_FALL_SECONDS, FIGHT_RISE_SECONDS, MusicFiles, MusicLoop
from game.audio.stream import RATE
from game.audio.voices import MAX_COPIES, MAX_VOICES, MIN_REPEAT_SECONDS, Cue, Priority, VoicePool
from game.content.sound_files import Sound


def stereo(values, rate=RATE):
    return Sound(np.array([values, values], np.float32), rate)


def tone(hertz, rate=RATE, gain=0.2):
    """One second of it."""
    return stereo(gain * np.sin(2 * np.pi * hertz * np.arange(rate) / rate), rate)


def amplitude(second, hertz):
    return abs(np.fft.rfft(second)[hertz]) * 2 / RATE


def run(pool, seconds):
    block = np.zeros((2, round(seconds * RATE)), np.float32)
    pool.add_to(block)
    return block


def start_music(mixer, name, sound):
    piece = MusicFiles(Path(name), None)
    mixer.set_music(piece, fighting=False)
    mixer.add_loop(piece, MusicLoop(sound, None))


@pytest.mark.parametrize(("pan", "gains"), [(-1, [1, 0]), (0, [0.7071, 0.7071]), (1, [0, 1])])
def test_panning_keeps_the_power(pan, gains):
    mixer = Mixer()
    mixer.play_effect(Cue("a", pan=pan), Sound(np.full((1, 9), 0.5, np.float32), RATE))

    assert mixer.mix(1)[:, 0] / 0.5 == pytest.approx(gains, abs=1e-4)


@pytest.mark.parametrize(("rate", "pitch"), [(8000, 1), (22_050, 1.5), (RATE, 1), (96_000, 2)])
def test_an_effect_has_its_pitch_and_length_at_any_sample_rate(rate, pitch):
    mixer = Mixer()
    mixer.play_effect(Cue("a", pitch=pitch), tone(400, rate))
    left = mixer.mix(2 * RATE)[0]

    assert np.abs(np.fft.rfft(left)).argmax() / 2 == 400 * pitch
    assert np.flatnonzero(left)[-1] == pytest.approx(RATE / pitch, abs=2)


def test_the_stream_is_the_same_however_it_is_cut_into_blocks():
    def mixed(sizes):
        mixer = Mixer()
        mixer.set_music_gain(0.5)
        start_music(mixer, "a", tone(300, 16_000))
        mixer.play_effect(Cue("a", pitch=1.1), tone(700, 22_050, gain=1))
        mixer.play_effect(Cue("b"), tone(50, gain=1))
        return np.hstack([mixer.mix(size) for size in sizes])

    np.testing.assert_allclose(mixed([1, 511, 37, 2451] * 30), mixed([90_000]), atol=1e-4)


def test_a_mix_that_would_clip_is_turned_down_and_then_recovers():
    mixer = Mixer()
    for name in "abcdef":
        mixer.play_effect(Cue(name), tone(200, gain=0.9))
    loud = mixer.mix(RATE)[0]
    mixer.mix(RATE)
    mixer.play_effect(Cue("a", pan=-1), tone(200))

    assert np.abs(loud).max() == pytest.approx(CEILING, abs=1e-4)
    assert amplitude(loud, 600) < 0.01 * amplitude(loud, 200), "clipping would add this harmonic"
    assert amplitude(mixer.mix(RATE)[0], 200) == pytest.approx(0.2, abs=1e-4)


def test_pieces_cross_fade_and_the_volume_changes_without_a_click():
    mixer = Mixer()
    mixer.set_music_gain(1)
    start_music(mixer, "a", tone(100))
    blocks = [mixer.mix(2 * RATE + 110)]
    start_music(mixer, "b", tone(150))
    mixer.set_music_gain(0.5)
    blocks += [mixer.mix(int(CROSS_FADE_SECONDS * RATE)), mixer.mix(RATE)]

    assert [amplitude(blocks[-1][0], hertz) for hertz in (100, 150)] == pytest.approx([0, 0.1], abs=1e-4)
    assert np.abs(np.diff(np.hstack(blocks))).max() < 0.005


def test_a_loop_comes_round_without_losing_a_frame():
    loop = MusicLoop(stereo(np.arange(7)), None)

    assert np.hstack([loop.read(n, fighting=False) for n in (5, 13, 3)])[0].tolist() == [*range(7)] * 3


def test_a_loop_at_another_rate_blends_its_last_frame_into_its_first():
    loop = MusicLoop(stereo([0, 2, 4], RATE // 2), None)

    assert loop.read(8, fighting=False)[0].tolist() == [0, 1, 2, 3, 4, 2, 0, 1]


def test_the_fight_stem_joins_in_step_and_leaves_gradually():
    ramp = np.arange(999)
    loop = MusicLoop(stereo(ramp), stereo(1000 - ramp))
    assert loop.read(123, fighting=False)[0].tolist() == list(range(123))

    loop.read(int(FIGHT_RISE_SECONDS * RATE) + 1, fighting=True)
    assert (loop.read(2000, fighting=True) == 1000).all()

    assert (loop.read(400, fighting=False) >= 995).all()
    loop.read(int(FIGHT_FALL_SECONDS * RATE), fighting=False)
    assert sorted(loop.read(999, fighting=False)[0]) == ramp.tolist()


@pytest.mark.parametrize(
    ("fight", "heard"), [(stereo(range(20), 2 * RATE), range(0, 20, 2)), (stereo(range(13)), range(10))]
)
def test_a_fight_stem_of_another_rate_or_length_keeps_time_with_its_piece(fight, heard):
    loop = MusicLoop(stereo(np.zeros(10)), fight)
    loop.read(RATE, fighting=True)

    assert loop.read(20, fighting=True)[0].tolist() == [*heard] * 2


@pytest.mark.parametrize(
    ("folder", "seconds", "fits"), [("mod", 2, False), ("mod", 1, True), ("built_in", 2, True)]
)
def test_a_replaced_piece_does_not_inherit_a_fight_stem_that_cannot_fit(folder, seconds, fits):
    piece = MusicFiles(Path(folder, "boss.wav"), Path("built_in", "boss_fight.ogg"))

    assert piece.fits(stereo(np.zeros(seconds * RATE)), stereo(np.zeros(RATE))) == fits


def test_widening_cancels_on_one_speaker():
    mono = np.random.default_rng(0).uniform(-0.3, 0.3, (1, 1000)).astype(np.float32)

    left, right = MusicLoop(Sound(mono, RATE), None).read(1000, fighting=False)

    assert np.abs(left - right).mean() > 0.03
    np.testing.assert_allclose((left + right) / 2, mono[0], atol=1e-6)


def test_an_effect_cannot_repeat_at_once_and_its_oldest_copy_fades_out_for_a_new_one():
    pool, steady = VoicePool(), stereo(np.full(RATE, 0.1))
    for copy in range(MAX_COPIES):
        assert pool.start(Cue("lance", pan=-1, gain=copy + 1), steady)
        run(pool, MIN_REPEAT_SECONDS / 2)
        assert not pool.start(Cue("lance"), steady)
        before = run(pool, MIN_REPEAT_SECONDS)[0, -1]

    assert pool.start(Cue("lance", gain=0), steady)
    after = run(pool, 0.01)[0]
    assert before - after[-1] == pytest.approx(0.1, abs=1e-5)
    assert np.abs(np.diff(after, prepend=before)).max() < 0.001
    assert pool.start(Cue("dash"), steady)


def test_with_every_voice_taken_only_an_equal_or_lower_priority_gives_way():
    pool, sound = VoicePool(), tone(100)
    for index in range(MAX_VOICES):
        pool.start(Cue(str(index), Priority.ACTION if index == 5 else Priority.VITAL), sound)

    assert not pool.start(Cue("hit", Priority.DETAIL), sound)
    assert pool.start(Cue("warn", Priority.WARNING), sound)
    assert {voice.cue.name for voice in pool.playing} == {*map(str, range(MAX_VOICES)), "warn"} - {"5"}
    run(pool, 1)
    assert pool.playing == []


@pytest.mark.parametrize(("priority", "gain"), [(Priority.ACTION, 0.7071), (Priority.WARNING, 1)])
def test_in_a_crowd_shots_start_quieter_and_warnings_do_not(priority, gain):
    pool = VoicePool()
    for index in range(16):
        pool.start(Cue(str(index), gain=0), tone(100))
    pool.start(Cue("new", priority, pan=-1), tone(100))

    assert amplitude(run(pool, 1)[0], 100) == pytest.approx(0.2 * gain, abs=1e-4)
