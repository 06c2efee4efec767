"""Moves bullets in straight steps of less than a tile, so that none can jump over a wall."""

from typing import NamedTuple

import numpy as np

from components.board import Ground
from components.bullets import EXPIRES, VX, VY, X, Y
from components.grid import Floats, Indices, Places
from components.units import LONG_AGO


class Flight(NamedTuple):
    """The step that every bullet has just taken."""

    passes: int
    """How many steps this tick is divided into. It is more than 1 only while some bullet is very fast."""
    fractions: Floats
    """For each bullet, the length of its step as a fraction of its velocity."""
    left: Places
    """The cell in which each bullet began the step."""
    reached: Places
    """The cell in which each bullet ended the step."""
    cells: Indices
    """The same cell, as an index into `Ground.flags`."""
    tiles: Indices
    """The whole tile in which each bullet ended the step, as the broad phase numbers them."""


def fly(ground: Ground, bullets: Floats, passes: int) -> Flight:
    """Move every bullet by one step. This ignores walls, and `stop_at_walls` corrects it afterwards."""
    position, velocity = bullets[X : Y + 1], bullets[VX : VY + 1]
    left = ground.grid.locate(position)
    if passes == 1:
        fractions = np.ones(bullets.shape[1])
        position += velocity
    else:
        # A bullet that an earlier pass used up gets a fraction of 0, and stays where it is.
        fractions = (bullets[EXPIRES] != LONG_AGO) / passes
        position += velocity * fractions
    reached = ground.grid.locate(position)
    cells = _numbered(reached, ground.grid.columns)
    tiles = cells if ground.grid.spacing == 1 else _numbered(position.astype(np.int32), ground.width)
    return Flight(passes, fractions, left, reached, cells, tiles)


def _numbered(places: Places, columns: int) -> Indices:
    numbers: Places = places[1] * columns
    numbers += places[0]
    return numbers.astype(np.intp)
