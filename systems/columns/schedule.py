"""Works out which columns a wave reaches on a tick."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from components.grid import Grid
from components.level import ColumnWave, centre
from components.units import Vec, ticks
from systems.physics.geometry import distance

DELAY_STEP = 6
"""Delays are rounded to this many ticks, so that columns move in groups and cached routes last longer."""


def reached(wave: ColumnWave, grid: Grid, elapsed: int) -> Iterator[int]:
    """The cells that begin their warning when a wave has been running for so many ticks."""
    period, clock = ticks(wave.period), elapsed + ticks(wave.offset)
    for delay, cell in _by_phase(wave, grid).get(clock % period, ()):
        if (
            clock >= delay
            and _hashed_fraction(cell, (clock - delay) // period + ticks(wave.offset)) < wave.density
        ):
            yield cell


@lru_cache(maxsize=256)
def _by_phase(wave: ColumnWave, grid: Grid) -> dict[int, list[tuple[int, int]]]:
    """For each tick of a wave's period, the cells that it reaches then, each after its delay in ticks."""
    rows, columns = grid.cells(wave.area)
    cells: list[int] = np.ravel(rows * grid.columns + columns).tolist()
    distances = [_distance_along(wave, grid.centre(cell)) for cell in cells]
    first, phases = min(distances, default=0.0), dict[int, list[tuple[int, int]]]()
    for cell, along in zip(cells, distances, strict=True):
        delay = round(ticks((along - first) / wave.speed) / DELAY_STEP) * DELAY_STEP
        phases.setdefault(delay % ticks(wave.period), []).append((delay, cell))
    return phases


def _distance_along(wave: ColumnWave, at: Vec) -> float:
    """How far a point lies along a wave's direction of travel, in tiles."""
    (x, y), out = at, distance(at, centre(wave.area))
    return {"east": x, "west": -x, "south": y, "north": -y, "outward": out, "inward": -out}[wave.travels]


def _hashed_fraction(cell: int, cycle: int) -> float:
    """A number from 0 to 1 that looks random, but is the same in every run, so a level can be learned."""
    mixed = (cell * 0x9E3779B1 + cycle * 0x85EBCA77) & 0xFFFFFFFF
    for _ in range(2):
        mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return mixed / 0x100000000
