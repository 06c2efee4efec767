"""Works out which columns a wave reaches on a tick."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from components.grid import Grid
from components.level import ColumnWave, centre
from components.units import Vec, ticks
from systems.physics.geometry import distance

BEAT = 6
"""Ticks. Delays are rounded to whole beats, so that columns move in groups and routes last longer."""


def reached(wave: ColumnWave, grid: Grid, elapsed: int) -> Iterator[int]:
    """The cells that begin their warning when a wave has been running for so many ticks."""
    period, clock = ticks(wave.period), elapsed + ticks(wave.offset)
    for delay, cell in _by_phase(wave, grid).get(clock % period, ()):
        if clock >= delay and _roll(cell, (clock - delay) // period + ticks(wave.offset)) < wave.density:
            yield cell


@lru_cache(maxsize=256)
def _by_phase(wave: ColumnWave, grid: Grid) -> dict[int, list[tuple[int, int]]]:
    """For each tick of a wave's period, the cells that it reaches then, each after its delay in ticks."""
    rows, columns = grid.cells(wave.area)
    cells: list[int] = np.ravel(rows * grid.columns + columns).tolist()
    ways = [_along(wave, grid.centre(cell)) for cell in cells]
    first, phases = min(ways, default=0.0), dict[int, list[tuple[int, int]]]()
    for cell, way in zip(cells, ways, strict=True):
        delay = round(ticks((way - first) / wave.speed) / BEAT) * BEAT
        phases.setdefault(delay % ticks(wave.period), []).append((delay, cell))
    return phases


def _along(wave: ColumnWave, at: Vec) -> float:
    """How far along a wave's way a point is, in tiles."""
    (x, y), out = at, distance(at, centre(wave.area))
    return {"east": x, "west": -x, "south": y, "north": -y, "outward": out, "inward": -out}[wave.travels]


def _roll(cell: int, turn: int) -> float:
    """A number from 0 to 1 that looks random, but is the same in every run, so a level can be learned."""
    mixed = (cell * 0x9E3779B1 + turn * 0x85EBCA77) & 0xFFFFFFFF
    for _ in range(2):
        mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return mixed / 0x100000000
