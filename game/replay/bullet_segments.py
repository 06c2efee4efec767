"""Stores each bullet's path as segments.

Most bullets fly straight, so one row (first frame, length, position and velocity) covers a whole life. A row
also has a steady turn and a steady change of speed, measured over its first tick, so a curve is one row too.
A new segment starts whenever the bullet is no longer where its current segment predicts.
"""

import numpy as np
from numpy.typing import NDArray

from components.scene import ShotRow, Shots, ShotStyle
from game.replay.bullet_curves import Rows, fit_curves, follow_curves
from game.replay.schema import ORIGINAL_SHOT_COLUMNS, SHOT_COLUMNS
from game.replay.tables import IntArray, IntTable, quantise

CURVE_COLUMNS = ("turn", "acceleration", "heading")
"""Replays of version 0.2.0 lack these. `heading` is the degrees at which a bullet with no speed points."""
COLUMNS = ("id", "frame", "frames", *SHOT_COLUMNS, *CURVE_COLUMNS)
ROW_BYTES = 4 * len(COLUMNS)

# As in `Shots.table`, the arrays here have a row for each value and a column for each bullet. `[:, None]`
# stands a list upright, so that it applies to every bullet at once.
_ROWS = [column.row for column in SHOT_COLUMNS.values()]
_STEPS = np.array([column.steps for column in SHOT_COLUMNS.values()], np.float64)[:, None]
_TOLERANCES = np.array([column.tolerance for column in SHOT_COLUMNS.values()], np.float32)[:, None]
_POSITION, _VELOCITY = slice(0, 2), slice(2, 4)
_MOTION = slice(0, 4)
_CURVE_STEPS = np.array([2**20, 2**22, 1], np.float64)[:, None]
_STILL = 1e-6
"""The speed that a reader gives to a bullet with none, so that it still points somewhere."""


class BulletSegmentWriter:
    """Follows the bullets through one chunk of a replay."""

    def __init__(self) -> None:
        # These describe the open segments, one for each live bullet, in order of bullet id.
        self._ids = np.empty(0, np.int64)
        self._first_frames = np.empty(0, np.int32)
        self._start_values = np.empty((len(_ROWS), 0), np.float32)
        self._curves = np.empty((len(CURVE_COLUMNS), 0), np.float32)
        self._velocities = np.empty((2, 0), np.float32)
        """The exact velocities in the last frame."""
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
            ages, same_bullet = frame - first_frames, self._ids[segment] == ids
            if len(new := np.flatnonzero(same_bullet & (ages == 1))):
                self._fit(segment[new], values[_VELOCITY, new])
            curves = self._curves.take(segment, axis=1)
            error = values - _predicted(start_values, curves, ages)
            continues = same_bullet & (np.abs(error) <= _TOLERANCES).all(axis=0)
            # Every other open segment ends here: its bullet has turned or is gone.
            ended = np.ones(len(self._ids), bool)
            ended[segment[continues]] = False
            if ended.any():
                self._closed.append(self._rows(np.flatnonzero(ended), frame))
        else:
            start_values, first_frames = values, np.empty(len(ids), np.int32)
            continues, curves = np.zeros(len(ids), bool), np.empty((len(CURVE_COLUMNS), len(ids)), np.float32)
        velocities = values[_VELOCITY].copy()
        if len(starting := np.flatnonzero(~continues)):
            # Predict from the rounded values that a reader will see, so that rounding errors cannot add up.
            start_values[:, starting] = quantise(values[:, starting], _STEPS) / _STEPS
            first_frames[starting], curves[:, starting] = frame, 0
            if len(still := starting[~start_values[_VELOCITY, starting].any(axis=0)]):
                curves[2, still] = np.degrees(np.arctan2(velocities[1, still], velocities[0, still]))
            self.count += len(starting)
        self._ids, self._start_values, self._first_frames = ids, start_values, first_frames
        self._curves, self._velocities = curves, velocities

    def _fit(self, segments: NDArray[np.intp], velocities: Rows) -> None:
        """Give segments that are one tick old the curve that their bullets have just followed."""
        before = self._velocities[:, segments]
        if not np.array_equal(before, velocities):
            moving = self._start_values[_VELOCITY, segments].any(axis=0)
            fitted = fit_curves(before, velocities) * moving
            self._curves[:2, segments] = quantise(fitted, _CURVE_STEPS[:2]) / _CURVE_STEPS[:2]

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
        rows[:, 3 : 3 + len(_ROWS)] = quantise(self._start_values[:, segments], _STEPS).T
        rows[:, 3 + len(_ROWS) :] = quantise(self._curves[:, segments], _CURVE_STEPS).T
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
        self._curves = np.zeros((len(CURVE_COLUMNS), len(self._ids)))
        if set(CURVE_COLUMNS) <= set(table.columns):
            self._curves[:] = table.pick(*CURVE_COLUMNS).T / _CURVE_STEPS
            still = ~self._start_values[_VELOCITY].any(axis=0)
            headings = np.radians(self._curves[2, still])
            self._start_values[_VELOCITY, still] = np.cos(headings) * _STILL, np.sin(headings) * _STILL

    def shots(self, frame: int, styles: tuple[ShotStyle, ...]) -> Shots:
        live = np.flatnonzero((self._first_frames <= frame) & (frame < self._end_frames))
        ages = frame - self._first_frames[live]
        table = _predicted(self._start_values.take(live, axis=1), self._curves.take(live, axis=1), ages)
        if len(live) and not 0 <= table[ShotRow.STYLE].min() <= table[ShotRow.STYLE].max() < len(styles):
            raise ValueError("a bullet has no style")
        return Shots(self._ids[live], table, styles)


def _predicted(
    start_values: NDArray[np.float32], curves: Rows, ages: NDArray[np.integer]
) -> NDArray[np.float32]:
    """What segments say of their bullets at some ages. Only position and velocity ever change."""
    values = start_values.copy()
    values[_POSITION] += values[_VELOCITY] * ages
    if len(curved := np.flatnonzero(curves[:2].any(axis=0))):
        steady = curves[:2, curved].astype(np.float64)
        values[_MOTION, curved] = follow_curves(start_values[_MOTION, curved], steady, ages[curved])
    return values
