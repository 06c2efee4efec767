"""The synthesiser and its notation."""

import numpy as np
import pytest

from scripts.bake_sounds import bake
from scripts.synth.arrangement import harmony_of, notes_of
from scripts.synth.layers import render_layers
from scripts.synth.notation import Note, read_part
from scripts.synth.signals import RATE, filtered, limiter_gain
from scripts.synth.sources import Layer, MusicScore, read_instruments


@pytest.mark.parametrize("name", ["harp", "lute", "marimba", "celesta", "flute", "reed", "fiddle", "upright"])
def test_an_instrument_is_in_tune(name):
    tone = render_layers(read_instruments()[name], np.random.default_rng(0), 440, 1.0)

    assert np.abs(np.fft.rfft(tone, 2 * RATE)).argmax() / 2 == pytest.approx(440, abs=3)


def test_a_bar_is_shared_among_its_signs_and_follows_the_chords():
    assert read_part("A4 - . x | * 5", ["C", "F Gm"], lowest=60) == [
        Note(0, 0.5, (69,)),
        Note(0.75, 0.25, (60,), 0.62),
        Note(1, 0.5, (65, 69, 60)),
        Note(1.5, 0.5, (82,)),
    ]


@pytest.mark.parametrize(
    ("notes", "chord", "cause"),
    [("H", "C", "not a note"), ("1", "Cmaj9", "not a chord"), ("1 | 1 | 1", "C", "3 bars does not fill 4")],
)
def test_a_mistake_in_a_score_is_named(notes, chord, cause):
    with pytest.raises(ValueError, match=cause):
        read_part(notes, [chord] * 4, lowest=60)


def in_sections(notes):
    chords = {"A A2": "C | F", "B": "G"}
    part = {"instrument": "harp", "level": 0, "notes": notes}
    return MusicScore(tempo=60, form=("A", "B", "A2"), chords=chords, tunes={"air": "C4 | A4"}, calm=[part])


def test_sections_are_played_in_the_order_of_the_form():
    score = in_sections({"A": "air", "A2": "1 3"})

    assert harmony_of(score) == ["C", "F", "G", "C", "F"]
    assert notes_of(score, score.calm[0]) == "C4 | A4 | . | 1 3 | 1 3"


@pytest.mark.parametrize(
    ("notes", "cause"), [({"Z": "1"}, "no section called Z"), ({"B": "air"}, "section B")]
)
def test_a_mistake_in_a_section_is_named(notes, cause):
    score = in_sections(notes)

    with pytest.raises(ValueError, match=cause):
        notes_of(score, score.calm[0])


def test_an_unknown_wave_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="choose from sine"):
        Layer(wave="sin")


def test_a_low_pass_keeps_the_bass_and_cuts_the_treble():
    bass, treble = (np.sin(2 * np.pi * hertz * np.arange(RATE) / RATE) for hertz in (200, 8000))

    assert filtered(bass, lowpass=1000).std() == pytest.approx(bass.std(), rel=0.03)
    assert filtered(treble, lowpass=1000).std() < treble.std() / 50


def test_the_limiter_holds_a_spike_at_the_loop_point_and_leaves_the_rest():
    magnitude = np.full(1000, 0.1)
    magnitude[0] = 2

    gain = limiter_gain(magnitude, 0.5, reach=20)

    assert (magnitude * gain).max() == pytest.approx(0.5)
    assert gain[-1] == pytest.approx(gain[1])
    assert gain[500] == pytest.approx(1)


def test_baking_writes_only_what_is_named(tmp_path):
    bake(["lance"], tmp_path, tmp_path)

    assert {path.name for path in tmp_path.rglob("*.*")} == {"lance.wav", "effects.png"}
    with pytest.raises(ValueError, match="called lanse"):
        bake(["lanse"], tmp_path, None)
