"""Random choices for floor generation. They use only `Random.random`, so every machine gets the same."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from systems.support import randomness

T = TypeVar("T")

NOISE_SPACING = 5
"""Tiles between one independent value of the noise and the next."""


class FloorRandom:
    """The random stream for one step of building one floor."""

    def __init__(self, board: str, seed: int, step: str) -> None:
        # A string is seeded through SHA-512, so `PYTHONHASHSEED` does not affect it.
        self._stream = Random(f"{board}/{seed}/{step}")

    def happens(self, probability: float) -> bool:
        """Return True with this probability."""
        return self._stream.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        """One of the options."""
        return randomness.pick(self._stream, options)

    def pick_weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        """One of the options, each as likely as its weight."""
        kept, total = options[0], 0.0  # Reservoir sampling.
        for option, weight in zip(options, weights, strict=True):
            total += weight
            if self._stream.random() * total < weight:
                kept = option
        return kept

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a random order."""
        return randomness.shuffled(self._stream, items)

    def noise(self, height: int, width: int) -> NDArray[np.float64]:
        """A value from 0 to 1 for each tile, close to those of its neighbours."""
        # Value noise: put random values on a coarse grid of knots, and blend the four round each tile
        # linearly.
        row, down = np.divmod(np.arange(height)[:, None], NOISE_SPACING)
        column, across = np.divmod(np.arange(width), NOISE_SPACING)
        knots = np.array(
            [[self._stream.random() for _ in range(column[-1] + 2)] for _ in range(row[-1, 0] + 2)]
        )
        upper = knots[row, column] * (NOISE_SPACING - across) + knots[row, column + 1] * across
        lower = knots[row + 1, column] * (NOISE_SPACING - across) + knots[row + 1, column + 1] * across
        blended: NDArray[np.float64] = upper * (NOISE_SPACING - down) + lower * down
        return blended / (NOISE_SPACING * NOISE_SPACING)
