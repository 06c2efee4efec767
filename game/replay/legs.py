"""Bullets as straight legs: one from each birth or turn to the next turn or the end."""

import numpy as np

from components.scene import ShotRow, Shots, ShotStyle
from game.replay.tables import Numbers, Table, quantised

STEPS = {"x": 256, "y": 256, "vx": 16384, "vy": 16384, "radius": 1024, "style": 1, "seat": 1, "hostile": 1}
"""Each stored value's steps to a unit."""
COLUMNS = ("id", "frame", "frames", *STEPS)
DRIFT = 1 / 40
"""Tiles that a bullet may stray from its leg, along either axis, before it begins another."""
VEER = 1 / 64
"""Likewise for its velocity, in tiles a tick, so that a bounce shows on its very tick."""

_ROWS = [ShotRow[name.upper()] for name in STEPS]
_STEPS = np.array(list(STEPS.values()), np.float64)[:, None]
_SLACK = np.array([DRIFT, DRIFT, VEER, VEER, 1 / 256, 0.5, 0.5, 0.5], np.float32)[:, None]


class LegWriter:
    """Follows the bullets through one segment of the track."""

    def __init__(self) -> None:
        self._ids = np.empty(0, np.int64)
        self._began = np.empty(0, np.int32)
        self._origins = np.empty((len(STEPS), 0), np.float32)
        """A column for each running leg, in order of id: its values as a reader will see them."""
        self._finished: list[Numbers] = []
        self.count = 0

    def add(self, frame: int, shots: Shots) -> None:
        if not len(shots.ids) and not len(self._ids):
            return
        order = np.argsort(shots.ids, kind="stable")
        ids, values = shots.ids[order], shots.table[_ROWS].take(order, axis=1)
        if len(self._ids):
            was = np.minimum(np.searchsorted(self._ids, ids), len(self._ids) - 1)
            origins, began = self._origins.take(was, axis=1), self._began[was]
            error = values - origins
            error[:2] -= origins[2:4] * (frame - began)
            holds = (self._ids[was] == ids) & (np.abs(error) <= _SLACK).all(axis=0)
            over = np.ones(len(self._ids), bool)
            over[was[holds]] = False
            if over.any():
                self._finished.append(self._legs(np.flatnonzero(over), frame))
        else:
            origins, began, holds = values, np.empty(len(ids), np.int32), np.zeros(len(ids), bool)
        if len(fresh := np.flatnonzero(~holds)):
            origins[:, fresh] = quantised(values[:, fresh], _STEPS) / _STEPS
            began[fresh] = frame
            self.count += len(fresh)
        self._ids, self._origins, self._began = ids, origins, began

    def table(self, frames: int) -> Table:
        """Every leg so far, each bullet's together."""
        rows = np.concatenate([*self._finished, self._legs(np.arange(len(self._ids)), frames)])
        return Table(COLUMNS, rows[np.argsort(rows[:, 0], kind="stable")])

    def _legs(self, which: np.ndarray, end: int) -> Numbers:
        rows = np.empty((len(which), len(COLUMNS)), np.int32)
        rows[:, 0] = self._ids[which]
        rows[:, 1] = self._began[which]
        rows[:, 2] = end - rows[:, 1]
        rows[:, 3:] = quantised(self._origins[:, which], _STEPS).T
        return rows


class LegReader:
    """Says where the bullets are in any frame of a segment, without passing through the others."""

    def __init__(self, table: Table) -> None:
        self._ids, self._began, frames = table.pick("id", "frame", "frames").T.astype(np.int64)
        self._ended = self._began + frames
        self._origins = np.zeros((len(ShotRow), len(self._ids)), np.float32)
        self._origins[_ROWS] = table.pick(*STEPS).T / _STEPS

    def shots(self, frame: int, styles: tuple[ShotStyle, ...]) -> Shots:
        live = np.flatnonzero((self._began <= frame) & (frame < self._ended))
        table = self._origins.take(live, axis=1)
        table[[ShotRow.X, ShotRow.Y]] += table[[ShotRow.VX, ShotRow.VY]] * (frame - self._began[live])
        if len(live) and not 0 <= table[ShotRow.STYLE].min() <= table[ShotRow.STYLE].max() < len(styles):
            raise ValueError("a bullet has no style")
        return Shots(self._ids[live], table, styles)
