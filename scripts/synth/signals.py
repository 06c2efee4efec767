"""Sampled signals, and the filters, echo and limiter that shape them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Curve = float | Sequence[float]
"""A constant, or points spread evenly over a note with glides between them."""

RATE = 32_000
"""Samples a second while building; the files are written at other rates."""
FRAME = 512
HOP = FRAME // 4
VOWELS = {"ah": (750, 1150, 2700), "oh": (450, 800, 2700), "oo": (320, 750, 2500), "ee": (300, 2200, 3000)}
"""The formants of each vowel, in hertz."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def gain_of(level: float) -> float:
    """Convert decibels to a gain."""
    return float(10 ** (level / 20))


def sample_curve(curve: Curve, count: int) -> Signal:
    """A curve at `count` even steps. Glides are exponential, as the ear hears frequency."""
    points = np.log(np.atleast_1d(np.asarray(curve, np.float64)))
    return np.exp(np.interp(np.linspace(0, len(points) - 1, count), np.arange(len(points)), points))


def filtered(
    signal: Signal,
    *,
    lowpass: Curve | None = None,
    highpass: Curve | None = None,
    bandpass: Curve | None = None,
    resonance: float = 0.7,
    vowel: str | None = None,
) -> Signal:
    """Two-pole filters, applied to short overlapping spectra so that their cut-offs can sweep."""
    padded = np.pad(signal, (FRAME, FRAME + -len(signal) % HOP))
    window = np.hanning(FRAME + 1)[:-1]
    spectra = np.fft.rfft(np.lib.stride_tricks.sliding_window_view(padded, FRAME)[::HOP] * window)
    hertz = np.fft.rfftfreq(FRAME, 1 / RATE)
    for cutoff, power in ((lowpass, 0), (bandpass, 1), (highpass, 2)):
        if cutoff is not None:
            ratio = hertz / sample_curve(cutoff, len(spectra))[:, None]
            spectra *= ratio**power / np.hypot(1 - ratio**2, ratio / resonance)
    if vowel is not None:
        formants = zip(VOWELS[vowel], (1.0, 0.7, 0.35), strict=True)
        spectra *= 0.04 + sum(gain / (1 + ((hertz - centre) / 110) ** 2) for centre, gain in formants)
    frames = np.fft.irfft(spectra) * window
    joined = np.zeros(len(padded))
    for lane in range(FRAME // HOP):
        run = frames[lane :: FRAME // HOP].ravel()
        joined[lane * HOP : lane * HOP + len(run)] += run
    return joined[FRAME : FRAME + len(signal)] / 1.5


def reverberation(signal: Signal, seconds: float, seed: int = 0) -> Signal:
    """The echo of a stone hall that falls 60 dB in `seconds`, its treble sooner. The tail wraps round."""
    time = np.arange(min(samples(seconds), len(signal))) / RATE
    noise = np.random.default_rng(seed).standard_normal(len(time))
    hall = filtered(noise, lowpass=(6000, 2500, 1000), highpass=180) * 10 ** (-3 * time / seconds)
    hall *= np.clip((time - 0.012) / 0.02, 0, 1)
    hall /= np.linalg.norm(hall)
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(hall, len(signal)), len(signal))


def resampled(signal: Signal, rate: int) -> Signal:
    """The signal, taken as periodic, at another rate and without the rumble that no speaker plays."""
    count = round(len(signal) * rate / RATE)
    hertz = np.fft.rfftfreq(count, 1 / rate)
    passband = np.clip((hertz - 18) / 22, 0, 1) * np.clip((rate / 2 - hertz) / (rate * 0.04), 0, 1)
    spectrum = np.fft.rfft(signal)[: len(hertz)]
    return np.fft.irfft(spectrum * passband[: len(spectrum)], count) * count / len(signal)


def limiter_gain(magnitude: Signal, ceiling: float, reach: int) -> Signal:
    """A smooth periodic gain that holds `magnitude` under the ceiling, easing in over `reach` samples."""
    needed = np.minimum(1, ceiling / np.maximum(magnitude, 1e-9))
    if needed.min() == 1:
        return needed
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(needed, 2 * reach, "wrap"), 2 * reach + 1)
    easing = np.hanning(2 * reach + 1)
    return np.convolve(windows.min(axis=1), easing / easing.sum(), "valid")
