"""`c`: the workload in scalar C, which is the practical limit. It needs a compiler named `cc`."""

import ctypes
import subprocess
from pathlib import Path

import numpy as np

from game.benchmarks.baselines.columns import ColumnBullets
from game.benchmarks.baselines.workload import Baseline, Workload

FLAGS = ("-O2", "-ffp-contract=off", "-shared", "-fPIC")


class CompiledBullets(Baseline):
    """Builds `limit.c` in a folder, and calls it on state that numpy owns."""

    def __init__(self, workload: Workload, folder: Path) -> None:
        super().__init__(workload)
        built = folder / "limit.so"
        subprocess.run(["cc", *FLAGS, Path(__file__).with_name("limit.c"), "-o", built], check=True)
        self._run = ctypes.CDLL(str(built)).run
        self._pool = np.ascontiguousarray(ColumnBullets(workload).pool.T)
        self._cursor = np.array(workload.counts, np.int64)
        self._damage = np.zeros(workload.targets.shape[1], np.int64)
        arrays = self._pool, workload.walls, workload.targets, workload.spawns, self._cursor, self._damage
        self._pointers = [array.ctypes.data_as(ctypes.c_void_p) for array in arrays]

    def damage(self) -> list[int]:
        return [int(hits) for hits in self._damage]

    def tick(self) -> None:
        self._run(self.now, 1, len(self._pool), len(self._damage), *self._pointers)
        self.now += 1
