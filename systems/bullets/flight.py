"""Bullets move in straight steps of under a tile."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.board import Ground
from components.bullets import EXPIRES, VX, VY, X, Y
from components.units import LONG_AGO
from systems.physics.broad_phase import Floats, Indices


class Flight(NamedTuple):
    """The step that every bullet has just taken."""

    passes: int
    """How many such steps make this tick."""
    fractions: Floats
    """Of each one's velocity."""
    left: NDArray[np.int32]
    """The column and row of the tile in which each began."""
    reached: NDArray[np.int32]
    cells: Indices
    """The index of the tile that each reached."""


def fly(ground: Ground, bullets: Floats, passes: int) -> Flight:
    """Move the bullets by one pass, through whatever is in the way."""
    position, velocity = bullets[X : Y + 1], bullets[VX : VY + 1]
    left = position.astype(np.int32)
    if passes == 1:
        fractions = np.ones(bullets.shape[1])
        position += velocity
    else:
        fractions = (bullets[EXPIRES] != LONG_AGO) / passes
        position += velocity * fractions
    reached = position.astype(np.int32)
    cells = reached[1] * ground.width
    cells += reached[0]
    return Flight(passes, fractions, left, reached, cells.astype(np.intp))
