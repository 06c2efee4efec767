"""Sparks and shards. Each is a function of its age, so nothing is stepped and any blend is exact."""

import math
import random

import numpy as np

from components.units import Vec
from game.render.palette import Paint
from game.render.quads import blank_quads
from game.render.stage import Stage

CAPACITY = 512
"""The oldest make way for the newest."""

DRAG = 6.0
SPRITES = ("spark", "shield_shard", "blob")


class Particles:
    """A ring of particles."""

    def __init__(self) -> None:
        self._rows = np.zeros((CAPACITY, 13))
        self._rows[:, 0] = -math.inf
        self._next = 0
        self.dice = random.Random(0)

    def burst(
        self,
        born: float,
        at: Vec,
        count: int,
        tint: Paint,
        *,
        speed: float = 6.0,
        size: float = 0.3,
        life: float = 0.35,
        toward: Vec = (0.0, 0.0),
        rise: float = 0.0,
        sprite: str = "spark",
    ) -> None:
        """Throw some out all round, or mostly one way. `rise` is in tiles a second."""
        for _ in range(count):
            angle, pace = self.dice.uniform(0, math.tau), speed * self.dice.uniform(0.35, 1)
            velocity = (math.cos(angle) + toward[0]) * pace, (math.sin(angle) + toward[1]) * pace
            lasts, across = life * self.dice.uniform(0.6, 1.2), size * self.dice.uniform(0.6, 1.2)
            self._rows[self._next] = born, lasts, *at, *velocity, rise, across, SPRITES.index(sprite), *tint
            self._next = (self._next + 1) % CAPACITY

    def stage(self, stage: Stage) -> None:
        """Those that are alive."""
        rows = self._rows[stage.seconds - self._rows[:, 0] < self._rows[:, 1]]
        if not len(rows):
            return
        age = np.maximum(0, stage.seconds - rows[:, 0])
        slowing = np.exp(-DRAG * age)
        quads = blank_quads(len(rows))
        quads[:, :2] = rows[:, 2:4] + rows[:, 4:6] * ((1 - slowing) / DRAG)[:, None]
        quads[:, 1] -= rows[:, 6] * age
        quads[:, 3] = rows[:, 7] * (1 - (age / rows[:, 1]) ** 2)
        quads[:, 2] = quads[:, 3] * (1 + slowing)
        quads[:, 4] = np.arctan2(rows[:, 5], rows[:, 4])
        quads[:, 6:14] = np.array([stage.atlas.still(name) for name in SPRITES])[rows[:, 8].astype(int)]
        quads[:, 14:] = rows[:, 9:]
        stage.air.extend(quads)
