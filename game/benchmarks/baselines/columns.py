"""`numpy-f64`: one pool with a row for each field, and a grid with a layer for each team."""

import numpy as np
from numpy.typing import NDArray

from game.benchmarks.baselines.workload import CELLS, FRAMES, HIT_RADIUS, PLAYERS, WIDTH, Baseline, Workload

X, Y, VX, VY, EXPIRY, LAYER = range(6)

Floats = NDArray[np.float64]


class ColumnBullets(Baseline):
    """Spent bullets are overwritten by the last live ones, and new bullets are written after those."""

    def __init__(self, workload: Workload) -> None:
        super().__init__(workload)
        self._size = sum(workload.counts)
        self.pool = np.empty((6, self._size))
        self._scratch = np.empty((2, self._size))
        self._cell = np.empty(self._size, np.intp)
        self._walls = np.tile(workload.walls.ravel(), 2).astype(np.uint8)
        self._frames = np.ascontiguousarray(workload.targets.transpose(0, 2, 1))
        self._damage = np.zeros(workload.targets.shape[1], np.int64)
        layer = (np.arange(len(self._damage)) >= PLAYERS) * CELLS
        around = (np.arange(-1, 2)[:, None] * WIDTH + np.arange(-1, 2)).ravel()
        self._stamp = (layer[:, None] + around).astype(np.int16)
        self._fill(self.pool, workload.counts)

    def damage(self) -> list[int]:
        return [int(hits) for hits in self._damage]

    def tick(self) -> None:
        self.now += 1
        pool, cell = self.pool, self._cell
        pool[:VX] += pool[VX:EXPIRY]
        column, row = np.floor(pool[:VX], out=self._scratch)
        row *= WIDTH
        row += column
        row += pool[LAYER]
        cell[:] = row

        targets = self._frames[self.now % FRAMES]
        tiles = targets.astype(np.int16)
        stamped = (self._stamp + (tiles[Y] * WIDTH + tiles[X])[:, None]).ravel()
        flags = self._walls.copy()  # Bit 0 is a wall, and bit 1 a target nearby.
        flags[stamped.astype(np.intp)] |= 2
        flag = flags.take(cell)

        near = (flag > 1).nonzero()[0]
        flag &= 1
        dead = flag.view(bool)
        dead |= pool[EXPIRY] <= self.now
        if len(near):
            dead[self._hit(near, targets, stamped)] = True
        self._respawn(dead)

    def _hit(self, near: NDArray[np.intp], targets: Floats, stamped: NDArray[np.int16]) -> NDArray[np.intp]:
        """Damage the first target that each nearby bullet touched, and return those bullets."""
        # Build every (bullet, target) pair that shares a cell. Sorting `stamped` groups the targets by cell,
        # and `slot` indexes each bullet's group. Each target stamped 9 cells, hence the division by 9.
        per_cell = np.bincount(stamped, minlength=2 * CELLS)
        cell = self._cell.take(near)
        count = per_cell.take(cell)
        slot = (per_cell.cumsum().take(cell) - count.cumsum()).repeat(count)
        slot += np.arange(len(slot))
        target = stamped.argsort(kind="stable").take(slot) // 9
        bullet = near.repeat(count)

        # Find the point of each bullet's last step that was closest to the target.
        state = self.pool[:EXPIRY].take(bullet, axis=1)
        gap, velocity = targets.take(target, axis=1) - state[:VX], state[VX:]
        along, speed = gap * velocity, velocity * velocity
        t = (along[X] + along[Y]) / (speed[X] + speed[Y])
        gap -= np.minimum(np.maximum(t, -1), 0) * velocity
        gap *= gap
        touched = (gap[X] + gap[Y] <= HIT_RADIUS * HIT_RADIUS).nonzero()[0]

        struck = np.asarray(bullet.take(touched), np.intp)
        if len(struck):
            first = np.ones(len(struck), bool)
            first[1:] = struck[1:] != struck[:-1]
            self._damage += np.bincount(target.take(touched[first]), minlength=len(self._damage))
        return struck

    def _respawn(self, dead: NDArray[np.bool_]) -> None:
        pool, holes = self.pool, dead.nonzero()[0]
        if not len(holes):
            return
        friendly = int(np.count_nonzero(pool[LAYER].take(holes)))
        live = self._size - len(holes)
        tail = (~dead[live:]).nonzero()[0] + live
        pool[:, holes[: len(tail)]] = pool.take(tail, axis=1)
        self._fill(pool[:, live:], (len(holes) - friendly, friendly))

    def _fill(self, columns: Floats, counts: tuple[int, int]) -> None:
        for team, part in enumerate((columns[:, : counts[0]], columns[:, counts[0] :])):
            if counts[team]:
                part[:LAYER] = self.next_spawns(team, counts[team]).T
                part[LAYER] = team * CELLS
        columns[EXPIRY] += self.now
