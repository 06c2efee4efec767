"""Measure the effects and music that the game ships."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import soundfile

from game.audio.music import MusicLoop
from game.audio.stream import RATE
from game.content.sound_files import read_sound
from scripts.synth.measures import loudest, loudness, peak, seam
from scripts.synth.mixdown import CALM_LEVEL, mix_effect, mix_piece
from scripts.synth.notation import bars_of
from scripts.synth.sources import read_effects, read_instruments, read_scores

ASSETS = Path(__file__).parents[2] / "assets"
EFFECTS, SCORES = read_effects(), read_scores()
FIGHTS = [name for name, score in SCORES.items() if score.fight]
STEMS = [*SCORES, *(f"{name}_fight" for name in FIGHTS)]
STEREO_STEMS = [name for name in STEMS if SCORES[name.removesuffix("_fight")].stereo]


def load(folder, name):
    sound = read_sound(ASSETS / folder / f"{name}.{'ogg' if folder == 'music' else 'wav'}")
    return sound.samples[0].astype(float), sound.rate


def test_every_file_has_a_source_and_every_source_a_file():
    assert {path.stem for path in (ASSETS / "sounds").iterdir()} == set(EFFECTS)
    assert {path.stem for path in (ASSETS / "music").iterdir()} == set(STEMS)


def test_the_effects_and_the_mono_music_fit_in_eight_megabytes():
    mono = [path for path in ASSETS.rglob("*.ogg") if path.stem not in STEREO_STEMS]

    assert sum(path.stat().st_size for path in [*ASSETS.rglob("*.wav"), *mono]) < 8_000_000


@pytest.mark.parametrize("name", STEREO_STEMS)
def test_a_stereo_stem_is_wide_lasts_ninety_seconds_and_takes_under_100_kbit_a_second(name):
    path = ASSETS / "music" / f"{name}.ogg"
    (left, right), rate = soundfile.read(path, frames=200_000)[0].T, soundfile.info(path).samplerate
    seconds = soundfile.info(path).duration

    assert rate == 44_100
    assert seconds >= 90
    assert 0.2 < np.corrcoef(left, right)[0, 1] < 0.99
    assert path.stat().st_size * 8 / seconds < 100_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_at_its_level_and_neither_clips_nor_clicks(name):
    signal, rate = load("sounds", name)

    assert loudest(signal, rate) == pytest.approx(EFFECTS[name].level, abs=0.5)
    assert peak(signal) < -2.9
    assert abs(signal.mean()) < 0.001
    assert signal[0] == signal[-1] == 0


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_what_its_recipe_builds(name):
    np.testing.assert_allclose(load("sounds", name)[0], mix_effect(name, EFFECTS[name]), atol=0.001)


def test_no_two_effects_are_alike():
    def picture(name):
        """The first half second, as 20 moments of 24 bands."""
        signal = np.pad(load("sounds", name)[0], (0, 11_000))[:11_000].reshape(20, -1)
        power = np.abs(np.fft.rfft(signal * np.hanning(550), 4096)) ** 2
        bands = np.sqrt(np.add.reduceat(power, np.geomspace(15, 1700, 24).astype(int), axis=1)).ravel()
        return bands / np.linalg.norm(bands)

    pictures = {name: picture(name) for name in EFFECTS}

    assert [pair for pair in combinations(EFFECTS, 2) if pictures[pair[0]] @ pictures[pair[1]] > 0.95] == []


def test_a_telegraph_is_heard_at_once_and_over_a_knights_shot():
    lance = loudest(*load("sounds", "lance"))
    warnings = {name: load("sounds", name) for name in EFFECTS if name.endswith("_warn")}

    assert len(warnings) >= 9
    for name, (signal, rate) in warnings.items():
        assert loudest(signal[: int(0.25 * rate)], rate) > lance, name


@pytest.mark.parametrize("name", STEMS)
def test_a_stem_lasts_whole_bars_and_loops_without_a_seam(name):
    signal, rate = load("music", name)
    score = SCORES[name.removesuffix("_fight")]
    bars = len(bars_of(score.chords))

    assert len(signal) / rate == pytest.approx(bars * score.beats * 60 / score.tempo, abs=0.006)
    assert seam(signal) < 1
    assert loudest(signal[-rate // 10 :], rate) > -45
    assert abs(signal.mean()) < 0.0001


def test_the_seam_measure_catches_a_loop_that_is_cut_short():
    signal, _ = load("music", "title")

    assert np.mean([seam(signal[:-cut]) >= 1 for cut in range(1_000, 101_000, 1_000)]) > 0.8


@pytest.mark.parametrize("name", SCORES)
def test_calm_music_is_at_one_level(name):
    assert loudness(*load("music", name)) == pytest.approx(CALM_LEVEL, abs=0.5)


@pytest.mark.parametrize("name", FIGHTS)
def test_music_rises_in_a_fight_without_clipping(name):
    calm, fight = (read_sound(ASSETS / "music" / f"{stem}.ogg") for stem in (name, f"{name}_fight"))
    loop = MusicLoop(calm, fight)
    loop.read(RATE, fighting=True)
    mix = loop.read(int(calm.seconds * RATE), fighting=True)

    assert (calm.frames, calm.rate) == (fight.frames, fight.rate)
    assert 3.5 < loudness(mix.mean(axis=0).astype(float), RATE) - CALM_LEVEL < 6
    assert peak(mix) < -3


def test_a_piece_is_what_its_score_builds():
    for name, stem in mix_piece("grove", SCORES["grove"], read_instruments()).items():
        coding_error = load("music", name)[0] - stem[0]
        assert 20 * np.log10(coding_error.std() / stem.std()) < -25
