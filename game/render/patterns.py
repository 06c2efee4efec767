"""Tileable patterns that the shaders paint with."""

import random
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.render.grid import Floats

NOISE_SIZE = 256
NOISE_CELLS = 8
PAVING_CELLS = 64
"""Half tiles after which the paving repeats."""


@cache
def noise() -> NDArray[np.uint8]:
    """Broad noise, fine noise, the distance to the edge of a cell, and white noise."""
    dice = np.random.default_rng(1)
    pitch = np.fft.fftfreq(NOISE_SIZE, 1 / NOISE_SIZE)
    pitches = np.hypot(pitch[:, None], pitch[None, : NOISE_SIZE // 2 + 1])

    def smooth(cutoff: float) -> Floats:
        spectrum = np.fft.rfft2(dice.normal(size=(NOISE_SIZE, NOISE_SIZE)))
        waves = np.fft.irfft2(spectrum * np.exp(-((pitches / cutoff) ** 2)))
        return np.asarray((0.5 + waves / waves.std() * 0.16).clip(0, 1), np.float32)

    broad, fine = smooth(7), smooth(18)
    y, x = np.mgrid[:NOISE_SIZE, :NOISE_SIZE].astype(np.float32) * NOISE_CELLS / NOISE_SIZE
    x, y = x + (broad - 0.5) * 0.4, y + (broad.T - 0.5) * 0.4
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    x, y = x % 1, y % 1
    seeds = dice.random((2, NOISE_CELLS, NOISE_CELLS), np.float32) * 0.9
    distances = []
    for dx, dy in np.ndindex(3, 3):
        cell = row % NOISE_CELLS, column % NOISE_CELLS
        seed_x, seed_y = np.roll(seeds, (1 - dy, 1 - dx), (1, 2))
        distances.append(np.hypot(seed_x[cell] + dx - 1 - x, seed_y[cell] + dy - 1 - y))
    # A soft minimum over all but the nearest seed rounds the cells' corners.
    rivals = np.exp(-(np.array(distances) - np.min(distances, axis=0)) * 8.75).sum(0) - 1
    edges = (-np.log(rivals + 1e-6) / 7).clip(0, 1)
    return (np.dstack([broad, fine, edges, dice.random(broad.shape)]) * 255).astype(np.uint8)


@lru_cache(maxsize=8)
def paving(sizes: tuple[tuple[int, int], ...]) -> Floats:
    """Flagstones packed at random on a grid of half tiles. Each cell holds its stone's box, in tiles."""
    dice = random.Random(3)
    boxes = np.zeros((PAVING_CELLS, PAVING_CELLS, 4), np.float32)
    taken = [1 << PAVING_CELLS] * PAVING_CELLS + [-1] * 8
    for y in range(PAVING_CELLS):
        for x in range(PAVING_CELLS):
            if taken[y] >> x & 1:
                continue
            for width, height in [*dice.sample(sizes, min(4, len(sizes))), (2, 1), (1, 2), (1, 1)]:
                span = (1 << width) - 1 << x
                if not any(row & span for row in taken[y : y + height]):
                    taken[y : y + height] = [row | span for row in taken[y : y + height]]
                    boxes[y : y + height, x : x + width] = x, y, x + width, y + height
                    break
    return boxes * np.float32(0.5)
