"""Measure the effects and music that the game ships."""

from itertools import combinations, cycle
from pathlib import Path

import numpy as np
import pytest

from game.audio.stream import RATE
from game.audio.streamed_sound import join_ends
from game.content.sound_files import read_sound
from scripts.synth.arrangement import harmony_of, notes_of
from scripts.synth.measures import loudest, loudness, peak, seam
from scripts.synth.mixdown import CALM_LEVEL, mix_effect, mix_piece
from scripts.synth.notation import bars_of
from scripts.synth.sources import read_effects, read_instruments, read_scores

ASSETS = Path(__file__).parents[2] / "assets"
EFFECTS, SCORES = read_effects(), read_scores()
FIGHTS = [name for name, score in SCORES.items() if score.fight]
STEMS = [*SCORES, *(f"{name}_fight" for name in FIGHTS)]


def load(folder, name):
    sound = read_sound(ASSETS / folder / f"{name}.{'ogg' if folder == 'music' else 'wav'}")
    return sound.samples[0].astype(float), sound.rate


def test_every_file_has_a_source_and_every_source_a_file():
    assert {path.stem for path in (ASSETS / "sounds").iterdir()} == set(EFFECTS)
    assert {path.stem for path in (ASSETS / "music").iterdir()} == set(STEMS)


def test_the_effects_fit_in_eight_megabytes():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*.wav")) < 8_000_000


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


@pytest.mark.parametrize("name", SCORES)
def test_a_piece_is_a_wide_seamless_level_loop_of_ninety_seconds_that_rises_in_a_fight(name):
    """One test for all of it, because decoding is slow."""
    score = SCORES[name]
    paths = [ASSETS / "music" / f"{stem}.ogg" for stem in (name, f"{name}_fight") if stem in STEMS]
    stems = [read_sound(path) for path in paths]

    for path, stem in zip(paths, stems, strict=True):
        assert (stem.rate, stem.samples.shape) == (44_100, (2, stems[0].frames))
        assert stem.seconds >= 90
        assert stem.seconds == pytest.approx(
            len(harmony_of(score)) * score.beats * 60 / score.tempo, abs=0.006
        )
        assert path.stat().st_size * 8 / stem.seconds < 100_000
        assert 0.2 < np.corrcoef(stem.samples[:, :200_000])[0, 1] < 0.99
        join_ends(stem.samples, stem.samples)
        for channel in stem.samples:
            assert seam(channel) < 1
            assert loudest(channel[-RATE // 10 :], RATE) > -45
            assert abs(channel.mean()) < 0.0001
    mix = sum(stem.samples for stem in stems)
    assert loudness(stems[0].samples[0].astype(float), RATE) == pytest.approx(CALM_LEVEL, abs=0.5)
    assert peak(mix) < -3
    if score.fight:
        assert 3.5 < loudness(mix.mean(axis=0).astype(float), RATE) - CALM_LEVEL < 6


@pytest.mark.parametrize("name", SCORES)
def test_a_piece_is_not_a_shorter_loop_played_several_times(name):
    score = SCORES[name]
    harmony = harmony_of(score)
    parts = [cycle(bars_of(notes_of(score, part))) for part in score.calm]
    bars = list(zip(harmony, *parts, strict=False))

    for shift in range(1, len(bars)):
        assert np.mean([bar == bars[index - shift] for index, bar in enumerate(bars)]) < 0.5


def test_the_seam_measure_catches_a_loop_that_is_cut_short():
    signal, _ = load("music", "title")

    assert np.mean([seam(signal[:-cut]) >= 1 for cut in range(1_000, 101_000, 1_000)]) > 0.8


def test_a_piece_is_what_its_score_builds():
    (stem,) = mix_piece("ending", SCORES["ending"], read_instruments()).values()
    coding_error = load("music", "ending")[0] - stem[0]

    assert 20 * np.log10(coding_error.std() / stem.std()) < -19
