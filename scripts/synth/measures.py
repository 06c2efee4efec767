"""Measure a signal: its loudness, and the seam where it loops."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from scripts.synth.signals import Signal


def peak(signal: Signal) -> float:
    """The largest sample, in decibels of full scale."""
    return float(20 * np.log10(np.abs(signal).max()))


def loudest(signal: Signal, rate: int) -> float:
    """The loudness of the loudest tenth of a second, in decibels of full scale."""
    return float(10 * np.log10(_powers(signal, rate, 0.1).max()))


def loudness(signal: Signal, rate: int) -> float:
    """The mean loudness, leaving out the rests: whatever is 15 dB under the loudest 0.4 s."""
    powers = _powers(signal, rate, 0.4)
    return float(10 * np.log10(powers[powers > powers.max() / 10**1.5].mean()))


def seam(signal: Signal) -> float:
    """How much a loop clicks: the second difference where it wraps, over the largest within 200 samples."""
    kinks = np.abs(np.diff(np.concatenate([signal[-201:], signal[:201]]), 2))
    return float(kinks[199:201].max() / np.delete(kinks, [199, 200]).max())


def _powers(signal: Signal, rate: int, seconds: float) -> Signal:
    """The power in a sliding window, weighted as the ear is: less bass, and up to 4 dB more treble."""
    window = round(seconds * rate)
    # The transform is quickest at a length with small prime factors.
    block = 4096 if len(signal) < 2**20 else 2**18
    # Single precision is twice as quick, and still right to a thousandth of a decibel.
    padded = np.pad(signal.astype(np.float32), (0, window + -(len(signal) + window) % block))
    weighted = np.fft.irfft(np.fft.rfft(padded) * _ear_weights(len(padded), rate), len(padded))
    energy = np.concatenate([[0], np.cumsum(weighted**2, dtype=np.float64)])
    return np.asarray((energy[window:] - energy[:-window]) / window)


@lru_cache(maxsize=4)
def _ear_weights(length: int, rate: int) -> NDArray[np.float32]:
    hertz = np.fft.rfftfreq(length, 1 / rate)
    weights = hertz / np.hypot(hertz, 110) * (1 + 0.58 * hertz**2 / (hertz**2 + 1700**2))
    return np.asarray(weights, np.float32)
