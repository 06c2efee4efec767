"""The seeded input that every baseline shares.

A 64 by 36 arena has 10% wall tiles. Bullets move, expire, die on walls and hit moving circles: 90% are
hostile and test 4 players, and the rest test the enemies. A dead bullet is replaced at once from a table.
"""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from game.benchmarks.load import Load

WIDTH, HEIGHT = 66, 38
"""In tiles, including a solid border."""
CELLS = WIDTH * HEIGHT
PLAYERS = 4
HIT_RADIUS = 0.5
"""A target's radius plus a bullet's, in tiles."""
MAX_STEP = 0.3
"""Tiles a tick. This plus the radius is under one tile, so only targets in adjacent cells can be hit."""
FRAMES = 64
"""Targets orbit with this period, so that no broad phase can be kept from tick to tick."""
SPAWNS = 1 << 17


class Workload:
    """Walls, a table of bullets to come, and the targets' orbits."""

    def __init__(self, bullets: int, enemies: int, seed: int = 1) -> None:
        rng = np.random.default_rng(seed)
        self.counts = (bullets - bullets // 10, bullets // 10)
        """The number of hostile bullets, and of friendly ones."""
        self.walls = np.ones((HEIGHT, WIDTH), bool)
        self.walls[1:-1, 1:-1] = rng.random((HEIGHT - 2, WIDTH - 2)) < 0.1
        floor = np.argwhere(~self.walls)[:, ::-1]

        shape = (2, SPAWNS)
        start = floor[rng.integers(len(floor), size=shape)] + rng.uniform(0.1, 0.9, (*shape, 2))
        angle, speed = rng.uniform(0, 2 * np.pi, shape), rng.uniform(0.1, MAX_STEP, shape)
        life = rng.integers(60, 240, shape)
        self.spawns: NDArray[np.float64] = np.dstack(
            [start, speed * np.cos(angle), speed * np.sin(angle), life]
        )
        """[team, row] holds x, y, vx, vy and the lifetime."""

        home = floor[rng.integers(len(floor), size=PLAYERS + enemies)] + 0.5
        phase = np.arange(FRAMES)[:, None] * 2 * np.pi / FRAMES + rng.uniform(0, 7, len(home))
        self.targets: NDArray[np.float64] = home + 0.45 * np.dstack([np.cos(phase), np.sin(phase)])
        """[frame, target] holds x and y. The players come first."""


class Baseline(ABC):
    """One way of doing the workload. All of them deal the same damage."""

    def __init__(self, workload: Workload) -> None:
        self.workload = workload
        self.now = 0
        self.cursor = [0, 0]
        self._hits_counted = 0

    def load(self) -> Load:
        """The hits are those since the last call. Every spent bullet is replaced, so the rest is constant."""
        damage = self.damage()
        hits, self._hits_counted = sum(damage) - self._hits_counted, sum(damage)
        return {"bullets": sum(self.workload.counts), "enemies": len(damage) - PLAYERS, "hits": hits}

    def next_spawns(self, team: int, count: int) -> NDArray[np.float64]:
        start = self.cursor[team]
        if start + count > SPAWNS:
            start = 0
        self.cursor[team] = start + count
        return self.workload.spawns[team, start : start + count]

    @abstractmethod
    def tick(self) -> None: ...

    @abstractmethod
    def damage(self) -> list[int]:
        """The hits that each target has taken."""
