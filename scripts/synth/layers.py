"""Turn layers into samples: a wave, then drive, filters, tremolo and the envelope."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from scripts.synth.notation import hertz_of, pitch_of
from scripts.synth.signals import RATE, Curve, Signal, filtered, sample_curve, samples
from scripts.synth.sources import Layer
from scripts.synth.waves import WAVES


def render_layers(
    layers: Sequence[Layer], random: Generator, hertz: float = 1, held: float | None = None
) -> Signal:
    """All the layers together. An instrument is given its note's frequency and length."""
    tones = []
    for layer in layers:
        notes = [hertz_of(pitch_of(name)) for name in layer.notes.split()] or [hertz]
        for index, note in enumerate(notes * layer.repeat):
            tones.append((samples(layer.at + index * layer.step), _tone(layer, random, note, held)))
    total = np.zeros(max(start + len(tone) for start, tone in tones))
    for start, tone in tones:
        total[start : start + len(tone)] += tone
    return total


def _tone(layer: Layer, random: Generator, note: float, held: float | None) -> Signal:
    length = layer.length or held or layer.attack + 5 * (layer.decay or 0)
    count = samples(length + layer.release)
    hertz = note * sample_curve(layer.pitch, count)
    if layer.vibrato:
        hertz *= 2 ** (_wobble(layer.vibrato[0], count) * layer.vibrato[1] / 12)
    tone = WAVES[layer.wave](hertz, random)
    if layer.chorus:
        for side in (-1, 0.83):
            tone = tone + 0.6 * WAVES[layer.wave](hertz * 2 ** (side * layer.chorus / 12), random)
    if layer.drive:
        tone = np.tanh(layer.drive * _normalised(tone))
    if layer.lowpass or layer.highpass or layer.bandpass or layer.vowel:
        tone = filtered(
            tone,
            lowpass=layer.lowpass,
            highpass=layer.highpass,
            bandpass=layer.bandpass,
            resonance=layer.resonance,
            vowel=layer.vowel,
        )
    if layer.tremolo:
        tone *= 1 - layer.tremolo[1] * (1 - _wobble(layer.tremolo[0], count)) / 2
    return layer.gain * _normalised(tone) * _envelope(layer, count)


def _envelope(layer: Layer, count: int) -> Signal:
    time = np.arange(count) / RATE
    envelope: Signal = (
        np.minimum(1, time / layer.attack) ** 1.5 * np.minimum(1, time[::-1] / layer.release) ** 2
    )
    if layer.decay:
        envelope *= np.exp(-np.maximum(0, time - layer.attack) / layer.decay)
    return envelope


def _wobble(rate: Curve, count: int) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(sample_curve(rate, count)) / RATE)


def _normalised(tone: Signal) -> Signal:
    """Scaled to a common peak, so that a layer's gain means the same whatever its wave and filters."""
    return tone / max(float(np.percentile(np.abs(tone), 99.5)), 1e-9)
