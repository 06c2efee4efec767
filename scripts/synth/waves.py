"""The raw waves that a layer can start from. Each takes the frequency, in hertz, of every sample."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.random import Generator

from scripts.synth.signals import RATE, Signal

Wave = Callable[[Signal, Generator], Signal]
Mode = tuple[float, float, float]
"""One way that a body rings: its frequency as a ratio, its gain, and its damping per second."""

# fmt: off
BELL = ((0.5, 0.35, 0), (1, 1, 0.4), (1.004, 0.4, 0.4), (2, 0.6, 1.2), (2.4, 0.25, 2.5), (3, 0.35, 2.5),
        (4.2, 0.25, 5), (5.43, 0.15, 8), (6.8, 0.1, 12))
GLASS = ((1, 1, 0), (1.003, 0.4, 0), (2.76, 0.3, 5), (5.4, 0.16, 12), (8.93, 0.07, 25))
WOOD = ((1, 1, 0), (3.98, 0.45, 18), (9.2, 0.18, 55))
METAL = ((1, 1, 0), (1.47, 0.8, 1), (2.09, 0.9, 2), (2.56, 0.7, 3), (3.39, 0.6, 5), (4.13, 0.55, 6),
         (5.31, 0.45, 9), (6.71, 0.35, 12), (8.37, 0.3, 16), (10.9, 0.2, 22))
SKIN = ((1, 1, 0), (1.59, 0.6, 10), (2.14, 0.45, 16), (2.3, 0.3, 20), (2.92, 0.25, 28), (3.6, 0.2, 40))
ORGAN = ((1, 1, 0), (2, 0.7, 0), (3, 0.45, 0), (4, 0.4, 0), (6, 0.2, 0), (8, 0.16, 0))
FLUTE = ((1, 1, 0), (2, 0.35, 0), (3, 0.16, 0), (4, 0.05, 0), (5, 0.025, 0))
# fmt: on
STRING = [
    (n * (1 + 4e-5 * n * n), float(np.sin(n * 0.58)) / n**1.15, 0.55 * (n**1.4 - 1)) for n in range(1, 21)
]
"""A string plucked near its end: stiffness sharpens the high harmonics, and they die first."""


def ringing(modes: Sequence[Mode], hertz: Signal, _: Generator) -> Signal:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    time = np.arange(len(hertz)) / RATE
    total = np.zeros(len(hertz))
    for ratio, gain, damping in modes:
        if ratio * hertz.mean() < RATE * 0.45:
            total += gain * np.sin(ratio * phase) * np.exp(-damping * time)
    return total


def saw(hertz: Signal, random: Generator) -> Signal:
    return _ramp(hertz, random.random())


def square(hertz: Signal, random: Generator) -> Signal:
    start = random.random()
    return _ramp(hertz, start) - _ramp(hertz, start + 0.5)


def noise(hertz: Signal, random: Generator) -> Signal:
    return random.standard_normal(len(hertz))


def crackle(hertz: Signal, random: Generator) -> Signal:
    """Ticks at random, `hertz` of them a second: fire, grit, breaking stone."""
    ticks = (random.random(len(hertz)) < hertz / RATE) * random.uniform(0.3, 1, len(hertz))
    grain = np.convolve(ticks, np.exp(-np.arange(320) / 60))[: len(hertz)]
    return np.asarray(grain * noise(hertz, random))


def bubbles(hertz: Signal, random: Generator) -> Signal:
    """Short rising chirps at random, within an octave of `hertz`: water."""
    time = np.arange(RATE // 12) / RATE
    total = np.zeros(len(hertz) + len(time))
    for start in [0, *random.integers(0, len(hertz), len(hertz) * 45 // RATE)]:
        pitch = hertz[start] * 2 ** random.uniform(-1, 1)
        chirp = np.sin(2 * np.pi * pitch * time * (1 + 7 * time)) * np.exp(-60 * time)
        total[start : start + len(time)] += chirp * np.minimum(1, time / 0.002) * random.uniform(0.3, 1)
    return total[: len(hertz)]


def _ramp(hertz: Signal, start: float) -> Signal:
    """A sawtooth whose jumps are rounded over two samples, which keeps aliasing down."""
    step = hertz / RATE
    phase = (start + np.cumsum(step)) % 1
    after, before = np.maximum(0, 1 - phase / step), np.maximum(0, 1 - (1 - phase) / step)
    return np.asarray(2 * phase - 1 + after**2 - before**2)


WAVES: dict[str, Wave] = {
    "sine": partial(ringing, ((1, 1, 0),)),
    "saw": saw,
    "square": square,
    "noise": noise,
    "crackle": crackle,
    "bubbles": bubbles,
    "string": partial(ringing, STRING),
    "bell": partial(ringing, BELL),
    "glass": partial(ringing, GLASS),
    "wood": partial(ringing, WOOD),
    "metal": partial(ringing, METAL),
    "skin": partial(ringing, SKIN),
    "organ": partial(ringing, ORGAN),
    "flute": partial(ringing, FLUTE),
}
