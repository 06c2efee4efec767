"""Stores each bullet's path as straight segments.

Most bullets fly straight, so one row (first frame, length, position and velocity) covers a whole life. A new
segment starts whenever the bullet is no longer where its current segment predicts: after a bounce, or every
few ticks on a curve.
"""

import numpy as np
from numpy.typing import NDArray

from components.scene import ShotRow, Shots, ShotStyle
from game.replay.schema import ORIGINAL_SHOT_COLUMNS, SHOT_COLUMNS
from game.replay.tables import IntArray, IntTable, quantise

COLUMNS = ("id", "frame", "frames", *SHOT_COLUMNS)
ROW_BYTES = 4 * len(COLUMNS)

# As in `Shots.table`, the arrays here have a row for each value and a column for each bullet. `[:, None]`
# stands a list upright, so that it applies to every bullet at once.
_ROWS = [column.row for column in SHOT_COLUMNS.values()]
_STEPS = np.array([column.steps for column in SHOT_COLUMNS.values()], np.float64)[:, None]
_TOLERANCES = np.array([column.tolerance for column in SHOT_COLUMNS.values()], np.float32)[:, None]
_POSITION, _VELOCITY = slice(0, 2), slice(2, 4)


class BulletSegmentWriter:
    """Follows the bullets through one chunk of a replay."""

    def __init__(self) -> None:
        # These three describe the open segments, one for each live bullet, in order of bullet id.
        self._ids = np.empty(0, np.int64)
        self._first_frames = np.empty(0, np.int32)
        self._start_values = np.empty((len(_ROWS), 0), np.float32)
        self._closed: list[IntArray] = []
        self.count = 0
        """Segments so far, open and closed."""

    def add(self, frame: int, shots: Shots) -> None:
        if not len(shots.ids) and not len(self._ids):
            return
        order = np.argsort(shots.ids, kind="stable")
        ids, values = shots.ids[order], shots.table[_ROWS].take(order, axis=1)
        if len(self._ids):
            # Both lists of ids are sorted, so a binary search finds each bullet's open segment. A new bullet
            # lands on a neighbour's, which the comparison of ids below rejects.
            segment = np.minimum(np.searchsorted(self._ids, ids), len(self._ids) - 1)
            start_values, first_frames = self._start_values.take(segment, axis=1), self._first_frames[segment]
            # A segment predicts that position moves at its velocity, and that all else stays the same.
            error = values - start_values
            error[_POSITION] -= start_values[_VELOCITY] * (frame - first_frames)
            continues = (self._ids[segment] == ids) & (np.abs(error) <= _TOLERANCES).all(axis=0)
            # Every other open segment ends here: its bullet has turned or is gone.
            ended = np.ones(len(self._ids), bool)
            ended[segment[continues]] = False
            if ended.any():
                self._closed.append(self._rows(np.flatnonzero(ended), frame))
        else:
            start_values, first_frames = values, np.empty(len(ids), np.int32)
            continues = np.zeros(len(ids), bool)
        if len(starting := np.flatnonzero(~continues)):
            # Predict from the rounded values that a reader will see, so that rounding errors cannot add up.
            start_values[:, starting] = quantise(values[:, starting], _STEPS) / _STEPS
            first_frames[starting] = frame
            self.count += len(starting)
        self._ids, self._start_values, self._first_frames = ids, start_values, first_frames

    def table(self, frames: int) -> IntTable:
        """Every segment so far. Sorting by bullet puts similar rows together, which compresses well."""
        rows = np.concatenate([*self._closed, self._rows(np.arange(len(self._ids)), frames)])
        return IntTable(COLUMNS, rows[np.argsort(rows[:, 0], kind="stable")])

    def _rows(self, segments: NDArray[np.intp], end_frame: int) -> IntArray:
        """The table's rows for some of the open segments, if they end just before `end_frame`."""
        rows = np.empty((len(segments), len(COLUMNS)), np.int32)
        rows[:, 0] = self._ids[segments]
        rows[:, 1] = self._first_frames[segments]
        rows[:, 2] = end_frame - rows[:, 1]
        rows[:, 3:] = quantise(self._start_values[:, segments], _STEPS).T
        return rows


class BulletSegmentReader:
    """Works out where the bullets are in any frame of a chunk, without stepping through the others."""

    def __init__(self, table: IntTable) -> None:
        self._ids, self._first_frames, lengths = table.pick("id", "frame", "frames").T.astype(np.int64)
        self._end_frames = self._first_frames + lengths
        self._start_values = np.zeros((len(ShotRow), len(self._ids)), np.float32)
        for name, column in SHOT_COLUMNS.items():
            source = name if name in table.columns or name in ORIGINAL_SHOT_COLUMNS else column.same_as
            if source:
                self._start_values[column.row] = table.pick(source)[:, 0] / SHOT_COLUMNS[source].steps

    def shots(self, frame: int, styles: tuple[ShotStyle, ...]) -> Shots:
        live = np.flatnonzero((self._first_frames <= frame) & (frame < self._end_frames))
        table = self._start_values.take(live, axis=1)
        table[_ROWS[_POSITION]] += table[_ROWS[_VELOCITY]] * (frame - self._first_frames[live])
        if len(live) and not 0 <= table[ShotRow.STYLE].min() <= table[ShotRow.STYLE].max() < len(styles):
            raise ValueError("a bullet has no style")
        return Shots(self._ids[live], table, styles)
