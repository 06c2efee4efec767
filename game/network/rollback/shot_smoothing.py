"""Gliding the bullets that a rollback has moved."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from components.scene import ShotRow, Shots
from components.units import Vec

MAX_GLIDE = 2.0
"""Tiles. A bullet that has moved further is taken to be another bullet."""
MIN_GLIDE = 0.005
"""Tiles. A glide ends when less than this is left."""
MAX_MOVED = 256
"""A rollback that moves more bullets than this is shown at once, since pairing them would be slow."""
NO_GLIDE_WITHIN, FULL_GLIDE_BEYOND = 2.0, 4.0
"""Tiles from one of this machine's knights. Between these, a glide fades out."""

Places = NDArray[np.complex128]
"""Positions or offsets as x + yj, so that numpy can sort and compare them as single values."""


class ShotSmoothing:
    """A bullet near one of this machine's knights is always drawn where it is, so that it can be dodged."""

    def __init__(self, decay: float) -> None:
        self._decay = decay
        self._offsets: dict[int, complex] = {}
        """By bullet id."""

    def clear(self) -> None:
        self._offsets = {}

    def correct(self, before: Shots, after: Shots) -> None:
        """Take the same tick's bullets before and after a rollback.

        They are paired by place, since one more shot in the past changes the id of every later one.
        """
        was, now = _places(before), _places(after)
        earlier, self._offsets = self._offsets, {}
        for old, new in _pairs(before, after, was, now, list(earlier)):
            offset = earlier.get(int(before.ids[old]), 0) + was[old] - now[new]
            self._offsets[int(after.ids[new])] = complex(offset)

    def apply(self, shots: Shots, knights: Sequence[Vec]) -> Shots:
        """The bullets to show. Call it once a tick, with the positions of this machine's knights."""
        self._offsets = {
            shot: offset * self._decay for shot, offset in self._offsets.items() if abs(offset) > MIN_GLIDE
        }
        if not self._offsets:
            return shots
        columns = np.flatnonzero(np.isin(shots.ids, list(self._offsets)))
        offsets = np.array([self._offsets[shot] for shot in shots.ids[columns].tolist()], np.complex128)
        places = _places(shots)[columns]
        for knight in knights:
            offsets *= np.interp(abs(places - complex(*knight)), (NO_GLIDE_WITHIN, FULL_GLIDE_BEYOND), (0, 1))
        table = shots.table.copy()
        table[ShotRow.X, columns] += offsets.real
        table[ShotRow.Y, columns] += offsets.imag
        return replace(shots, table=table)


def _places(shots: Shots) -> Places:
    return np.asarray(shots.table[ShotRow.X] + 1j * shots.table[ShotRow.Y], np.complex128)


def _pairs(
    before: Shots, after: Shots, was: Places, now: Places, gliding: list[int]
) -> list[tuple[int, int]]:
    """The columns, before and after, of each bullet that has moved or is still gliding."""
    if not gliding and np.array_equal(was, now):
        return []
    old = np.flatnonzero(~np.isin(was, now) | np.isin(before.ids, gliding))
    new = np.flatnonzero(~np.isin(now, was) | np.isin(now, was[old]))
    if not (0 < len(old) <= MAX_MOVED and 0 < len(new) <= MAX_MOVED):
        return []
    gaps = abs(was[old, None] - now[new])
    for row in ShotRow.STYLE, ShotRow.SEAT:
        gaps[before.table[row, old, None] != after.table[row, new]] = np.inf
    nearest_new, nearest_old = gaps.argmin(axis=1), gaps.argmin(axis=0)
    return [
        (int(old[first]), int(new[second]))
        for first, second in enumerate(nearest_new)
        if nearest_old[second] == first and gaps[first, second] < MAX_GLIDE
    ]
