"""Moves bullets in straight steps of less than a tile, so that none can jump over a wall."""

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
    """How many steps this tick is divided into. It is more than 1 only while some bullet is very fast."""
    fractions: Floats
    """For each bullet, the length of its step as a fraction of its velocity."""
    left: NDArray[np.int32]
    """The tile in which each bullet began the step: a row of tile columns, and a row of tile rows."""
    reached: NDArray[np.int32]
    """The tile in which each bullet ended the step, in the same form."""
    cells: Indices
    """The tile in which each bullet ended the step, as an index into `Ground.flags`."""


def fly(ground: Ground, bullets: Floats, passes: int) -> Flight:
    """Move every bullet by one step. This ignores walls, and `stop_at_walls` corrects it afterwards."""
    position, velocity = bullets[X : Y + 1], bullets[VX : VY + 1]
    left = position.astype(np.int32)
    if passes == 1:
        fractions = np.ones(bullets.shape[1])
        position += velocity
    else:
        # A bullet that an earlier pass used up gets a fraction of 0, and stays where it is.
        fractions = (bullets[EXPIRES] != LONG_AGO) / passes
        position += velocity * fractions
    reached = position.astype(np.int32)
    cells = reached[1] * ground.width
    cells += reached[0]
    return Flight(passes, fractions, left, reached, cells.astype(np.intp))
