"""Tileable patterns that the shaders paint with."""

import random
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.render.grid import Floats

NOISE_SIZE = 256
PAVING_CELLS = 64
"""The paving repeats after this many half tiles."""


@cache
def noise() -> NDArray[np.uint8]:
    """The noise picture.

    Its channels are broad noise, fine noise, distance to a cell's edge and white noise.
    """
    with (files("assets") / "shaders" / "noise.png").open("rb") as file, Image.open(file) as picture:
        return np.asarray(picture)


@lru_cache(maxsize=8)
def paving(sizes: tuple[tuple[int, int], ...]) -> Floats:
    """Pack flagstones at random on a grid of half tiles. Each cell holds the box of its stone, in tiles.

    `taken` has one integer for each row, with a bit for each cell. The bit past the right edge and the rows
    past the bottom start set, so that no stone can overhang.
    """
    rng = random.Random(3)
    boxes = np.zeros((PAVING_CELLS, PAVING_CELLS, 4), np.float32)
    taken = [1 << PAVING_CELLS] * PAVING_CELLS + [-1] * 8
    for y in range(PAVING_CELLS):
        for x in range(PAVING_CELLS):
            if taken[y] >> x & 1:
                continue
            for width, height in [*rng.sample(sizes, min(4, len(sizes))), (2, 1), (1, 2), (1, 1)]:
                span = (1 << width) - 1 << x
                if not any(row & span for row in taken[y : y + height]):
                    taken[y : y + height] = [row | span for row in taken[y : y + height]]
                    boxes[y : y + height, x : x + width] = x, y, x + width, y + height
                    break
    return boxes * np.float32(0.5)
