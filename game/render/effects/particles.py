"""Sparks, dust and shards.

A particle is never updated. Its place and size are a formula of its age, so a frame between two ticks is
exact, and a pause costs nothing.
"""

import math
import random
from collections.abc import Mapping

import numpy as np

from components.units import Vec
from game.render.draw_list import DrawList
from game.render.effects.schema import ParticleStyle
from game.render.palette import paint, shine
from game.render.quads import ANGLE, FRAME, POSITION, SCALE_X, SCALE_Y, TINT, blank_quads

MAX_PARTICLES = 512
"""Past this, each new particle replaces the oldest."""

SMALL_BURST, MAX_SMALL_BURSTS = 4, 6
"""A tick makes only so many bursts of this size or less. More would replace each other almost at once."""

MAX_LOW_PARTICLES = 128, 32
"""On low quality, only this many of the newest are drawn: usually, and in a crowded frame."""

DRAG = 6.0
"""A particle's speed is multiplied by exp(-DRAG * age)."""

SPEED_RANGE, SIZE_RANGE, LIFE_RANGE = (0.35, 1.0), (0.6, 1.2), (0.6, 1.2)
"""Each particle's speed, size and life are multiplied by random numbers from these ranges."""

# The columns of the table of particles.
BORN, LIFE, START, VELOCITY, RISE, SIZE, SPRITE, COLOUR = 0, 1, np.s_[2:4], np.s_[4:6], 6, 7, 8, np.s_[9:13]


class Particles:
    """A ring buffer with one row for each particle."""

    def __init__(self, styles: Mapping[str, ParticleStyle]) -> None:
        self.styles = styles
        self._sprites = sorted({style.sprite for style in styles.values()})
        self._rows = np.zeros((MAX_PARTICLES, COLOUR.stop))
        self._rows[:, BORN] = -math.inf
        self._next = 0
        self._random = random.Random(0)
        self._counted_at, self._small_bursts = -math.inf, 0

    def admits(self, now: float, count: int) -> bool:
        """Count a burst of this many particles, and say whether there is room for it in this tick."""
        if now != self._counted_at:
            self._counted_at, self._small_bursts = now, 0
        self._small_bursts += count <= SMALL_BURST
        return count > SMALL_BURST or self._small_bursts <= MAX_SMALL_BURSTS

    def burst(
        self, style: ParticleStyle, now: float, at: Vec, count: int, colour: str, speed: float, toward: Vec
    ) -> None:
        """Throw particles in random directions. `toward` is added to each direction, to aim the spray."""
        tint = (shine if style.additive else paint)(colour, style.alpha)
        sprite, uniform = self._sprites.index(style.sprite), self._random.uniform
        for _ in range(count):
            angle, pace = uniform(0, math.tau), speed * uniform(*SPEED_RANGE)
            velocity = (math.cos(angle) + toward[0]) * pace, (math.sin(angle) + toward[1]) * pace
            life, size = style.seconds * uniform(*LIFE_RANGE), style.size * uniform(*SIZE_RANGE)
            self._rows[self._next] = now, life, *at, *velocity, style.rise, size, sprite, *tint
            self._next = (self._next + 1) % MAX_PARTICLES

    def draw(self, draw_list: DrawList) -> None:
        """Add every living particle."""
        rows = self._rows[draw_list.seconds - self._rows[:, BORN] < self._rows[:, LIFE]]
        if not len(rows):
            return
        if draw_list.low:
            rows = rows[np.argsort(rows[:, BORN], kind="stable")[-draw_list.thinned(*MAX_LOW_PARTICLES) :]]
        age, velocity = np.maximum(0, draw_list.seconds - rows[:, BORN]), rows[:, VELOCITY]
        speed_left = np.exp(-DRAG * age)
        quads = blank_quads(len(rows))
        # The distance travelled is the integral of the falling speed.
        quads[:, POSITION] = rows[:, START] + velocity * ((1 - speed_left) / DRAG)[:, None]
        # A particle shrinks to nothing, and is stretched along its path while it is fast.
        quads[:, SCALE_Y] = rows[:, SIZE] * (1 - (age / rows[:, LIFE]) ** 2)
        quads[:, SCALE_X] = quads[:, SCALE_Y] * (1 + speed_left)
        quads[:, ANGLE] = np.arctan2(velocity[:, 1], velocity[:, 0])
        frames = np.array([draw_list.atlas.still(name) for name in self._sprites])
        quads[:, FRAME] = frames[rows[:, SPRITE].astype(int)]
        quads[:, TINT] = rows[:, COLOUR]
        draw_list.add_raised(quads, (rows[:, RISE] * age).astype(np.float32))
