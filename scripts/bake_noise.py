"""Bakes the shaders' tileable noise into assets/shaders/. Run it as `python -m scripts.bake_noise`."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.render.grid import Floats
from game.render.terrain.patterns import NOISE_SIZE

PICTURE = Path(__file__).parents[1] / "assets" / "shaders" / "noise.png"
NOISE_CELLS = 8


def made_noise() -> NDArray[np.uint8]:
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


if __name__ == "__main__":
    Image.fromarray(made_noise()).save(PICTURE)
